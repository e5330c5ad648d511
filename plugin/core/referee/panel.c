/* Results that are not the players' own: the host's ruling, and a panel's. */
#include <tachiai/panel.h>

#include "core/referee/ending.h"

ta_status ta_game_rule(ta_game *game, const ta_result *result, ta_ms now)
{
    ta_game_expire(game, now);
    if (game->is_follower || game->phase == TA_OVER)
        return game->is_follower ? TA_NOT_ALLOWED : TA_GAME_OVER;
    if (result->reason != TA_BY_COUNT) {
        if (!game->fault)
            ta_ref_finish(game, result->winner, result->reason);
        if (game->fault) /* perhaps only since that */
            ta_ref_end_broken(game, result);
        return TA_OK;
    }
    if (game->fault)
        return TA_BROKEN;
    ta_view view;
    ta_game_view(game, TA_NONE, &view);
    ta_result counted = result_of(&view.tally.count);
    counted.winner = result->winner;
    ta_ref_finish_with(game, &counted, game->phase == TA_TIDYING ? &view.tally : NULL);
    return soundness(game);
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
    return soundness(game);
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
    if (tally && result->reason == TA_BY_COUNT && game->ending)
        ta_ref_write_tally(&game->board, tally, ruling.map);
    ta_ref_commit(game, ruling);
    return soundness(game);
}
