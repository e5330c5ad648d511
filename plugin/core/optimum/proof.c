#include "core/optimum/proof.h"

#include <stdlib.h>

#include "common/util.h"

enum { SHORTEST_SPLIT = 8 }; /* a range below this is quicker to weigh than to bound */

static int floor_log2(int number)
{
    return 31 - __builtin_clz((unsigned)number);
}

bool ta_proof_init(ta_proof *proof, const ta_complete_graph *graph)
{
    size_t count = (size_t)graph->count;
    *proof = (ta_proof){
        .graph = graph,
        .duals = calloc(count, sizeof *proof->duals),
        .positions = calloc(count, sizeof *proof->positions),
        .shared = calloc(count * (size_t)(floor_log2(graph->count) + 1), sizeof *proof->shared),
        .ranges = calloc(count + 2, sizeof *proof->ranges),
    };
    return proof->duals && proof->positions && proof->shared && proof->ranges;
}

void ta_proof_free(ta_proof *proof)
{
    free(proof->duals);
    free(proof->positions);
    free(proof->shared);
    free(proof->ranges);
}

/* ---- Reading the duals ---- */

/* Gives positions to the members of one cluster, by a walk round its nest of blossoms. */
static bool line_up(ta_proof *proof, const ta_sparse *sparse, int outermost, int *position)
{
    const ta_blossom *all = sparse->blossoms;
    int64_t around = 0;
    for (int at = outermost;; at = all[at].next) {
        for (; at >= sparse->count; at = all[at].base_child) {
            if (all[at].dual < 0)
                return false;
            around += all[at].dual;
        }
        proof->positions[at] = *position;
        while (at != outermost && all[at].next == all[all[at].parent].base_child) {
            at = all[at].parent;
            around -= all[at].dual;
        }
        proof->shared[(*position)++] = around;
        if (at == outermost)
            return true;
    }
}

static struct ta_range joined(struct ta_range one, struct ta_range other)
{
    return (struct ta_range){min_int64(one.least_dual, other.least_dual),
                             min_int(one.leftmost, other.leftmost), max_int(one.rightmost, other.rightmost)};
}

// NOLINTNEXTLINE(misc-no-recursion): each level halves the range
static struct ta_range sum_up(ta_proof *proof, size_t range, int first, int end)
{
    struct ta_range sum = {INT64_MAX, INT32_MAX, 0};
    int middle = (first + end) / 2;
    if (end - first >= SHORTEST_SPLIT)
        sum = joined(sum_up(proof, 2 * range, first, middle), sum_up(proof, 2 * range + 1, middle, end));
    else
        for (int i = first; i < end; i++)
            sum = joined(sum, (struct ta_range){proof->duals[i], proof->positions[i], proof->positions[i]});
    return proof->ranges[range] = sum;
}

bool ta_proof_read(ta_proof *proof, const ta_sparse *sparse)
{
    int count = sparse->count;
    for (int vertex = 0, position = 0; vertex < count; vertex++) {
        int outermost = cluster_of(sparse, vertex)->blossom;
        proof->duals[vertex] = dual_of(sparse, vertex);
        if (sparse->blossoms[outermost].base == vertex && !line_up(proof, sparse, outermost, &position))
            return false;
    }
    int64_t *row = proof->shared;
    for (int span = 1; 2 * span <= count; span *= 2, row += count)
        for (int i = 0; i + 2 * span <= count; i++)
            row[count + i] = min_int64(row[i], row[i + span]);
    sum_up(proof, 1, 0, count);
    return true;
}

/* ---- Slack ---- */

/* What the blossoms around all of a stretch add to an edge inside it. */
static int64_t cover(const ta_proof *proof, int leftmost, int rightmost)
{
    if (leftmost == rightmost)
        return 0;
    int level = floor_log2(rightmost - leftmost);
    const int64_t *row = proof->shared + (ptrdiff_t)level * proof->graph->count;
    return 2 * min_int64(row[leftmost], row[rightmost - (1 << level)]);
}

static int64_t duals_over(const ta_proof *proof, int one, int other)
{
    int here = proof->positions[one], there = proof->positions[other];
    return proof->duals[one] + proof->duals[other] + cover(proof, min_int(here, there), max_int(here, there));
}

int64_t ta_proof_slack(const ta_proof *proof, int one, int other)
{
    return duals_over(proof, one, other) - 2 * proof->graph->weight(proof->graph->context, one, other);
}

struct inquiry {
    const ta_proof *proof;
    int vertex, end;
    int64_t limit; /* falls once the offers are full */
    ta_offers offers;
};

struct stretch {
    size_t range;
    int first, end;
    int64_t least_slack; /* that an edge into it could have */
    int64_t ceiling;     /* of such an edge's weight */
};

static struct stretch bounded(const struct inquiry *inquiry, size_t range, int first, int end)
{
    const ta_proof *proof = inquiry->proof;
    const struct ta_range *sum = &proof->ranges[range];
    if (first >= inquiry->end)
        return (struct stretch){.least_slack = INT64_MAX};
    int position = proof->positions[inquiry->vertex];
    int64_t ceiling = 2 * proof->graph->ceiling(proof->graph->context, inquiry->vertex, first, end - 1);
    int64_t duals = proof->duals[inquiry->vertex] + sum->least_dual +
                    cover(proof, min_int(position, sum->leftmost), max_int(position, sum->rightmost));
    return (struct stretch){range, first, end, duals - ceiling, ceiling};
}

static void consider(struct inquiry *inquiry, int other, int64_t ceiling)
{
    const ta_complete_graph *graph = inquiry->proof->graph;
    int64_t duals = duals_over(inquiry->proof, inquiry->vertex, other);
    if (other == inquiry->vertex || duals - ceiling >= inquiry->limit)
        return;
    int64_t weight = 2 * graph->weight(graph->context, inquiry->vertex, other), slack = duals - weight;
    if (slack >= inquiry->limit)
        return;
    ta_offers *offers = &inquiry->offers;
    offers->count = min_int(offers->count + 1, TA_OFFER_ROOM);
    int at = offers->count - 1;
    for (; at && offers->edges[at - 1].slack > slack; at--)
        offers->edges[at] = offers->edges[at - 1];
    offers->edges[at] = (struct ta_offer){other, weight, slack};
    if (offers->count == TA_OFFER_ROOM)
        inquiry->limit = offers->edges[TA_OFFER_ROOM - 1].slack;
}

/* The likelier half goes first, since what it gives may rule out the other. */
// NOLINTNEXTLINE(misc-no-recursion): each level halves the range
static void search(struct inquiry *inquiry, const struct stretch *stretch)
{
    int first = stretch->first, end = stretch->end, middle = (first + end) / 2;
    if (stretch->least_slack >= inquiry->limit)
        return;
    if (end - first < SHORTEST_SPLIT) {
        for (int other = first; other < min_int(end, inquiry->end); other++)
            consider(inquiry, other, stretch->ceiling);
        return;
    }
    struct stretch low = bounded(inquiry, 2 * stretch->range, first, middle);
    struct stretch high = bounded(inquiry, 2 * stretch->range + 1, middle, end);
    /* Among equals each vertex looks near itself first, or all would want the same few. */
    bool is_low_first =
        low.least_slack != high.least_slack ? low.least_slack < high.least_slack : inquiry->vertex < middle;
    search(inquiry, is_low_first ? &low : &high);
    search(inquiry, is_low_first ? &high : &low);
}

ta_offers ta_proof_offers(const ta_proof *proof, int vertex, int end, int64_t limit)
{
    struct inquiry inquiry = {proof, vertex, end, limit};
    struct stretch whole = bounded(&inquiry, 1, 0, proof->graph->count);
    search(&inquiry, &whole);
    return inquiry.offers;
}
