/* Play time: it runs with the host's time, but stands still through absences and graces. Every clock and
 * countdown of a game is measured on it, so stopping it stops them all. */
#pragma once

#include "common/util.h"

typedef struct {
    ta_ms banked_ms;
    ta_ms runs_from;           /* host time; in the future during a grace, and TA_NEVER while stopped */
    ta_ms ran_from, ran_until; /* while stopped: the last stretch that it has banked */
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

/* Stops it as it stood at `at`, which may be past, but winds it back no further than `floor_ms`. That holds
 * for one that has stopped since then too. */
static inline void stopwatch_stop(stopwatch *watch, ta_ms at, ta_ms floor_ms)
{
    if (watch->runs_from != TA_NEVER)
        *watch =
            (stopwatch){stopwatch_read(watch, at), TA_NEVER, .ran_from = watch->runs_from, .ran_until = at};
    ta_ms until = min_ms(watch->ran_until, max_ms(at, watch->ran_from));
    watch->banked_ms = max_ms(watch->banked_ms - (watch->ran_until - until), floor_ms);
    watch->ran_until = until;
}

static inline void stopwatch_start(stopwatch *watch, ta_ms now, ta_ms delay_ms)
{
    *watch = (stopwatch){.banked_ms = stopwatch_read(watch, now), .runs_from = now + delay_ms};
}
