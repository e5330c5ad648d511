/* Records that an earlier release stored as text are packed while the server runs. */
#pragma once

#include "server/hall/job.h"

struct packing {
    uint64_t next_game_id; /* they are taken from the latest down. 0 when none is left */
};
JOB_DATA(struct packing, packing_of)
extern const struct job_kind job_pack_records; /* takes a few, and moves .next_game_id past them */

void hall_pack_records(struct hall *hall, uint64_t next_game_id, ta_ms now);
