/* Where a trial cannot be read out: a tree search over playouts, for the life of one string. */
#pragma once

#include "core/count/playout.h"

enum { CONTEST_NODES = 1 << 16 };

struct contest_node {
    int16_t move; /* NO_CELL passes */
    int16_t child_count;
    int32_t first_child;
    /* For whoever made the move: when it was played here, and when it was played at any time from here on. */
    int32_t visits, wins, later_visits, later_wins;
};

/* Large: allocate it. */
struct contest {
    int node_count;
    struct contest_node nodes[CONTEST_NODES];
};

/* Plays only on `area`, with the opponent beginning. Returns in how many of a hundred of the later playouts,
 * when both had learnt the fight, the stone survived. */
int ta_contest_run(struct contest *contest, struct playout *playout, const struct grid *grid,
                   const cell_list *area, int stone, int playouts);
