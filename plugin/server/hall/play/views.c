/* Making the views of games. */
#include "server/hall/play/play.h"

struct game_view game_view_of(const struct game *game, const struct player *reader)
{
    return (struct game_view){
        .card = &game->card,
        .referee = game->referee,
        .now = game->hall->now,
        .seat = game_color_of(game, reader),
        .is_listed = game->is_listed,
        .is_remote = game_is_remote(game),
        .watch_count = game->audience.count,
        .upstream_move_count = game->remote.move_count,
        .upstream_watch_count = game->remote.watch_count,
    };
}

struct game_view stored_game_view_of(const struct stored_game *stored, const ta_game *referee, ta_ms now)
{
    return (struct game_view){
        .card = &stored->card,
        .referee = referee,
        .now = now,
        .seat = TA_NONE,
        .ruled_by = *stored->ruled_by ? stored->ruled_by : NULL,
        .ruling_reason = stored->reason,
    };
}

struct seated_game_view seated_game_view_of(const struct game *game)
{
    struct seated_game_view view = {game_view_of(game, NULL)};
    EACH_COLOR (color)
        view.players[color] = player_view_of(game->seats[color].player, game->hall->now);
    return view;
}

const struct player *party_of(const struct hall *hall, const struct game_card *card, ta_color color)
{
    const struct player *player = player_find(hall, card->sides[color].name);
    return player && card_color_of(card, &player->account) == color ? player : NULL;
}

/* A policy wants two players in every game. One who has left is described by the game's card. */
static struct player_view party_view_of(const struct hall *hall, const struct game_card *card, ta_color color)
{
    const struct player *player = party_of(hall, card, color);
    if (player)
        return player_view_of(player, hall->now);
    struct player_view view = {
        {.role = ROLE_MEMBER,
         .class_number = card->sides[color].class_number,
         .rank = card->sides[color].rank},
        .room = (hall_room(hall, card->room) ?: hall_room_at(hall, 0))->name,
        .address = "",
    };
    COPY_TEXT(view.account.name, card->sides[color].name);
    return view;
}

struct seated_game_view parties_view_of(const struct hall *hall, const struct game_view *game)
{
    struct seated_game_view view = {*game};
    EACH_COLOR (color)
        view.players[color] = party_view_of(hall, game->card, color);
    return view;
}
