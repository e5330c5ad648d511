/* Playouts are a guide to a finished position only. Where the board is still open, stones that survive random
 * play may yet be killed by good play, and stones that die in it may be saved. */
#include "core/count/adviser.h"

#include "core/count/shape.h"

enum {
    LANE_POINTS = 3, /* that touch no living stone, in a neutral region of a finished game */
    RIVAL_SHARE = 4, /* if under a quarter of the stones are the rival's, it is a territory with a gap */
    POINTS_PER_STONE = 12, /* more than any closed wall holds, even with the edges to help */
};

static bool is_living(const struct adviser *adviser, int cell)
{
    return is_stone(&adviser->grid, cell) && !seems_dead(&adviser->strings[head_of(&adviser->grid, cell)]);
}

/* Empty and dead cells, and the living stones around them. */
struct region {
    cell_list cells, stones;
    bool is_neutral, is_open;
};

static void survey(const struct adviser *adviser, int start, struct region *region)
{
    const struct grid *grid = &adviser->grid;
    int free_points = 0, black_stones = 0;
    list_start(&region->cells, start);
    list_clear(&region->stones);
    EACH_LISTED (cell, &region->cells) {
        bool is_free = color_at(grid, cell) == EMPTY;
        EACH_NEIGHBOR (next, cell) {
            if (is_living(adviser, next)) {
                list_add(&region->stones, next);
                is_free = false;
            } else if (color_at(grid, next) != RIM) {
                list_add(&region->cells, next);
            }
        }
        free_points += is_free;
    }
    EACH_LISTED (stone, &region->stones)
        black_stones += color_at(grid, stone) == TA_BLACK;
    int stones = region->stones.count,
        rivals = black_stones * 2 < stones ? black_stones : stones - black_stones;
    region->is_neutral = rivals > 0;
    region->is_open = (free_points > LANE_POINTS && rivals * RIVAL_SHARE >= stones) ||
                      region->cells.count > POINTS_PER_STONE * stones;
}

void ta_loose_find(struct adviser *adviser)
{
    const struct grid *grid = &adviser->grid;
    cell_set seen = {0}, exposed = {0};
    int eyes[CELLS] = {0};
    EACH_CELL (start, grid) {
        if (is_living(adviser, start) || set_has(&seen, start))
            continue;
        struct region region;
        survey(adviser, start, &region);
        set_join(&seen, &region.cells.members);
        if (region.is_open) {
            set_join(&exposed, &region.cells.members);
            set_join(&exposed, &region.stones.members);
        } else if (!region.is_neutral) {
            cell_set heads = {0};
            EACH_LISTED (stone, &region.stones)
                if (set_add(&heads, head_of(grid, stone)))
                    eyes[head_of(grid, stone)] += region.cells.count > MAX_NAKADE ? 2 : 1;
        }
    }
    set_clear(&adviser->loose);
    EACH_MEMBER (cell, &exposed)
        if (is_stone(grid, cell) && eyes[head_of(grid, cell)] < 2)
            set_add(&adviser->loose, head_of(grid, cell));
}
