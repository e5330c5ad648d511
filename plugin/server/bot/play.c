/* A bot while the game is in play: moves, free handicap stones and the opponent's offers. */
#include <stdio.h>
#include <strings.h>

#include "server/bot/inside.h"

enum { UNDO_AWAITED_MS = 15000 };

static bool is_to_move(const struct table *table, const struct game *game)
{
    return ta_game_phase(game->referee) == TA_PLAYING && ta_game_turn(game->referee) == table->color;
}

/* ---- Offers ---- */

/* People ask for an undo to have their own move back. If the bot has answered that one already, it takes
 * back its answer, offers theirs, and waits a little before it moves again. */
static bool agree_to_undo(struct table *table, const struct game *game)
{
    int count = ta_game_move_count(game->referee);
    bool has_answered = count >= 2 && ta_game_move(game->referee, count - 1).who == table->color;
    if (!table_do(table, "undo", NULL))
        return false;
    if (has_answered && table_do(table, "undo", NULL))
        table->undo_awaited_until =
            table_now(table) + min_ms(UNDO_AWAITED_MS, time_to_flag_ms(table, game) / 2);
    return true;
}

/* It answers only while present, so that a refused command cannot have ended the game by a late return. */
bool play_answer_offer(struct table *table, const struct game *game)
{
    ta_open_offer open = ta_game_open_offer(game->referee);
    if (ta_game_timing(game->referee, table_now(table)).away[table->color])
        return false;
    if (ta_game_may_adjudicate(game->referee, table->color))
        return table_do(table, "adjudicate", NULL);
    if (ta_game_may_force_stop(game->referee, table->color))
        return table_do(table, "stop", NULL);
    if (ta_game_stop_asker(game->referee) == table->color) /* a move would withdraw the request */
        return true;
    if (open.by == table->color)
        return false;
    char komi[16];
    switch (open.offer) {
    case TA_OFFER_UNDO: /* with enough of them, anybody would win a rated game */
        return ta_game_terms(game->referee)->rules.rated ? table_do(table, "noundo", NULL)
                                                         : agree_to_undo(table, game);
    case TA_OFFER_ADJOURN:
        return table_do(table, "adjourn", NULL);
    case TA_OFFER_KOMI:
        snprintf(komi, sizeof komi, "%g", open.komi);
        return table_do(table, "komi", komi);
    default:
        return false;
    }
}

static bool awaits_undo(const struct table *table, const struct game *game)
{
    ta_open_offer open = ta_game_open_offer(game->referee);
    return open.offer == TA_OFFER_UNDO && open.by == table->color &&
           table_now(table) < table->undo_awaited_until;
}

/* ---- Free handicap stones ---- */

/* An engine may name fewer than it has, or none. The star points make up the rest. */
static void on_placement(struct table *table, const struct game *game, struct answer answer)
{
    table->position.has_board = false; /* it has put them on its own */
    if (!is_placing(table, game))
        return;
    const ta_terms *terms = ta_game_terms(game->referee);
    ta_board stars;
    ta_board_init(&stars, terms->width, terms->height);
    ta_board_place_handicap(&stars, terms->handicap);
    ta_points wishes, placed;
    if (!answer.is_success || !read_points(answer.text, &stars, &wishes) || wishes.count > terms->handicap)
        wishes.count = 0;
    EACH_POINT (point, &stars)
        if (stars.stones[point] == TA_BLACK)
            wishes.at[wishes.count++] = point;

    int in_hand = terms->handicap - ta_game_placed_stones(game->referee, placed.at);
    char text[TA_POINT_TEXT_SIZE];
    for (int i = 0; i < wishes.count && in_hand > 0; i++)
        in_hand -= table_do(table, "play", ta_point_format(&stars, wishes.at[i], text));
    table_note_success(table);
}

/* ---- Moves ---- */

static void on_move(struct table *table, const struct game *game, struct answer answer)
{
    const ta_board *board = ta_game_board(game->referee);
    bool is_wanted = is_to_move(table, game) && position_is_current(table, game) && !awaits_undo(table, game);
    bool resigns = strcasecmp(answer.text, "resign") == 0, passes = strcasecmp(answer.text, "pass") == 0;
    ta_point point = (ta_point)(passes ? TA_PASS : ta_point_parse(board, answer.text));
    if (!answer.is_success || (point == TA_NO_POINT && !resigns)) {
        table_reject_answer(table, game, "gave no move");
        return;
    }
    ta_status status = is_wanted && !resigns ? ta_game_check_move(game->referee, table->color, point) : TA_OK;
    if (status != TA_OK && status != TA_SUPERKO) {
        table_reject_answer(table, game, "chose an illegal move");
        return;
    }
    passes |= status == TA_SUPERKO; /* which few engines know, and it would only choose the same again */
    if (!resigns)
        position_add_move(table, table->color, point);
    if (!is_wanted)
        return;
    char text[TA_POINT_TEXT_SIZE];
    table_note_success(table);
    if (resigns || passes)
        table_do(table, resigns ? "resign" : "pass", NULL);
    else
        table_do(table, "play", ta_point_format(board, point, text));
}

static void ask_for_move(struct table *table)
{
    table_ask(table, on_move, "genmove %s", gtp_color(table->color));
}

static void on_time_told(struct table *table, const struct game *game, struct answer answer)
{
    (void)game, (void)answer;
    ask_for_move(table);
}

void play_step(struct table *table, const struct game *game)
{
    if (!is_to_move(table, game))
        return;
    if (is_placing(table, game))
        table_ask(table, on_placement, "place_free_handicap %d", ta_game_terms(game->referee)->handicap);
    else if (awaits_undo(table, game))
        table_wake_by(table, table->undo_awaited_until);
    else if (!time_tell_left(table, game, on_time_told))
        ask_for_move(table);
}
