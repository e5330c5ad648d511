#include "core/count/shape.h"

static int neighbors_within(const cell_list *space, int cell)
{
    int count = 0;
    EACH_NEIGHBOR (next, cell)
        count += set_has(&space->members, next);
    return count;
}

static int count_links(const cell_list *space)
{
    int ends = 0;
    EACH_LISTED (cell, space)
        ends += neighbors_within(space, cell);
    return ends / 2;
}

int ta_shape_vital_point(const cell_list *space)
{
    if (space->count < 3 || space->count > MAX_NAKADE)
        return NO_CELL;
    EACH_LISTED (cell, space) {
        int beyond = space->count - 1 - neighbors_within(space, cell);
        /* The bulky five and the rabbity six have one cell more, which completes a square. */
        if (beyond == 0 || (beyond == 1 && space->count >= 5 && count_links(space) == space->count))
            return cell;
    }
    return NO_CELL;
}

/* Four in an L that bends on the corner point: whoever takes them gets no more than a ko. */
static bool is_bent_four(const struct grid *grid, const cell_list *stones)
{
    bool holds_corner = false, leaves_edge = false;
    EACH_LISTED (cell, stones) {
        int rims = count_neighbors(grid, cell, RIM);
        holds_corner |= rims == 2 && neighbors_within(stones, cell) == 2;
        leaves_edge |= rims == 0;
    }
    return holds_corner && !leaves_edge;
}

bool ta_shape_is_nakade(const struct grid *grid, const cell_list *stones)
{
    return stones->count <= 3 || ta_shape_vital_point(stones) ||
           (stones->count == 4 && (count_links(stones) == 4 || is_bent_four(grid, stones)));
}
