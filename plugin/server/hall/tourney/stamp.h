/* A stamp says how a part of a tournament looked to a director. A command that brings one along, as in
 * `event unpair spring/r2-5f3a09c1`, is refused if that part looks different now. Stamps follow from the
 * state alone, so they outlast a restart and no change can forget to renew one. */
#pragma once

#include <tachiai/tourney.h>

struct stamp {
    char text[32];
};

/* Of a player it is the details, and of a board its players, handicap and result. */
struct stamp stamp_of_player(const ta_tourney *state, int player);
struct stamp stamp_of_board(const ta_tourney *state, int round, int board);
struct stamp stamp_of_last_round(const ta_tourney *state); /* who meets whom */
struct stamp stamp_of_settings(const ta_tourney *state);
struct stamp stamp_of_protest(const ta_tourney *state, int protest);

enum stamp_kind {
    STAMP_PLAYER = 'p',
    STAMP_BOARD = 'b',
    STAMP_ROUND = 'r',
    STAMP_SETTINGS = 's',
    STAMP_PROTEST = 'q'
};

/* `text` ends at a slash, or where it does. */
bool stamp_is_current(const ta_tourney *state, const char *text);
