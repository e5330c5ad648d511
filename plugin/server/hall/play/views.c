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
