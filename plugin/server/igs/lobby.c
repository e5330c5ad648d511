/* The lobby's lists, for a terminal that has asked to follow them. */
#include <inttypes.h>

#include "server/igs/client.h"

static void put_gone(struct client *client, const char *list, const struct list_changes *changes)
{
    for (const struct gone_row *row = changes->gone; row < changes->gone + changes->gone_count; row++) {
        if (*row->name)
            put_line(client, CODE_INFO, "- %s %s", list, row->name);
        else
            put_line(client, CODE_INFO, "- %s #%" PRIu64, list, row->game_id);
    }
}

void igs_render_lobby(struct client *client, const struct lobby_view *view)
{
    put_gone(client, "player", &view->of_players);
    put_gone(client, "game", &view->of_games);
    put_gone(client, "open challenge", &view->of_postings);
    for (const struct player_view *row = view->players; row < view->players + view->of_players.row_count;
         row++)
        put_line(client, CODE_INFO, "+ player %s [%s]%s", row->account.name, RANK_OF(&row->account).text,
                 row->playing.id ? ", playing" : "");
    for (const struct game_view *row = view->games; row < view->games + view->of_games.row_count; row++)
        put_line(client, CODE_INFO, "+ game #%" PRIu64 ", %s against %s", row->card->id,
                 side_name(row, TA_WHITE), side_name(row, TA_BLACK));
    for (int i = 0; i < view->of_postings.row_count; i++)
        put_line(client, CODE_INFO, "+ open challenge %s", view->postings[i].host->name);
}
