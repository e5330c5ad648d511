#include "core/tourney/blossom.h"

#include <stdlib.h>

bool ta_graph_init(ta_graph *graph, int count)
{
    size_t size = (size_t)count + 1;
    *graph = (ta_graph){
        .count = count,
        .edges = calloc(size * size, sizeof *graph->edges),
        .vertices = calloc(size, sizeof *graph->vertices),
        .queue = calloc(size, sizeof *graph->queue),
    };
    for (int i = 0; graph->vertices && i < count; i++)
        graph->vertices[i].mate = TA_UNMATCHED;
    return graph->edges && graph->vertices && graph->queue;
}

void ta_graph_free(ta_graph *graph)
{
    free(graph->edges);
    free(graph->vertices);
    free(graph->queue);
}

/* A tree of alternating paths grows from the root. Its outer vertices are those at an even distance. */
struct search {
    ta_graph *graph;
    struct ta_vertex *at;
    int queued;
};

static void make_outer(struct search *search, int vertex)
{
    if (!search->at[vertex].is_outer)
        search->graph->queue[search->queued++] = vertex;
    search->at[vertex].is_outer = true;
}

static void clear_marks(struct search *search)
{
    for (int i = 0; i < search->graph->count; i++)
        search->at[i].is_marked = false;
}

/* Where the paths of two outer vertices to the root join. */
static int common_base(struct search *search, int one, int other)
{
    struct ta_vertex *at = search->at;
    clear_marks(search);
    for (one = at[one].base; at[one].mate != TA_UNMATCHED; one = at[at[at[one].mate].parent].base)
        at[one].is_marked = true;
    at[one].is_marked = true;
    for (other = at[other].base; !at[other].is_marked;)
        other = at[at[at[other].mate].parent].base;
    return other;
}

/* Marks one side of an odd cycle, and points its parents round the other way. */
static void mark_side(struct ta_vertex *at, int vertex, int base, int across)
{
    while (at[vertex].base != base) {
        int mate = at[vertex].mate;
        at[at[vertex].base].is_marked = at[at[mate].base].is_marked = true;
        at[vertex].parent = across;
        across = mate;
        vertex = at[mate].parent;
    }
}

/* An edge between two outer vertices closes an odd cycle, which from now on acts as one outer vertex. */
static void shrink_blossom(struct search *search, int one, int other)
{
    struct ta_vertex *at = search->at;
    int base = common_base(search, one, other);
    clear_marks(search);
    mark_side(at, one, base, other);
    mark_side(at, other, base, one);
    for (int i = 0; i < search->graph->count; i++) {
        if (at[at[i].base].is_marked) {
            at[i].base = base;
            make_outer(search, i);
        }
    }
}

static void flip_path(struct ta_vertex *at, int end)
{
    while (end != TA_UNMATCHED) {
        int parent = at[end].parent, next = at[parent].mate;
        at[end].mate = parent;
        at[parent].mate = end;
        end = next;
    }
}

bool ta_graph_augment(ta_graph *graph, int root)
{
    struct ta_vertex *at = graph->vertices;
    struct search search = {graph, at};
    for (int i = 0; i < graph->count; i++)
        at[i] = (struct ta_vertex){at[i].mate, at[i].is_gone, .parent = TA_UNMATCHED, .base = i};
    make_outer(&search, root);

    for (int served = 0; served < search.queued; served++) {
        int from = graph->queue[served];
        for (int to = 0; to < graph->count; to++) {
            if (!graph->edges[from * graph->count + to] || at[to].is_gone || at[from].base == at[to].base)
                continue;
            if (at[to].is_outer) {
                shrink_blossom(&search, from, to);
            } else if (at[to].parent == TA_UNMATCHED) {
                at[to].parent = from;
                if (at[to].mate == TA_UNMATCHED) {
                    flip_path(at, to);
                    return true;
                }
                make_outer(&search, at[to].mate);
            }
        }
    }
    return false;
}
