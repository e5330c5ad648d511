/* Talk. */
#include <string.h>

#include "server/igs/client.h"

void igs_render_chat(struct client *client, const struct chat_view *view)
{
    const struct account *from = view->from;
    const char *own_name = client->reader->account->name;
    if (view->channel == CHANNEL_SHOUT) {
        put_text(client, CODE_SHOUT, "!%s!: %s", from->name, view->text);
    } else if (strcmp(from->name, own_name) == 0 && !(view->to && strcmp(view->to, own_name) == 0)) {
        return; /* clients and terminals show what their user typed */
    } else if (view->channel == CHANNEL_KIBITZ) {
        put_kibitz(client, view->game, from->name, RANK_OF(from), view->text);
    } else if (view->channel == CHANNEL_SAY) {
        if (client->is_coded)
            put_line(client, CODE_SAY_GAME, "Say in game %d", game_number(client, view->game));
        put_text(client, CODE_SAY, "*%s*: %s", from->name, view->text);
    } else {
        put_text(client, CODE_TELL, "*%s*: %s", from->name, view->text);
    }
}
