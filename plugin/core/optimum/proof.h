/* The duals of a sparse matching, laid out to be checked against all the edges of the complete graph. */
#pragma once

#include "core/optimum/optimum.h"
#include "core/optimum/sparse.h"

enum { TA_OFFER_ROOM = 10 };

/* The edges of least slack at one vertex, the least first. */
typedef struct {
    int count;
    struct ta_offer {
        int to;
        int64_t weight, slack;
    } edges[TA_OFFER_ROOM];
} ta_offers;

typedef struct {
    const ta_complete_graph *graph;
    int64_t *duals;

    /* The vertices stand in a row in which every blossom is a stretch. `shared[0][i]` is the duals of the
     * blossoms around both the positions i and i + 1, and `shared[k][i]` the least of 2^k such from i on. */
    int *positions;
    int64_t *shared;

    /* A binary tree of the ranges of vertices, with the whole at 1 and the halves of i at 2i and 2i + 1. */
    struct ta_range {
        int64_t least_dual;
        int leftmost, rightmost; /* positions */
    } * ranges;
} ta_proof;

/* False without memory. Free it in either case. */
bool ta_proof_init(ta_proof *proof, const ta_complete_graph *graph);
void ta_proof_free(ta_proof *proof);

/* Takes over the duals as they are now. False if a blossom's is negative. */
bool ta_proof_read(ta_proof *proof, const ta_sparse *sparse);

int64_t ta_proof_slack(const ta_proof *proof, int one, int other);

/* Of its edges to the vertices below `end`, those whose slack is below `limit`. */
ta_offers ta_proof_offers(const ta_proof *proof, int vertex, int end, int64_t limit);
