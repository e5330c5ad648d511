/* The European Go Database's list of all players, as its site gives it for download. */
#pragma once

#include "server/hall/tourney/views.h"

/* Finds each entrant by PIN, or else by name, and fills in those who are LISTED_ONCE. It cuts `utf8` up. */
bool egd_look_up(char *utf8, ta_entrant *entrants, enum listing *listings, int count,
                 struct failure *failure);
