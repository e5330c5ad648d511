/* Who watches what. It does not matter here that it is a game. */
#include <stdlib.h>

#include "server/hall/inside.h"
#include "server/hall/lobby/lobby.h"

struct watch *audience_join(struct audience *audience, struct player *player)
{
    struct watch *watch = NEW(struct watch);
    *watch = (struct watch){.audience = audience, .player = player};
    list_append(&audience->watches, &watch->of_audience);
    list_append(&player->watches, &watch->of_player);
    audience->count++;
    if (audience->game)
        pursuits_note(audience->game->hall, player);
    return watch;
}

void audience_leave(struct watch *watch)
{
    if (watch->audience->game)
        pursuits_note(watch->audience->game->hall, watch->player);
    watch->audience->count--;
    list_remove(&watch->of_audience);
    list_remove(&watch->of_player);
    free(watch);
}

void audience_dismiss(struct audience *audience)
{
    LIST_EACH (watch, &audience->watches, struct watch, of_audience)
        audience_leave(watch);
}

void audience_tell(struct hall *hall, const struct audience *audience, const struct message *message)
{
    if (!audience->count)
        return;
    struct message broadcast = hall_broadcast(hall, message);
    LIST_EACH (watch, &audience->watches, const struct watch, of_audience)
        player_tell(watch->player, &broadcast);
}
