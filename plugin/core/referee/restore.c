/* Reading a record back. */
#include <string.h>

#include "core/referee/ending.h"

/* Whether a stored event can be applied. It guards memory; it does not judge the referee who wrote it. */
bool ta_ref_fits(const ta_game *game, const ta_event *event)
{
    if (event->kind == TA_EVENT_RULING ? !has_case(game) : game->phase == TA_OVER)
        return false;
    switch (event->kind) {
    case TA_EVENT_MOVE:
        return event->who != TA_NONE && game->move_count < TA_MAX_MOVES && !is_placing(game) &&
               ta_game_check_move(game, event->who, event->point) == TA_OK;
    case TA_EVENT_PLACE:
        return is_placing(game) && ta_board_contains(&game->board, event->point) &&
               game->board.stones[event->point] == TA_NONE;
    case TA_EVENT_UNDO:
        return game->move_count > 0;
    case TA_EVENT_HANDICAP:
        return game->move_count == 0 && game->placed_count == 0 && event->amount >= 2 &&
               event->amount <= ta_handicap_limit(game->terms.width, game->terms.height);
    case TA_EVENT_RETURN:
        return event->who != TA_NONE && event->amount <= 1;
    case TA_EVENT_OFFER:
    case TA_EVENT_TIME_ADDED:
    case TA_EVENT_TIME_TAKEN:
        return event->who != TA_NONE && event->amount <= TA_MAX_MAIN_MS;
    default:
        return ta_ref_ending_fits(game, event);
    }
}

static ta_status replay(ta_game *game, const char *text)
{
    ta_event event;
    if (ta_event_parse(text, &event) != TA_OK || event.number != game->event_count + 1 ||
        !ta_ref_fits(game, &event))
        return TA_BAD_RECORD;
    if (ta_ref_reserve_move(game) != TA_OK ||
        (event.kind == TA_EVENT_STOP && ta_ref_reserve_ending(game) != TA_OK))
        return TA_NO_MEMORY;
    ta_points captured;
    ta_ref_apply(game, &event, &captured);
    game->event_count++;
    if (is_counting(game))
        game->tasks.fails_at = TA_NEVER; /* until the game is suspended, and its work can be asked for */
    else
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
    if (status == TA_OK && restored->phase != TA_OVER && ta_ref_play_has_stopped(restored))
        status = ta_ref_reserve_ending(restored); /* the record breaks off just before the stop */
    if (status == TA_OK)
        *game = restored;
    else
        ta_game_free(restored);
    return status;
}
