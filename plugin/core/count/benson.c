/* Unconditional life: strike out strings with fewer than two eyes, and eyes beside struck strings, until
 * nothing changes. */
#include <tachiai/advice.h>

#include "core/count/shape.h"

/* A region is a connected set of cells without a stone of the colour. */
struct region {
    int16_t first; /* in `order` */
    int16_t end;
    int16_t owners[4]; /* the strings of which its every empty cell is a liberty */
    int8_t owner_count;
    bool is_struck;
};

struct survey {
    const struct grid *grid;
    int color;
    cell_list order; /* region after region */
    int region_count;
    struct region regions[TA_MAX_POINTS / 2 + 1];
    cell_set struck_heads;
};

static bool is_liberty_of(const struct grid *grid, int cell, int head)
{
    EACH_NEIGHBOR (next, cell)
        if (head_of(grid, next) == head)
            return true;
    return false;
}

static void narrow_owners(const struct survey *survey, struct region *region, int cell, bool is_first)
{
    const struct grid *grid = survey->grid;
    int kept = 0;
    if (is_first) {
        cell_set seen = {0};
        EACH_NEIGHBOR (next, cell)
            if (color_at(grid, next) == survey->color && set_add(&seen, head_of(grid, next)))
                region->owners[kept++] = (int16_t)head_of(grid, next);
    }
    for (int i = 0; i < region->owner_count; i++)
        if (is_liberty_of(grid, cell, region->owners[i]))
            region->owners[kept++] = region->owners[i];
    region->owner_count = (int8_t)kept;
}

static void add_region(struct survey *survey, int start)
{
    const struct grid *grid = survey->grid;
    cell_list *order = &survey->order;
    struct region *region = &survey->regions[survey->region_count++];
    *region = (struct region){.first = (int16_t)order->count};
    list_add(order, start);
    bool has_empty = false;
    for (int i = region->first; i < order->count; i++) {
        int cell = order->at[i];
        if (color_at(grid, cell) == EMPTY) {
            narrow_owners(survey, region, cell, !has_empty);
            has_empty = true;
        }
        EACH_NEIGHBOR (next, cell)
            if (color_at(grid, next) != survey->color && color_at(grid, next) != RIM)
                list_add(order, next);
    }
    region->end = (int16_t)order->count;
    region->is_struck = region->owner_count == 0;
}

static bool strike_strings(struct survey *survey)
{
    cell_set with_one_eye = {0}, with_two_eyes = {0};
    for (const struct region *region = survey->regions; region < survey->regions + survey->region_count;
         region++)
        for (int i = 0; i < region->owner_count && !region->is_struck; i++)
            if (!set_add(&with_one_eye, region->owners[i]))
                set_add(&with_two_eyes, region->owners[i]);
    bool has_changed = false;
    EACH_CELL (cell, survey->grid)
        if (color_at(survey->grid, cell) == survey->color && head_of(survey->grid, cell) == cell &&
            !set_has(&with_two_eyes, cell))
            has_changed |= set_add(&survey->struck_heads, cell);
    return has_changed;
}

static void strike_regions(struct survey *survey)
{
    for (struct region *region = survey->regions; region < survey->regions + survey->region_count; region++)
        for (int i = region->first; i < region->end && !region->is_struck; i++)
            EACH_NEIGHBOR (next, survey->order.at[i])
                region->is_struck |= set_has(&survey->struck_heads, head_of(survey->grid, next));
}

void ta_shape_unconditional(const struct grid *grid, int color, cell_set *safe)
{
    struct survey survey = {.grid = grid, .color = color};
    EACH_CELL (cell, grid)
        if (color_at(grid, cell) != color && !set_has(&survey.order.members, cell))
            add_region(&survey, cell);
    while (strike_strings(&survey))
        strike_regions(&survey);

    EACH_CELL (cell, grid)
        if (color_at(grid, cell) == color && !set_has(&survey.struck_heads, head_of(grid, cell)))
            set_add(safe, cell);
    for (const struct region *region = survey.regions; region < survey.regions + survey.region_count;
         region++)
        for (int i = region->first; i < region->end && !region->is_struck; i++)
            set_add(safe, survey.order.at[i]);
}

void ta_unconditionally_alive(const ta_board *board, bool is_alive[TA_MAX_POINTS])
{
    struct grid grid;
    ta_grid_init(&grid, board);
    cell_set safe[2] = {0};
    EACH_COLOR (color)
        ta_shape_unconditional(&grid, color, &safe[color]);
    for (int point = 0; point < TA_MAX_POINTS; point++) {
        int cell = cell_of((ta_point)point);
        is_alive[point] = is_stone(&grid, cell) && set_has(&safe[color_at(&grid, cell)], cell);
    }
}
