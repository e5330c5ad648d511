/* Clocks in GTP's terms, which know only main time and Canadian periods. A period for each move is one for a
 * single stone. Reserves and Fischer's increments go unmentioned, and remain as a safety margin. */
#include "server/bot/inside.h"

enum {
    KEPT_BACK_MS = 2000,
    MOVES_IN_MAIN_TIME = 40, /* no engine should spend it faster */
};

/* Less than there is, and never so much that an engine which uses it well would be taken to hang. */
static int seconds_offered(const struct table *table, ta_ms time_ms, int stones)
{
    ta_ms most_ms = table->options.patience_ms / 2 * (stones ? stones : MOVES_IN_MAIN_TIME);
    return time_ms ? (int)max_int64(1, min_ms(time_ms - KEPT_BACK_MS, most_ms) / SECONDS(1)) : 0;
}

bool time_tell_settings(struct table *table, const struct game *game)
{
    const ta_time_control *time = &ta_game_terms(game->referee)->time;
    if (time->system == TA_UNTIMED)
        return false;
    int stones = time->system == TA_CANADIAN ? time->count : time->period_ms > 0;
    table_ask(table, NULL, "time_settings %d %d %d", seconds_offered(table, time->main_ms, 0),
              seconds_offered(table, time->period_ms, stones), stones);
    return true;
}

bool time_tell_left(struct table *table, const struct game *game, answer_handler *on_answer)
{
    if (ta_game_terms(game->referee)->time.system == TA_UNTIMED)
        return false;
    ta_clock clock = ta_game_timing(game->referee, table_now(table)).clock[table->color];
    int stones = clock.main_ms ? 0 : max_int(1, clock.stones);
    table_ask(table, on_answer, "time_left %s %d %d", gtp_color(table->color),
              seconds_offered(table, clock.main_ms ? clock.main_ms : clock.period_ms, stones), stones);
    return true;
}

ta_ms time_to_flag_ms(const struct table *table, const struct game *game)
{
    ta_timing timing = ta_game_timing(game->referee, table_now(table));
    if (timing.running != table->color || timing.away[TA_BLACK] || timing.away[TA_WHITE])
        return TA_NEVER;
    ta_ms left_ms = ta_clock_remaining_ms(&ta_game_terms(game->referee)->time, timing.clock[table->color]);
    return timing.grace_ms +
           (timing.scene == TA_SCENE_FIRST_MOVE ? min_ms(left_ms, timing.scene_ms) : left_ms);
}
