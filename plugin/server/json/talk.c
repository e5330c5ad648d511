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
}
