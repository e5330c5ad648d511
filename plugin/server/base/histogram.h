/* Durations, counted by their order of magnitude. All zeros is empty. */
#pragma once

#include <stdint.h>

/* Each bucket reaches ten times as far as the one before it, and the last has no end. */
enum { HISTOGRAM_BUCKETS = 6, FIRST_BUCKET_NS = 100000 };

struct histogram {
    uint64_t counts[HISTOGRAM_BUCKETS], sum_ns;
};

static inline void histogram_add(struct histogram *histogram, uint64_t duration_ns)
{
    int bucket = 0;
    for (uint64_t end_ns = FIRST_BUCKET_NS; duration_ns > end_ns && bucket < HISTOGRAM_BUCKETS - 1;
         end_ns *= 10)
        bucket++;
    histogram->counts[bucket]++;
    histogram->sum_ns += duration_ns;
}
