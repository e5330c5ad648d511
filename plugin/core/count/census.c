#include "core/count/census.h"

#include "core/count/shape.h"

static void record(struct census *census, const struct grid *grid, int first)
{
    const struct grid *end = &census->playout.grid;
    int playout = census->rounds * 2 + first;
    cell_set safe[2] = {0};
    EACH_COLOR (color)
        ta_shape_unconditional(end, color, &safe[color]);
    EACH_CELL (cell, grid) {
        if (!is_stone(grid, cell))
            continue;
        int color = color_at(grid, cell), head = head_of(grid, cell);
        census->safe[head] += set_has(&safe[color], cell);
        bool is_kept = !set_has(&safe[!color], cell) && ta_playout_owner(end, cell) != !color;
        census->kept[first][head] += is_kept;
        census->fates[cell][playout / 64] |= (uint64_t)is_kept << playout % 64;
    }
}

void ta_census_take(struct census *census, const struct grid *grid, const cell_set *area, int rounds)
{
    for (; rounds > 0 && census->rounds < CENSUS_MAX_ROUNDS; rounds--, census->rounds++)
        EACH_COLOR (first) {
            ta_playout_start(&census->playout, grid, area);
            ta_playout_finish(&census->playout, first);
            record(census, grid, first);
        }
}

int ta_census_compare(const struct census *census, int head, int other)
{
    int differences = 0;
    for (size_t i = 0; i < LENGTH(census->fates[0]); i++)
        differences += __builtin_popcountll(census->fates[head][i] ^ census->fates[other][i]);
    return 100 * differences / (census->rounds * 2);
}
