/* The club's site, for a terminal. */
#include "server/igs/client.h"

void igs_render_site(struct client *client, const struct site_view *view)
{
    struct buffer text = {0};
    buffer_print(&text, "%s%s%s\n", view->name, *view->url ? ", " : "", view->url);
    if (*view->welcome)
        buffer_print(&text, "\n%s\n", view->welcome);
    if (*view->rules)
        buffer_print(&text, "\nHouse rules\n%s\n", view->rules);
    put_file(client, CODE_HELP, text.bytes);
    buffer_free(&text);
}
