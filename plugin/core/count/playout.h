/* Quick, plausible continuations of a finished position, to see which stones survive. */
#pragma once

#include "core/count/grid.h"

struct playout {
    struct grid grid;
    uint64_t random; /* the seed, and then the generator's state */
    int64_t nodes;   /* adds up */
    int last_move, passes;
    int empties_elsewhere; /* 0 at the start; see ta_playout_finish */
    cell_set played[2];    /* by each player first, in ta_playout_finish */
    cell_set listed;       /* the cells that are in `empties` while they are empty */
    int empty_count;
    int16_t empties[TA_MAX_POINTS], index_of[CELLS];
};

/* From 0 to `count` - 1. */
static inline int playout_draw(struct playout *playout, int count)
{
    playout->random = playout->random * 6364136223846793005U + 1442695040888963407U;
    return (int)((playout->random >> 32) * (uint64_t)count >> 32);
}

/* Random moves will be made in `area` alone, though a move there may be answered outside. */
void ta_playout_start(struct playout *playout, const struct grid *start, const cell_set *area);

/* NO_CELL passes. */
void ta_playout_play(struct playout *playout, int color, int move);

/* Plays on until both pass, leaving the end in `grid`. With `empties_elsewhere` the players leave the area
 * now and then, as they would if it were part of a larger one, but their moves there are only imagined. */
void ta_playout_finish(struct playout *playout, int color);

enum { ELSEWHERE = -1 };

/* The move that `color` would make, ELSEWHERE, or NO_CELL to pass. */
int ta_playout_choose(struct playout *playout, int color);

/* Whose a cell is at the end: a ta_color. */
int ta_playout_owner(const struct grid *grid, int cell);
