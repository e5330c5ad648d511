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
    } else if (view->channel == CHANNEL_YELL) {
        put_text(client, CODE_CHANNEL, "%d:%s: %s", view->number, from->name, view->text);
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

void igs_render_channel_news(struct client *client, const struct channel_news_view *view)
{
    if (!view->is_own)
        put_text(client, CODE_CHANNEL, "%d:%s: Person %s channel", view->number, view->name,
                 view->has_joined ? "joining" : "leaving");
    else if (view->has_joined)
        put_line(client, CODE_CHANNEL, "Changing into channel %d.", view->number);
    else
        put_line(client, CODE_INFO, "You are out of channel %d.", view->number);
}

void igs_render_channels(struct client *client, const struct channels_view *view)
{
    for (const struct channel_view *row = view->rows; row < view->rows + view->count; row++) {
        struct buffer names = {0};
        for (int i = 0; i < row->total && i < MAX_CHANNEL_NAMES; i++)
            buffer_print(&names, " %s", row->names[i]);
        if (row->total > MAX_CHANNEL_NAMES)
            buffer_print(&names, " and %d more", row->total - MAX_CHANNEL_NAMES);
        if (client->is_coded)
            put_line(client, CODE_INFO, "#%d Title: Untitled -- Open", row->number);
        put_text(client, CODE_INFO, "#%d   %s", row->number, names.bytes);
        buffer_free(&names);
    }
    if (!view->count && !client->is_coded)
        put_line(client, CODE_INFO, "Nobody is in a channel.");
}

void igs_render_friends(struct client *client, const struct friends_view *view)
{
    struct buffer text = {0};
    buffer_print(&text, view->count ? "Your friends:\n" : "You have listed no friends.\n");
    for (const struct friend_view *row = view->rows; row < view->rows + view->count; row++) {
        if (row->is_here)
            buffer_print(&text, "    %-10s %4s  %s in room %s\n", row->name,
                         rank_column(RANK_OF(&row->player.account)).text,
                         row->player.playing.id ? "playing" : "here", row->player.room);
        else
            buffer_print(&text, "    %-10s %4s  away\n", row->name, "");
    }
    put_file(client, CODE_HELP, text.bytes);
    buffer_free(&text);
}
