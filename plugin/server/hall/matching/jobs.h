/* The jobs of profiles. */
#pragma once

#include "server/hall/job.h"
#include "server/hall/model.h"

struct stored_profile {
    uint64_t identity;
    struct profile contents; /* freed with the job */
};
JOB_DATA(struct stored_profile, stored_profile_of)

extern const struct job_kind job_read_profile; /* .identity -> .contents */
extern const struct job_kind job_save_profile;
