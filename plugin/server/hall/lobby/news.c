/* News of one player or one game. */
#include "server/hall/lobby/lobby.h"
#include "server/hall/matching/matching.h"
#include "server/hall/people/people.h"
#include "server/hall/play/play.h"

bool hall_is_crowded(const struct hall *hall)
{
    return hall->player_count - hall->remote_player_count > MAX_NEWS_AUDIENCE;
}

bool player_takes_all_news(const struct player *player)
{
    return !player->is_subscriber && !player_has(player, TOGGLE_QUIET);
}

static void pass_on_chat(const struct player *player, const struct call *call, const struct room *room,
                         const struct message *line)
{
    if (player != call->player && player_has(player, TOGGLE_SHOUT) && (!room || player->room == room))
        player_tell(player, line);
}

/* In a crowd, a page that shows something else is left out. It reads what it has missed on its return. */
void tell_public_chat(const struct call *call, const struct room *room, const struct message *line)
{
    struct hall *hall = call->hall;
    struct message common = hall_broadcast(hall, line);
    if (call->player)
        player_tell(call->player, &common);
    if (!hall_is_crowded(hall)) {
        LIST_EACH (player, &hall->players, const struct player, in_hall)
            pass_on_chat(player, call, room, &common);
        return;
    }
    common.is_leisurely = true;
    LIST_EACH (player, &hall->lobby.listeners, const struct player, in_lobby)
        pass_on_chat(player, call, room, &common);
    for (int i = 0; i < MAX_LOBBY_PAGES; i++)
        LIST_EACH (player, &hall->lobby.subscribers[i], const struct player, in_lobby)
            pass_on_chat(player, call, room, &common);
}

/* A request to take up an adjourned game ends when its other player leaves, or begins another. */
static void tell_adjourned_opponents(const struct player *player, const struct message *message)
{
    LIST_EACH (seat, &player->seats, const struct seat, of_player) {
        const struct player *opponent = seat->game->seats[ta_opponent(seat->color)].player;
        if (!seat->game->is_listed && opponent->is_subscriber)
            player_tell(opponent, message);
    }
}

void player_announce(struct hall *hall, struct player *player, enum news news)
{
    struct message message = {MESSAGE_PLAYER_NEWS, .player_news = {news, player_view_of(player, hall->now)}};
    roll_note_player(hall, player);
    if (!player->is_remote)
        TELL_UPSTREAM(hall, hear_of_player, player, news);
    if (news == NEWS_CHANGED && !player_has(player, TOGGLE_QUIET))
        player_tell(player, &message);
    if (news == NEWS_ENDED)
        tell_adjourned_opponents(player, &message);
    if (hall_is_crowded(hall))
        return;
    message = hall_broadcast(hall, &message);
    LIST_EACH (listener, &hall->players, struct player, in_hall)
        if (listener != player && (player_takes_all_news(listener) ||
                                   name_list_has(&listener->profile.friends, player->account.name)))
            player_tell(listener, &message);
}

static bool is_bystander(const struct player *player, const struct game *game)
{
    return game_color_of(game, player) == TA_NONE && !watch_find(player, game);
}

void news_of_game(const struct game *game, enum news news)
{
    struct hall *hall = game->hall;
    if (game_is_private(game) || game->slow)
        return;
    hall->lobby.ratings_version += news == NEWS_ENDED && ta_game_terms(game->referee)->rules.rated;
    struct message message =
        hall_broadcast(hall, MESSAGE(MESSAGE_GAME_NEWS, .game_news = {news, game_view_of(game, NULL)}));
    EACH_COLOR (color) {
        const struct player *player = game->seats[color].player;
        if (news == NEWS_BEGAN)
            tell_adjourned_opponents(player, &message);
        LIST_EACH (fan, &hall->lobby.fans, const struct player, in_fans)
            if (fan->followed_key == player_key(player) && is_bystander(fan, game))
                player_tell(fan, &message);
    }
    if (hall_is_crowded(hall))
        return;
    /* An adjournment has sent the watchers away, and any subscriber may still have the board up. */
    LIST_EACH (player, &hall->players, struct player, in_hall)
        if ((player_takes_all_news(player) || (player->is_subscriber && news == NEWS_RESUMED)) &&
            is_bystander(player, game))
            player_tell(player, &message);
}
