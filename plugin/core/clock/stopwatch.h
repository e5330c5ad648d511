/* Play time: it runs with the host's time, but stands still through absences and graces. Every clock and
 * countdown of a game is measured on it, so stopping it stops them all. */
#pragma once

#include "core/util.h"

typedef struct {
    ta_ms banked_ms;
    ta_ms runs_from; /* host time; in the future during a grace, and TA_NEVER while stopped */
} stopwatch;

static inline ta_ms stopwatch_read(const stopwatch *watch, ta_ms now)
{
    return watch->banked_ms + (now > watch->runs_from ? now - watch->runs_from : 0);
}

/* The host time at which it will read `play_ms`. */
static inline ta_ms stopwatch_when(const stopwatch *watch, ta_ms play_ms)
{
    if (watch->runs_from == TA_NEVER || play_ms == TA_NEVER)
        return TA_NEVER;
    return watch->runs_from + max_ms(0, play_ms - watch->banked_ms);
}

/* Stops it as it stood at `at`, which may be past, but winds it back no further than `floor_ms`. */
static inline void stopwatch_stop(stopwatch *watch, ta_ms at, ta_ms floor_ms)
{
    *watch = (stopwatch){.banked_ms = max_ms(stopwatch_read(watch, at), floor_ms), .runs_from = TA_NEVER};
}

static inline void stopwatch_start(stopwatch *watch, ta_ms now, ta_ms delay_ms)
{
    *watch = (stopwatch){.banked_ms = stopwatch_read(watch, now), .runs_from = now + delay_ms};
}
