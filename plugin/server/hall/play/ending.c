/* What a seated player can do about the end of a game. */
#include "server/hall/play/play.h"

static void run_mark(struct call *call)
{
    call_settle_game(call, ta_game_mark(SEAT, call_point(call), true, NOW));
}

static void run_unmark(struct call *call)
{
    call_settle_game(call, ta_game_mark(SEAT, call_point(call), false, NOW));
}

static void run_fill(struct call *call)
{
    if (ta_rule_set_about(ta_game_terms(call->game->referee)->rule_set)->counts_area)
        refuse(call, "not_allowed",
               "Under these rules a stone is worth a point. Resume play to put it down.");
    else
        call_settle_game(call, ta_game_fill(SEAT, call_point(call), true, NOW));
}

static void run_unfill(struct call *call)
{
    call_settle_game(call, ta_game_fill(SEAT, call_point(call), false, NOW));
}

void ending_take_back_marks(struct call *call)
{
    const ta_game *referee = call->game->referee;
    bool is_proposal = ta_game_scene(referee) == TA_SCENE_PROPOSALS;
    ta_view view;
    ta_game_view(referee, call->color, &view);
    ta_status status = TA_OK;
    for (int i = 0; i < view.fills[call->color].count && status == TA_OK; i++)
        status = ta_game_fill(SEAT, view.fills[call->color].at[i], false, NOW);
    for (int i = 0; i < view.dead.count && status == TA_OK; i++)
        if (is_proposal || ta_game_marked_by(referee, view.dead.at[i]) == call->color)
            status = ta_game_mark(SEAT, view.dead.at[i], false, NOW);
    call_settle_game(call, status);
}

static void run_done(struct call *call)
{
    const struct argument *version = call_argument(call, "version");
    call_settle_game(call, version->word ? ta_game_accept_version(SEAT, (uint32_t)version->number, NOW)
                                         : ta_game_accept(SEAT, NOW));
}

static void run_resume(struct call *call)
{
    call_settle_game(call, ta_game_resume(SEAT, NOW));
}

static void run_dispute(struct call *call)
{
    call_settle_game(call, ta_game_dispute(SEAT, NOW));
}

static void run_unsettled(struct call *call)
{
    call_settle_game(call, ta_game_declare_unsettled(SEAT, NOW));
}

static void run_adjudicate(struct call *call)
{
    call_settle_game(call, ta_game_adjudicate(SEAT, NOW));
}

static void run_stop(struct call *call)
{
    call_settle_game(call, ta_game_force_stop(SEAT, NOW));
}

static void run_advice(struct call *call)
{
    const struct game *game = game_in_view(call);
    if (!game)
        return;
    if (ta_game_advice(game->referee))
        reply(call, MESSAGE(MESSAGE_ADVICE, .advice = game_view_of(game, call->player)));
    else if (ta_game_phase(game->referee) != TA_TIDYING)
        refuse_unless_ok(call, TA_NOT_STOPPED);
    else if (ta_game_terms(game->referee)->rules.rated &&
             (ta_game_party(game->referee, TA_BLACK).resumptions_left ||
              ta_game_party(game->referee, TA_WHITE).resumptions_left))
        refuse(call, "no_advice",
               "In a rated game the adviser is silent for as long as play can be resumed.");
    else
        refuse(call, "no_advice", "The adviser has no opinion to give yet.");
}

// clang-format off
const struct command ending_commands[] = {
    {"mark", NULL, FOR_SEATED, run_mark,
     "Mark stones dead. In the count, typing the point alone marks or unmarks.",
     {NEED("point", WORD), MAY("game", GAME)}, .relay = RELAY_MARK},
    {"unmark", NULL, FOR_SEATED, run_unmark,
     "Take back a mark of yours.",
     {NEED("point", WORD), MAY("game", GAME)}, .relay = RELAY_UNMARK},
    {"fill", NULL, FOR_SEATED, run_fill,
     "In the count, put a stone of yours on a dame or in your territory.\n"
     "You need not: dame count as filled, and forced reinforcements are deducted.",
     {NEED("point", WORD), MAY("game", GAME)}, COMMAND_WORKS_IN_CHAT},
    {"unfill", NULL, FOR_SEATED, run_unfill,
     "Take back such a stone.",
     {NEED("point", WORD), MAY("game", GAME)}, COMMAND_WORKS_IN_CHAT},
    {"done", NULL, FOR_SEATED, run_done,
     "Accept the count, or make your proposal. The game ends when both have.\n"
     "A program gives the VERSION of the board that it has shown.",
     {MAY("game", GAME), MAY("version", NUMBER)}, COMMAND_WORKS_IN_CHAT | COMMAND_PASSES_UPSTREAM,
     .relay = RELAY_DONE},
    {"advice", NULL, FOR_PLAYERS, run_advice,
     "In the count, show which stones the adviser takes for dead.",
     {MAY("game", GAME)}, COMMAND_READS_ONLY | COMMAND_WORKS_IN_CHAT | COMMAND_YIELDS_NAME},
    {"resume", NULL, FOR_SEATED, run_resume,
     "Go back from the count to play. Your opponent moves first.",
     {MAY("game", GAME)}, COMMAND_WORKS_IN_CHAT},
    {"dispute", NULL, FOR_SEATED, run_dispute,
     "Give up agreeing on the dead stones, and your own right to resume.\n"
     "Each then marks a proposal unseen, and says done. The adviser settles what it\n"
     "is sure of, and if the winner is still open, the panel rules.",
     {MAY("game", GAME)}, COMMAND_WORKS_IN_CHAT},
    {"unsettled", NULL, FOR_SEATED, run_unsettled,
     "Declare that a deciding move is left, and that you will not resume.\n"
     "If your opponent does too, you both lose.",
     {MAY("game", GAME)}, COMMAND_WORKS_IN_CHAT},
    {"adjudicate", NULL, FOR_SEATED, run_adjudicate,
     "Ask, or agree, that a position which repeats ends the game without a result.\n"
     "If you are refused, ask again when it comes round, and the panel rules.",
     {MAY("game", GAME)}, COMMAND_WORKS_IN_CHAT},
    {"stop", NULL, FOR_SEATED, run_stop,
     "Stop play for the count, after you have passed ten turns running.\n"
     "It is granted only if the adviser finds that the game is over.",
     {MAY("game", GAME)}, COMMAND_WORKS_IN_CHAT},
    {0},
};
// clang-format on
