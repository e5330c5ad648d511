/* Few edges are ever worth taking, so the matching is made among each vertex's best. Its duals then either
 * cover every other edge too, which proves it the best of all, or show which edges to add for another try. */
#include "core/optimum/optimum.h"

#include "core/optimum/proof.h"

/* The best edges alone may leave islands, whose duals would drift far apart. So each vertex is also joined to
 * the one before it, which makes a perfect matching possible, and to a few at distances of every size. */
static void add_neighbors(ta_sparse *sparse, const ta_complete_graph *graph, int vertex)
{
    enum { FAR_NEIGHBORS = 2 };
    int scales = 32 - __builtin_clz((unsigned)graph->count);
    for (int i = 0; i <= FAR_NEIGHBORS; i++) {
        int turn = FAR_NEIGHBORS * vertex + i;
        uint32_t scatter = (uint32_t)turn * 2654435761U; /* by the golden ratio */
        int other = vertex - (i ? 2 + (int)(scatter >> (30 - turn % (scales - 1))) : 1);
        if (other >= 0)
            ta_sparse_connect(sparse, vertex, other, 2 * graph->weight(graph->context, vertex, other));
    }
}

/* Each vertex starts with half of its heaviest edge as its dual, so that no slack is negative. */
static void choose_first_edges(ta_sparse *sparse, ta_proof *proof)
{
    const ta_complete_graph *graph = proof->graph;
    ta_proof_read(proof, sparse);
    for (int vertex = 0; vertex < graph->count; vertex++) {
        ta_offers offers = ta_proof_offers(proof, vertex, graph->count, INT64_MAX);
        sparse->vertices[vertex].dual = offers.edges[0].weight / 2;
        for (int i = 0; i < offers.count; i++)
            ta_sparse_connect(sparse, vertex, offers.edges[i].to, offers.edges[i].weight);
        add_neighbors(sparse, graph, vertex);
    }
}

static void add_uncovered(ta_sparse *sparse, int vertex, const struct ta_offer *edge)
{
    ta_sparse_connect(sparse, vertex, edge->to, edge->weight);
    if (dual_of(sparse, vertex) + dual_of(sparse, edge->to) >= edge->weight)
        return; /* an earlier repair has seen to it */
    ta_sparse_isolate(sparse, vertex);
    int64_t slack = dual_of(sparse, vertex) + dual_of(sparse, edge->to) - edge->weight;
    if (slack < 0)
        sparse->vertices[vertex].dual -= slack;
}

/* An edge that was covered last time still is, unless the dual of one of its ends has sunk. If most have,
 * it is quicker to look at every edge, since each then needs a look from one end only. */
static bool add_all_uncovered(ta_sparse *sparse, const ta_proof *proof)
{
    int sunk_count = 0;
    for (int vertex = 0; vertex < sparse->count; vertex++)
        sunk_count += sparse->vertices[vertex].may_have_sunk;
    bool looks_at_all = 2 * sunk_count > sparse->count, has_any = false;
    for (int vertex = 0; vertex < sparse->count; vertex++) {
        if (!looks_at_all && !sparse->vertices[vertex].may_have_sunk)
            continue;
        ta_offers offers = ta_proof_offers(proof, vertex, looks_at_all ? vertex : sparse->count, 0);
        sparse->vertices[vertex].may_have_sunk = offers.count > 0;
        has_any |= offers.count > 0;
        for (int i = 0; i < offers.count; i++)
            add_uncovered(sparse, vertex, &offers.edges[i]);
    }
    return has_any;
}

static ta_status match(ta_sparse *sparse, ta_proof *proof, int *mates)
{
    choose_first_edges(sparse, proof);
    do {
        ta_status status = ta_sparse_match(sparse);
        if (status != TA_OK || !ta_proof_read(proof, sparse))
            return status == TA_NO_MEMORY ? status : TA_BROKEN;
    } while (add_all_uncovered(sparse, proof));

    for (int vertex = 0; vertex < sparse->count; vertex++) {
        int mate = mates[vertex] = sparse->vertices[vertex].mate;
        if (mate == NOBODY || sparse->vertices[mate].mate != vertex || ta_proof_slack(proof, vertex, mate))
            return TA_BROKEN;
    }
    return TA_OK;
}

ta_status ta_optimum_match(const ta_complete_graph *graph, int *mates)
{
    if (!graph->count)
        return TA_OK;
    ta_sparse sparse;
    ta_proof proof;
    bool has_memory = ta_sparse_init(&sparse, graph->count);
    has_memory &= ta_proof_init(&proof, graph);
    ta_status status = has_memory ? match(&sparse, &proof, mates) : TA_NO_MEMORY;
    ta_sparse_free(&sparse);
    ta_proof_free(&proof);
    return status;
}
