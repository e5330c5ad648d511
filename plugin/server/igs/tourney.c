/* Tournaments, which the clerk puts into words. */
#include "server/clerk/describe.h"
#include "server/igs/client.h"

void igs_render_tourneys(struct client *client, const struct tourneys_view *view)
{
    struct buffer text = {0};
    clerk_describe_list(view, &text);
    put_file(client, CODE_HELP, text.bytes);
    buffer_free(&text);
}

void igs_render_page(struct client *client, const struct tourney_page *view)
{
    struct buffer text = {0};
    clerk_describe_page(view, &text);
    put_file(client, CODE_HELP, text.bytes);
    buffer_free(&text);
}

void igs_render_bulletin(struct client *client, const struct bulletin_view *view)
{
    if (view->phrase)
        put_phrase(client, view->phrase);
}

void igs_render_sheet(struct client *client, const struct sheet_view *view)
{
    put_file(client, CODE_HELP, view->text);
}
