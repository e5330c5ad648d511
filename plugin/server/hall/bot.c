/* Bots. One is a player with a session like any other, but it is in every room that allows bots, and can
 * have several games at once: so its `game` stays NULL, and its commands name theirs. */
#include "server/hall/inside.h"

bool hall_seat_bot(struct hall *hall, struct session *session, const char *name, int class_number, ta_ms now)
{
    hall_expire(hall, now);
    struct account account = {
        .identity = bot_identity(name), .role = ROLE_MEMBER, .class_number = class_number};
    COPY_TEXT(account.name, name);
    struct player *player = player_find(hall, name);
    if (!name_is_valid(name) || (player && !player->is_bot))
        return false;
    if (!player)
        player = player_new(hall, &account, "");
    player->account.class_number = class_number;
    player_attach(hall, player, session);
    player->account.toggles |= TOGGLE_QUIET;
    return true;
}

void hall_set_bot_line(struct hall *hall, struct session *session, uint64_t game_id, bool is_up, ta_ms now)
{
    hall_expire(hall, now);
    struct game *game = map_get(&hall->games_by_id, game_id);
    ta_color color = game && session->player ? game_color_of(game, session->player) : TA_NONE;
    if (color == TA_NONE)
        return;
    if (is_up)
        ta_game_return(game->referee, color, now);
    else
        ta_game_drop(game->referee, color, now, now);
    game_settle(game);
}
