#include "server/hall/upkeep/packing.h"

#include "server/hall/inside.h"

enum { REST_MS = 20 }; /* between two jobs, so that players' writes seldom wait behind one */

const struct job_kind job_pack_records = {AT_STORE, JOB_WRITES | JOB_HANDLES_FAILURE, sizeof(struct packing),
                                          .about = "old games"};

static void after_packing(struct hall *hall, struct job *job)
{
    /* A damaged game is left as it is. */
    uint64_t next_game_id = job->has_failed ? (job->failed_game ?: hall->packing.next_game_id) - 1
                                            : packing_of(job)->next_game_id;
    if (!next_game_id)
        LOG(hall, "all records are packed");
    hall_pack_records(hall, next_game_id, hall->now);
}

static void on_rested(struct timer *timer)
{
    struct hall *hall = CONTAINER_OF(timer, struct hall, packing.timer);
    if (hall->is_closing)
        return;
    struct job *job = job_new(&job_pack_records);
    packing_of(job)->next_game_id = hall->packing.next_game_id;
    job->follow_up = after_packing;
    job_submit(hall, job);
}

void hall_pack_records(struct hall *hall, uint64_t next_game_id, ta_ms now)
{
    hall->packing.next_game_id = next_game_id;
    hall->packing.timer.fire = on_rested;
    timers_set(&hall->timers, &hall->packing.timer, next_game_id ? now + REST_MS : TA_NEVER);
}
