/* A tournament's paperwork: the files that come in, and the sheets that go out. */
#pragma once

#include "server/clerk/describe.h"
#include "server/hall/hall.h"

/* Runs a job of AT_CLERK, on any thread. */
void clerk_read(struct job *job);
