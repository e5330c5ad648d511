#include "core/count/playout.h"

static void add_empty(struct playout *playout, int cell)
{
    set_add(&playout->listed, cell);
    playout->index_of[cell] = (int16_t)playout->empty_count;
    playout->empties[playout->empty_count++] = (int16_t)cell;
}

void ta_playout_start(struct playout *playout, const struct grid *start, const cell_set *area)
{
    ta_grid_copy(&playout->grid, start);
    playout->empty_count = playout->empties_elsewhere = playout->passes = 0;
    playout->last_move = NO_CELL;
    set_clear(&playout->listed);
    EACH_MEMBER (cell, area)
        if (color_at(start, cell) == EMPTY)
            add_empty(playout, cell);
}

void ta_playout_play(struct playout *playout, int color, int move)
{
    playout->nodes++;
    playout->last_move = move;
    if (!move) {
        playout->passes += !playout->grid.ko; /* a pass for a ko does not end the play (Article 7.2) */
        playout->grid.ko = NO_CELL;
        return;
    }
    playout->passes = 0;
    if (set_has(&playout->listed, move)) {
        int index = playout->index_of[move], moved = playout->empties[--playout->empty_count];
        playout->empties[index] = (int16_t)moved;
        playout->index_of[moved] = (int16_t)index;
    }
    cell_list captured;
    list_clear(&captured);
    ta_grid_play(&playout->grid, color, move, &captured);
    EACH_LISTED (cell, &captured)
        add_empty(playout, cell);
}

/* It may start an exchange, which leaves either player to move. Returns which. */
static int play_elsewhere(struct playout *playout)
{
    playout->empties_elsewhere--;
    playout->last_move = playout->grid.ko = NO_CELL;
    playout->passes = 0;
    return playout_draw(playout, 2);
}

void ta_playout_finish(struct playout *playout, int color)
{
    EACH_COLOR (player)
        set_clear(&playout->played[player]);
    /* Several kos can go round for ever. */
    for (int moves_left = 3 * playout->empty_count + 60; playout->passes < 2 && moves_left > 0;) {
        int move = ta_playout_choose(playout, color);
        if (move == ELSEWHERE) {
            color = play_elsewhere(playout);
            continue;
        }
        ta_playout_play(playout, color, move);
        if (!set_has(&playout->played[!color], move))
            set_add(&playout->played[color], move);
        color = !color;
        moves_left--;
    }
}

int ta_playout_owner(const struct grid *grid, int cell)
{
    if (is_stone(grid, cell))
        return color_at(grid, cell);
    bool has_black = count_neighbors(grid, cell, TA_BLACK), has_white = count_neighbors(grid, cell, TA_WHITE);
    return has_black == has_white ? TA_NONE : has_black ? TA_BLACK : TA_WHITE;
}
