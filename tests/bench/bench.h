/* What the benchmarks of one file share. */
#pragma once

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include <tachiai/tachiai.h>

/* Of this thread, so that other programs on the machine do not count. */
static inline double cpu_ms(void)
{
    struct timespec used;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return (double)used.tv_sec * 1e3 + (double)used.tv_nsec / 1e6;
}

static inline void require(bool holds, const char *complaint)
{
    if (!holds) {
        fprintf(stderr, "%s\n", complaint);
        exit(EXIT_FAILURE);
    }
}

static inline void require_ok(ta_status status)
{
    if (status != TA_OK)
        require(false, ta_status_text(status));
}
