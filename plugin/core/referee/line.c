/* Dropped lines: doubt, absence, the allowance and the grace. */
#include <stdlib.h>

#include "core/referee/ending.h"

enum { LEFT_AFTER_CANCEL_MS = 1000 };

void ta_ref_read_line(const struct line *line, ta_ms now, ta_ms *excused_ms, ta_ms *allowance_ms)
{
    ta_ms absent_ms = now - line->left_at;
    ta_ms charged_ms = max_ms(0, absent_ms - line->excused_ms);
    *excused_ms = max_ms(0, line->excused_ms - absent_ms);
    *allowance_ms = max_ms(0, line->allowance_ms - charged_ms);
}

/* Charges an absence up to now. */
void ta_ref_settle_line(struct line *line, ta_ms now)
{
    if (line->state != LINE_DOWN)
        return;
    ta_ref_read_line(line, now, &line->excused_ms, &line->allowance_ms);
    line->left_at = now;
}

static ta_ms runs_out_at(const ta_game *game, ta_color who)
{
    const struct line *line = &game->seats[who].line;
    return is_missed(game, who) ? line->left_at + line->excused_ms + line->allowance_ms : TA_NEVER;
}

/* When both dropped together there is no loser unless one comes back, so the referee waits for both. */
ta_ms ta_ref_absence_deadline(const ta_game *game)
{
    ta_ms black = runs_out_at(game, TA_BLACK), white = runs_out_at(game, TA_WHITE);
    if (is_counting(game))
        return TA_NEVER;
    return game->dropped_together && game->phase != TA_TIDYING ? max_ms(black, white) : min_ms(black, white);
}

void ta_ref_absence_is_up(ta_game *game)
{
    ta_ms black = runs_out_at(game, TA_BLACK), white = runs_out_at(game, TA_WHITE);
    if (game->phase == TA_TIDYING)
        ta_ref_silence(game, black <= white, white <= black);
    else if (ta_ref_awaits_first_resumed_move(game) && runs_out_at(game, game->turn) <= game->now)
        ta_ref_stop_for_no_show(game);
    else if (game->dropped_together || black == white)
        ta_ref_finish(game, TA_NONE, TA_BY_ABSENCE);
    else
        ta_ref_finish(game, black < white ? TA_WHITE : TA_BLACK, TA_BY_ABSENCE);
}

void ta_ref_begin_grace(ta_game *game, ta_ms grace_ms)
{
    if (game->terms.time.system == TA_CORRESPONDENCE &&
        game->watch.runs_from != TA_NEVER) /* see ta_game_pause */
        grace_ms = max_ms(grace_ms, game->watch.runs_from - game->now);
    stopwatch_start(&game->watch, game->now, grace_ms);
    game->in_grace = true;
}

static bool needs_players(const ta_game *game)
{
    return game->phase == TA_PLAYING || game->phase == TA_TIDYING;
}

/* Stops everything as it stood at `at`, and cancels holds and buttons. */
static void stand_still(ta_game *game, ta_ms at)
{
    game->owed_grace_ms = max_ms(0, min_ms(at + game->owed_grace_ms, game->watch.runs_from) - at);
    stopwatch_stop(&game->watch, at, game->turn_play_ms);
    game->in_grace = false;

    const struct seat *mover = &game->seats[game->turn];
    if (game->phase == TA_PLAYING && mover->hand.state != HAND_FREE) {
        ta_ms most_ms =
            max_ms(0, ta_clock_remaining_ms(&game->terms.time, mover->clock) - LEFT_AFTER_CANCEL_MS);
        game->turn_play_ms = max_ms(game->turn_play_ms, play_ms(game) - most_ms);
        game->scene_play_ms = max_ms(game->scene_play_ms, play_ms(game) + LEFT_AFTER_CANCEL_MS);
    }
    EACH_COLOR (color)
        game->seats[color].hand.state = HAND_FREE;
    game->announced_ms = min_ms(game->announced_ms, play_ms(game) - game->turn_play_ms);
}

void ta_game_set_lag(ta_game *game, ta_color who, ta_ms round_trip_ms)
{
    game->seats[who].line.lag_ms = max_ms(0, min_ms(round_trip_ms, game->terms.rules.lag_ms));
}

void ta_game_doubt(ta_game *game, ta_color who, ta_ms last_seen)
{
    struct line *line = &game->seats[who].line;
    if (line->state != LINE_UP || !needs_players(game) || game->is_follower)
        return;
    line->state = LINE_IN_DOUBT;
    line->left_at = max_ms(last_seen, line->came_at);
}

void ta_game_drop(ta_game *game, ta_color who, ta_ms last_seen, ta_ms now)
{
    /* Whatever fell due while the line was still up counts; nothing since then is held against it. */
    if (game->seats[who].line.state == LINE_UP)
        ta_game_expire(game, min_ms(last_seen, now));
    ta_game_doubt(game, who, min_ms(last_seen, now));
    ta_game_expire(game, now);
    struct line *lost = &game->seats[who].line;
    const struct line *other = &game->seats[ta_opponent(who)].line;
    if (lost->state != LINE_IN_DOUBT || !needs_players(game))
        return;

    lost->state = LINE_DOWN;
    game->dropped_together = other->state == LINE_DOWN && lost->came_at <= other->left_at &&
                             llabs(lost->left_at - other->left_at) <= game->terms.rules.together_ms;
    if (is_missed(game, who))
        stand_still(game, lost->left_at);
    game->seats[who].hand.state = HAND_FREE;
    ta_ref_commit(game, event_by(TA_EVENT_DROP, who));
    ta_game_expire(game, now);
}

void ta_game_return(ta_game *game, ta_color who, ta_ms now)
{
    struct line *back = &game->seats[who].line;
    if (back->state == LINE_IN_DOUBT)
        ta_game_drop(game, who, back->left_at, now);
    ta_game_expire(game, now);
    if (back->state != LINE_DOWN)
        return;
    game->dropped_together = false; /* which makes a loser of whoever has run out meanwhile */
    ta_game_expire(game, now);
    if (!needs_players(game))
        return;

    ta_event event = event_by(TA_EVENT_RETURN, who);
    event.amount = back->excused_ms == 0; /* coming back after the host's restart is not the player's doing */
    ta_ref_settle_line(back, game->now);
    back->state = LINE_UP;
    back->came_at = game->now;
    back->excused_ms = 0;

    ta_ms grace_ms = game->terms.rules.grace_ms;
    if (event.amount && back->returns >= game->terms.rules.free_returns) {
        grace_ms = min_ms(grace_ms, back->allowance_ms);
        back->allowance_ms -= grace_ms;
    }
    if (back->returns >= TA_MAX_RETURNS)
        back->allowance_ms = 0;
    if (!is_silent(game, who) && !is_missed(game, ta_opponent(who)))
        ta_ref_begin_grace(game, max_ms(grace_ms, game->owed_grace_ms));
    ta_ref_commit(game, event);
}

void ta_game_suspend(ta_game *game, ta_ms now)
{
    EACH_COLOR (color)
        if (game->seats[color].line.state == LINE_IN_DOUBT)
            ta_game_drop(game, color, game->seats[color].line.left_at, now);
    ta_game_expire(game, now);
    if (game->phase == TA_OVER || game->is_follower)
        return;

    if (game->phase == TA_ADJOURNED) {
        stopwatch_start(&game->watch, game->now, 0);
    } else {
        stand_still(game, game->now);
        game->dropped_together = true;
        EACH_COLOR (color) {
            struct line *line = &game->seats[color].line;
            ta_ref_settle_line(line, game->now);
            line->state = LINE_DOWN;
            line->left_at = game->now;
            line->excused_ms = game->terms.rules.restart_ms;
        }
    }
    ta_ref_commit(game, event_by(TA_EVENT_SUSPEND, TA_NONE));

    /* A record may break off between an event and what follows from it. */
    if (game->phase == TA_PLAYING && ta_ref_play_has_stopped(game))
        ta_ref_stop(game);
    else
        ta_ref_advance(game);
}
