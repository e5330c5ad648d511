/* The perfect matching of the largest total weight, in a complete graph that is never written out. */
#pragma once

#include <tachiai/base.h>

typedef struct {
    int count; /* of vertices, which are numbered from 0. It is even */

    /* The same both ways, and of a size of at most 2^53. */
    int64_t (*weight)(const void *context, int one, int other);

    /* No weight between `one` and the vertices from `first` to `last` is above this. Any such bound gives the
     * best matching. A close one gives it sooner, so number the vertices that are alike together. */
    int64_t (*ceiling)(const void *context, int one, int first, int last);

    const void *context;
} ta_complete_graph;

/* Gives each vertex its mate. Fails with TA_NO_MEMORY, or with TA_BROKEN if the proof that the matching is
 * the best does not hold, which would be a bug. */
ta_status ta_optimum_match(const ta_complete_graph *graph, int *mates);
