/* The graph itself, between searches. */
#include "core/optimum/sparse.h"

#include <stdlib.h>

enum { FIRST_ARC_ROOM = 16 };

bool ta_sparse_init(ta_sparse *sparse, int count)
{
    size_t room = (size_t)count + 1;
    *sparse = (ta_sparse){
        .vertices = calloc(room, sizeof *sparse->vertices),
        .blossoms = calloc(room + room / 2, sizeof *sparse->blossoms), /* each one joins at least three */
        .clusters = calloc(room, sizeof *sparse->clusters),
        .trees = calloc(room, sizeof *sparse->trees),
        .unscanned = calloc(room, sizeof *sparse->unscanned),
        .spare_blossom = count,
    };
    if (!sparse->vertices || !sparse->blossoms || !sparse->clusters || !sparse->trees || !sparse->unscanned)
        return false;
    sparse->count = count;
    for (int i = 0; i < count; i++) {
        sparse->vertices[i] = (ta_sparse_vertex){.cluster = i, .mate = NOBODY};
        sparse->blossoms[i] = (ta_blossom){
            .parent = NOBODY, .base = i, .size = 1, .first_member = i, .last_member = i, .cluster = i};
        sparse->clusters[i].blossom = i;
    }
    for (int i = count; i < count + count / 2; i++)
        sparse->blossoms[i].next = i + 1;
    return true;
}

void ta_sparse_free(ta_sparse *sparse)
{
    for (int i = 0; i < sparse->count; i++)
        free(sparse->vertices[i].arcs);
    free(sparse->vertices);
    free(sparse->blossoms);
    free(sparse->clusters);
    free(sparse->trees);
    free(sparse->unscanned);
    ta_agenda_free(&sparse->agenda);
}

static void add_arc(ta_sparse *sparse, ta_sparse_vertex *vertex, ta_arc arc)
{
    int count = vertex->arc_count;
    bool is_full = !count || (count >= FIRST_ARC_ROOM && (count & (count - 1)) == 0);
    ta_arc *arcs = is_full ? realloc(vertex->arcs, (count ? 2 * (size_t)count : FIRST_ARC_ROOM) * sizeof arc)
                           : vertex->arcs;
    if (!arcs) {
        sparse->lacks_memory = true;
        return;
    }
    vertex->arcs = arcs;
    arcs[vertex->arc_count++] = arc;
}

void ta_sparse_connect(ta_sparse *sparse, int one, int other, int64_t weight)
{
    for (int i = 0; i < sparse->vertices[one].arc_count; i++)
        if (sparse->vertices[one].arcs[i].to == other)
            return;
    add_arc(sparse, &sparse->vertices[one], (ta_arc){other, weight});
    add_arc(sparse, &sparse->vertices[other], (ta_arc){one, weight});
}

static void unmatch(ta_sparse *sparse, int vertex)
{
    int mate = sparse->vertices[vertex].mate;
    if (mate != NOBODY)
        sparse->vertices[vertex].mate = sparse->vertices[mate].mate = NOBODY;
}

void ta_sparse_isolate(ta_sparse *sparse, int vertex)
{
    for (ta_cluster *cluster; (cluster = cluster_of(sparse, vertex))->blossom != vertex;) {
        /* The members take the blossom's dual over. That gives slack to the edges which leave it. */
        const ta_blossom *blossom = &sparse->blossoms[cluster->blossom];
        if (blossom->dual)
            unmatch(sparse, blossom->base);
        cluster->shift += blossom->dual;
        ta_blossom_split(sparse, cluster->blossom);
    }
    unmatch(sparse, vertex);
}
