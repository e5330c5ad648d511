/* Benson's test of unconditional life (1976) on a part of the board. shape.h has it for the whole. */
#pragma once

#include "core/count/grid.h"

struct safety {
    cell_set heads; /* of the strings that live by their eyes */
    cell_set eyes;  /* the cells that they enclose so tightly that nothing can live there */
};

/* Looks only for the eyes that hold one of `empties`, and takes the vital strings to be safe without any. */
void ta_benson_test(const struct grid *grid, int color, const int16_t *empties, int count,
                    struct safety *safety);

static inline bool is_safe(const struct grid *grid, const struct safety *safety, int color, int cell)
{
    if (color_at(grid, cell) != color)
        return set_has(&safety->eyes, cell);
    return set_has(&safety->heads, head_of(grid, cell)) || string_at(grid, cell)->is_vital;
}
