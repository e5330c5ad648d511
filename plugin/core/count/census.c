#include "core/count/census.h"

#include "core/count/benson.h"

/* A string is clear if it meets one fate in the first CLEARING_PLAYOUTS, or later if it has had no more than
 * one exception for every PLAYOUTS_PER_EXCEPTION beyond them. One that has another fate in a fifth of all
 * playouts passes for clear less than once in a hundred times. */
enum { ROUNDS_AT_A_TIME = 4, CLEARING_PLAYOUTS = 24, PLAYOUTS_PER_EXCEPTION = 12 };

void ta_census_start(struct census *census, const struct grid *grid, const cell_set safe[2])
{
    ta_grid_copy(&census->grid, grid);
    EACH_CELL (cell, grid) {
        bool is_settled = set_has(&safe[TA_BLACK], cell) || set_has(&safe[TA_WHITE], cell);
        if (!is_settled)
            set_add(&census->area, cell);
        if (head_of(grid, cell) != cell)
            continue;
        census->grid.cells[cell].is_vital = set_has(&safe[color_at(grid, cell)], cell);
        if (!is_settled)
            set_add(&census->open, cell);
    }
}

static void record(struct census *census, int first)
{
    const struct playout *playout = &census->playout;
    const struct grid *end = &playout->grid;
    int number = census->rounds * 2 + first;
    struct safety safety[2];
    EACH_COLOR (color)
        ta_benson_test(end, color, playout->empties, playout->empty_count, &safety[color]);
    EACH_MEMBER (head, &census->open) {
        int color = color_at(&census->grid, head);
        EACH_STONE (stone, &census->grid, head) {
            bool is_kept =
                !is_safe(end, &safety[!color], !color, stone) && ta_playout_owner(end, stone) != !color;
            census->safe[head] += is_safe(end, &safety[color], color, stone);
            census->kept[first][head] += is_kept;
            census->fates[head][number / 64] |= (uint64_t)(is_kept && stone == head) << number % 64;
        }
    }
}

/* For a string that was closed as living. */
static void credit(struct census *census, int head)
{
    int size = census->grid.cells[head].size;
    EACH_COLOR (first)
        census->kept[first][head] += ROUNDS_AT_A_TIME * size;
    census->safe[head] += 2 * ROUNDS_AT_A_TIME * size;
    for (int number = (census->rounds - ROUNDS_AT_A_TIME) * 2; number < census->rounds * 2; number++)
        census->fates[head][number / 64] |= (uint64_t)1 << number % 64;
}

/* Returns whether there were any. */
static bool close_clear_strings(struct census *census)
{
    int playouts = census->rounds * 2, count = set_count(&census->open);
    if (playouts < CLEARING_PLAYOUTS)
        return false;
    EACH_MEMBER (head, &census->open) {
        struct cell *string = &census->grid.cells[head];
        int excused_stones = string->size * (playouts - CLEARING_PLAYOUTS) / PLAYOUTS_PER_EXCEPTION;
        string->is_vital = playouts * string->size - census->safe[head] <= excused_stones;
        if (string->is_vital || census->kept[TA_BLACK][head] + census->kept[TA_WHITE][head] <= excused_stones)
            set_remove(&census->open, head);
    }
    return set_count(&census->open) < count;
}

/* To what the open strings can reach without crossing a wall. */
static void narrow_area(struct census *census)
{
    const struct grid *grid = &census->grid;
    cell_list reached;
    list_clear(&reached);
    EACH_MEMBER (head, &census->open)
        list_add(&reached, head);
    EACH_LISTED (cell, &reached)
        EACH_NEIGHBOR (next, cell)
            if (set_has(&census->area, next) && !string_at(grid, next)->is_vital)
                list_add(&reached, next);
    EACH_MEMBER (cell, &census->area)
        if (!set_has(&reached.members, cell)) {
            set_remove(&census->area, cell);
            census->empties_left_out += color_at(grid, cell) == EMPTY;
        }
}

void ta_census_take(struct census *census)
{
    for (int i = 0; i < ROUNDS_AT_A_TIME; i++, census->rounds++)
        EACH_COLOR (first) {
            ta_playout_start(&census->playout, &census->grid, &census->area);
            census->playout.empties_elsewhere = census->empties_left_out;
            ta_playout_finish(&census->playout, first);
            record(census, first);
        }
    EACH_CELL (cell, &census->grid)
        if (head_of(&census->grid, cell) == cell && census->grid.cells[cell].is_vital)
            credit(census, cell);
    if (close_clear_strings(census))
        narrow_area(census);
}

int ta_census_compare(const struct census *census, int head, int other)
{
    int differences = 0;
    for (size_t i = 0; i < LENGTH(census->fates[0]); i++)
        differences += __builtin_popcountll(census->fates[head][i] ^ census->fates[other][i]);
    return 100 * differences / (census->rounds * 2);
}
