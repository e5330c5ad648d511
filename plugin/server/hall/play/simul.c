/* Playing several boards at once, as a teacher does. A command that names no game means the last of the
 * player's live seats, so turning to a board moves its seat there. */
#include "server/hall/lobby/lobby.h"
#include "server/hall/matching/matching.h"
#include "server/hall/people/people.h"
#include "server/hall/play/play.h"

void simul_set_live(struct seat *seat, bool is_live)
{
    const struct seat *before = player_current_seat(seat->player);
    seat->is_live = is_live;
    if (is_live || seat == before)
        seat->player->is_board_unchosen = before && player_live_seat(seat->player);
}

/* At a terminal, the next line may have been typed for the earlier board. A client has a window for each, and
 * some have no way to name one. */
bool simul_needs_board_named(const struct player *player)
{
    return player->is_board_unchosen && player->session && player->session->is_igs &&
           !player_has(player, TOGGLE_CLIENT);
}

void simul_turn_to(struct seat *seat)
{
    if (!seat->is_live)
        return;
    seat->player->is_board_unchosen = false;
    list_remove(&seat->of_player);
    list_append(&seat->player->seats, &seat->of_player);
}

/* The first is the one that has been left alone for longest. */
bool simul_turn_to_next(const struct player *player)
{
    const struct seat *chosen = simul_needs_board_named(player) ? NULL : player_live_seat(player);
    LIST_EACH (seat, &player->seats, struct seat, of_player)
        if (seat->is_live && seat != chosen && game_awaits(seat->game, seat->color)) {
            simul_turn_to(seat);
            game_show(seat->game, player, SHOWING_REFRESH);
            return true;
        }
    return false;
}

static void run_simul(struct call *call)
{
    int boards = call_argument(call, "boards")->number;
    if (boards < 1 || boards > MAX_LIVE_BOARDS) {
        refuse(call, "bad_argument", "You can play from 1 to %d boards at once.", MAX_LIVE_BOARDS);
        return;
    }
    call->player->extra_boards = boards - 1;
    if (player_is_busy(call->player))
        challenges_cancel(call->player);
    player_announce(call->hall, call->player, NEWS_CHANGED);
    notice(call, "%p",
           PLURAL(boards, "You play %d board at a time.", "You play up to %d boards at a time.", boards));
}

// clang-format off
const struct command simul_commands[] = {
    {"simul", NULL, FOR_MEMBERS, run_simul,
     "Play up to 12 boards at once, as a teacher. With 1 you play one again.\n"
     "Challenge your pupils or accept their challenges as usual. A command means the board that you last\n"
     "named, and nextgame turns to one that is waiting for you.",
     {NEED("boards", NUMBER)}, COMMAND_NEEDS_OWN_ACCOUNTS, .since = RELEASE_0_2},
    {0},
};
// clang-format on
