#include "server/base/timers.h"

#include <stdlib.h>

#include "server/base/memory.h"

static void place(struct timers *timers, struct timer *timer, size_t position)
{
    timers->heap[position] = timer;
    timer->position = position;
}

/* Moves `timer` from the vacancy at `position` up or down to where it belongs. */
static void sift(struct timers *timers, struct timer *timer, size_t position)
{
    struct timer **heap = timers->heap;
    for (; position > 1 && timer->at < heap[position / 2]->at; position /= 2)
        place(timers, heap[position / 2], position);
    for (size_t child = position * 2; child <= timers->count; position = child, child *= 2) {
        child += child < timers->count && heap[child + 1]->at < heap[child]->at;
        if (timer->at <= heap[child]->at)
            break;
        place(timers, heap[child], position);
    }
    place(timers, timer, position);
}

void timers_set(struct timers *timers, struct timer *timer, ta_ms at)
{
    timer->at = at;
    if (at != TA_NEVER) {
        if (timers->count + 2 > timers->capacity) {
            timers->capacity = timers->capacity * 2 + 16;
            timers->heap = must(reallocarray(timers->heap, timers->capacity, sizeof(struct timer *)));
        }
        sift(timers, timer, timer->position ? timer->position : ++timers->count);
    } else if (timer->position) {
        struct timer *last = timers->heap[timers->count--];
        if (last != timer)
            sift(timers, last, timer->position);
        timer->position = 0;
    }
}

ta_ms timers_next(const struct timers *timers)
{
    return timers->count ? timers->heap[1]->at : TA_NEVER;
}

void timers_run(struct timers *timers, ta_ms now)
{
    while (timers->count && timers->heap[1]->at <= now) {
        struct timer *due = timers->heap[1];
        timers_set(timers, due, TA_NEVER);
        due->fire(due);
    }
}

void timers_free(struct timers *timers)
{
    free(timers->heap);
    *timers = (struct timers){0};
}
