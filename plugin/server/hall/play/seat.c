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

bool game_awaits(const struct game *game, ta_color color)
{
    if (ta_game_phase(game->referee) != TA_TIDYING)
        return ta_game_phase(game->referee) == TA_PLAYING && ta_game_turn(game->referee) == color;
    ta_party party = ta_game_party(game->referee, color);
    return !party.has_accepted && !party.is_silent;
}

void seats_show(const struct player *player, enum showing showing)
{
    LIST_EACH (seat, &player->seats, const struct seat, of_player)
        if (seat->is_live || seat->is_open)
            game_show(seat->game, player, showing);
}
