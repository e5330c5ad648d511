/* By hand one pairs downwards and undoes pairs at a dead end, which can take a billion tries. Here the tail
 * of the pile always has a perfect matching, and a pair is allowed if that can be repaired around it. */
#include "core/tourney/pile.h"

#include <stdlib.h>
#include <string.h>

#include "core/tourney/blossom.h"

static bool may_meet(const ta_pile *pile, int one, int other)
{
    return !pile->have_met(pile->context, one, other);
}

/* Takes the two out of the graph, unless the rest could then not be matched. */
static bool take_pair(ta_graph *graph, int top, int other)
{
    struct ta_vertex *at = graph->vertices;
    int jilted[2] = {at[top].mate, at[other].mate};
    at[top].is_gone = at[other].is_gone = true;
    if (jilted[0] == other)
        return true;
    at[jilted[0]].mate = at[jilted[1]].mate = TA_UNMATCHED;
    if (ta_graph_augment(graph, jilted[0]))
        return true;
    at[jilted[0]].mate = top;
    at[jilted[1]].mate = other;
    at[top].is_gone = at[other].is_gone = false;
    return false;
}

/* The first pair goes where the first two cards lie, and so on. */
static bool pair_in_graph(ta_graph *graph, const ta_pile *pile, const int *cards, int *paired)
{
    int count = graph->count;
    for (int i = 0; i < count; i++)
        for (int j = 0; j < i; j++)
            graph->edges[i * count + j] = graph->edges[j * count + i] = may_meet(pile, cards[i], cards[j]);
    for (int i = 0; i < count; i++)
        if (graph->vertices[i].mate == TA_UNMATCHED && !ta_graph_augment(graph, i))
            return false;

    for (int top = 0; top < count; top++) {
        if (graph->vertices[top].is_gone)
            continue;
        int other = top + 1; /* at the latest, its mate will do */
        while (graph->vertices[other].is_gone || !graph->edges[top * count + other] ||
               !take_pair(graph, top, other))
            other++;
        *paired++ = cards[top];
        *paired++ = cards[other];
    }
    return true;
}

ta_status ta_pile_pair(const ta_pile *pile, int *paired)
{
    memcpy(paired, pile->cards, (size_t)pile->count * sizeof *paired);

    /* By Dirac's theorem, so many cards can be paired whichever they are. */
    int safe_count = 2 * pile->most_met + 2, top = 0;
    for (; pile->count - top - 2 >= safe_count; top += 2) {
        int next = top + 1;
        while (!may_meet(pile, paired[top], paired[next]))
            next++;
        int partner = paired[next];
        memmove(&paired[top + 2], &paired[top + 1], (size_t)(next - top - 1) * sizeof *paired);
        paired[top + 1] = partner;
    }

    ta_graph graph;
    int tail_count = pile->count - top, *tail = calloc((size_t)tail_count + 1, sizeof *tail);
    ta_status status = TA_NO_MEMORY;
    if (ta_graph_init(&graph, tail_count) && tail) {
        memcpy(tail, &paired[top], (size_t)tail_count * sizeof *tail);
        status = pair_in_graph(&graph, pile, tail, &paired[top]) ? TA_OK : TA_UNPAIRABLE;
    }
    ta_graph_free(&graph);
    free(tail);
    return status;
}
