/* All six systems are one mechanism: main time, a period, and reserves that follow it. Byo-yomi is NHK
 * time whose blocks are as long as its period, and an untimed game is one period of a day. */
#include "core/clock/clock.h"

#include "common/util.h"

static int32_t period_ms(const ta_time_control *control)
{
    return control->system == TA_UNTIMED ? TA_MAX_PERIOD_MS : control->period_ms;
}

static int32_t reserve_ms(const ta_time_control *control)
{
    return control->system == TA_NHK ? control->extra_ms : control->period_ms;
}

ta_clock ta_clock_start(const ta_time_control *control)
{
    ta_clock clock = {.main_ms = control->main_ms, .period_ms = period_ms(control)};
    if (control->system == TA_CANADIAN)
        clock.stones = (int16_t)control->count;
    if (control->system == TA_BYOYOMI)
        clock.reserves = (int16_t)(control->count - 1);
    if (control->system == TA_NHK)
        clock.reserves = (int16_t)control->count;
    return clock;
}

ta_ms ta_clock_remaining_ms(const ta_time_control *control, ta_clock clock)
{
    return (ta_ms)clock.main_ms + clock.period_ms + (ta_ms)clock.reserves * reserve_ms(control);
}

ta_clock ta_clock_after(const ta_time_control *control, ta_clock clock, ta_ms elapsed_ms)
{
    ta_ms from_main_ms = min_ms(elapsed_ms, clock.main_ms);
    clock.main_ms -= (int32_t)from_main_ms;
    elapsed_ms -= from_main_ms;
    while (!clock.main_ms && elapsed_ms >= clock.period_ms && clock.reserves > 0) {
        elapsed_ms -= clock.period_ms;
        clock.period_ms = reserve_ms(control);
        clock.reserves--;
    }
    clock.period_ms -= (int32_t)min_ms(elapsed_ms, clock.period_ms);
    return clock;
}

ta_clock ta_clock_moved(const ta_time_control *control, ta_clock clock)
{
    if (control->system == TA_FISCHER) {
        clock.main_ms = (int32_t)min_ms(clock.main_ms + control->extra_ms, TA_MAX_MAIN_MS);
    } else if (control->system != TA_CANADIAN) {
        clock.period_ms = period_ms(control);
    } else if (!clock.main_ms && --clock.stones <= 0) {
        clock.period_ms = control->period_ms;
        clock.stones = (int16_t)control->count;
    }
    return clock;
}

bool ta_clock_is_per_move(const ta_time_control *control, ta_clock clock)
{
    return !clock.main_ms && period_ms(control) && (control->system != TA_CANADIAN || control->count == 1);
}

static bool is_up_to(int value, int most)
{
    return value >= 0 && value <= most;
}

bool ta_clock_is_possible(const ta_time_control *control, ta_clock clock)
{
    ta_clock start = ta_clock_start(control);
    return is_up_to(clock.main_ms, TA_MAX_MAIN_MS) &&
           is_up_to(clock.period_ms, max_int(start.period_ms, reserve_ms(control))) &&
           is_up_to(clock.reserves, start.reserves) && is_up_to(clock.stones, start.stones);
}
