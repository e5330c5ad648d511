/* What the events of an ending do to a game, whether they are happening now or being read back. */
#include <stdlib.h>
#include <string.h>

#include "core/referee/ending.h"

static void clear(struct ending *ending)
{
    memset(ending, 0, sizeof *ending);
    for (size_t i = 0; i < LENGTH(ending->sheets); i++) {
        memset(ending->sheets[i].marked_by, TA_NONE, TA_MAX_POINTS);
        memset(ending->sheets[i].filled_by, TA_NONE, TA_MAX_POINTS);
    }
    for (int errand = 0; errand < ERRANDS; errand++)
        ending->retry_at[errand] = TA_NEVER;
    ending->sure_winner = TA_NONE;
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

/* An event is numbered after it has been applied. */
static uint32_t next_version(const ta_game *game)
{
    return game->event_count + 1;
}

static void apply_stop(ta_game *game)
{
    struct ending *ending = game->ending;
    struct sheet *common = &ending->sheets[TA_NONE];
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

/* Whatever was said of a sheet was said of it as it stood. */
static void note_change(ta_game *game, ta_color sheet, ta_color who)
{
    game->ending->sheets[sheet].version = next_version(game);
    game->seats[who].requests++;
    EACH_COLOR (color)
        if (sheet == TA_NONE || sheet == color)
            game->ending->parties[color] = (ta_party){0};
    if (sheet == TA_NONE)
        leave_time_to_look(game);
}

static void apply_mark(ta_game *game, const ta_event *event, ta_color sheet, bool dead)
{
    struct sheet *marked = &game->ending->sheets[sheet];
    ta_points string;
    ta_board_string(&game->board, event->point, &string);
    bool concedes = dead && sheet == TA_NONE && game->board.stones[event->point] == event->who;
    for (int i = 0; i < string.count; i++) {
        marked->marked_by[string.at[i]] = (uint8_t)(dead ? event->who : TA_NONE);
        game->ending->was_conceded[string.at[i]] |= concedes;
    }
    marked->marks_version = next_version(game);
    note_change(game, sheet, event->who);
}

static void apply_fill(ta_game *game, const ta_event *event, bool filled)
{
    struct sheet *common = &game->ending->sheets[TA_NONE];
    common->filled_by[event->point] = (uint8_t)(filled ? event->who : TA_NONE);
    if (filled) /* the next fill may be checked against this tally, and must see the stone */
        common->tally.roles[event->point] = TA_ROLE_STONE;
    note_change(game, TA_NONE, event->who);
}

static void begin_proposals(ta_game *game)
{
    struct ending *ending = game->ending;
    if (ending->has_proposals)
        return;
    ending->has_proposals = true;
    EACH_COLOR (color) {
        struct sheet *proposal = &ending->sheets[color];
        memcpy(proposal->marked_by, ending->sheets[TA_NONE].marked_by, sizeof proposal->marked_by);
        proposal->version = proposal->marks_version = next_version(game);
        ending->parties[color].finds_unsettled = false;
    }
    game->turn_play_ms = play_ms(game);
    game->scene_play_ms = play_ms(game) + game->terms.rules.proposal_ms;
}

static void apply_advice(ta_game *game, const ta_event *event)
{
    struct ending *ending = game->ending;
    ending->advice_state = *event->map ? ADVICE_GIVEN : ADVICE_LATE;
    if (*event->map)
        ta_ref_read_advice(&game->board, event->map, &ending->advice, &ending->sure_winner);
}

/* A finished game shows only what its record has. */
static void apply_result(ta_game *game, const ta_event *event)
{
    struct sheet *common = &game->ending->sheets[TA_NONE];
    if (event->kind == TA_EVENT_END)
        common->tally_version = 0;
    if (!*event->map)
        return;
    ta_ref_read_tally(&game->board, game->terms.komi, event->map, &common->tally);
    if (game->ending->has_proposals) {
        common->version = next_version(game);
        EACH_POINT (point, &game->board) {
            ta_role role = common->tally.roles[point];
            bool is_dead = role == TA_ROLE_PRISONER || role == TA_ROLE_STANDING;
            common->marked_by[point] = (uint8_t)(is_dead ? ta_opponent(game->board.stones[point]) : TA_NONE);
            common->filled_by[point] = TA_NONE;
        }
    }
    common->tally_version = common->version;
}

static void apply_declaration(ta_game *game, const ta_event *event)
{
    ta_party *party = &game->ending->parties[event->who];
    if (event->kind == TA_EVENT_WARNING && is_counting(game))
        leave_time_to_look(game);
    party->has_accepted = event->kind == TA_EVENT_ACCEPT;
    party->is_warned |= event->kind == TA_EVENT_WARNING;
    party->finds_unsettled = event->kind == TA_EVENT_UNSETTLED;
    game->seats[event->who].requests += party->finds_unsettled;
}

void ta_ref_apply_ending(ta_game *game, const ta_event *event)
{
    struct ending *ending = game->ending;
    bool was_counting = is_counting(game);
    switch (event->kind) {
    case TA_EVENT_STOP:
        apply_stop(game);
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
        ending->parties[TA_BLACK] = ending->parties[TA_WHITE] = (ta_party){0};
        begin_proposals(game);
        break;
    case TA_EVENT_SILENCE:
        EACH_COLOR (color)
            ending->parties[color].is_silent |= event->who != ta_opponent(color);
        begin_proposals(game);
        break;
    case TA_EVENT_ADVICE:
        apply_advice(game, event);
        break;
    case TA_EVENT_END:
    case TA_EVENT_RULING:
        apply_result(game, event);
        break;
    default:
        break;
    }
    if (!was_counting || event->kind == TA_EVENT_ADVICE || event->kind == TA_EVENT_SUSPEND)
        ending->late_at = game->now + game->terms.rules.work_ms;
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
