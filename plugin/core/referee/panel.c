/* Results that are not the players' own: the host's ruling, and the case of a finished game. */
#include <tachiai/panel.h>

#include <string.h>

#include "core/referee/ending.h"

ta_status ta_game_rule(ta_game *game, const ta_result *result, ta_ms now)
{
    ta_game_expire(game, now);
    if (game->is_follower || game->phase == TA_OVER)
        return game->is_follower ? TA_NOT_ALLOWED : TA_GAME_OVER;
    if (result->reason != TA_BY_COUNT) {
        ta_ref_finish(game, result->winner, result->reason);
        return TA_OK;
    }
    ta_view view;
    ta_game_view(game, TA_NONE, &view);
    ta_result counted = result_of(&view.tally.count);
    counted.winner = result->winner;
    ta_ref_finish_with(game, &counted, game->phase == TA_TIDYING ? &view.tally : NULL);
    return TA_OK;
}

ta_status ta_game_rule_time(ta_game *game, ta_color who, ta_ms change_ms, ta_ms now)
{
    ta_game_expire(game, now);
    if (game->phase == TA_OVER)
        return TA_GAME_OVER;
    if (game->is_follower || game->terms.time.system == TA_UNTIMED)
        return TA_NOT_ALLOWED;
    ta_clock clock = ta_game_timing(game, now).clock[who];
    if (change_ms == 0 || change_ms > TA_MAX_MAIN_MS - clock.main_ms || change_ms < -TA_MAX_MAIN_MS ||
        change_ms <= -ta_clock_remaining_ms(&game->terms.time, clock))
        return TA_BAD_TIME;
    if (who == game->turn)
        ta_ref_bank_thinking(game);
    ta_event change = event_by(change_ms > 0 ? TA_EVENT_TIME_ADDED : TA_EVENT_TIME_TAKEN, who);
    change.amount = (int32_t)max_ms(change_ms, -change_ms);
    ta_ref_commit(game, change);
    return TA_OK;
}

static bool had_proposals(const ta_game *game)
{
    return game->phase == TA_OVER && game->ending && game->ending->has_proposals;
}

bool ta_game_proposal(const ta_game *game, ta_color whose, ta_points *dead)
{
    dead->count = 0;
    if (!had_proposals(game))
        return false;
    EACH_POINT (point, &game->board)
        if (game->board.stones[point] != TA_NONE && ta_ref_proposes_dead(game, whose, point))
            dead->at[dead->count++] = point;
    return true;
}

/* Since a review has time, an adviser that was late is asked again: lateness makes no game unrated. */
static ta_status review_advice(const ta_game *game, ta_advice *advice)
{
    if (game->ending->advice_state != ADVICE_GIVEN)
        return ta_advise(&game->board, &(ta_advice_options){.max_nodes = game->terms.rules.advice_nodes},
                         advice);
    *advice = game->ending->advice;
    return TA_OK;
}

static ta_status review_boards(const ta_game *game, ta_review *review)
{
    ta_marks marks;
    bool is_disputed[TA_MAX_POINTS];
    ta_ref_frame_dispute(game, NULL, &marks, is_disputed);
    EACH_COLOR (color)
        ta_game_proposal(game, color, &review->dead[color]);
    ta_points *best = &review->dead[TA_NONE];
    EACH_POINT (point, &game->board) {
        if (game->board.stones[point] == TA_NONE)
            continue;
        if (is_disputed[point])
            review->disputed.at[review->disputed.count++] = point;
        if (is_disputed[point] ? review->advice.verdicts[point].life == TA_DEAD
                               : ta_ref_proposes_dead(game, TA_BLACK, point))
            best->at[best->count++] = point;
    }
    ta_status status = TA_OK;
    for (size_t i = 0; i < LENGTH(review->dead) && status == TA_OK; i++) {
        marks.dead = review->dead[i];
        status = ta_count_japanese(&game->board, &marks, &review->tally[i]);
    }
    return status;
}

static ta_status review_fallback(const ta_game *game, ta_review *review)
{
    ta_marks marks;
    ta_tally closest;
    bool is_open[TA_MAX_POINTS], is_decided = false;
    ta_ref_frame_dispute(game, &review->advice, &marks, is_open);
    ta_status status = ta_ref_weigh(&game->board, &marks, is_open, SETTLEMENT_BUNDLES, &closest, &is_decided);
    review->fallback = result_of(&review->tally[TA_NONE].count);
    review->is_rated =
        game->terms.rules.rated && is_decided && leader_of(&closest.count) == review->fallback.winner;
    return status;
}

ta_status ta_game_review(const ta_game *game, ta_review *review)
{
    if (game->phase != TA_OVER)
        return TA_NO_CASE;
    bool is_held = ta_result_is_held(&game->result);
    memset(review, 0, sizeof *review);
    review->fallback = game->result;
    review->is_rated = game->terms.rules.rated && !is_held;
    if (is_held) {
        bool is_cycle = game->result.reason == TA_BY_HELD_REPETITION;
        review->fallback =
            (ta_result){.winner = TA_NONE, .reason = is_cycle ? TA_BY_REPETITION : TA_BY_RULING};
    }
    if (!had_proposals(game))
        return TA_OK;
    ta_status status = review_advice(game, &review->advice);
    if (status == TA_OK)
        status = review_boards(game, review);
    return status == TA_OK && is_held ? review_fallback(game, review) : status;
}

ta_status ta_game_close_case(ta_game *game, const ta_result *result, const ta_tally *tally)
{
    if (game->is_follower || !has_case(game))
        return TA_NO_CASE;
    if (ta_result_is_held(result))
        return TA_NOT_ALLOWED;
    ta_event ruling = event_by(TA_EVENT_RULING, TA_NONE);
    ruling.result = *result;
    ruling.result.may_appeal[TA_BLACK] = ruling.result.may_appeal[TA_WHITE] = false;
    if (tally && result->reason == TA_BY_COUNT && had_proposals(game))
        ta_ref_write_tally(&game->board, tally, ruling.map);
    ta_ref_commit(game, ruling);
    return TA_OK;
}
