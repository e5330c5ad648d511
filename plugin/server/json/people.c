/* People, rooms, help and ratings as JSON. */
#include "server/json/render.h"

void write_display_name(struct buffer *out, const char *name)
{
    write_optional_string(out, "display_name", *name ? name : NULL);
}

void write_player(struct buffer *out, const char *key, const struct player_view *player)
{
    const struct account *account = &player->account;
    struct rank_label rank = RANK_OF(account);
    open_object(out, key);
    write_string(out, "name", account->name);
    write_display_name(out, account->display_name);
    write_string(out, "role", role_names[account->role]);
    write_string(out, "rank", rank.text);
    write_integer(out, "class", account->class_number);
    write_boolean(out, "uncertain", rank.mark == '?');
    write_integer(out, "wins", account->wins);
    write_integer(out, "losses", account->losses);
    write_string(out, "room", player->room);
    write_integer_or_null(out, "game", (int64_t)player->playing.id);
    write_boolean(out, "open", player->is_open);
    write_boolean(out, "looking", player->is_looking);
    write_flag(out, "applicant", account->is_applicant);
    write_flag(out, "remote", player->is_remote);
    write_flag(out, "bot", player->is_bot);
    write_flag(out, "waiting", player->is_waiting);
    write_flag(out, "teaching", player->has_free_board);
    close_object(out);
}

void json_render_welcome(struct buffer *out, const struct welcome_view *view)
{
    write_string(out, "type", "welcome");
    write_integer(out, "weakest_class", view->weakest_class);
    write_player(out, "player", &view->player);
}

void json_render_token(struct buffer *out, const struct text_view *view)
{
    write_string(out, "type", "token");
    write_string(out, "token", view->text);
}

void json_render_help(struct buffer *out, const struct help_view *view)
{
    const struct command_view *rows = view->topic ?: view->rows;
    write_string(out, "type", "help");
    open_array(out, "commands");
    for (int i = 0; i < (view->topic ? 1 : view->count); i++) {
        open_object(out, NULL);
        write_string(out, "name", rows[i].name);
        write_string(out, "usage", rows[i].usage);
        write_string(out, "help", rows[i].help);
        close_object(out);
    }
    close_array(out);
}

void json_render_toggle(struct buffer *out, const struct toggle_view *view)
{
    write_string(out, "type", "toggle");
    write_string(out, "setting", view->name);
    write_boolean(out, "value", view->is_on);
}

void json_render_rooms(struct buffer *out, const struct rooms_view *view)
{
    write_string(out, "type", "rooms");
    open_array(out, "rooms");
    for (int i = 0; i < view->count; i++) {
        const struct room *room = view->rows[i];
        open_object(out, NULL);
        write_string(out, "name", room->name);
        write_string(out, "title", room->title);
        write_boolean(out, "shipped_title", room->has_shipped_title);
        write_integer(out, "number", room->number);
        write_boolean(out, "challenges", room->allows_challenges);
        write_boolean(out, "guests", room->allows_guests);
        write_boolean(out, "queue", room->allows_queue);
        write_boolean(out, "bots", room->allows_bots);
        write_boolean(out, "blind", room->is_blind);
        write_boolean(out, "even_games", room->match.allows_even);
        write_terms(out, "terms", &room->terms);
        close_object(out);
    }
    close_array(out);
}

void json_render_players(struct buffer *out, const struct players_view *view)
{
    write_string(out, "type", "players");
    open_array(out, "players");
    for (int i = 0; i < view->count; i++)
        write_player(out, NULL, &view->rows[i]);
    close_array(out);
    write_integer(out, "total", view->total);
}

void json_render_stats(struct buffer *out, const struct player_view *view)
{
    write_string(out, "type", "stats");
    write_player(out, "player", view);
}

void json_render_player_news(struct buffer *out, const struct player_news_view *view)
{
    write_string(out, "type", "player_news");
    write_news(out, view->news);
    write_player(out, "player", &view->player);
}

void json_render_rated(struct buffer *out, const struct rated_view *view)
{
    write_string(out, "type", "rated");
    write_integer(out, "game", (int64_t)view->game_id);
    write_real(out, "rating", view->player.account.rating_points);
    write_player(out, "player", &view->player);
}

static void write_rating(struct buffer *out, ta_rating rating)
{
    write_real(out, "rating", rating.points);
    write_real(out, "deviation", rating.deviation);
    write_integer(out, "class", ta_rating_class_extended(rating));
}

void json_render_ratings(struct buffer *out, const struct ratings_view *view)
{
    write_string(out, "type", "ratings");
    write_string(out, "name", view->name);
    open_array(out, "history");
    for (int i = 0; i < view->count; i++) {
        open_object(out, NULL);
        write_integer(out, "unix_s", view->rows[i].unix_s);
        write_integer_or_null(out, "game", (int64_t)view->rows[i].game);
        write_rating(out, view->rows[i].rating);
        close_object(out);
    }
    close_array(out);
    /* What the earliest row began from; nothing, if an admin set it. */
    if (view->count && view->rows[view->count - 1].game) {
        open_object(out, "start");
        write_rating(out, view->rows[view->count - 1].before);
        close_object(out);
    }
}

void json_render_ranking(struct buffer *out, const struct ranking_view *view)
{
    write_string(out, "type", "best");
    open_array(out, "players");
    for (int i = 0; i < view->count; i++) {
        open_object(out, NULL);
        write_integer(out, "place", view->from + i);
        write_real(out, "rating", view->rows[i].rating_points);
        write_player(out, "player", &(struct player_view){view->rows[i]});
        close_object(out);
    }
    close_array(out);
    write_integer(out, "total", view->total);
    write_integer_or_null(out, "next_from", view->next_from);
}

void json_render_settings(struct buffer *out, const struct settings_view *view)
{
    write_string(out, "type", "settings");
    open_array(out, "settings");
    for (int i = 0; i < view->count; i++) {
        open_object(out, NULL);
        write_string(out, "name", view->rows[i].name);
        write_string(out, "value", view->rows[i].value);
        write_boolean(out, "stored", view->rows[i].is_stored);
        close_object(out);
    }
    close_array(out);
}
