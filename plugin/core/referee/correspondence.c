/* Games of days a move, which their host puts away between the moves. */
#include <tachiai/correspondence.h>

#include "core/referee/ending.h"

enum { LONGEST_TIDYING_MOVES = 3 }; /* in the time of one */

ta_status ta_terms_set_days(ta_terms *terms, int days)
{
    if (days < 1 || days > TA_MAX_MOVE_DAYS)
        return TA_BAD_TIME;
    ta_rules *rules = &terms->rules;
    ta_ms move_ms = DAYS(days);
    terms->time = (ta_time_control){TA_CORRESPONDENCE, .period_ms = (int32_t)move_ms};
    rules->first_move_ms = rules->placement_ms = rules->offer_ms = move_ms;
    rules->tidy_ms = rules->proposal_ms = move_ms;
    rules->tidy_change_ms = move_ms;
    rules->tidy_limit_ms = LONGEST_TIDYING_MOVES * move_ms;
    rules->resume_grace_ms = 0;
    rules->adjourn = false;
    return TA_OK;
}

ta_ms ta_game_time_left_ms(const ta_game *game, ta_ms now)
{
    ta_timing timing = ta_game_timing(game, now);
    ta_ms clock_ms = ta_clock_remaining_ms(&game->terms.time, timing.clock[game->turn]);
    if (game->phase == TA_OVER || timing.scene == TA_SCENE_COUNTING)
        return 0;
    if (timing.scene == TA_SCENE_FIRST_MOVE)
        return min_ms(clock_ms, timing.scene_ms);
    return timing.scene == TA_SCENE_NONE ? clock_ms : timing.scene_ms;
}

ta_ms ta_game_tidied_ms(const ta_game *game, ta_ms now)
{
    if (game->phase != TA_TIDYING)
        return 0;
    return stopwatch_read(&game->watch, max_ms(now, game->now)) - game->turn_play_ms;
}

/* A restored stopwatch reads 0 at the last event. */
void ta_game_wake(ta_game *game, ta_ms idle_ms, ta_ms tidied_ms, ta_ms now)
{
    game->now = now;
    game->watch = (stopwatch){.banked_ms = idle_ms, .runs_from = now};
    if (game->phase == TA_TIDYING)
        game->turn_play_ms = -tidied_ms;
    renew_patience(game);
    if (game->phase == TA_PLAYING && ta_ref_play_has_stopped(game)) /* as in ta_game_suspend */
        ta_ref_stop(game);
    else
        ta_ref_advance(game);
    ta_game_expire(game, now);
}

void ta_game_pause(ta_game *game, ta_ms pause_ms, ta_ms now)
{
    ta_game_expire(game, now);
    if (game->watch.runs_from != TA_NEVER)
        stopwatch_start(&game->watch, game->now, pause_ms);
}
