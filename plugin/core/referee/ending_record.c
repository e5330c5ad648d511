/* What the events of an ending do to a game, whether they are happening now or being read back. */
#include <stdlib.h>
#include <string.h>

#include "core/referee/ending.h"

static void clear(struct ending *ending)
{
    memset(ending, 0, sizeof *ending);
    for (size_t i = 0; i < LENGTH(ending->markings); i++) {
        memset(ending->markings[i].marked_by, TA_NONE, TA_MAX_POINTS);
        memset(ending->markings[i].filled_by, TA_NONE, TA_MAX_POINTS);
    }
    ending->no_show = TA_NONE;
}

ta_status ta_ref_reserve_ending(ta_game *game)
{
    if (game->ending)
        return TA_OK;
    game->ending = malloc(sizeof *game->ending);
    if (!game->ending)
        return TA_NO_MEMORY;
    clear(game->ending);
    return TA_OK;
}

void ta_ref_free_ending(ta_game *game)
{
    free(game->ending);
    game->ending = NULL;
}

static void apply_stop(ta_game *game)
{
    struct ending *ending = game->ending;
    struct marking *common = &ending->markings[TA_NONE];
    clear(ending);
    ending->version = common->version = common->marks_version = next_version(game);
    ending->guard_ends_at[TA_BLACK] = ending->guard_ends_at[TA_WHITE] = game->now;
    ta_unconditionally_alive(&game->board, ending->cannot_die);
}

static void leave_time_to_look(ta_game *game)
{
    const ta_rules *rules = &game->terms.rules;
    ta_ms extended = min_ms(play_ms(game) + rules->tidy_change_ms, game->turn_play_ms + rules->tidy_limit_ms);
    game->scene_play_ms = max_ms(game->scene_play_ms, extended);
}

/* Whatever was said of a marking was said of it as it stood. */
static void note_change(ta_game *game, ta_color marking, ta_color who)
{
    game->ending->markings[marking].version = next_version(game);
    game->seats[who].requests++;
    EACH_COLOR (color)
        if (marking == TA_NONE || marking == color)
            game->ending->parties[color] = (ta_party){0};
    if (marking == TA_NONE)
        leave_time_to_look(game);
}

static void apply_mark(ta_game *game, const ta_event *event, ta_color marking, bool dead)
{
    struct marking *marked = &game->ending->markings[marking];
    ta_points string;
    ta_board_string(&game->board, event->point, &string);
    bool concedes = dead && marking == TA_NONE && game->board.stones[event->point] == event->who;
    for (int i = 0; i < string.count; i++) {
        marked->marked_by[string.at[i]] = (uint8_t)(dead ? event->who : TA_NONE);
        game->ending->was_conceded[string.at[i]] |= concedes;
    }
    marked->marks_version = next_version(game);
    note_change(game, marking, event->who);
}

static void apply_fill(ta_game *game, const ta_event *event, bool filled)
{
    struct marking *common = &game->ending->markings[TA_NONE];
    common->filled_by[event->point] = (uint8_t)(filled ? event->who : TA_NONE);
    if (filled) /* the next fill may be checked against this tally, and must see the stone */
        common->tally.roles[event->point] = TA_ROLE_STONE;
    note_change(game, TA_NONE, event->who);
}

/* Nobody is held to a mark that they did not make or accept. And a concession stays made: the opponent had
 * no need to mark those stones, and may not notice that it was taken back. */
static bool starts_dead(const ta_game *game, ta_color whose, ta_point stone)
{
    const struct ending *ending = game->ending;
    ta_color marker = ending->markings[TA_NONE].marked_by[stone];
    if (ending->parties[whose].has_accepted)
        return marker != TA_NONE;
    return marker == whose || (marker != TA_NONE && ending->was_accepted[whose][stone]) ||
           (ending->was_conceded[stone] && game->board.stones[stone] != whose);
}

static bool has_fills(const ta_game *game)
{
    EACH_POINT (point, &game->board)
        if (game->ending->markings[TA_NONE].filled_by[point] != TA_NONE)
            return true;
    return false;
}

static void begin_proposals(ta_game *game, bool from_own_marks)
{
    struct ending *ending = game->ending;
    if (ending->has_proposals)
        return;
    ending->has_proposals = true;
    EACH_COLOR (color) {
        struct marking *proposal = &ending->markings[color];
        EACH_POINT (point, &game->board)
            if (from_own_marks ? starts_dead(game, color, point)
                               : ending->markings[TA_NONE].marked_by[point] != TA_NONE)
                proposal->marked_by[point] = (uint8_t)color;
        proposal->version = proposal->marks_version = next_version(game);
        ending->parties[color].finds_unsettled = false;
        ending->has_waived[color] |= !from_own_marks;
        /* A proposal has no fills, so it is not the board that was accepted. */
        ending->parties[color].has_accepted &= !(from_own_marks && has_fills(game));
    }
    game->turn_play_ms = play_ms(game);
    game->scene_play_ms = play_ms(game) + game->terms.rules.proposal_ms;
}

static void apply_no_show(ta_game *game)
{
    struct ending *ending = game->ending;
    ending->no_show = game->turn;
    ending->parties[game->turn].is_silent = true;
    ending->has_waived[TA_BLACK] = ending->has_waived[TA_WHITE] = true;
    begin_proposals(game, true);
}

static void apply_dispute(ta_game *game, const ta_event *event)
{
    struct ending *ending = game->ending;
    ending->parties[TA_BLACK] = ending->parties[TA_WHITE] = (ta_party){0};
    ending->is_disputed = true;
    if (event->who != TA_NONE)
        ending->has_waived[event->who] = true;
    begin_proposals(game, event->amount == PROPOSALS_FROM_OWN_MARKS);
}

/* Release 0.1 recorded an adviser that was late, with no map. */
static void apply_advice(ta_game *game, const ta_event *event)
{
    struct ending *ending = game->ending;
    if (!*event->map)
        return;
    ta_ref_read_advice(&game->board, event->map, &ending->advice, &ending->outlook);
    ending->has_advice = true;
    ending->has_looked_again = event->amount == ADVICE_LOOKED_AGAIN;
    ending->wants_second_look = false;
}

static void apply_end(ta_game *game, const ta_event *event)
{
    struct ending *ending = game->ending;
    ending->first_result = event->result;
    ending->has_failed = event->amount == END_BY_FAILURE;
    ending->markings[TA_NONE].tally_version = 0; /* a finished game shows only what its record has */
    EACH_COLOR (color)
        if (!ending->has_proposals) /* a ruling may replace the common board */
            ending->markings[color] = ending->markings[TA_NONE];
}

static void apply_final_count(ta_game *game, const ta_event *event)
{
    struct marking *common = &game->ending->markings[TA_NONE];
    if (!*event->map)
        return;
    ta_ref_read_tally(game, event->map, &common->tally);
    if (game->ending->has_proposals || event->kind == TA_EVENT_RULING) {
        common->version = next_version(game);
        EACH_POINT (point, &game->board) {
            bool is_dead = is_dead_role(common->tally.roles[point]) && game->board.stones[point] != TA_NONE;
            common->marked_by[point] = (uint8_t)(is_dead ? ta_opponent(game->board.stones[point]) : TA_NONE);
            common->filled_by[point] = TA_NONE;
        }
    }
    common->tally_version = common->version;
}

static void apply_declaration(ta_game *game, const ta_event *event)
{
    struct ending *ending = game->ending;
    ta_party *party = &ending->parties[event->who];
    if (event->kind == TA_EVENT_WARNING && party->has_accepted)
        leave_time_to_look(game);
    /* By then the player may have seen the adviser's opinion. */
    ending->has_waived[event->who] |=
        event->kind == TA_EVENT_WARNING && event->amount == WARNING_OF_SETTLEMENT;
    party->has_accepted = event->kind == TA_EVENT_ACCEPT;
    party->is_warned |= event->kind == TA_EVENT_WARNING;
    party->finds_unsettled = event->kind == TA_EVENT_UNSETTLED;
    game->seats[event->who].requests += party->finds_unsettled;
    EACH_POINT (point, &game->board)
        ending->was_accepted[event->who][point] =
            party->has_accepted && ending->markings[TA_NONE].marked_by[point] != TA_NONE;
}

void ta_ref_apply_ending(ta_game *game, const ta_event *event)
{
    struct ending *ending = game->ending;
    switch (event->kind) {
    case TA_EVENT_STOP:
        apply_stop(game);
        if (event->amount == STOP_FOR_NO_SHOW)
            apply_no_show(game);
        break;
    case TA_EVENT_MARK:
    case TA_EVENT_UNMARK:
        apply_mark(game, event, TA_NONE, event->kind == TA_EVENT_MARK);
        break;
    case TA_EVENT_PROPOSE_DEAD:
    case TA_EVENT_PROPOSE_ALIVE:
        apply_mark(game, event, event->who, event->kind == TA_EVENT_PROPOSE_DEAD);
        break;
    case TA_EVENT_FILL:
    case TA_EVENT_UNFILL:
        apply_fill(game, event, event->kind == TA_EVENT_FILL);
        break;
    case TA_EVENT_ACCEPT:
    case TA_EVENT_WARNING:
    case TA_EVENT_UNSETTLED:
        apply_declaration(game, event);
        break;
    case TA_EVENT_DISPUTE:
        apply_dispute(game, event);
        break;
    case TA_EVENT_SILENCE:
        EACH_COLOR (color)
            ending->parties[color].is_silent |= event->who != ta_opponent(color);
        begin_proposals(game, event->amount == PROPOSALS_FROM_OWN_MARKS);
        break;
    case TA_EVENT_ADVICE:
        apply_advice(game, event);
        break;
    case TA_EVENT_END:
        apply_end(game, event);
        apply_final_count(game, event);
        break;
    case TA_EVENT_RULING:
        apply_final_count(game, event);
        break;
    case TA_EVENT_SUSPEND:
        break;
    default:
        return;
    }
    ending->word_version = next_version(game);
    renew_patience(game);
}

bool ta_ref_ending_fits(const ta_game *game, const ta_event *event)
{
    bool is_stopped = game->phase == TA_TIDYING;
    switch (event->kind) {
    case TA_EVENT_MARK:
    case TA_EVENT_UNMARK:
    case TA_EVENT_PROPOSE_DEAD:
    case TA_EVENT_PROPOSE_ALIVE:
    case TA_EVENT_FILL:
    case TA_EVENT_UNFILL:
        return is_stopped && event->who != TA_NONE && ta_board_contains(&game->board, event->point);
    case TA_EVENT_ACCEPT:
    case TA_EVENT_WARNING:
    case TA_EVENT_UNSETTLED:
    case TA_EVENT_RESUME:
        return is_stopped && event->who != TA_NONE;
    case TA_EVENT_DISPUTE:
    case TA_EVENT_SILENCE:
        return is_stopped;
    case TA_EVENT_ADVICE:
        return is_stopped && (!*event->map || ta_ref_advice_fits(&game->board, event->map));
    case TA_EVENT_END:
    case TA_EVENT_RULING:
        return !*event->map || ta_ref_tally_fits(&game->board, event->map);
    default:
        return true;
    }
}
