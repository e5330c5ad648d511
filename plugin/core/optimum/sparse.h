/* Edmonds' primal-dual matching, on a graph to which edges can be added between runs.
 *
 * Each vertex has a *dual*, and so has each *blossom*: an odd cycle of vertices or smaller blossoms, all
 * matched among themselves but for one vertex, its *base*. An edge's *slack* is the duals of its ends, plus
 * twice those of the blossoms around both, less its weight. No slack is ever negative, and matched edges have
 * none. By the duality of linear programs, a perfect matching like that is the heaviest there is.
 *
 * A *cluster* is a vertex or a blossom that lies in no other. The search treats it as one vertex. Weights are
 * doubled here, which keeps every dual a whole number. */
#pragma once

#include "core/optimum/agenda.h"

enum { NOBODY = -1 };

typedef struct {
    int to;
    int64_t weight;
} ta_arc;

typedef struct {
    int cluster, mate;
    int64_t dual; /* less its cluster's part; see dual_of */
    ta_arc *arcs;
    int arc_count;
    int next_member;    /* the members of any blossom follow one another */
    bool is_unscanned;  /* it is on that stack */
    bool may_have_sunk; /* its dual, since the caller cleared this */
} ta_sparse_vertex;

/* A vertex, under the same number, or a blossom. */
typedef struct {
    int parent;         /* the blossom around it */
    int previous, next; /* in that blossom's cycle. Spare blossoms are listed by `next` */
    ta_link to_next;
    int base, base_child;
    int size, first_member, last_member;
    int cluster;  /* that it is or would be, with no blossom around it */
    int64_t dual; /* of a blossom; see blossom_dual */
} ta_blossom;

/* A place in an alternating tree, by how fast it makes the duals of vertices change. */
typedef enum { OUTER = -1, UNREACHED, INNER } ta_label;

typedef struct {
    int blossom;
    ta_label label;
    int64_t shift; /* of its members' duals */

    ta_link up;         /* to its parent in the tree */
    int root;           /* the tree's unmatched vertex */
    int previous, next; /* among the tree's clusters */
    bool is_marked;
} ta_cluster;

typedef struct {
    int count;
    ta_sparse_vertex *vertices;
    ta_blossom *blossoms;
    ta_cluster *clusters;
    int spare_blossom;

    /* Of the search. Duals are not stepped one by one: they are functions of the time. */
    ta_agenda agenda;
    int *trees; /* by root, the first cluster */
    int tree_count;
    int *unscanned, unscanned_count;
    bool lacks_memory;
} ta_sparse;

// NOLINTBEGIN(bugprone-macro-parentheses): a declaration cannot have them
#define EACH_MEMBER(member, sparse, blossom)                                                                 \
    for (int member = (sparse)->blossoms[blossom].first_member, left = (sparse)->blossoms[blossom].size;     \
         left--; member = (sparse)->vertices[member].next_member)

#define EACH_CHILD(child, sparse, blossom)                                                                   \
    for (int start = (sparse)->blossoms[blossom].base_child, child = start, laps = 0; !laps;                 \
         child = (sparse)->blossoms[child].next, laps = child == start)

#define EACH_ARC(arc, sparse, vertex)                                                                        \
    for (const ta_arc *arc = (sparse)->vertices[vertex].arcs,                                                \
                      *end = arc + (sparse)->vertices[vertex].arc_count;                                     \
         arc < end; arc++)
// NOLINTEND(bugprone-macro-parentheses)

static inline ta_cluster *cluster_of(const ta_sparse *sparse, int vertex)
{
    return &sparse->clusters[sparse->vertices[vertex].cluster];
}

static inline int64_t dual_of(const ta_sparse *sparse, int vertex)
{
    const ta_cluster *cluster = cluster_of(sparse, vertex);
    return sparse->vertices[vertex].dual + cluster->shift + cluster->label * sparse->agenda.now;
}

/* It moves against its members' duals, so that the edges inside keep their slack. */
static inline int64_t blossom_dual(const ta_sparse *sparse, const ta_cluster *cluster)
{
    return sparse->blossoms[cluster->blossom].dual - cluster->label * sparse->agenda.now;
}

static inline ta_link reversed(ta_link link)
{
    return (ta_link){link.to, link.from};
}

/* ---- sparse.c ---- */

/* Without edges, and with all duals 0. False without memory. Free it in either case. */
bool ta_sparse_init(ta_sparse *sparse, int count);
void ta_sparse_free(ta_sparse *sparse);

/* Adds an edge, unless it is there. The caller sees to its slack. */
void ta_sparse_connect(ta_sparse *sparse, int one, int other, int64_t weight);

/* Takes a vertex out of its blossoms and from its mate, after which its dual may be raised at will. */
void ta_sparse_isolate(ta_sparse *sparse, int vertex);

/* ---- blossoms.c. The clusters concerned must be UNREACHED to shrink or split ---- */

/* Makes one cluster of a cycle that `next` and `to_next` describe. */
ta_cluster *ta_blossom_shrink(ta_sparse *sparse, int base_child);

/* Makes a cluster of each child. Their cycle can still be read. */
void ta_blossom_split(ta_sparse *sparse, int blossom);

/* Rematches its inside, so that `vertex` becomes the base. */
void ta_blossom_rebase(ta_sparse *sparse, int blossom, int vertex);

/* Whether the way forward from `child` to `base_child` has an even number of edges; else the way back has. */
bool ta_blossom_is_even_forward(const ta_sparse *sparse, int base_child, int child);

/* ---- search.c ---- */

/* Makes the matching perfect. Fails with TA_NO_MEMORY, or with TA_UNPAIRABLE if the edges allow none. */
ta_status ta_sparse_match(ta_sparse *sparse);
