/* Tactical reading: can a player, moving first, take a vital string? */
#pragma once

#include "core/count/grid.h"

enum { THREAT_LIBERTIES = 3, THREAT_MAX_PLIES = 32, THREAT_MEMORY = 1 << 14 };

struct threat {
    int move;
    cell_set zone; /* a defence, if there is one, is among these */
};

/* Large: allocate it, zeroed, and set `nodes_left`. */
struct reader {
    int64_t nodes_left;    /* once they are spent, no more threats are found */
    int64_t nodes_allowed; /* to the present question */
    int attacker, focus;
    const struct grid *position; /* the caller's, until the first move is tried, and then `grid` */
    struct grid grid;
    uint64_t failures[THREAT_MEMORY];
};

/* Looks at the strings around `focus` that have up to THREAT_LIBERTIES. A ko for them counts as taking them.
 */
bool ta_threat_find(struct reader *reader, const struct grid *grid, int attacker, int focus,
                    struct threat *threat);
