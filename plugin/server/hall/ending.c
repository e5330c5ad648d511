/* What a seated player can do about the end of a game, and the slow work that its referee hands out. */
#include "server/hall/handlers.h"

/* ---- Work ---- */

/* A game waits its turn with one piece at a time, so the lists are never longer than that of the games. */
static void line_up(struct game *game)
{
    bool wants_advice = ta_game_wants_advice(game->referee);
    if (!list_is_empty(&game->in_wanting_work) && game->waits_for_advice == wants_advice)
        return;
    game->waits_for_advice = wants_advice;
    list_remove(&game->in_wanting_work);
    list_append(wants_advice ? &game->hall->wanting_advice : &game->hall->wanting_count,
                &game->in_wanting_work);
}

/* A count is quick, and one that is late the referee makes on the loop. So counts overtake advice, which
 * keeps one thread. NULL if nothing can begin now. */
static struct game *next_in_line(struct hall *hall)
{
    struct game *counted = LIST_FIRST(&hall->wanting_count, struct game, in_wanting_work);
    struct game *advised = LIST_FIRST(&hall->wanting_advice, struct game, in_wanting_work);
    if (hall->thought_count >= MAX_THOUGHTS || hall->is_closing)
        return NULL;
    return advised && (!counted || !hall->advice_count) ? advised : counted;
}

static void on_work_done(struct hall *hall, struct job *job);

static void hand_out_work(struct hall *hall)
{
    for (struct game *game; (game = next_in_line(hall));) {
        list_remove(&game->in_wanting_work);
        struct job *job = job_new(JOB_THINK);
        job->thought.game_id = game->card.id;
        job->follow_up = on_work_done;
        if (!ta_game_take_work(game->referee, job->thought.work)) {
            job_free(job);
            continue;
        }
        hall->thought_count++;
        hall->advice_count += job->thought.work->kind == TA_WORK_ADVICE;
        submit(hall, job);
        timers_set(&hall->timers, &game->timer, ta_game_deadline(game->referee));
        if (ta_game_wants_work(game->referee))
            line_up(game);
    }
}

static void on_work_done(struct hall *hall, struct job *job)
{
    struct game *game = map_get(&hall->games_by_id, job->thought.game_id);
    hall->thought_count--;
    hall->advice_count -= job->thought.work->kind == TA_WORK_ADVICE;
    if (game) {
        ta_game_give_work(game->referee, job->thought.work, hall->now);
        game_settle(game);
    }
    hand_out_work(hall);
}

void work_ask_for(struct game *game)
{
    if (!ta_game_wants_work(game->referee))
        return;
    line_up(game);
    hand_out_work(game->hall);
}

/* ---- Commands ---- */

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
    else if (ta_game_terms(game->referee)->rules.rated && ta_game_scene(game->referee) == TA_SCENE_TIDYING)
        refuse(call, "no_advice",
               "In a rated game the adviser is silent for as long as play can be resumed.");
    else
        refuse(call, "no_advice", "The adviser has no opinion to give yet.");
}
