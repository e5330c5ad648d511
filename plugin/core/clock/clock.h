#pragma once

#include <tachiai/clock.h>

/* Whether a game with this control can come to that reading. */
bool ta_clock_is_possible(const ta_time_control *control, ta_clock clock);
