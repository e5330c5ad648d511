/* A finished game as a panel sees it, and what stands if the panel never rules. */
#include <tachiai/panel.h>

#include <string.h>

#include "core/referee/ending.h"

static bool had_proposals(const ta_game *game)
{
    const struct ending *ending = game->ending;
    return game->phase == TA_OVER && ending && ending->version &&
           (ending->has_proposals || calls_for_case(&ending->first_result));
}

bool ta_game_proposal(const ta_game *game, ta_color whose, ta_points *dead)
{
    dead->count = 0;
    if (!had_proposals(game))
        return false;
    EACH_POINT (point, &game->board)
        if (game->board.stones[point] != TA_NONE && ta_ref_proposes_dead(game, whose, point))
            add_point(dead, point);
    return true;
}

/* An adviser that failed is asked again, so that its failure makes no game unrated. */
static ta_status review_advice(const ta_game *game, ta_advice *advice, bool is_thrown[TA_MAX_POINTS])
{
    if (game->ending->has_advice) {
        *advice = game->ending->advice;
        memcpy(is_thrown, game->ending->outlook.is_thrown, TA_MAX_POINTS);
        return TA_OK;
    }
    struct work work;
    ta_ref_frame_work(game, TASK_ADVICE, &work);
    return ta_advise_with_history(&game->board, work.question.before_passing, work.question.max_nodes, advice,
                                  is_thrown);
}

static ta_status review_proposals(const ta_game *game, ta_review *review)
{
    ta_status status = TA_OK;
    EACH_COLOR (color) {
        ta_marks marks;
        ta_ref_marks(game, &game->ending->markings[color], &marks);
        ta_game_proposal(game, color, &marks.dead);
        review->dead[color] = marks.dead;
        if (status == TA_OK)
            status = ta_count_by_rules(&game->board, &marks, &review->tally[color]);
    }
    EACH_POINT (point, &game->board)
        if (ta_ref_is_disputed(game, point))
            add_point(&review->disputed, point);
    return status;
}

/* Two players who agree know better than an adviser that is unsure. */
static ta_status review_best_count(const ta_game *game, ta_review *review, bool *is_wide_open)
{
    bool is_thrown[TA_MAX_POINTS];
    ta_status status = review_advice(game, &review->advice, is_thrown);
    ta_marks marks;
    ta_ref_marks(game, NULL, &marks);
    EACH_POINT (point, &game->board) {
        ta_verdict verdict = review->advice.verdicts[point];
        bool is_advised = verdict.is_sure || ta_ref_is_disputed(game, point);
        if (game->board.stones[point] != TA_NONE &&
            (is_advised ? verdict.life == TA_DEAD : ta_ref_proposes_dead(game, TA_BLACK, point)))
            add_point(&marks.dead, point);
    }
    struct closed_count best;
    if (status == TA_OK)
        status = ta_count_closed(&game->board, &marks, is_thrown, &best);
    if (status != TA_OK)
        return status;
    review->dead[TA_NONE] = marks.dead;
    review->tally[TA_NONE] = best.tally;
    *is_wide_open = memchr(best.borders.is_wide_open, true, sizeof best.borders.is_wide_open);
    return TA_OK;
}

static bool overturns(const ta_result *best, const ta_result *appealed)
{
    EACH_COLOR (color)
        if (appealed->reason == TA_BY_COUNT && appealed->may_appeal[color] &&
            prefers(color, best->winner, appealed->winner))
            return true;
    return false;
}

ta_status ta_game_review(const ta_game *game, ta_review *review)
{
    if (game->phase != TA_OVER)
        return TA_NO_CASE;
    const ta_rules *rules = &game->terms.rules;
    bool is_held = ta_result_is_held(&game->result), is_wide_open = false;
    memset(review, 0, sizeof *review);
    review->fallback = game->result;
    review->is_rated = rules->rated && !is_held;
    if (is_held) {
        bool is_cycle = game->result.reason == TA_BY_HELD_REPETITION;
        review->fallback =
            (ta_result){.winner = TA_NONE, .reason = is_cycle ? TA_BY_REPETITION : TA_BY_RULING};
    }
    if (!had_proposals(game))
        return TA_OK;
    ta_status status = review_proposals(game, review);
    if (status == TA_OK)
        status = review_best_count(game, review, &is_wide_open);
    ta_result best = result_of(&review->tally[TA_NONE].count);
    if (is_held || (!is_wide_open && overturns(&best, &game->result)))
        review->fallback = best;
    review->is_rated = rules->rated && !(is_held && rules->lapsed_case_is_unrated);
    return status;
}
