/* A bridged player's commands in a game that upstream referees. Its lines bring the outcome. */
#include <string.h>

#include "server/upstream/uplink.h"

static bool is(const struct call *call, enum relay_kind kind)
{
    return call->command->relay == kind;
}

/* Upstream tells only the opponent of these two. */
static void note_own(struct uplink *link, const struct upstream_request *request, ta_event_kind kind)
{
    struct game *game = uplink_own_game(link);
    if (request->refusal.length || !game || game->card.id != request->game_id)
        return;
    ta_event event = {.kind = kind, .who = game_color_of(game, player_of(link))};
    event.offer = kind == TA_EVENT_REFUSAL ? ta_game_open_offer(game->referee).offer : TA_OFFER_NONE;
    follow_event(link, game, event);
}

static void on_accepted(struct uplink *link, const struct upstream_request *request)
{
    note_own(link, request, TA_EVENT_ACCEPT);
}

static void on_refused(struct uplink *link, const struct upstream_request *request)
{
    note_own(link, request, TA_EVENT_REFUSAL);
}

/* A point alone means whichever the phase allows, so the phase must be the one that the player meant. */
static struct upstream_request *send_point(struct uplink *link, struct call *call, ta_phase phase)
{
    char text[TA_POINT_TEXT_SIZE];
    const ta_board *board = ta_game_board(call->game->referee);
    ta_point point = ta_point_parse(board, call_word(call, "point"));
    if (ta_game_phase(call->game->referee) != phase)
        refuse_unless_ok(call, phase == TA_PLAYING ? TA_NOT_IN_PLAY : TA_NOT_STOPPED);
    else if (point == TA_NO_POINT)
        refuse_unless_ok(call, TA_OFF_BOARD);
    else if (phase == TA_TIDYING && (point == TA_PASS || board->stones[point] == TA_NONE))
        refuse_unless_ok(call, TA_NO_STONE);
    return call->is_answered ? NULL : uplink_ask(link, "%s", ta_point_format(board, point, text));
}

/* NULL for a command that is refused, or that means nothing to a clock which we cannot stop. */
static struct upstream_request *send_command(struct uplink *link, struct call *call)
{
    const struct dialect *dialect = link->upstream->dialect;
    const ta_game *follower = call->game->referee;
    bool is_playing = ta_game_phase(follower) == TA_PLAYING;
    if (call->command->traits & COMMAND_STOPS_CLOCK || (is(call, RELAY_PASS) && !is_playing))
        return NULL;
    if (is(call, RELAY_MOVE) || is(call, RELAY_MARK))
        return send_point(link, call, is(call, RELAY_MOVE) ? TA_PLAYING : TA_TIDYING);
    if (is(call, RELAY_NUMBER))
        return uplink_ask(link, "%s %d", call->command->name, call->arguments[0].number);
    if (is(call, RELAY_KOMI))
        return uplink_ask(link, "komi %g", call_argument(call, "points")->points);
    if (is(call, RELAY_UNDO) && is_playing && ta_game_open_offer(follower).offer != TA_OFFER_UNDO)
        return uplink_ask(link, "%s", dialect->ask_undo);
    if (call->command->traits & COMMAND_PASSES_UPSTREAM)
        return uplink_ask(link, "%s", call->command->name);
    if (is(call, RELAY_UNMARK))
        refuse(call, "not_allowed", "The old server cannot take back one mark. %p",
               PHRASE_OF(dialect->how_to_unmark));
    else
        refuse(call, "not_allowed", "The old server referees this game, and has no %s.", call->command->name);
    return NULL;
}

static void await_outcome(struct upstream_request *request, struct call *call, const struct game *game)
{
    request->showing = SHOW_TEXT;
    request->game_id = game->card.id;
    if (is(call, RELAY_DONE))
        request->done = on_accepted;
    if (is(call, RELAY_NOUNDO) || is(call, RELAY_DECLINE))
        request->done = on_refused;
    upstream_request_await(request, call);
}

bool relay_game_command(struct uplink *link, struct call *call)
{
    if (!game_is_remote(call->game))
        return false;
    struct upstream_request *request = uplink_can_ask(link, call) ? send_command(link, call) : NULL;
    if (request)
        await_outcome(request, call, call->game);
    return true;
}

bool relay_decline(struct uplink *link, struct call *call)
{
    const struct game *game = link ? uplink_own_game(link) : NULL;
    ta_open_offer open = game ? ta_game_open_offer(game->referee) : (ta_open_offer){TA_OFFER_NONE};
    if (open.offer == TA_OFFER_NONE ||
        strcasecmp(call_word(call, "name") ?: "", ta_offer_name(open.offer)) != 0)
        return false;
    bool is_by_name = open.offer == TA_OFFER_KOMI && link->upstream->dialect->declines_komi_by_name;
    if (!uplink_can_ask(link, call))
        return true;
    if (open.offer == TA_OFFER_UNDO)
        await_outcome(uplink_ask(link, "noundo"), call, game);
    else
        await_outcome(
            uplink_ask(link, "decline %s", is_by_name ? game_name(game, open.by) : ta_offer_name(open.offer)),
            call, game);
    return true;
}
