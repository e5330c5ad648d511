/* What a game hears of its players' connections. */
#include "server/hall/play/play.h"

void seat_doubt(const struct seat *seat, ta_ms last_seen)
{
    if (seat->game->absence == ABSENCE_STOPS_CLOCKS)
        ta_game_doubt(seat->game->referee, seat->color, last_seen);
}

void seat_drop(const struct seat *seat, ta_ms last_seen)
{
    if (seat->game->absence == ABSENCE_STOPS_CLOCKS)
        ta_game_drop(seat->game->referee, seat->color, last_seen, seat->game->hall->now);
}

void seat_return(const struct seat *seat)
{
    struct game *game = seat->game;
    if (!GAME_ASSERT(game, seat->player->session))
        return;
    ta_game_return(game->referee, seat->color, game->hall->now);
    ta_game_set_lag(game->referee, seat->color, seat->player->session->lag_ms);
}
