/* Unconditional life: strike out strings with fewer than two eyes, and eyes beside struck strings, until
 * nothing changes. */
#include "core/count/benson.h"

#include <tachiai/advice.h>

#include "core/count/shape.h"

/* A connected set of cells without a stone of the colour, whose every empty cell is a liberty of one string.
 */
struct eye {
    int16_t first, end; /* in `cells` */
    int16_t owners[4];  /* the strings for which that holds */
    int owner_count;
};

struct survey {
    const struct grid *grid;
    int color;
    cell_list cells;   /* region after region, each as far as it was explored */
    cell_set too_wide; /* those in a region that is no eye */
    int eye_count;
    struct eye eyes[TA_MAX_POINTS / 2 + 1];
};

static void list_owners(const struct survey *survey, struct eye *eye, int cell)
{
    int heads[4], count = heads_around(survey->grid, cell, heads);
    eye->owner_count = 0;
    for (int i = 0; i < count; i++) {
        eye->owners[eye->owner_count] = (int16_t)heads[i];
        eye->owner_count += color_at(survey->grid, heads[i]) == survey->color;
    }
}

static void narrow_owners(const struct grid *grid, struct eye *eye, int cell)
{
    int kept = 0;
    for (int i = 0; i < eye->owner_count; i++) {
        eye->owners[kept] = eye->owners[i];
        kept += touches_string(grid, cell, eye->owners[i]);
    }
    eye->owner_count = kept;
}

/* Stops as soon as the region proves to be no eye, which a wide one does within a few cells. */
static bool explore(struct survey *survey, struct eye *eye)
{
    const struct grid *grid = survey->grid;
    cell_list *cells = &survey->cells;
    for (int i = eye->first; i < cells->count; i++) {
        int cell = cells->at[i];
        if (i > eye->first && color_at(grid, cell) == EMPTY)
            narrow_owners(grid, eye, cell);
        if (eye->owner_count == 0)
            return false;
        EACH_SIDE (next, cell, sides_of(grid, cell, EMPTY) | sides_of(grid, cell, !survey->color)) {
            if (set_has(&survey->too_wide, next))
                return false;
            list_add(cells, next);
        }
    }
    return true;
}

static void add_region(struct survey *survey, int empty)
{
    struct eye *eye = &survey->eyes[survey->eye_count];
    eye->first = (int16_t)survey->cells.count;
    list_add(&survey->cells, empty);
    list_owners(survey, eye, empty);
    if (explore(survey, eye)) {
        eye->end = (int16_t)survey->cells.count;
        survey->eye_count++;
        return;
    }
    for (int i = eye->first; i < survey->cells.count; i++)
        set_add(&survey->too_wide, survey->cells.at[i]);
}

static void find_strings_with_two_eyes(const struct survey *survey, cell_set *heads)
{
    cell_set with_one_eye;
    set_clear(&with_one_eye);
    set_clear(heads);
    for (const struct eye *eye = survey->eyes; eye < survey->eyes + survey->eye_count; eye++)
        for (int i = 0; i < eye->owner_count; i++)
            if (!set_add(&with_one_eye, eye->owners[i]))
                set_add(heads, eye->owners[i]);
}

static bool has_safe_walls(const struct survey *survey, const struct eye *eye, const struct safety *safety)
{
    for (int i = eye->first; i < eye->end; i++)
        EACH_NEIGHBOR_OF (survey->color, next, survey->grid, survey->cells.at[i])
            if (!is_safe(survey->grid, safety, survey->color, next))
                return false;
    return true;
}

/* Returns whether any was struck out. */
static bool strike_eyes(struct survey *survey, const struct safety *safety)
{
    int count = survey->eye_count;
    survey->eye_count = 0;
    for (int i = 0; i < count; i++)
        if (has_safe_walls(survey, &survey->eyes[i], safety))
            survey->eyes[survey->eye_count++] = survey->eyes[i];
    return survey->eye_count < count;
}

void ta_benson_test(const struct grid *grid, int color, const int16_t *empties, int count,
                    struct safety *safety)
{
    struct survey survey;
    survey.grid = grid;
    survey.color = color;
    survey.eye_count = 0;
    list_clear(&survey.cells);
    set_clear(&survey.too_wide);
    for (int i = 0; i < count; i++)
        if (sides_of(grid, empties[i], color) && !set_has(&survey.cells.members, empties[i]))
            add_region(&survey, empties[i]);
    do
        find_strings_with_two_eyes(&survey, &safety->heads);
    while (strike_eyes(&survey, safety));

    set_clear(&safety->eyes);
    for (const struct eye *eye = survey.eyes; eye < survey.eyes + survey.eye_count; eye++)
        for (int i = eye->first; i < eye->end; i++)
            set_add(&safety->eyes, survey.cells.at[i]);
}

void ta_shape_unconditional(const struct grid *grid, int color, cell_set *safe)
{
    struct grid unmarked;
    ta_grid_copy(&unmarked, grid);
    cell_list empties = {0};
    EACH_CELL (cell, grid) {
        unmarked.cells[cell].is_vital = false;
        if (color_at(grid, cell) == EMPTY)
            list_add(&empties, cell);
    }
    struct safety safety;
    ta_benson_test(&unmarked, color, empties.at, empties.count, &safety);
    EACH_CELL (cell, grid)
        if (is_safe(&unmarked, &safety, color, cell))
            set_add(safe, cell);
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
