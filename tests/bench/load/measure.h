/* Taking times, and printing figures beside their targets. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "server/base/log.h"

#define NS_PER_S INT64_C(1000000000)

int64_t now_ns(void);
double ms_since(int64_t then_ns);

/* All zeros is empty. */
struct samples {
    double *values;
    size_t count, capacity;
};

void samples_add(struct samples *samples, double value);

/* 0 gives the least, 0.5 the median and 1 the greatest. Ends the program if there are none. */
double samples_quantile(struct samples *samples, double share);
void samples_free(struct samples *samples);

void report(const char *what, double value, const char *unit);
void report_at_most(const char *what, double value, const char *unit, double target);
void report_at_least(const char *what, double value, const char *unit, double target);

/* For a run that cannot go on. A target that is missed is only reported. */
PRINTF_LIKE(1) _Noreturn void give_up(const char *format, ...);
