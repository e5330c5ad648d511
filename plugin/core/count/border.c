/* Borders with a gap. Professionals leave a gap that cannot be pushed through for the filling of the dame,
 * and so does the count. Behind any other gap all is dame (Article 8). */
#include "core/count/filling.h"

/* An area is worth naming from this size, and a push through a gap may take less than this from it. */
enum { AREA_POINTS = 3 };

/* The largest area that may have two gaps. */
enum { POCKET_POINTS = 6 };

static bool touches_living(const struct filling *filling, int cell, int color)
{
    EACH_NEIGHBOR (next, cell)
        if (color_at(&filling->stop, next) == color && !set_has(&filling->dead, next))
            return true;
    return false;
}

/* Whether the rest of the region is no more than a lane between walls, as it is when play is over. */
static bool opens_on_lane(const struct filling *filling, const cell_list *region, const cell_list *area)
{
    int open_cells = 0;
    EACH_LISTED (cell, region)
        open_cells +=
            !set_has(&area->members, cell) &&
            count_neighbors(&filling->stop, cell, EMPTY) + count_neighbors(&filling->stop, cell, RIM) == 4;
    return open_cells <= 1;
}

/* Whether `color` can still close most of the area after the opponent has stepped into the gap. */
static bool withstands_push(struct filling *filling, int color, int gap, int points)
{
    struct scene pushed, blocked;
    if (!ta_filling_try(filling, &filling->scene, !color, gap, &pushed) ||
        is_threatened(filling, &pushed.grid, !color, gap))
        return true;
    EACH_NEIGHBOR (next, gap)
        if (ta_filling_try(filling, &pushed, color, next, &blocked) &&
            liberties_of(&blocked.grid, next) > 1 &&
            ta_filling_gain(&pushed, &blocked, color) > points - AREA_POINTS)
            return true;
    return false;
}

/* `area` is cut off from the opponent by `gaps`. */
static void judge_area(struct filling *filling, int color, const cell_list *area, const cell_list *gaps)
{
    cell_set *claimable = &filling->claimable[color], before = *claimable;
    set_join(claimable, &area->members);
    if (gaps->count == 1 ? withstands_push(filling, color, gaps->at[0], area->count)
                         : gaps->count == 2 && area->count <= POCKET_POINTS) {
        set_join(claimable, &gaps->members);
        set_join(&filling->behind_gap[color], &area->members);
    } else {
        *claimable = before;
    }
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
        if (!has_wall || !opens_on_lane(filling, region, &area))
            continue;
        if (is_area)
            judge_area(filling, color, &area, &gaps);
        else if (area.count < AREA_POINTS)
            set_join(&filling->claimable[color], &area.members);
    }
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
    }
}
