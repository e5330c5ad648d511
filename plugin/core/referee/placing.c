/* Free handicap stones. They are not moves: one countdown covers them all, and no clock runs. */
#include <string.h>

#include "core/referee/referee.h"

int ta_game_placed_stones(const ta_game *game, ta_point stones[TA_MAX_HANDICAP])
{
    memcpy(stones, game->placed, (size_t)game->placed_count * sizeof *stones);
    return game->placed_count;
}

void ta_ref_place(ta_game *game, ta_color who, ta_point point)
{
    ta_event placed = event_by(TA_EVENT_PLACE, who);
    placed.point = point;
    ta_ref_commit(game, placed);
}

static ta_board fixed_stones(const ta_game *game, int stones)
{
    ta_board board;
    ta_board_init(&board, game->terms.width, game->terms.height);
    ta_board_place_handicap(&board, stones);
    return board;
}

/* The stones still in hand go where the fixed ones would be, of which enough are always free. Those points
 * that a smaller handicap has come first, so that the corners are filled before the sides. */
void ta_ref_placing_is_up(ta_game *game)
{
    const struct hand *hand = &game->seats[TA_BLACK].hand;
    if (hand->state == HAND_HOLDING)
        ta_ref_place(game, TA_BLACK, hand->point);
    ta_board stars = fixed_stones(game, game->terms.handicap);
    for (int stones = 2; is_placing(game) && !game->fault; stones++) {
        ta_board fewer = fixed_stones(game, stones);
        EACH_POINT (point, &stars) {
            bool is_star = stars.stones[point] == TA_BLACK && fewer.stones[point] == TA_BLACK;
            if (is_star && game->board.stones[point] == TA_NONE && is_placing(game))
                ta_ref_place(game, TA_NONE, point);
        }
    }
}
