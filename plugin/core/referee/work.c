/* Handing slow work out, and doing it. verdict.c takes the answers. */
#include <string.h>

#include "core/referee/ending.h"

enum {
    OUTLOOK_BUNDLES = 2, /* the adviser's answer waits for these counts */
    SOONEST_RETRY_MS = 1000,
};

void ta_game_delegate(ta_game *game)
{
    game->delegates = true;
}

static bool is_needed(const ta_game *game, int errand)
{
    const struct ending *ending = game->ending;
    if (errand == ERRAND_ADVICE)
        return ending->advice_state == ADVICE_AWAITED;
    if (errand == ERRAND_SETTLEMENT)
        return ta_ref_needs_settlement(game);
    if (is_counted(&ending->sheets[errand]))
        return false;
    if (errand == TA_NONE)
        return true;
    return ending->has_proposals &&
           (!ending->parties[errand].is_silent || ending->parties[errand].has_accepted);
}

/* Or -1. */
static int next_errand(const ta_game *game)
{
    static const int by_urgency[] = {ERRAND_SETTLEMENT, TA_BLACK, TA_WHITE, TA_NONE, ERRAND_ADVICE};
    if (game->phase != TA_TIDYING || game->is_follower)
        return -1;
    for (size_t i = 0; i < LENGTH(by_urgency); i++)
        if (game->ending->retry_at[by_urgency[i]] == TA_NEVER && is_needed(game, by_urgency[i]))
            return by_urgency[i];
    return -1;
}

void ta_ref_frame_work(const ta_game *game, int errand, ta_work *work)
{
    const struct ending *ending = game->ending;
    memset(work, 0, sizeof *work);
    work->question.board = game->board;
    work->question.version = ending->version;
    if (errand == ERRAND_ADVICE) {
        work->kind = TA_WORK_ADVICE;
        work->question.max_nodes = game->terms.rules.advice_nodes;
        ta_ref_marks(game, NULL, &work->question.marks);
    } else if (errand == ERRAND_SETTLEMENT) {
        work->kind = TA_WORK_SETTLEMENT;
        ta_ref_frame_dispute(game, game->terms.rules.adviser_rules ? &ending->advice : NULL,
                             &work->question.marks, work->question.is_open);
    } else {
        work->kind = TA_WORK_COUNT;
        work->question.whose = (ta_color)errand;
        work->question.version = ending->sheets[errand].version;
        ta_ref_marks(game, &ending->sheets[errand], &work->question.marks);
    }
}

bool ta_ref_take_work(ta_game *game, ta_work *work)
{
    int errand = next_errand(game);
    if (errand < 0)
        return false;
    game->ending->retry_at[errand] = game->now + max_ms(game->terms.rules.work_ms, SOONEST_RETRY_MS);
    ta_ref_frame_work(game, errand, work);
    return true;
}

bool ta_game_wants_work(const ta_game *game)
{
    return game->delegates && next_errand(game) >= 0;
}

bool ta_game_wants_advice(const ta_game *game)
{
    return game->delegates && next_errand(game) == ERRAND_ADVICE;
}

bool ta_game_take_work(ta_game *game, ta_work *work)
{
    return game->delegates && ta_ref_take_work(game, work);
}

/* With the opinion comes whether one player wins however the unsure stones fall. */
static ta_status advise(ta_work *work)
{
    const ta_board *board = &work->question.board;
    ta_advice *advice = &work->answer.advice;
    ta_status status = ta_advise(board, &(ta_advice_options){.max_nodes = work->question.max_nodes}, advice);
    if (status != TA_OK)
        return status;
    ta_marks marks = work->question.marks;
    bool is_open[TA_MAX_POINTS] = {false};
    EACH_POINT (point, board) {
        if (board->stones[point] == TA_NONE)
            continue;
        is_open[point] = !advice->verdicts[point].is_sure;
        if (!is_open[point] && advice->verdicts[point].life == TA_DEAD)
            marks.dead.at[marks.dead.count++] = point;
    }
    return ta_ref_weigh(board, &marks, is_open, OUTLOOK_BUNDLES, &work->answer.tally,
                        &work->answer.is_decided);
}

void ta_work_run(ta_work *work)
{
    ta_status status;
    if (work->kind == TA_WORK_ADVICE)
        status = advise(work);
    else if (work->kind == TA_WORK_COUNT)
        status = ta_count_japanese(&work->question.board, &work->question.marks, &work->answer.tally);
    else
        status = ta_ref_weigh(&work->question.board, &work->question.marks, work->question.is_open,
                              SETTLEMENT_BUNDLES, &work->answer.tally, &work->answer.is_decided);
    work->answer.is_given = status == TA_OK;
}
