/* Players of one name, whom a list has to tell apart and a roster must not enter twice. */
#pragma once

#include <tachiai/tourney.h>

/* Both compare names without regard to the case of ASCII. The caller frees what they return. */

/* By start number, whether another player has the same name. */
bool *namesakes_find(const ta_tourney *state);

/* For each of `entrants`, the start number of the player that it is, or 0 for a newcomer. It is a player of
 * its name whose club, year and id do not say otherwise, and no player is two of them. */
int *namesakes_match(const ta_tourney *state, const ta_entrant *entrants, int count);
