/* Doing the slow work. Nothing here sees a game. */
#include "core/referee/work.h"

#include "core/outlook/outlook.h"

enum { SETTLEMENT_BUNDLES = 4, STOP_CHECK_BUNDLES = 2 };

/* The opinion, and the best count that follows from it. */
static ta_status advise(struct work *work)
{
    const ta_board *board = &work->question.board;
    ta_status status = ta_advise_with_history(board, work->question.before_passing, work->question.max_nodes,
                                              &work->answer.advice, work->answer.is_thrown);
    ta_marks marks = work->question.marks;
    struct closed_count best;
    marks.dead = work->answer.advice.dead;
    if (status == TA_OK)
        status = ta_count_closed(board, &marks, work->answer.is_thrown, &best);
    if (status != TA_OK)
        return status;
    work->answer.tally = best.tally;
    work->answer.is_barren = best.borders.is_barren;
    EACH_POINT (point, board) {
        work->answer.is_gap[point] = best.borders.gap_of[point] != TA_NONE;
        work->answer.is_wide_open |= best.borders.is_wide_open[point];
    }
    return TA_OK;
}

static ta_status look_again(struct work *work)
{
    work->answer.has_looked_again = true;
    return ta_look_again(&work->question.board, work->answer.is_thrown, work->question.max_nodes,
                         &work->answer.advice);
}

/* Whether the winner is the same however the stones fall of which the adviser is unsure. */
static ta_status weigh_opinion(struct work *work, bool *any_unsure)
{
    const ta_board *board = &work->question.board;
    ta_marks marks = work->question.marks;
    bool is_unsure[TA_MAX_POINTS] = {false};
    *any_unsure = false;
    EACH_POINT (point, board) {
        ta_verdict verdict = work->answer.advice.verdicts[point];
        if (board->stones[point] != TA_NONE && !verdict.is_sure)
            *any_unsure = is_unsure[point] = true;
        else if (board->stones[point] != TA_NONE && verdict.life == TA_DEAD)
            add_point(&marks.dead, point);
    }
    ta_tally closest;
    return ta_weigh(board, (struct doubts){&marks, is_unsure, work->answer.is_thrown, STOP_CHECK_BUNDLES},
                    &closest, &work->answer.is_decided);
}

static ta_status check_stop(struct work *work)
{
    bool any_unsure = false;
    ta_status status = advise(work);
    if (status == TA_OK)
        status = weigh_opinion(work, &any_unsure);
    if (status != TA_OK || work->answer.is_decided || work->answer.is_wide_open || !any_unsure)
        return status;
    status = look_again(work);
    return status == TA_OK ? weigh_opinion(work, &any_unsure) : status;
}

static ta_status settle(struct work *work)
{
    struct doubts doubts = {&work->question.marks, work->question.is_undecided, work->answer.is_thrown,
                            SETTLEMENT_BUNDLES};
    return ta_weigh(&work->question.board, doubts, &work->answer.tally, &work->answer.is_decided);
}

static ta_status count(struct work *work)
{
    return ta_count_by_rules(&work->question.board, &work->question.marks, &work->answer.tally);
}

void ta_ref_run_work(struct work *work)
{
    static ta_status (*const doers[])(struct work *) = {
        [TA_WORK_COUNT] = count,           [TA_WORK_ADVICE] = advise,
        [TA_WORK_SETTLEMENT] = settle,     [TA_WORK_SECOND_LOOK] = look_again,
        [TA_WORK_STOP_CHECK] = check_stop,
    };
    work->answer.is_given = doers[work->kind](work) == TA_OK;
}

void ta_work_run(ta_work *work)
{
    ta_ref_run_work(work_inside(work));
}
