/* A tournament's paperwork: the files that come in, and the sheets that go out. */
#pragma once

#include "server/clerk/describe.h"
#include "server/hall/hall.h"

/* Runs job_read_players or job_check_scoresheet, on any thread. */
void clerk_read(struct job *job);
