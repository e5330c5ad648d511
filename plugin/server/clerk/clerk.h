/* A tournament's paperwork: the files that come in, and the sheets that go out. */
#pragma once

#include "server/clerk/describe.h"
#include "server/hall/hall.h"

/* Runs job_read_players, job_check_scoresheet or job_read_members, on any thread. */
void clerk_read(struct job *job);
