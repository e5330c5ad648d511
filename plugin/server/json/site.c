/* The club's site as JSON. */
#include <inttypes.h>
#include <stdio.h>

#include "server/json/render.h"

void json_render_site(struct buffer *out, const struct site_view *view)
{
    char logo[sizeof "logo?" + 20];
    snprintf(logo, sizeof logo, "logo?%" PRIu64, view->logo_version);
    write_string(out, "type", "site");
    write_string(out, "name", view->name);
    write_string(out, "welcome", view->welcome);
    write_string(out, "rules", view->rules);
    write_string(out, "url", *view->url ? view->url : NULL);
    write_string(out, "logo", view->logo_version ? logo : NULL);
    write_boolean(out, "closed", view->is_closed);
}
