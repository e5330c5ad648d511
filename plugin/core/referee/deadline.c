/* Everything that can fall due, and what happens when it does. */
#include "core/assert.h"
#include "core/referee/ending.h"

typedef enum {
    DUE_GRACE,
    DUE_ABSENCE,
    DUE_BUTTON,
    DUE_OFFER,
    DUE_PERIOD,
    DUE_PLACING,
    DUE_FIRST_MOVE,
    DUE_FLAG,
    DUE_TIDYING,
    DUE_FAILURE,
    DUE_RETRY,
    DUE_ADJOURNMENT,
} due_kind;

typedef struct {
    ta_ms at;
    due_kind kind;
    ta_color who;
} due;

/* Of two things due at once, the one considered first wins. */
static void consider(due *next, ta_ms at, due_kind kind, ta_color who)
{
    if (at < next->at)
        *next = (due){at, kind, who};
}

/* How far into the turn the current main time, period or block ends. */
static ta_ms next_period_ms(const ta_game *game)
{
    ta_clock clock = ta_clock_after(&game->terms.time, game->seats[game->turn].clock, game->announced_ms);
    return game->announced_ms + (clock.main_ms ? clock.main_ms : clock.period_ms);
}

static void consider_turn(const ta_game *game, due *next)
{
    const struct seat *mover = &game->seats[game->turn];
    if (mover->line.state == LINE_IN_DOUBT || mover->hand.state == HAND_PRESSING ||
        game->stop_asker == game->turn)
        return;
    /* A move that would be credited with this much may still be on its way. */
    ta_ms credit_ms = mover->line.lag_ms + (mover->hand.state == HAND_HOLDING ? mover->hand.free_ms : 0);
    ta_ms from_ms = game->turn_play_ms + credit_ms;
    ta_ms remaining_ms = ta_clock_remaining_ms(&game->terms.time, mover->clock);
    if (next_period_ms(game) < remaining_ms)
        consider(next, stopwatch_when(&game->watch, from_ms + next_period_ms(game)), DUE_PERIOD, game->turn);
    if (!mover->has_moved)
        consider(next, stopwatch_when(&game->watch, game->scene_play_ms + credit_ms), DUE_FIRST_MOVE,
                 game->turn);
    consider(next, stopwatch_when(&game->watch, from_ms + remaining_ms), DUE_FLAG, game->turn);
}

/* Unlike a clock, this countdown stops for no hand. */
static void consider_placing(const ta_game *game, due *next)
{
    const struct line *line = &game->seats[TA_BLACK].line;
    if (line->state != LINE_IN_DOUBT)
        consider(next, stopwatch_when(&game->watch, game->scene_play_ms + line->lag_ms), DUE_PLACING,
                 TA_BLACK);
}

static void consider_ending(const ta_game *game, due *next)
{
    bool any_doubt = false;
    EACH_COLOR (color)
        any_doubt |= game->seats[color].line.state == LINE_IN_DOUBT && !is_silent(game, color);
    if (!is_counting(game) && !any_doubt && !is_waiting(game))
        consider(next, stopwatch_when(&game->watch, game->scene_play_ms), DUE_TIDYING, TA_NONE);
}

static void consider_work(const ta_game *game, due *next)
{
    if (game->phase != TA_TIDYING && game->stop_asker == TA_NONE)
        return;
    if ((is_counting(game) || game->stop_asker != TA_NONE) && !is_waiting(game))
        consider(next, game->tasks.fails_at, DUE_FAILURE, TA_NONE);
    for (int task = 0; task < TASKS; task++)
        consider(next, game->tasks.retry_at[task], DUE_RETRY, TA_NONE);
}

static void retry_work(ta_game *game)
{
    for (int task = 0; task < TASKS; task++)
        if (game->tasks.retry_at[task] <= game->now)
            game->tasks.retry_at[task] = TA_NEVER;
    ta_ref_advance(game);
}

static due next_due(const ta_game *game)
{
    due next = {.at = TA_NEVER};
    if (game->phase == TA_OVER || game->is_follower || game->fault)
        return next;
    if (game->in_grace)
        consider(&next, game->watch.runs_from, DUE_GRACE, TA_NONE);
    consider(&next, ta_ref_absence_deadline(game), DUE_ABSENCE, TA_NONE);

    EACH_COLOR (color) {
        const struct seat *player = &game->seats[color];
        ta_ms lapse_play_ms = player->hand.since_play_ms + game->terms.rules.button_ms;
        if (player->hand.state == HAND_PRESSING && player->line.state != LINE_IN_DOUBT)
            consider(&next, stopwatch_when(&game->watch, lapse_play_ms), DUE_BUTTON, color);
    }
    if (game->offer.offer != TA_OFFER_NONE)
        consider(&next, stopwatch_when(&game->watch, game->offer_play_ms), DUE_OFFER, TA_NONE);

    if (ta_game_scene(game) == TA_SCENE_PLACING)
        consider_placing(game, &next);
    else if (game->phase == TA_PLAYING)
        consider_turn(game, &next);
    else if (game->phase == TA_ADJOURNED)
        consider(&next, stopwatch_when(&game->watch, game->scene_play_ms), DUE_ADJOURNMENT, TA_NONE);
    else
        consider_ending(game, &next);
    consider_work(game, &next);
    return next;
}

static void enforce(ta_game *game, due what)
{
    switch (what.kind) {
    case DUE_GRACE:
        game->in_grace = false;
        ta_ref_commit(game, event_by(TA_EVENT_GRACE_OVER, TA_NONE));
        break;
    case DUE_ABSENCE:
        ta_ref_absence_is_up(game);
        break;
    case DUE_BUTTON:
        ta_ref_let_go(game, what.who);
        break;
    case DUE_OFFER:
        ta_ref_close_offer(game, TA_NONE);
        break;
    case DUE_PERIOD:
        game->announced_ms = next_period_ms(game);
        ta_ref_commit(game, event_by(TA_EVENT_PERIOD, what.who));
        break;
    case DUE_PLACING:
        ta_ref_placing_is_up(game);
        break;
    case DUE_FIRST_MOVE:
        ta_ref_time_is_up(game, TA_BY_NO_FIRST_MOVE);
        break;
    case DUE_FLAG:
        ta_ref_time_is_up(game, TA_BY_TIME);
        break;
    case DUE_TIDYING:
        ta_ref_silence(game, !has_finished(&game->ending->parties[TA_BLACK]),
                       !has_finished(&game->ending->parties[TA_WHITE]));
        break;
    case DUE_FAILURE:
        ta_ref_adviser_has_failed(game);
        break;
    case DUE_RETRY:
        retry_work(game);
        break;
    case DUE_ADJOURNMENT:
        ta_ref_finish(game, TA_NONE, TA_BY_EXPIRY);
        break;
    }
}

ta_ms ta_game_deadline(const ta_game *game)
{
    return next_due(game).at;
}

void ta_game_expire(ta_game *game, ta_ms now)
{
    now = max_ms(now, game->now);
    /* Each thing happens at its own time, so a host that calls late gets the same game. */
    for (due next = next_due(game); next.at <= now && next.at != TA_NEVER;) {
        due enforced = next;
        uint32_t event_count = game->event_count;
        game->now = max_ms(game->now, enforced.at);
        enforce(game, enforced);
        next = next_due(game);
        bool is_same = next.at == enforced.at && next.kind == enforced.kind && next.who == enforced.who;
        if (!ta_assert(&game->fault, !is_same || game->event_count != event_count,
                       "a deadline falls due for ever"))
            break;
    }
    game->now = now;
}

ta_status ta_ref_admit(ta_game *game, ta_color who, ta_ms now)
{
    if (game->is_follower)
        return TA_NOT_ALLOWED;
    if (game->seats[who].line.state == LINE_IN_DOUBT)
        ta_game_return(game, who, now);
    ta_game_expire(game, now);
    if (game->phase == TA_OVER)
        return TA_GAME_OVER;
    if (game->fault)
        return TA_BROKEN;
    return game->seats[who].line.state == LINE_DOWN ? TA_PLAYER_AWAY : TA_OK;
}
