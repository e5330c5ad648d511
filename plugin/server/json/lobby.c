/* The lobby's lists as JSON. */
#include "server/json/render.h"

static void open_list(struct buffer *out, const char *key, const struct list_changes *changes)
{
    open_object(out, key);
    write_integer(out, "total", changes->total);
    open_array(out, "gone");
    for (const struct gone_row *row = changes->gone; row < changes->gone + changes->gone_count; row++) {
        if (*row->name)
            write_string(out, NULL, row->name);
        else
            write_integer(out, NULL, (int64_t)row->game_id);
    }
    close_array(out);
    open_array(out, "rows");
}

static void close_list(struct buffer *out)
{
    close_array(out);
    close_object(out);
}

void json_render_lobby(struct buffer *out, const struct lobby_view *view)
{
    write_string(out, "type", "lobby");
    write_flag(out, "whole", view->is_whole);
    open_list(out, "players", &view->of_players);
    for (int i = 0; i < view->of_players.row_count; i++)
        write_player(out, NULL, &view->players[i]);
    close_list(out);
    open_list(out, "games", &view->of_games);
    for (int i = 0; i < view->of_games.row_count; i++)
        write_summary(out, NULL, &view->games[i]);
    close_list(out);
    open_list(out, "postings", &view->of_postings);
    for (int i = 0; i < view->of_postings.row_count; i++)
        write_posting(out, NULL, &view->postings[i]);
    close_list(out);
    write_integer(out, "ratings_version", view->ratings_version);
    write_integer(out, "events_version", view->events_version);
}
