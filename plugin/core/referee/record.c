/* What each event does to a game, whether it is happening now or being read back. */
#include <stdlib.h>
#include <string.h>

#include "core/referee/referee.h"

enum { MOVES_PER_GROWTH = 64 };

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
        game->seats[color].has_offered = false;
}

static void drop_offer(ta_game *game)
{
    game->offer = (ta_open_offer){.by = TA_NONE};
}

static void begin_phase(ta_game *game, ta_phase phase, ta_ms countdown_ms)
{
    begin_turn(game, game->turn);
    drop_offer(game);
    game->phase = phase;
    game->scene_play_ms = play_ms(game) + countdown_ms;
    EACH_COLOR (color)
        game->seats[color].hand.state = HAND_FREE;
}

static void apply_move(ta_game *game, const ta_event *event, ta_points *captured)
{
    struct seat *mover = &game->seats[event->who];
    ta_clock after = event->timing.clock[event->who];
    ta_board_play(&game->board, event->who, event->point, captured);
    game->moves[game->move_count++] =
        (struct kept_move){mover->clock, after, event->point, (uint8_t)event->who};
    mover->clock = after;
    mover->held_ms += event->amount;
    mover->has_moved = true;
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
    ta_game_first_board(game, &game->board);
    for (int i = 0; i < game->move_count; i++)
        ta_board_play(&game->board, game->moves[i].who, game->moves[i].point, NULL);
    game->seats[undone->who].clock = undone->before;
    drop_offer(game);
    begin_turn(game, undone->who);
}

static void apply_mark(ta_game *game, const ta_event *event)
{
    ta_points string;
    ta_board_string(&game->board, event->point, &string);
    for (int i = 0; i < string.count; i++)
        game->marked_by[string.at[i]] = (uint8_t)(event->kind == TA_EVENT_MARK ? event->who : TA_NONE);
    EACH_COLOR (color)
        game->seats[color].has_accepted = false;
    game->seats[event->who].requests++;

    const ta_rules *rules = &game->terms.rules;
    ta_ms extended = min_ms(play_ms(game) + rules->tidy_change_ms, game->turn_play_ms + rules->tidy_limit_ms);
    game->scene_play_ms = max_ms(game->scene_play_ms, extended);
}

static void apply(ta_game *game, const ta_event *event, ta_points *captured)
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
        game->offer = (ta_open_offer){event->offer, event->who, event->komi};
        game->offer_play_ms = play_ms(game) + rules->offer_ms;
        game->seats[event->who].has_offered |= event->offer != TA_OFFER_KOMI;
        game->seats[event->who].requests++;
        break;
    case TA_EVENT_REFUSAL:
    case TA_EVENT_SUSPEND:
        drop_offer(game);
        break;
    case TA_EVENT_TIME_ADDED:
        game->seats[event->who].clock.main_ms += event->amount;
        game->seats[ta_opponent(event->who)].requests++;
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
    case TA_EVENT_MARK:
    case TA_EVENT_UNMARK:
        apply_mark(game, event);
        break;
    case TA_EVENT_ACCEPT:
        game->seats[event->who].has_accepted = true;
        break;
    case TA_EVENT_END:
        begin_phase(game, TA_OVER, 0);
        game->result = event->result;
        break;
    case TA_EVENT_PERIOD:
    case TA_EVENT_HAND:
    case TA_EVENT_DROP:
    case TA_EVENT_GRACE_OVER:
        break; /* all that they say is in their timing */
    }
}

void ta_ref_commit(ta_game *game, ta_event event)
{
    ta_points captured;
    apply(game, &event, &captured);
    event.number = event.kind == TA_EVENT_HAND ? 0 : ++game->event_count;
    event.timing = ta_game_timing(game, game->now);
    event.captured = event.kind == TA_EVENT_MOVE ? &captured : NULL;
    if (game->listener)
        game->listener(game->listener_context, &event);
}

void ta_ref_finish(ta_game *game, ta_color winner, ta_reason reason)
{
    ta_event end = event_by(TA_EVENT_END, TA_NONE);
    end.result = (ta_result){.winner = winner, .reason = reason};
    if (reason == TA_BY_COUNT) {
        ta_count count;
        ta_game_count(game, &count);
        memcpy(end.result.score, count.score, sizeof count.score);
    }
    ta_ref_bank_thinking(game);
    EACH_COLOR (color)
        ta_ref_settle_line(&game->seats[color].line, game->now);
    ta_ref_commit(game, end);
}

/* Whether a stored event can be applied. It guards memory; it does not judge the referee who wrote it. */
static bool fits(const ta_game *game, const ta_event *event)
{
    if (event->number != game->event_count + 1 || game->phase == TA_OVER)
        return false;
    switch (event->kind) {
    case TA_EVENT_MOVE:
        return event->who != TA_NONE && game->move_count < TA_MAX_MOVES && !is_placing(game) &&
               ta_board_check(&game->board, event->who, event->point) == TA_OK;
    case TA_EVENT_PLACE:
        return is_placing(game) && ta_board_contains(&game->board, event->point) &&
               game->board.stones[event->point] == TA_NONE;
    case TA_EVENT_UNDO:
        return game->move_count > 0;
    case TA_EVENT_HANDICAP:
        return game->move_count == 0 && game->placed_count == 0 && event->amount >= 2 &&
               event->amount <= ta_handicap_limit(game->terms.width, game->terms.height);
    case TA_EVENT_MARK:
    case TA_EVENT_UNMARK:
        return event->who != TA_NONE && ta_board_contains(&game->board, event->point);
    case TA_EVENT_RETURN:
        return event->who != TA_NONE && event->amount <= 1;
    case TA_EVENT_OFFER:
    case TA_EVENT_TIME_ADDED:
    case TA_EVENT_ACCEPT:
        return event->who != TA_NONE && event->amount <= TA_MAX_MAIN_MS;
    default:
        return true;
    }
}

static ta_status replay(ta_game *game, const char *text)
{
    ta_event event;
    if (ta_event_parse(text, &event) != TA_OK || !fits(game, &event))
        return TA_BAD_RECORD;
    if (ta_ref_reserve_move(game) != TA_OK)
        return TA_NO_MEMORY;
    ta_points captured;
    apply(game, &event, &captured);
    game->event_count++;
    game->scene_play_ms = event.timing.scene_ms; /* the stopwatch stays at 0 throughout */
    EACH_COLOR (color) {
        game->seats[color].clock = event.timing.clock[color];
        game->seats[color].line.allowance_ms = event.timing.allowance_ms[color];
    }
    return TA_OK;
}

ta_status ta_game_restore(ta_game **game, const char *record)
{
    ta_terms terms;
    ta_game *restored = NULL;
    ta_status status = ta_terms_parse(record, &terms);
    if (status == TA_OK)
        status = ta_game_new(&restored, &terms, 0);
    if (status != TA_OK)
        return status;

    stopwatch_stop(&restored->watch, 0, 0);
    for (const char *end = strchr(record, '\n'); end && end[1] && status == TA_OK;
         end = strchr(end + 1, '\n'))
        status = replay(restored, end + 1);
    if (status == TA_OK)
        *game = restored;
    else
        ta_game_free(restored);
    return status;
}
