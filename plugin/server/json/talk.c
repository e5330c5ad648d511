/* Talk as JSON. */
#include "server/json/render.h"

static void write_line(struct buffer *out, const struct chat_line *line)
{
    write_string(out, "channel", channel_names[line->channel]);
    write_string(out, "from", line->from.name);
    write_optional_string(out, "from_display_name",
                          *line->from.display_name ? line->from.display_name : NULL);
    write_string(out, "to", *line->to ? line->to : NULL);
    write_string(out, "text", line->text);
    write_integer_or_null(out, "line", (int64_t)line->id);
    write_integer(out, "unix_s", line->unix_s);
    write_optional_string(out, "place", line->channel != CHANNEL_TELL && line->id ? line->place.text : NULL);
    write_flag(out, "guest", line->from.is_guest);
}

void json_render_chat(struct buffer *out, const struct chat_view *view)
{
    write_string(out, "type", "chat");
    write_line(out, view->line);
    write_integer_or_null(out, "game", view->game ? (int64_t)view->game->card->id : 0);
    if (view->number)
        write_integer(out, "number", view->number);
}

void write_chat_lines(struct buffer *out, struct chat_lines lines, uint64_t reader_identity)
{
    open_array(out, "lines");
    for (int i = 0; i < lines.count; i++) {
        open_object(out, NULL);
        write_line(out, &lines.rows[i]);
        write_flag(out, "unread", lines.rows[i].is_unread && lines.rows[i].to_identity == reader_identity);
        close_object(out);
    }
    close_array(out);
}

void json_render_chatlog(struct buffer *out, const struct chatlog_view *view)
{
    write_string(out, "type", "chatlog");
    write_chat_lines(out, view->lines, view->reader_identity);
    write_integer_or_null(out, "earlier", (int64_t)view->earlier);
    write_integer_or_null(out, "keep_days", view->keep_days);
}

void json_render_conversations(struct buffer *out, const struct conversations_view *view)
{
    write_string(out, "type", "conversations");
    open_array(out, "conversations");
    for (const struct conversation_row *row = view->rows; row < view->rows + view->count; row++) {
        open_object(out, NULL);
        write_string(out, "name", row->name);
        write_integer(out, "unread", row->unread_count);
        write_integer(out, "line", (int64_t)row->last_line);
        write_integer(out, "unix_s", row->unix_s);
        write_boolean(out, "own", row->is_own);
        write_string(out, "opening", row->opening);
        close_object(out);
    }
    close_array(out);
    write_integer_or_null(out, "keep_days", view->keep_days);
}

void json_render_privacy(struct buffer *out, const struct privacy_view *view)
{
    write_string(out, "type", "privacy");
    write_string(out, "name", view->name);
    for (int sphere = 0; sphere < SPHERE_COUNT; sphere++)
        write_string(out, sphere_names[sphere], circle_names[view->privacy.circles[sphere]]);
    write_boolean(out, "child", view->privacy.is_child);
    open_object(out, "keep_days");
    write_integer_or_null(out, "game", view->keeping.game_days);
    write_integer_or_null(out, "private", view->keeping.private_days);
    write_integer_or_null(out, "room", view->keeping.room_days);
    write_integer_or_null(out, "report", view->keeping.report_days);
    close_object(out);
}

void json_render_channel_news(struct buffer *out, const struct channel_news_view *view)
{
    write_string(out, "type", "channel_news");
    write_integer(out, "number", view->number);
    write_string(out, "name", view->name);
    write_boolean(out, "joined", view->has_joined);
}

void json_render_channels(struct buffer *out, const struct channels_view *view)
{
    write_string(out, "type", "channels");
    open_array(out, "channels");
    for (const struct channel_view *row = view->rows; row < view->rows + view->count; row++) {
        open_object(out, NULL);
        write_integer(out, "number", row->number);
        open_array(out, "names");
        for (int i = 0; i < row->total && i < MAX_CHANNEL_NAMES; i++)
            write_string(out, NULL, row->names[i]);
        close_array(out);
        write_integer(out, "total", row->total);
        close_object(out);
    }
    close_array(out);
}

void json_render_friends(struct buffer *out, const struct friends_view *view)
{
    write_string(out, "type", "friends");
    open_array(out, "friends");
    for (const struct friend_view *row = view->rows; row < view->rows + view->count; row++) {
        open_object(out, NULL);
        write_string(out, "name", row->name);
        if (row->is_here)
            write_player(out, "player", &row->player);
        close_object(out);
    }
    close_array(out);
}
