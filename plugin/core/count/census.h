/* How often each string survives the playouts. */
#pragma once

#include "core/count/playout.h"

enum { CENSUS_MAX_ROUNDS = 128 };

struct census {
    struct playout playout;
    int rounds; /* each is two playouts, one begun by each player */

    /* At each head, in stones. */
    int32_t kept[2][CELLS]; /* by who began */
    int32_t safe[CELLS];    /* kept with two eyes, and not in a seki or an endless ko */
    uint64_t fates[CELLS][CENSUS_MAX_ROUNDS * 2 / 64]; /* a bit for each playout that the head survived */
};

/* Adds rounds to a census that began zeroed but for its seed. */
void ta_census_take(struct census *census, const struct grid *grid, const cell_set *area, int rounds);

/* In how many of a hundred playouts one string survived and the other did not. */
int ta_census_compare(const struct census *census, int head, int other);

static inline int census_percent(const struct census *census, const struct grid *grid, int head,
                                 int32_t stones)
{
    return (int)(100 * (int64_t)stones / ((int64_t)census->rounds * grid->cells[head].size));
}
