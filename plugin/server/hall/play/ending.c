/* What a seated player can do about the end of a game. */
#include "server/hall/handlers.h"

void run_mark(struct call *call)
{
    ruled(call, ta_game_mark(SEAT, point_given(call), true, NOW));
}

void run_unmark(struct call *call)
{
    ruled(call, ta_game_mark(SEAT, point_given(call), false, NOW));
}

void run_fill(struct call *call)
{
    ruled(call, ta_game_fill(SEAT, point_given(call), true, NOW));
}

void run_unfill(struct call *call)
{
    ruled(call, ta_game_fill(SEAT, point_given(call), false, NOW));
}

void take_back_marks(struct call *call)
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
    ruled(call, status);
}

void run_done(struct call *call)
{
    const struct argument *version = &call->arguments[1];
    ruled(call, version->word ? ta_game_accept_version(SEAT, (uint32_t)version->number, NOW)
                              : ta_game_accept(SEAT, NOW));
}

void run_resume(struct call *call)
{
    ruled(call, ta_game_resume(SEAT, NOW));
}

void run_dispute(struct call *call)
{
    ruled(call, ta_game_dispute(SEAT, NOW));
}

void run_unsettled(struct call *call)
{
    ruled(call, ta_game_declare_unsettled(SEAT, NOW));
}

void run_adjudicate(struct call *call)
{
    ruled(call, ta_game_adjudicate(SEAT, NOW));
}

void run_stop(struct call *call)
{
    ruled(call, ta_game_force_stop(SEAT, NOW));
}

void run_advice(struct call *call)
{
    const struct game *game = game_in_view(call);
    if (!game)
        return;
    if (ta_game_advice(game->referee))
        reply(call, MESSAGE(MESSAGE_ADVICE, .game = game));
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
