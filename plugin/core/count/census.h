/* How often each string survives the playouts. Most strings show their fate within a few playouts. They are
 * then closed, and the later playouts keep to the parts of the board where some string is still open. */
#pragma once

#include "core/count/playout.h"

enum { CENSUS_MAX_ROUNDS = 128 };

struct census {
    struct playout playout;
    int rounds;           /* each is two playouts, one begun by each player */
    struct grid grid;     /* the strings that were closed as living are vital */
    cell_set open;        /* the heads of the strings that are still watched */
    int empties_left_out; /* of the area, since the start */
    cell_set area;        /* what is still played on */

    /* At each head, in stones. A closed string goes on as it did, and so always survives or never. */
    int32_t kept[2][CELLS]; /* by who began */
    int32_t safe[CELLS];    /* kept with two eyes, and not in a seki or an endless ko */
    uint64_t fates[CELLS][CENSUS_MAX_ROUNDS * 2 / 64]; /* a bit for each playout that the head survived */
};

/* The census is zeroed but for its seed. `safe` holds what each player has unconditionally. */
void ta_census_start(struct census *census, const struct grid *grid, const cell_set safe[2]);

/* Adds a few rounds, and closes the strings that they make clear. */
void ta_census_take(struct census *census);

/* In how many of a hundred playouts one string survived and the other did not. */
int ta_census_compare(const struct census *census, int head, int other);

static inline int census_percent(const struct census *census, int head, int32_t stones)
{
    return (int)(100 * (int64_t)stones / ((int64_t)census->rounds * census->grid.cells[head].size));
}
