/* Moves, and the hand that holds a stone or presses a button before one. */
#include <tachiai/panel.h>

#include "core/referee/ending.h"

ta_status ta_game_check_move(const ta_game *game, ta_color who, ta_point point)
{
    ta_board trial = game->board;
    ta_points captured;
    ta_status status = ta_rule_set_play(game->terms.rule_set, &trial, who, point, &captured);
    if (status != TA_OK || point == TA_PASS ||
        rule_set_of(game)->ko == TA_SIMPLE_KO) /* the board knows that */
        return status;
    uint32_t hash = ta_ref_next_hash(game, &trial, who, point, &captured);
    return ta_ref_breaks_superko(game, &trial, who, hash) ? TA_SUPERKO : TA_OK;
}

static bool may_stop_play(const ta_game *game, ta_point point)
{
    return game->move_count + 1 == TA_MAX_MOVES || (point == TA_PASS && ta_ref_passes_lacking(game) <= 1);
}

static ta_status admit_move(ta_game *game, ta_color who, ta_point point, ta_ms now)
{
    ta_status status = ta_ref_admit(game, who, now);
    if (status != TA_OK)
        return status;
    if (game->phase != TA_PLAYING)
        return TA_NOT_IN_PLAY;
    if (game->turn != who)
        return TA_NOT_YOUR_TURN;
    if (point == TA_PASS && is_placing(game))
        return TA_STILL_PLACING;
    status = ta_game_check_move(game, who, point);
    if (status == TA_OK && may_stop_play(game, point))
        status = ta_ref_reserve_ending(game);
    return status != TA_OK ? status : ta_ref_reserve_move(game);
}

static void make_move(ta_game *game, ta_point point)
{
    const ta_time_control *time = &game->terms.time;
    const struct seat *mover = &game->seats[game->turn];
    ta_event move = event_by(TA_EVENT_MOVE, game->turn);
    move.point = point;
    if (mover->hand.state == HAND_HOLDING && mover->hand.uses_total)
        move.amount = (int32_t)min_ms(play_ms(game) - mover->hand.since_play_ms, mover->hand.free_ms);

    /* While the game stands still, the move costs what the clock shows and the network is no excuse. */
    ta_ms cost_ms = ta_ref_thinking_ms(game, play_ms(game));
    if (game->now > game->watch.runs_from)
        cost_ms -= mover->line.lag_ms;
    /* A move that counts never empties the clock, not even one that was played for a held stone. */
    cost_ms = max_ms(0, min_ms(cost_ms, ta_clock_remaining_ms(time, mover->clock) - 1));
    move.timing.clock[game->turn] = ta_clock_moved(time, ta_clock_after(time, mover->clock, cost_ms));

    if (game->offer.offer == TA_OFFER_UNDO || game->offer.offer == TA_OFFER_KOMI)
        ta_ref_close_offer(game, TA_NONE);
    if (game->offer.offer == TA_OFFER_NO_RESULT && game->offer.by != move.who)
        ta_ref_close_offer(game, move.who);
    ta_ref_commit(game, move);
    /* Nobody is held to no result after leaving the cycle. */
    if (game->offer.offer == TA_OFFER_NO_RESULT && ta_game_cycle_length(game) == 0)
        ta_ref_close_offer(game, TA_NONE);
    if (ta_ref_play_has_stopped(game))
        ta_ref_stop(game);
}

void ta_ref_time_is_up(ta_game *game, ta_reason reason)
{
    const struct hand *hand = &game->seats[game->turn].hand;
    if (hand->state == HAND_HOLDING)
        make_move(game, hand->point);
    else if (reason == TA_BY_NO_FIRST_MOVE && !game->terms.rules.rated)
        ta_ref_finish(game, TA_NONE, reason);
    else if (ta_ref_awaits_first_resumed_move(game))
        ta_ref_stop_for_no_show(game);
    else
        ta_ref_finish(game, ta_opponent(game->turn), reason);
}

void ta_ref_let_go(ta_game *game, ta_color who)
{
    if (game->seats[who].hand.state == HAND_FREE)
        return;
    game->seats[who].hand.state = HAND_FREE;
    ta_ref_commit(game, event_by(TA_EVENT_HAND, who));
}

ta_status ta_game_release(ta_game *game, ta_color who, ta_ms now)
{
    ta_status status = ta_ref_admit(game, who, now);
    if (status != TA_OK)
        return status;
    ta_ref_let_go(game, who);
    ta_game_expire(game, now);
    return soundness(game);
}

ta_status ta_game_play(ta_game *game, ta_color who, ta_point point, ta_ms now)
{
    ta_status status = admit_move(game, who, point, now);
    if (status != TA_OK) /* IGS stops after three passes, so its clients may send another. */
        return point == TA_PASS && status == TA_NOT_IN_PLAY && game->phase == TA_TIDYING ? TA_OK : status;

    const struct hand *hand = &game->seats[who].hand;
    bool as_announced = point == TA_PASS ? hand->state == HAND_PRESSING && hand->button == TA_BUTTON_PASS
                                         : hand->state == HAND_HOLDING;
    if (!as_announced && hand->state != HAND_FREE)
        ta_game_release(game, who, now);
    if (game->phase == TA_OVER)
        return TA_GAME_OVER;
    if (is_placing(game))
        ta_ref_place(game, who, point);
    else
        make_move(game, point);
    return soundness(game);
}

ta_status ta_game_resign(ta_game *game, ta_color who, ta_ms now)
{
    ta_status status = ta_ref_admit(game, who, now);
    if (status != TA_OK)
        return status;
    ta_ref_finish(game, ta_opponent(who), TA_BY_RESIGNATION);
    return soundness(game);
}

ta_status ta_game_hold(ta_game *game, ta_color who, ta_point point, ta_ms now)
{
    ta_status status = admit_move(game, who, (ta_point)(point == TA_PASS ? TA_NO_POINT : point), now);
    if (status != TA_OK)
        return status;
    struct seat *mover = &game->seats[who];
    if (mover->hand.state == HAND_PRESSING)
        return TA_HAND_BUSY;
    if (mover->hand.state == HAND_HOLDING) {
        mover->hand.point = point;
        return TA_OK;
    }

    const ta_rules *rules = &game->terms.rules;
    bool uses_total = !ta_clock_is_per_move(&game->terms.time, ta_game_timing(game, now).clock[who]);
    mover->hand = (struct hand){
        .state = HAND_HOLDING,
        .point = point,
        .since_play_ms = play_ms(game),
        .free_ms =
            uses_total ? min_ms(rules->hold_ms, rules->hold_total_ms - mover->held_ms) : rules->hold_ms,
        .uses_total = uses_total,
    };
    ta_ref_commit(game, event_by(TA_EVENT_HAND, who));
    return soundness(game);
}

ta_status ta_game_press(ta_game *game, ta_color who, ta_button button, ta_ms now)
{
    ta_status status =
        button == TA_BUTTON_PASS ? admit_move(game, who, TA_PASS, now) : ta_ref_admit(game, who, now);
    if (status == TA_OK && button == TA_BUTTON_ADJUDICATE)
        status = ta_ref_check_adjudication(game, who);
    if (status != TA_OK)
        return status;
    if (game->phase == TA_ADJOURNED)
        return TA_NOT_IN_PLAY;
    if (game->seats[who].hand.state != HAND_FREE)
        return TA_HAND_BUSY;
    game->seats[who].hand =
        (struct hand){.state = HAND_PRESSING, .button = button, .since_play_ms = play_ms(game)};
    ta_ref_commit(game, event_by(TA_EVENT_HAND, who));
    return soundness(game);
}
