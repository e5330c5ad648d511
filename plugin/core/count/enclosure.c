/* The part of the board that a trial is fought in. */
#include "core/count/trial.h"

#include "core/count/shape.h"

static void list_liberties_outside(const struct grid *grid, int head, const cell_set *area,
                                   cell_list *outside)
{
    cell_list liberties;
    list_clear(&liberties);
    list_clear(outside);
    ta_grid_list_liberties(grid, head, &liberties);
    EACH_LISTED (liberty, &liberties)
        if (!set_has(area, liberty))
            list_add(outside, liberty);
}

/* A string is no wall if the fight inside could take all its liberties. */
static bool can_fall(const struct grid *grid, int wall, const cell_set *area)
{
    cell_list outside;
    list_liberties_outside(grid, wall, area, &outside);
    return outside.count == 0 ||
           (outside.count == 1 && count_neighbors(grid, outside.at[0], !color_at(grid, wall)));
}

int ta_trial_enclose(struct grid *grid, int stone, const cell_set *safe_heads, cell_list *area)
{
    cell_list walls;
    list_clear(&walls);
    list_start(area, stone);
    for (int reached = 0; reached < area->count;) {
        for (; reached < area->count; reached++)
            EACH_NEIGHBOR (next, area->at[reached]) {
                if (set_has(safe_heads, head_of(grid, next)) && !set_has(&area->members, head_of(grid, next)))
                    list_add(&walls, head_of(grid, next));
                else if (color_at(grid, next) != RIM)
                    list_add(area, next);
            }
        EACH_LISTED (wall, &walls)
            if (can_fall(grid, wall, &area->members))
                list_add(area, wall);
    }

    cell_set inside = area->members;
    cell_list outside;
    EACH_LISTED (wall, &walls) {
        /* A wall that is short of liberties may have to connect before it can approach, or be taken. */
        list_liberties_outside(grid, wall, &inside, &outside);
        if (outside.count != 1)
            continue;
        list_add(area, outside.at[0]);
        if (grid->cells[wall].size <= MAX_NAKADE)
            EACH_STONE (member, grid, wall)
                list_add(area, member);
    }
    /* Nor does it save the stones that connect to it. */
    EACH_MEMBER (head, safe_heads) {
        list_liberties_outside(grid, head, &area->members, &outside);
        grid->cells[head].is_vital =
            !set_has(&inside, head) && (outside.count > 1 || color_at(grid, head) != color_at(grid, stone));
    }
    int empties = 0;
    EACH_LISTED (cell, area)
        empties += color_at(grid, cell) == EMPTY;
    return empties;
}
