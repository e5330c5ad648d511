#pragma once

#include "server/hall/study/jobs.h"

/* Does the work of job_read_record. */
bool clerk_read_record(struct record_upload *file);
