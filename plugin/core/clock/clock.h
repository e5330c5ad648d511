#pragma once

#include <tachiai/clock.h>

/* Whether a game with this control can come to that reading. */
bool ta_clock_is_possible(const ta_time_control *control, ta_clock clock);

/* As ta_time_parse, but for a record, which may be of a correspondence game. */
ta_status ta_time_parse_recorded(const char *text, ta_time_control *control);
