/* A heap of deadlines that live inside the things that have them. All zeros is idle, or empty. */
#pragma once

#include <tachiai/base.h>

struct timer {
    ta_ms at;
    size_t position; /* in the heap, from 1; 0 when idle */
    void (*fire)(struct timer *timer);
};

struct timers {
    struct timer **heap;
    size_t count, capacity;
};

/* TA_NEVER cancels. */
void timers_set(struct timers *timers, struct timer *timer, ta_ms at);

ta_ms timers_next(const struct timers *timers);

/* Fires each timer that is due, earliest first. It is idle by then, and may be set again or freed. */
void timers_run(struct timers *timers, ta_ms now);

void timers_free(struct timers *timers);
