/* Borders with a gap. Professionals leave a gap that cannot be pushed through for the filling of the dame,
 * and so does the count. Behind any other gap all is dame (Article 8). */
#include "core/count/filling.h"

#include <stdlib.h>

enum {
    AREA_POINTS = 3,   /* the smallest area whose gap is worth naming */
    POCKET_POINTS = 6, /* the largest whose two gaps need no reading */
    MAX_GAPS = 5,
    LOOSE_AREA_SHARE = 12, /* an area with several gaps is at most this fraction of the board */
    LANE_POINTS = 3,       /* that may lie away from the two walls */
    MAX_PUSHES = 3,
};

static bool touches_living(const struct filling *filling, int cell, int color)
{
    EACH_NEIGHBOR (next, cell)
        if (color_at(&filling->stop, next) == color && !set_has(&filling->dead, next))
            return true;
    return false;
}

static bool is_contested(const struct grid *grid, int cell)
{
    unsigned colors = 0;
    EACH_NEIGHBOR (next, cell)
        colors |= 1U << color_at(grid, next);
    EACH_DIAGONAL (next, cell)
        colors |= 1U << color_at(grid, next);
    return (colors & 1 << TA_BLACK) && (colors & 1 << TA_WHITE);
}

/* Whether a region is, but for the areas that can be closed, no more than a lane between the walls, as it is
 * when play is over. */
static bool is_lane(const struct filling *filling, const cell_list *region)
{
    int open_cells = 0;
    EACH_LISTED (cell, region)
        open_cells += !set_has(&filling->behind_gap[TA_BLACK], cell) &&
                      !set_has(&filling->behind_gap[TA_WHITE], cell) && !is_contested(&filling->stop, cell);
    return open_cells <= LANE_POINTS;
}

struct push {
    int color; /* of the area's owner */
    const cell_list *area;
};

static bool is_near(int cell, int other)
{
    return abs(cell / STRIDE - other / STRIDE) + abs(cell % STRIDE - other % STRIDE) <= MAX_PUSHES;
}

/* Whether the owner can still close most of the area if the opponent steps in at `front`. A wall that is
 * short of liberties may have to give way for a step or two. */
// NOLINTNEXTLINE(misc-no-recursion): MAX_PUSHES bounds it
static bool withstands(struct filling *filling, struct push push, const struct scene *scene, int front,
                       int pushes_left)
{
    struct scene pushed, answered;
    if (!ta_defence_holds(filling, scene, !push.color, front, front, &pushed))
        return true;
    if (pushes_left == 0)
        return false;
    EACH_LISTED (answer, push.area) {
        if (!is_near(answer, front) || !ta_filling_try(filling, &pushed, push.color, answer, &answered) ||
            liberties_of(&answered.grid, answer) == 1)
            continue;
        bool holds = true;
        EACH_NEIGHBOR (next, front)
            if (set_has(&push.area->members, next))
                holds = holds && withstands(filling, push, &answered, next, pushes_left - 1);
        if (holds)
            return true;
    }
    return false;
}

static bool can_close(struct filling *filling, int color, const cell_list *area, const cell_list *gaps)
{
    if (gaps->count == 2 && area->count <= POCKET_POINTS)
        return true;
    int board_points = 0;
    EACH_CELL (cell, &filling->stop)
        board_points++;
    if (gaps->count > MAX_GAPS || (gaps->count > 1 && area->count * LOOSE_AREA_SHARE > board_points))
        return false;
    EACH_LISTED (gap, gaps)
        if (!withstands(filling, (struct push){color, area}, &filling->scene, gap, MAX_PUSHES))
            return false;
    return true;
}

/* `area` is cut off from the opponent by `gaps`. */
static void judge_area(struct filling *filling, int color, const cell_list *area, const cell_list *gaps)
{
    cell_set *claimable = &filling->claimable[color], before = *claimable;
    set_join(claimable, &area->members);
    if (can_close(filling, color, area, gaps)) {
        set_join(claimable, &gaps->members);
        set_join(&filling->behind_gap[color], &area->members);
    } else {
        *claimable = before;
    }
}

/* A point that the opponent could spoil with a safe dame is not one that careful players would have left. */
static bool is_protected(struct filling *filling, int color, const cell_list *area, const cell_list *gaps)
{
    EACH_LISTED (cell, area)
        if (set_has(&filling->dead, cell))
            return true;
    struct scene pushed;
    EACH_LISTED (gap, gaps)
        if (ta_defence_holds(filling, &filling->scene, !color, gap, gap, &pushed))
            return false;
    return true;
}

static void survey_areas(struct filling *filling, const cell_list *region, int color)
{
    cell_set seen = {0};
    EACH_LISTED (start, region) {
        if (set_has(&seen, start) ||
            (touches_living(filling, start, !color) && !set_has(&filling->dead, start)))
            continue;
        cell_list area, gaps;
        list_start(&area, start);
        list_clear(&gaps);
        bool has_wall = false;
        EACH_LISTED (cell, &area) {
            has_wall |= touches_living(filling, cell, color);
            EACH_NEIGHBOR (next, cell)
                if (set_has(&region->members, next))
                    list_add(touches_living(filling, next, !color) ? &gaps : &area, next);
        }
        set_join(&seen, &area.members);
        bool is_area = area.count >= AREA_POINTS && area.count > gaps.count;
        if (has_wall && is_area)
            set_join(&filling->open, &gaps.members);
        if (!has_wall)
            continue;
        if (is_area)
            judge_area(filling, color, &area, &gaps);
        else if (area.count < AREA_POINTS && is_protected(filling, color, &area, &gaps))
            set_join(&filling->claimable[color], &area.members);
    }
}

static void leave_unfinished(struct filling *filling, const cell_list *region)
{
    EACH_COLOR (color) {
        set_subtract(&filling->claimable[color], &region->members);
        set_subtract(&filling->behind_gap[color], &region->members);
    }
    set_join(&filling->unfinished, &region->members);
    set_subtract(&filling->scene.dame, &region->members);
    set_subtract(&filling->start.dame, &region->members);
}

void ta_border_survey(struct filling *filling)
{
    cell_set seen = {0};
    EACH_MEMBER (cell, &filling->scene.dame) {
        if (set_has(&seen, cell))
            continue;
        cell_list region;
        ta_filling_region(filling, &filling->stop, cell, &region);
        set_join(&seen, &region.members);
        EACH_COLOR (color)
            survey_areas(filling, &region, color);
        if (!is_lane(filling, &region))
            leave_unfinished(filling, &region);
    }
}

bool ta_border_retract(struct filling *filling)
{
    bool has_retracted = false;
    EACH_COLOR (color) {
        cell_set unseen = filling->behind_gap[color];
        EACH_MEMBER (start, &unseen) {
            cell_list region;
            int points = 0, kept = 0;
            ta_filling_region(filling, &filling->stop, start, &region);
            set_subtract(&unseen, &region.members);
            EACH_LISTED (cell, &region) {
                points += set_has(&filling->behind_gap[color], cell);
                kept += set_has(&filling->scene.territory[color], cell);
            }
            if (points > 2 * POCKET_POINTS && kept * 2 < points) {
                leave_unfinished(filling, &region);
                has_retracted = true;
            }
        }
    }
    return has_retracted;
}

bool ta_border_is_behind(const struct filling *filling, const struct grid *grid, int mover, int cell)
{
    EACH_COLOR (owner) {
        if (!set_has(&filling->behind_gap[owner], cell) || count_neighbors(grid, cell, !owner))
            continue;
        EACH_NEIGHBOR (next, cell)
            if (mover == (int)owner && color_at(grid, next) == EMPTY && set_has(&filling->open, next))
                return false;
        return true;
    }
    return false;
}
