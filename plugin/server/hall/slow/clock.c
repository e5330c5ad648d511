/* The clock of correspondence games, which runs only while the server does. Each minute it is stored, and
 * the games that have fallen due are woken. So a crash gives the players at most a minute back. */
#include "server/hall/slow/slow.h"

ta_ms slow_clock_ms(const struct hall *hall)
{
    return hall->now + hall->slow.clock_lead_ms;
}

static void after_sweep(struct hall *hall, struct job *job);

static void sweep(struct hall *hall)
{
    struct job *job = job_new(&job_sweep_slow);
    *slow_sweep_of(job) = (struct slow_sweep){slow_clock_ms(hall), hall->is_closing};
    job->follow_up = after_sweep;
    job_submit(hall, job);
}

static void after_sweep(struct hall *hall, struct job *job)
{
    const struct slow_sweep *swept = slow_sweep_of(job);
    if (hall->is_closing)
        return;
    if (!job->succeeded) {
        hall->slow.is_in_use = false;
        timers_set(&hall->timers, &hall->slow.timer, TA_NEVER);
    }
    for (int i = 0; i < swept->count; i++)
        slow_wake_due(hall, swept->due_ids[i]);
    if (swept->count == MAX_DUE_GAMES)
        sweep(hall);
}

static void on_minute(struct timer *timer)
{
    struct hall *hall = CONTAINER_OF(timer, struct hall, slow.timer);
    timers_set(&hall->timers, timer, hall->now + MINUTES(1));
    sweep(hall);
}

void slow_clock_start(struct hall *hall)
{
    if (hall->slow.is_in_use || hall->is_closing)
        return;
    hall->slow.is_in_use = true;
    hall->slow.timer.fire = on_minute;
    timers_set(&hall->timers, &hall->slow.timer, hall->now + MINUTES(1));
}

void slow_clock_stop(struct hall *hall)
{
    timers_set(&hall->timers, &hall->slow.timer, TA_NEVER);
    if (hall->slow.is_in_use)
        sweep(hall);
}

void hall_take_up_correspondence(struct hall *hall, ta_ms clock_ms, ta_ms now)
{
    hall->now = now;
    hall->slow.clock_lead_ms = clock_ms - now;
    if (!hall->setup.upstream)
        slow_clock_start(hall);
}
