/* Matching in a small general graph, by Edmonds' blossoms. */
#pragma once

#include <tachiai/base.h>

enum { TA_UNMATCHED = -1 };

typedef struct {
    int count;
    bool *edges; /* count x count, and symmetric */
    struct ta_vertex {
        int mate;
        bool is_gone; /* as if it had no edges */

        /* Of the search under way. */
        int parent, base;
        bool is_outer, is_marked;
    } * vertices;
    int *queue;
} ta_graph;

/* Without edges, and with nothing matched. False without memory. Free it in either case. */
bool ta_graph_init(ta_graph *graph, int count);
void ta_graph_free(ta_graph *graph);

/* Matches an unmatched vertex, and leaves nobody unmatched who was not. False, with no mate changed, if that
 * cannot be done. */
bool ta_graph_augment(ta_graph *graph, int root);
