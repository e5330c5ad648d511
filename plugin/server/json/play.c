/* Games as JSON: summaries and their lists. board.c has a game that is on screen. */
#include "common/util.h"
#include "server/json/render.h"

static void write_card(struct buffer *out, const struct game_card *card, const ta_terms *terms,
                       const ta_result *result)
{
    write_integer(out, "id", (int64_t)card->id);
    write_string(out, "room", card->room);
    write_integer(out, "started_unix_s", card->started_unix_s);
    EACH_COLOR (color) {
        open_object(out, color_name(color));
        write_string(out, "name", card->sides[color].name);
        write_display_name(out, card->sides[color].display_name);
        write_string(out, "rank", RANK_OF(&card->sides[color]).text);
        close_object(out);
    }
    write_terms(out, "terms", terms);
    write_result(out, "result", result);
}

static void write_ruling(struct buffer *out, const char *by, const char *reason)
{
    open_object(out, "ruling");
    write_string(out, "by", by);
    if (strcmp(by, RULER_PANEL) == 0 || strcmp(by, RULER_TIME_LIMIT) == 0)
        write_string(out, "ruler", strcmp(by, RULER_PANEL) == 0 ? "panel" : "time_limit");
    write_string(out, "reason", reason);
    close_object(out);
}

void write_summary(struct buffer *out, const char *key, const struct game_view *game)
{
    open_object(out, key);
    write_card(out, game->card, ta_game_terms(game->referee), ta_game_result(game->referee));
    write_flag(out, "remote", game->is_remote);
    if (game->ruled_by)
        write_ruling(out, game->ruled_by, game->ruling_reason);
    close_object(out);
}

void write_outcome(struct buffer *out, const char *key, const struct outcome *outcome)
{
    open_object(out, key);
    write_card(out, &outcome->card, &outcome->terms, &outcome->result);
    if (outcome->is_ruled)
        write_ruling(out, outcome->ruled_by, outcome->reason);
    close_object(out);
}

void json_render_advice(struct buffer *out, const struct game_view *view)
{
    write_string(out, "type", "advice");
    write_integer(out, "game", (int64_t)view->card->id);
    write_advice(out, ta_game_board(view->referee), ta_game_advice(view->referee));
}

void json_render_game_news(struct buffer *out, const struct game_news_view *view)
{
    write_string(out, "type", "game_news");
    write_news(out, view->news);
    write_summary(out, "game", &view->game);
}

static void write_summaries(struct buffer *out, const struct games_view *view)
{
    open_array(out, "games");
    for (int i = 0; i < view->count; i++)
        write_summary(out, NULL, &view->rows[i]);
    close_array(out);
}

void json_render_games(struct buffer *out, const struct games_view *view)
{
    write_string(out, "type", "games");
    write_summaries(out, view);
    write_integer(out, "total", view->total);
}

static void write_glimpse(struct buffer *out, const struct game_view *game)
{
    const ta_board *board = ta_game_board(game->referee);
    int move_count = ta_game_move_count(game->referee);
    write_summary(out, NULL, game);
    reopen_object(out);
    write_grid(out, "stones", board, board->stones);
    write_point(out, "last", board,
                (ta_point)(move_count ? ta_game_move(game->referee, move_count - 1).point : TA_NO_POINT));
    write_integer(out, "move_count", move_count);
    write_integer(out, "watch_count", game->watch_count);
    close_object(out);
}

void json_render_live(struct buffer *out, const struct live_view *view)
{
    write_string(out, "type", "live");
    open_array(out, "games");
    for (int i = 0; i < view->count; i++)
        write_glimpse(out, &view->rows[i]);
    close_array(out);
    write_integer_or_null(out, "next_from", view->next_from);
}

void json_render_observers(struct buffer *out, const struct observers_view *view)
{
    write_string(out, "type", "observers");
    write_integer(out, "game", (int64_t)view->game.card->id);
    open_array(out, "players");
    for (int i = 0; i < view->count; i++)
        write_player(out, NULL, &view->rows[i]);
    close_array(out);
    write_integer(out, "total", view->game.watch_count);
}

void json_render_unwatched(struct buffer *out, const struct game_view *view)
{
    write_string(out, "type", "unwatched");
    write_integer(out, "game", (int64_t)view->card->id);
}

void json_render_stored(struct buffer *out, const struct games_view *view)
{
    write_string(out, "type", "stored");
    write_summaries(out, view);
}

void json_render_load_request(struct buffer *out, const struct load_request_view *view)
{
    write_string(out, "type", "load_request");
    write_news(out, view->news);
    write_summary(out, "game", &view->game);
    write_string(out, "by", color_name(view->by));
    write_integer(out, "left_ms", view->left_ms);
}

void json_render_results(struct buffer *out, const struct results_view *view)
{
    write_string(out, "type", "results");
    write_string(out, "name", view->name);
    open_array(out, "games");
    for (int i = 0; i < view->count; i++)
        write_outcome(out, NULL, &view->rows[i]);
    close_array(out);
    write_integer_or_null(out, "next_before", (int64_t)view->next_before);
}

void json_render_missed_result(struct buffer *out, const struct missed_result_view *view)
{
    write_string(out, "type", "missed_result");
    write_outcome(out, "game", view->outcome);
}

void json_render_sgf(struct buffer *out, const struct sgf_view *view)
{
    write_string(out, "type", "sgf");
    write_integer(out, "game", (int64_t)view->game_id);
    write_string(out, "sgf", view->text);
}

void json_render_ruling(struct buffer *out, const struct ruling_view *view)
{
    write_string(out, "type", "ruling");
    write_integer(out, "game", (int64_t)view->game_id);
}
