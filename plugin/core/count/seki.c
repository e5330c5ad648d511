/* Article 8 calls stones with a dame seki. Players leave dame only where filling would be fatal, and that
 * is where stones lack two eyes. Counting eyes as well as dame keeps a misread dame from voiding a territory.
 */
#include "core/count/filling.h"

#include "core/count/shape.h"

/* Living stones of one colour, and the eye spaces that join them. */
struct group {
    const struct filling *filling;
    int color;
    cell_list cells;
    bool is_stuck; /* it has a dame left, or a string that cannot be saved */
};

static bool is_own_stone(const struct group *group, int cell)
{
    return color_at(&group->filling->scene.grid, cell) == group->color &&
           !is_dead_stone(group->filling, &group->filling->scene.grid, cell);
}

static bool is_eye_point(const struct group *group, int cell)
{
    return set_has(&group->filling->scene.territory[group->color], cell) &&
           color_at(&group->filling->scene.grid, cell) != group->color;
}

static void collect_group(struct group *group, int stone)
{
    const struct filling *filling = group->filling;
    list_start(&group->cells, stone);
    EACH_LISTED (cell, &group->cells) {
        group->is_stuck |= set_has(&filling->scene.hopeless, cell);
        EACH_NEIGHBOR (next, cell) {
            if (is_own_stone(group, next) || is_eye_point(group, next))
                list_add(&group->cells, next);
            else if (color_at(&filling->scene.grid, next) == EMPTY && set_has(&filling->scene.dame, next))
                group->is_stuck = true;
        }
    }
}

static void collect_space(const struct group *group, int start, cell_list *space)
{
    list_start(space, start);
    EACH_LISTED (cell, space)
        EACH_NEIGHBOR (next, cell)
            if (is_eye_point(group, next))
                list_add(space, next);
}

/* The marks say that the group lives, so a space gets the benefit of the doubt unless it is beside a seki. */
static int eyes_in(const struct group *group, const cell_list *space)
{
    if (space->count <= 2)
        return 1;
    return group->is_stuck && ta_shape_is_nakade(&group->filling->scene.grid, space) ? 1 : 2;
}

/* Benson's elimination, with larger spaces counted as two eyes. Returns whether anything was struck out. */
static bool strike(const struct group *group, cell_set *seki)
{
    const struct grid *grid = &group->filling->scene.grid;
    int eyes[CELLS] = {0};
    cell_set seen = {0};
    bool has_changed = false;
    EACH_LISTED (start, &group->cells) {
        if (!is_eye_point(group, start) || set_has(&seen, start) || set_has(seki, start))
            continue;
        cell_list space, heads;
        collect_space(group, start, &space);
        set_join(&seen, &space.members);
        list_clear(&heads);
        bool is_false = false;
        EACH_LISTED (cell, &space)
            EACH_NEIGHBOR (next, cell)
                if (is_own_stone(group, next)) {
                    list_add(&heads, head_of(grid, next));
                    is_false |= set_has(seki, next);
                }
        if (is_false && eyes_in(group, &space) == 1) {
            set_join(seki, &space.members);
            has_changed = true;
            continue;
        }
        EACH_LISTED (head, &heads)
            eyes[head] += eyes_in(group, &space);
    }
    EACH_LISTED (cell, &group->cells)
        if (is_own_stone(group, cell) && eyes[head_of(grid, cell)] < 2)
            has_changed |= set_add(seki, cell);
    return has_changed;
}

void ta_seki_find(const struct filling *filling, cell_set *seki)
{
    cell_set seen = {0};
    EACH_CELL (cell, &filling->scene.grid) {
        if (!is_living_stone(filling, &filling->scene.grid, cell) || set_has(&seen, cell))
            continue;
        struct group group = {filling, color_at(&filling->scene.grid, cell)};
        collect_group(&group, cell);
        set_join(&seen, &group.cells.members);
        if (group.is_stuck)
            while (strike(&group, seki)) {
            }
    }
}
