#include "core/count/playout.h"

static void add_empty(struct playout *playout, int cell)
{
    playout->index_of[cell] = (int16_t)playout->empty_count;
    playout->empties[playout->empty_count++] = (int16_t)cell;
}

static void play(struct playout *playout, int color, int move)
{
    int index = playout->index_of[move];
    if (index >= 0) {
        int moved = playout->empties[index] = playout->empties[--playout->empty_count];
        playout->index_of[moved] = (int16_t)index;
    }
    cell_list captured;
    list_clear(&captured);
    ta_grid_play(&playout->grid, color, move, &captured);
    EACH_LISTED (cell, &captured)
        add_empty(playout, cell);
}

void ta_playout_run(struct playout *playout, const struct grid *start, const cell_set *closed, int first)
{
    ta_grid_copy(&playout->grid, start);
    playout->empty_count = 0;
    playout->last_move = NO_CELL;
    EACH_CELL (cell, start) {
        playout->index_of[cell] = -1;
        if (color_at(start, cell) == EMPTY && !set_has(closed, cell))
            add_empty(playout, cell);
    }
    /* Several kos can go round for ever. */
    int moves_left = 3 * playout->empty_count + 60;
    for (int color = first, passes = 0; passes < 2 && moves_left-- > 0; color = !color) {
        int move = playout->last_move = ta_playout_choose(playout, color);
        playout->nodes++;
        if (move) {
            play(playout, color, move);
            passes = 0;
        } else {
            passes += !playout->grid.ko; /* a pass for a ko does not end the play (Article 7.2) */
            playout->grid.ko = NO_CELL;
        }
    }
}

int ta_playout_owner(const struct grid *grid, int cell)
{
    if (is_stone(grid, cell))
        return color_at(grid, cell);
    bool has_black = count_neighbors(grid, cell, TA_BLACK), has_white = count_neighbors(grid, cell, TA_WHITE);
    return has_black == has_white ? TA_NONE : has_black ? TA_BLACK : TA_WHITE;
}
