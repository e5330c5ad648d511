/* Talk as JSON. */
#include "server/json/render.h"

void json_render_chat(struct buffer *out, const struct chat_view *view)
{
    write_string(out, "type", "chat");
    write_string(out, "channel", channel_names[view->channel]);
    write_string(out, "from", view->from->name);
    write_string(out, "to", view->to);
    write_integer_or_null(out, "game", view->game ? (int64_t)view->game->card->id : 0);
    write_string(out, "text", view->text);
    if (view->number)
        write_integer(out, "number", view->number);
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
