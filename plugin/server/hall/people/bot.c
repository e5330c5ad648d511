/* Bots. One is a player with a session like any other, but it is in every room that allows bots, and can
 * have several games at once: so none of its seats is live, and its commands name theirs. */
#include "server/hall/lobby/lobby.h"
#include "server/hall/people/people.h"
#include "server/hall/play/play.h"

static bool may_sit_down(struct call *call, const struct account *account)
{
    const struct player *holder = player_find(call->hall, account->name);
    const struct sanction *ban = sanction_on(call->hall, SANCTION_BAN, account, "");
    if (holder && (!holder->is_bot || holder->session))
        return refuse(call, "name_in_use", "The name %s is in use.", account->name);
    if (ban)
        return refuse(call, "banned", "It is %p", KEPT(sanction_phrase(ban)));
    return call_check_name(call, account->name);
}

bool hall_seat_bot(struct hall *hall, struct session *session, const char *name, int class_number, ta_ms now)
{
    hall_expire(hall, now);
    if (session->player) {
        session->player->account.class_number = class_number;
        player_announce(hall, session->player, NEWS_CHANGED);
        return true;
    }
    struct account account = {
        .identity = bot_identity(name), .role = ROLE_MEMBER, .class_number = class_number};
    COPY_TEXT(account.name, name);
    if (!may_sit_down(&(struct call){.hall = hall, .session = session}, &account))
        return false;
    struct player *player = player_find(hall, name);
    if (!player)
        player = player_new(hall, &account, "");
    player->account.class_number = class_number;
    player_attach(hall, player, session, 0);
    player->account.toggles |= TOGGLE_QUIET;
    return true;
}

void hall_set_bot_line(struct hall *hall, struct session *session, uint64_t game_id, bool is_up,
                       ta_ms last_seen, ta_ms now)
{
    hall_expire(hall, now);
    struct game *game = map_get(&hall->games_by_id, game_id);
    ta_color color = game && session->player ? game_color_of(game, session->player) : TA_NONE;
    if (color == TA_NONE)
        return;
    if (is_up)
        seat_return(&game->seats[color]);
    else
        seat_drop(&game->seats[color], last_seen);
    game_settle(game);
}
