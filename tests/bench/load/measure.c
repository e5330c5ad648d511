#include "measure.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "server/base/memory.h"

int64_t now_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * NS_PER_S + now.tv_nsec;
}

double ms_since(int64_t then_ns)
{
    return (double)(now_ns() - then_ns) / 1e6;
}

void samples_add(struct samples *samples, double value)
{
    if (samples->count == samples->capacity) {
        samples->capacity = samples->capacity * 2 + 1024;
        samples->values = must(reallocarray(samples->values, samples->capacity, sizeof value));
    }
    samples->values[samples->count++] = value;
}

static int compare(const void *one, const void *other)
{
    return (*(const double *)one > *(const double *)other) - (*(const double *)one < *(const double *)other);
}

double samples_quantile(struct samples *samples, double share)
{
    if (!samples->count)
        give_up("the run was too short to measure anything. Give it more --seconds");
    qsort(samples->values, samples->count, sizeof *samples->values, compare);
    return samples->values[(size_t)(share * (double)(samples->count - 1))];
}

void samples_free(struct samples *samples)
{
    free(samples->values);
    *samples = (struct samples){0};
}

void report(const char *what, double value, const char *unit)
{
    printf("  %-44s %9.2f %s\n", what, value, unit);
}

static void judge(const char *what, double value, const char *unit, const char *bound, double target,
                  bool is_met)
{
    printf("  %-44s %9.2f %-3s %s %g: %s\n", what, value, unit, bound, target, is_met ? "met" : "MISSED");
}

void report_at_most(const char *what, double value, const char *unit, double target)
{
    judge(what, value, unit, "at most", target, value <= target);
}

void report_at_least(const char *what, double value, const char *unit, double target)
{
    judge(what, value, unit, "at least", target, value >= target);
}

void give_up(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("load: ", stderr);
    vfprintf(stderr, format, arguments);
    fputs("\n", stderr);
    va_end(arguments);
    exit(EXIT_FAILURE);
}
