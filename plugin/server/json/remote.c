/* What the server upstream said, as JSON. */
#include "server/json/render.h"

void json_render_relayed(struct buffer *out, const struct relayed_view *view)
{
    write_string(out, "type", "upstream");
    write_integer(out, "code", view->code);
    write_string(out, "text", view->text);
}
