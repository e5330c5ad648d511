/* Putting a game off, and taking it up again. Both need both players' word: a clock must never run for
 * somebody who has not been asked. */
#include <stdlib.h>

#include "server/hall/matching/matching.h"
#include "server/hall/play/play.h"
#include "server/hall/slow/slow.h"

static void run_adjourn(struct call *call)
{
    if (call->game->slow) {
        if (call->game->seats[call->color].is_open)
            slow_put_away(call->player);
        return;
    }
    if (!call->player->is_bot &&
        player_game_count(call->player) - player_live_count(call->player) >= MAX_ADJOURNED_GAMES)
        refuse(call, "too_many", "You have %d adjourned games. Finish one of them first.",
               MAX_ADJOURNED_GAMES);
    else
        call_settle_game(call, ta_game_offer(SEAT, TA_OFFER_ADJOURN, 0, NOW));
}

static bool is_requested(const struct game *game)
{
    return game->load_request.lapses_at > game->hall->now;
}

static void show_request(const struct game *game, const struct player *reader, enum news news)
{
    ta_ms left_ms = news == NEWS_BEGAN ? game->load_request.lapses_at - game->hall->now : 0;
    player_tell(reader, MESSAGE(MESSAGE_LOAD_REQUEST, .load_request = {news, game_view_of(game, reader),
                                                                       game->load_request.by, left_ms}));
}

static void tell_request(const struct game *game, enum news news)
{
    const struct player *asker = game->seats[game->load_request.by].player,
                        *asked = game->seats[ta_opponent(game->load_request.by)].player;
    show_request(game, asker, news);
    if (!player_blocks(asked, asker))
        show_request(game, asked, news);
}

static void request_or_agree(struct call *call, const struct player *opponent)
{
    struct game *game = call->game;
    if (opponent->is_bot || (is_requested(game) && game->load_request.by != call->color)) {
        game_reconvene(game);
    } else if (is_requested(game)) {
        notice(call, "%s has been asked already.", opponent->account.name);
    } else {
        const struct room *room = hall_room(call->hall, game->card.room) ?: call->player->room;
        game->load_request.by = call->color;
        game->load_request.lapses_at = call->hall->now + room->challenge_ms;
        tell_request(game, NEWS_BEGAN);
    }
}

/* Naming it has made it the player's current board. A program has them all in view already. */
static void show_board_turned_to(const struct call *call)
{
    if (call->session->is_igs)
        game_show(call->game, call->player, SHOWING_REFRESH);
}

static void run_load(struct call *call)
{
    const struct player *opponent = call->game->seats[ta_opponent(call->color)].player;
    const ta_terms *terms = ta_game_terms(call->game->referee);
    if (call->game->slow)
        slow_open_for(call);
    else if (call->game->is_listed)
        show_board_turned_to(call);
    else if (ta_game_phase(call->game->referee) != TA_ADJOURNED)
        refuse_unless_ok(call, TA_NOT_ADJOURNED);
    else if (player_live_game(call->player))
        refuse(call, "playing", "Finish your game first.");
    else if (!opponent->session)
        refuse(call, "no_player", "%s is not logged in.", opponent->account.name);
    else if (player_live_game(opponent))
        refuse(call, "playing", "%s is playing a game.", opponent->account.name);
    else if (!player_can_see(call->player, terms) || !player_can_see(opponent, terms))
        refuse(call, "not_square", "An IGS client can only show a square board.");
    else
        request_or_agree(call, opponent);
}

bool load_request_decline(const struct player *player, const struct player *other)
{
    bool has_closed = false;
    LIST_EACH (seat, &player->seats, struct seat, of_player) {
        struct game *game = seat->game;
        if (!is_requested(game) || other == player || game_color_of(game, other) == TA_NONE)
            continue;
        game->load_request.lapses_at = 0;
        tell_request(game,
                     game->seats[game->load_request.by].player == player ? NEWS_WITHDRAWN : NEWS_DECLINED);
        has_closed = true;
    }
    return has_closed;
}

void load_requests_show(const struct player *player)
{
    LIST_EACH (seat, &player->seats, struct seat, of_player)
        if (is_requested(seat->game) &&
            !player_blocks(player, seat->game->seats[seat->game->load_request.by].player))
            show_request(seat->game, player, NEWS_BEGAN);
}

void load_requests_forget(const struct player *asker)
{
    LIST_EACH (seat, &asker->seats, struct seat, of_player)
        if (seat->game->seats[seat->game->load_request.by].player == asker)
            seat->game->load_request.lapses_at = 0;
}

static void run_sresign(struct call *call)
{
    call_settle_game(call, call->game->is_listed && !call->game->slow ? TA_NOT_ADJOURNED
                                                                      : ta_game_resign(SEAT, NOW));
}

void adjourned_list(struct call *call, const struct game_view *others, int other_count)
{
    struct game_view *rows = NULL;
    int count = 0;
    LIST_EACH (seat, &call->player->seats, const struct seat, of_player)
        if (!seat->game->is_listed)
            *APPEND(rows, count) = game_view_of(seat->game, call->player);
    for (int i = 0; i < other_count; i++)
        *APPEND(rows, count) = others[i];
    reply(call, MESSAGE(MESSAGE_STORED, .stored = {rows, count, count}));
    free(rows);
}

static void run_stored(struct call *call)
{
    const char *name = call_word(call, "name");
    if (name && player_find(call->hall, name) != call->player)
        refuse(call, "not_permitted", "You can list only your own adjourned games.");
    else if (!slow_list_stored(call))
        adjourned_list(call, NULL, 0);
}

// clang-format off
const struct command adjournment_commands[] = {
    {"adjourn", NULL, FOR_SEATED, run_adjourn,
     "Ask, or agree, to finish the game another day.\n"
     "A correspondence game is only put away, and its clock goes on.",
     {MAY("game", GAME)}, COMMAND_PASSES_UPSTREAM},
    {"stored", NULL, FOR_PLAYERS, run_stored,
     "List your adjourned games.\n"
     "A NAME, which some clients send, must be your own.",
     {MAY("name", WORD)}, COMMAND_READS_ONLY, .relay = RELAY_STORED},
    {"load", NULL, FOR_SEATED, run_load,
     "Ask, or agree, to take up an adjourned game.\n"
     "Name it as in stored, or by the opponent. It also opens a correspondence game, named so or as in mygames.",
     {NEED("game", GAME)}, COMMAND_FALLS_BACK_UPSTREAM},
    {"sresign", NULL, FOR_SEATED, run_sresign,
     "Resign an adjourned game, named as for load.",
     {NEED("game", GAME)}, COMMAND_FALLS_BACK_UPSTREAM},
    {0},
};
// clang-format on
