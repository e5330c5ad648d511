/* Making, freeing and reading a game. */
#include <stdlib.h>

#include "core/referee/referee.h"

ta_status ta_game_new(ta_game **game, const ta_terms *terms, ta_ms now)
{
    ta_status status = ta_terms_check(terms);
    if (status != TA_OK)
        return status;
    ta_game *made = malloc(sizeof *made);
    if (!made)
        return TA_NO_MEMORY;
    *made = (ta_game){
        .terms = *terms,
        .offer.by = TA_NONE,
        .stop_asker = TA_NONE,
        .tasks = {.fails_at = TA_NEVER, .waits_since_play_ms = TA_NEVER},
        .now = now,
        .watch.runs_from = now,
    };
    forget_tasks(made);
    made->turn = first_to_act(made);
    made->scene_play_ms = opening_countdown_ms(made);
    ta_game_first_board(made, &made->board);
    EACH_COLOR (color) {
        made->seats[color].clock = ta_clock_start(&terms->time);
        made->seats[color].line = (struct line){.came_at = now, .allowance_ms = terms->rules.allowance_ms};
    }
    *game = made;
    return TA_OK;
}

void ta_game_free(ta_game *game)
{
    if (!game)
        return;
    free(game->ending);
    free(game->moves);
    free(game);
}

void ta_game_listen(ta_game *game, ta_listener *listener, void *context)
{
    game->listener = listener;
    game->listener_context = context;
}

const ta_terms *ta_game_terms(const ta_game *game)
{
    return &game->terms;
}

const ta_board *ta_game_board(const ta_game *game)
{
    return &game->board;
}

void ta_game_first_board(const ta_game *game, ta_board *board)
{
    ta_board_init(board, game->terms.width, game->terms.height);
    if (!game->terms.rules.free_placement)
        ta_board_place_handicap(board, game->terms.handicap);
    for (int i = 0; i < game->placed_count; i++)
        board->stones[game->placed[i]] = TA_BLACK;
}

void ta_ref_board_after(const ta_game *game, int moves, ta_board *board)
{
    ta_game_first_board(game, board);
    for (int i = 0; i < moves; i++)
        ta_rule_set_play(game->terms.rule_set, board, game->moves[i].who, game->moves[i].point, NULL);
}

ta_phase ta_game_phase(const ta_game *game)
{
    return game->phase;
}

const char *ta_phase_name(ta_phase phase)
{
    static const char *const names[] = {"playing", "tidying", "adjourned", "over"};
    return phase < LENGTH(names) ? names[phase] : "unknown";
}

ta_color ta_game_turn(const ta_game *game)
{
    return game->turn;
}

ta_open_offer ta_game_open_offer(const ta_game *game)
{
    return game->offer;
}

uint32_t ta_game_event_count(const ta_game *game)
{
    return game->event_count;
}

int ta_game_move_count(const ta_game *game)
{
    return game->move_count;
}

ta_move ta_game_move(const ta_game *game, int index)
{
    const struct kept_move *move = &game->moves[index];
    return (ta_move){
        .point = move->point, .who = move->who, .clock = move->after, .stones_lost = move->stones_lost};
}

const ta_result *ta_game_result(const ta_game *game)
{
    return game->phase == TA_OVER ? &game->result : NULL;
}
