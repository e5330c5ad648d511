/* What can be told about eyes without reading. */
#pragma once

#include "core/count/grid.h"

/* The largest eye space that can be killed whatever its liberties: the rabbity six. */
enum { MAX_NAKADE = 6 };

static inline bool is_surrounded_by(const struct grid *grid, int color, int cell)
{
    return !(sides_of(grid, cell, EMPTY) | sides_of(grid, cell, !color));
}

/* Whether the diagonals of a cell leave it a real eye for `color`. */
static inline bool has_eye_corners(const struct grid *grid, int color, int cell)
{
    return count_sides(corners_of(grid, cell, !color)) + (corners_of(grid, cell, RIM) != 0) < 2;
}

/* Whether an empty cell is a real eye of one point, which it never pays to fill. */
static inline bool is_own_eye(const struct grid *grid, int color, int cell)
{
    return is_surrounded_by(grid, color, cell) && has_eye_corners(grid, color, cell) &&
           !sides_with_liberties(grid, cell, 1);
}

/* Where one stone decides whether an eye space of this shape makes two eyes, or NO_CELL. */
int ta_shape_vital_point(const cell_list *space);

/* Whether the capture of stones in this shape leaves a single eye, if their owner plays first. */
bool ta_shape_is_nakade(const struct grid *grid, const cell_list *stones);

/* Adds to `safe` the stones of `color` that cannot be taken even if their owner always passes, and the
 * cells that they enclose so tightly that nothing can live there (Benson, 1976). */
void ta_shape_unconditional(const struct grid *grid, int color, cell_set *safe);
