/* The built-in engine for beginners. It reads nothing ahead: it plays at random where the board is not yet
 * shared out, and its level says how much it notices. The server runs its own program again as
 *
 *     tachiai-novice LEVEL
 *
 * which speaks as much GTP as a bot needs. */
#pragma once

#include <tachiai/board.h>

#define NOVICE_NAME "tachiai-novice"

enum { NOVICE_LEVELS = 3 };

struct novice {
    int level;                /* from 1 */
    unsigned short chance[3]; /* the state of nrand48 */
};

/* A legal move, or TA_PASS. */
ta_point novice_choose(struct novice *novice, const ta_board *board, ta_color who, bool has_opponent_passed);

/* The adviser's opinion, at a glance. */
void novice_find_dead(const ta_board *board, ta_points *dead);

/* novice_gtp.c */
_Noreturn void novice_main(int count, char **arguments);
