/* What each event does to a game, whether it is happening now or being read back. */
#include <stdlib.h>

#include "core/referee/ending.h"

enum { MOVES_PER_GROWTH = 64, LEFT_AFTER_PENALTY_MS = 1000 };

ta_status ta_ref_reserve_move(ta_game *game)
{
    if (game->move_count < game->move_capacity)
        return TA_OK;
    struct kept_move *moves =
        realloc(game->moves, (size_t)(game->move_capacity + MOVES_PER_GROWTH) * sizeof *moves);
    if (!moves)
        return TA_NO_MEMORY;
    game->moves = moves;
    game->move_capacity += MOVES_PER_GROWTH;
    return TA_OK;
}

static void begin_turn(ta_game *game, ta_color who)
{
    game->seats[game->turn].hand.state = HAND_FREE;
    game->turn = who;
    game->turn_play_ms = play_ms(game);
    game->announced_ms = 0;
    game->scene_play_ms = play_ms(game) + opening_countdown_ms(game);
    EACH_COLOR (color)
        game->seats[color].has_offered = game->seats[color].was_refused_stop = false;
}

static void drop_offer(ta_game *game)
{
    game->offer = (ta_open_offer){.by = TA_NONE};
}

static void begin_phase(ta_game *game, ta_phase phase, ta_ms countdown_ms)
{
    begin_turn(game, game->turn);
    drop_offer(game);
    forget_tasks(game);
    game->stop_asker = TA_NONE;
    game->phase = phase;
    game->scene_play_ms = play_ms(game) + countdown_ms;
    EACH_COLOR (color)
        game->seats[color].hand.state = HAND_FREE;
}

static void apply_move(ta_game *game, const ta_event *event, ta_points *captured)
{
    struct seat *mover = &game->seats[event->who];
    ta_clock after = event->timing.clock[event->who];
    ta_rule_set_play(game->terms.rule_set, &game->board, event->who, event->point, captured);
    uint32_t hash = ta_ref_next_hash(game, &game->board, event->who, event->point, captured);
    int stones_lost = was_suicide(&game->board, event->point) ? captured->count : 0;
    game->moves[game->move_count++] = (struct kept_move){
        mover->clock, after, hash, event->point, (uint8_t)event->who, (int16_t)stones_lost};
    game->stones_played += event->point != TA_PASS;
    mover->clock = after;
    mover->held_ms += event->amount;
    mover->has_moved = true;
    game->asked_version = next_version(game);
    if (game->stop_asker == event->who)
        game->stop_asker = TA_NONE;
    begin_turn(game, ta_opponent(event->who));
}

static void apply_place(ta_game *game, ta_point point)
{
    game->placed[game->placed_count++] = point;
    game->board.stones[point] = TA_BLACK;
    game->seats[TA_BLACK].hand.state = HAND_FREE;
    if (!is_placing(game))
        begin_turn(game, TA_WHITE);
}

static void apply_undo(ta_game *game)
{
    const struct kept_move *undone = &game->moves[--game->move_count];
    game->stones_played -= undone->point != TA_PASS;
    ta_ref_board_after(game, game->move_count, &game->board);
    game->seats[undone->who].clock = undone->before;
    game->stop_asker = TA_NONE;
    drop_offer(game);
    begin_turn(game, undone->who);
}

static void apply_offer(ta_game *game, const ta_event *event)
{
    game->offer = (ta_open_offer){event->offer, event->who, event->komi};
    game->offer_play_ms = play_ms(game) + game->terms.rules.offer_ms;
    game->seats[event->who].has_offered |= event->offer != TA_OFFER_KOMI;
    game->seats[event->who].requests++;
    if (event->offer == TA_OFFER_NO_RESULT && game->move_count > 0)
        game->moves[game->move_count - 1].askers |= (uint8_t)(1U << event->who);
}

static void change_clock(const ta_time_control *time, const ta_event *event, ta_ms spared_ms, ta_clock *clock)
{
    ta_ms most_taken_ms = max_ms(0, ta_clock_remaining_ms(time, *clock) - spared_ms);
    if (event->kind == TA_EVENT_TIME_ADDED)
        clock->main_ms = (int32_t)min_ms((ta_ms)clock->main_ms + event->amount, TA_MAX_MAIN_MS);
    else
        *clock = ta_clock_after(time, *clock, min_ms(event->amount, most_taken_ms));
}

/* A gift or a penalty outlives an undo, so it changes the readings that an undo goes back to as well. */
static void apply_time_change(ta_game *game, const ta_event *event)
{
    change_clock(&game->terms.time, event, 0, &game->seats[event->who].clock);
    for (int i = 0; i < game->move_count; i++)
        if (game->moves[i].who == event->who)
            change_clock(&game->terms.time, event, LEFT_AFTER_PENALTY_MS, &game->moves[i].before);
}

static bool has_marked_living_stones(const ta_game *game, ta_color who)
{
    const struct ending *ending = game->ending;
    EACH_POINT (point, &game->board)
        if (game->board.stones[point] == ta_opponent(who) &&
            ending->markings[TA_NONE].marked_by[point] == who &&
            ending->advice.verdicts[point].life != TA_DEAD)
            return true;
    return false;
}

/* Article 9.3: the other player moves first, whoever passed last. */
static void apply_resume(ta_game *game, ta_color who)
{
    game->seats[who].had_disputed_unprovoked = false;
    game->seats[ta_opponent(who)].had_disputed_unprovoked =
        game->ending->is_disputed && !has_marked_living_stones(game, who);
    ta_ref_free_ending(game);
    game->seats[who].resumptions++;
    game->resumed_at_move = game->move_count;
    game->owed_grace_ms = game->terms.rules.resume_grace_ms;
    game->turn = ta_opponent(who);
    begin_phase(game, TA_PLAYING, opening_countdown_ms(game));
}

void ta_ref_apply(ta_game *game, const ta_event *event, ta_points *captured)
{
    const ta_rules *rules = &game->terms.rules;
    switch (event->kind) {
    case TA_EVENT_MOVE:
        apply_move(game, event, captured);
        break;
    case TA_EVENT_PLACE:
        apply_place(game, event->point);
        break;
    case TA_EVENT_UNDO:
        apply_undo(game);
        break;
    case TA_EVENT_HANDICAP:
        game->terms.handicap = event->amount;
        game->terms.komi = event->komi;
        ta_game_first_board(game, &game->board);
        begin_turn(game, first_to_act(game));
        break;
    case TA_EVENT_KOMI:
        game->terms.komi = event->komi;
        drop_offer(game);
        break;
    case TA_EVENT_OFFER:
        apply_offer(game, event);
        break;
    case TA_EVENT_REFUSAL:
    case TA_EVENT_SUSPEND:
        drop_offer(game);
        break;
    case TA_EVENT_TIME_ADDED:
        apply_time_change(game, event);
        game->seats[ta_opponent(event->who)].requests++;
        break;
    case TA_EVENT_TIME_TAKEN:
        apply_time_change(game, event);
        break;
    case TA_EVENT_RETURN:
        game->seats[event->who].line.returns += event->amount;
        break;
    case TA_EVENT_ADJOURN:
        begin_phase(game, TA_ADJOURNED, rules->adjourned_ms);
        break;
    case TA_EVENT_RECONVENE:
        begin_phase(game, TA_PLAYING, opening_countdown_ms(game));
        break;
    case TA_EVENT_STOP:
        begin_phase(game, TA_TIDYING, rules->tidy_ms);
        break;
    case TA_EVENT_RESUME:
        apply_resume(game, event->who);
        break;
    case TA_EVENT_GRACE_OVER:
        game->owed_grace_ms = 0;
        break;
    case TA_EVENT_END:
    case TA_EVENT_RULING:
        begin_phase(game, TA_OVER, 0);
        game->result = event->result;
        break;
    default:
        break; /* it belongs to the ending, or all that it says is in its timing */
    }
    if (game->ending)
        ta_ref_apply_ending(game, event);
}

static bool is_recorded(ta_event_kind kind)
{
    return kind != TA_EVENT_HAND && kind != TA_EVENT_COUNT && kind != TA_EVENT_NOT_FINISHED &&
           kind != TA_EVENT_WAIT;
}

void ta_ref_announce(ta_game *game, ta_event *event)
{
    event->number = is_recorded(event->kind) ? ++game->event_count : 0;
    event->timing = ta_game_timing(game, game->now);
    if (game->listener)
        game->listener(game->listener_context, event);
}

void ta_ref_commit(ta_game *game, ta_event event)
{
    /* A result is audited beforehand, so that no game is over without its host being told. */
    bool gives_result = event.kind == TA_EVENT_END || event.kind == TA_EVENT_RULING;
    ta_ref_audit_event(game, &event);
    if (gives_result)
        ta_ref_audit_game(game);
    if (game->fault)
        return;
    ta_points captured;
    ta_ref_refund_wait(game);
    ta_ref_apply(game, &event, &captured);
    event.captured = event.kind == TA_EVENT_MOVE ? &captured : NULL;
    if (!gives_result)
        ta_ref_audit_game(game);
    if (!game->fault)
        ta_ref_announce(game, &event);
}

void ta_ref_finish(ta_game *game, ta_color winner, ta_reason reason)
{
    ta_ref_finish_with(game, &(ta_result){.winner = winner, .reason = reason}, NULL);
}

/* The record keeps the `tally`, if there is one, since a later version may count otherwise. */
void ta_ref_finish_with(ta_game *game, const ta_result *result, const ta_tally *tally)
{
    ta_event end = event_by(TA_EVENT_END, TA_NONE);
    end.result = *result;
    if (tally)
        ta_ref_write_tally(&game->board, tally, end.map);
    ta_ref_commit_end(game, end);
}

void ta_ref_commit_end(ta_game *game, ta_event end)
{
    ta_ref_bank_thinking(game);
    EACH_COLOR (color)
        ta_ref_settle_line(&game->seats[color].line, game->now);
    ta_ref_commit(game, end);
}
