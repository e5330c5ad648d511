/* Handing slow work out, and waiting for it. think.c does it, and conclusion.c takes the answers. */
#include <string.h>

#include "core/referee/ending.h"

enum { MOST_ANSWERS_RUNNING = 8 }; /* a player who puts down more stones than this is playing, not passing */

void ta_game_delegate(ta_game *game)
{
    game->delegates = true;
}

static bool needs_count(const struct ending *ending, ta_color marking)
{
    if (is_counted(&ending->markings[marking]))
        return false;
    return marking == TA_NONE || (ending->has_proposals && (!ending->parties[marking].is_silent ||
                                                            ending->parties[marking].has_accepted));
}

static bool is_needed(const ta_game *game, int task)
{
    if (game->phase != TA_TIDYING)
        return task == TASK_STOP_CHECK && game->stop_asker != TA_NONE;
    switch (task) {
    case TASK_ADVICE:
        return !game->ending->outlook.is_known;
    case TASK_SETTLEMENT:
        return ta_ref_needs_settlement(game);
    case TASK_SECOND_LOOK:
        return game->ending->wants_second_look;
    case TASK_STOP_CHECK:
        return false;
    default:
        return needs_count(game->ending, (ta_color)task);
    }
}

/* Or -1. The advice comes before the proposals' counts, so that no stream of changes can keep it away. */
static int next_task(const ta_game *game)
{
    static const int by_urgency[] = {TASK_STOP_CHECK, TASK_SECOND_LOOK, TASK_SETTLEMENT, TA_NONE,
                                     TASK_ADVICE,     TA_BLACK,         TA_WHITE};
    if (game->is_follower || game->fault || (game->phase != TA_TIDYING && game->stop_asker == TA_NONE))
        return -1;
    for (size_t i = 0; i < LENGTH(by_urgency); i++)
        if (game->tasks.retry_at[by_urgency[i]] == TA_NEVER && is_needed(game, by_urgency[i]))
            return by_urgency[i];
    return -1;
}

/* How many moves were made before the first stone that `owner` answered with a pass, as play petered out. */
static int moves_before_passing(const ta_game *game, ta_color owner)
{
    int moves = game->move_count, answers = 0;
    bool passes_next = true;
    for (int i = game->move_count - 1; i >= 0 && answers <= MOST_ANSWERS_RUNNING; i--) {
        bool is_pass = game->moves[i].point == TA_PASS;
        if (game->moves[i].who == owner) {
            passes_next = is_pass;
            answers = is_pass ? 0 : answers + 1;
        } else if (!is_pass && passes_next) {
            moves = i;
        }
    }
    return moves;
}

static void frame_opinion(const ta_game *game, struct work *work)
{
    EACH_COLOR (color)
        ta_ref_board_after(game, moves_before_passing(game, color), &work->question.before_passing[color]);
    ta_ref_marks(game, NULL, &work->question.marks);
}

/* What builds on the opinion starts with it in the answer. */
static void recall_opinion(const struct ending *ending, struct work *work)
{
    work->answer.advice = ending->advice;
    memcpy(work->answer.is_thrown, ending->outlook.is_thrown, sizeof work->answer.is_thrown);
}

void ta_ref_frame_work(const ta_game *game, int task, struct work *work)
{
    const struct ending *ending = game->ending;
    memset(work, 0, sizeof *work);
    work->question.board = game->board;
    work->question.version = ending->version;
    work->question.max_nodes = game->terms.rules.advice_nodes;
    if (task == TASK_ADVICE) {
        work->kind = TA_WORK_ADVICE;
        frame_opinion(game, work);
    } else if (task == TASK_STOP_CHECK) {
        work->kind = TA_WORK_STOP_CHECK;
        work->question.version = game->asked_version;
        frame_opinion(game, work);
        if (rule_set_of(game)->keeps_dead_stones) /* the same count, as it will be once they are captured */
            work->question.marks.rule_set = TA_NEW_ZEALAND;
    } else if (task == TASK_SECOND_LOOK) {
        work->kind = TA_WORK_SECOND_LOOK;
        recall_opinion(ending, work);
    } else if (task == TASK_SETTLEMENT) {
        work->kind = TA_WORK_SETTLEMENT;
        work->question.version = ending->word_version;
        recall_opinion(ending, work);
        ta_ref_frame_dispute(game, &work->question.marks, work->question.is_undecided);
    } else {
        work->kind = TA_WORK_COUNT;
        work->question.whose = (ta_color)task;
        work->question.version = ending->markings[task].version;
        ta_ref_marks(game, &ending->markings[task], &work->question.marks);
    }
}

bool ta_ref_take_work(ta_game *game, struct work *work)
{
    int task = next_task(game);
    if (task < 0)
        return false;
    game->tasks.retry_at[task] = game->now + retry_ms(game);
    ta_ref_frame_work(game, task, work);
    return true;
}

bool ta_game_wants_work(const ta_game *game)
{
    return game->delegates && next_task(game) >= 0;
}

bool ta_game_wants_advice(const ta_game *game)
{
    return game->delegates && next_task(game) == TASK_ADVICE;
}

bool ta_game_take_work(ta_game *game, ta_work *work)
{
    return game->delegates && ta_ref_take_work(game, work_inside(work));
}

/* Gives the wait so far back to the countdown. */
void ta_ref_refund_wait(ta_game *game)
{
    if (!is_waiting(game))
        return;
    ta_ms waited_ms =
        game->phase == TA_TIDYING ? max_ms(0, play_ms(game) - game->tasks.waits_since_play_ms) : 0;
    game->turn_play_ms += waited_ms;
    game->scene_play_ms += waited_ms;
    game->tasks.waits_since_play_ms = play_ms(game);
}

void ta_game_set_waiting(ta_game *game, bool waits, ta_ms now)
{
    ta_game_expire(game, now);
    if (waits == is_waiting(game) || game->phase == TA_OVER)
        return;
    ta_ref_refund_wait(game);
    game->tasks.waits_since_play_ms = waits ? play_ms(game) : TA_NEVER;
    renew_patience(game);
    ta_ref_commit(game, event_by(TA_EVENT_WAIT, TA_NONE));
}
