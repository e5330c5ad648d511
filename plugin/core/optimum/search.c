/* The search. An alternating tree grows from every unmatched vertex at once. As time passes the duals of
 * outer clusters sink and those of inner ones rise, until an edge loses its slack or an inner blossom its
 * dual. */
#include "core/optimum/sparse.h"

/* ---- Forecasts ----
 * One that a later change has made false stays in the agenda, and is found out when its time comes. */

/* For a blossom, the link is from one of its members to NOBODY. */
static void forecast(ta_sparse *sparse, int64_t delay, ta_link link, int64_t weight)
{
    ta_agenda_add(&sparse->agenda, (ta_forecast){sparse->agenda.now + delay, link, weight});
}

/* How fast the edges between two clusters lose their slack. */
static int closing_speed(const ta_cluster *one, const ta_cluster *other)
{
    return one == other ? 0 : -(one->label + other->label);
}

static void scan(ta_sparse *sparse, int vertex)
{
    const ta_cluster *own = cluster_of(sparse, vertex);
    int64_t dual = dual_of(sparse, vertex);
    sparse->vertices[vertex].is_unscanned = false;
    sparse->vertices[vertex].may_have_sunk |= own->label == OUTER;
    EACH_ARC (arc, sparse, vertex) {
        int speed = closing_speed(own, cluster_of(sparse, arc->to));
        if (speed <= 0)
            continue;
        int64_t slack = dual + dual_of(sparse, arc->to) - arc->weight;
        forecast(sparse, speed == 2 ? slack / 2 : slack, (ta_link){vertex, arc->to}, arc->weight);
    }
}

static void scan_later(ta_sparse *sparse, const ta_cluster *cluster)
{
    EACH_MEMBER (member, sparse, cluster->blossom) {
        if (!sparse->vertices[member].is_unscanned)
            sparse->unscanned[sparse->unscanned_count++] = member;
        sparse->vertices[member].is_unscanned = true;
    }
}

/* ---- Trees ---- */

/* Every dual is the same just after as just before. */
static void relabel(ta_sparse *sparse, ta_cluster *cluster, ta_label label)
{
    int64_t drift = (cluster->label - label) * sparse->agenda.now;
    cluster->shift += drift;
    sparse->blossoms[cluster->blossom].dual -= drift;
    cluster->label = label;
}

static void attach(ta_sparse *sparse, ta_cluster *cluster, ta_label label, int root, ta_link up)
{
    int number = (int)(cluster - sparse->clusters);
    relabel(sparse, cluster, label);
    cluster->up = up;
    cluster->root = root;
    cluster->previous = NOBODY;
    cluster->next = sparse->trees[root];
    if (cluster->next != NOBODY)
        sparse->clusters[cluster->next].previous = number;
    sparse->trees[root] = number;
    if (label == INNER && cluster->blossom >= sparse->count)
        forecast(sparse, blossom_dual(sparse, cluster),
                 (ta_link){sparse->blossoms[cluster->blossom].base, NOBODY}, 0);
}

static void detach(ta_sparse *sparse, ta_cluster *cluster)
{
    relabel(sparse, cluster, UNREACHED);
    if (cluster->next != NOBODY)
        sparse->clusters[cluster->next].previous = cluster->previous;
    *(cluster->previous == NOBODY ? &sparse->trees[cluster->root]
                                  : &sparse->clusters[cluster->previous].next) = cluster->next;
}

/* NULL above the root. */
static ta_cluster *parent_of(const ta_sparse *sparse, const ta_cluster *cluster)
{
    return cluster->up.to == NOBODY ? NULL : cluster_of(sparse, cluster->up.to);
}

/* ---- The four steps ---- */

/* An outer cluster has reached a matched pair. */
static void grow(ta_sparse *sparse, ta_link link)
{
    ta_cluster *inner = cluster_of(sparse, link.to);
    int root = cluster_of(sparse, link.from)->root;
    int base = sparse->blossoms[inner->blossom].base, mate = sparse->vertices[base].mate;
    attach(sparse, inner, INNER, root, reversed(link));
    attach(sparse, cluster_of(sparse, mate), OUTER, root, (ta_link){mate, base});
    scan_later(sparse, cluster_of(sparse, mate));
}

/* The two climb in turn, so that the cost is that of the cycle and not that of the tree. */
static ta_cluster *common_ancestor(const ta_sparse *sparse, ta_cluster *one, ta_cluster *other)
{
    ta_cluster *climbers[2] = {one, other}, *meeting = NULL;
    for (int turn = 0; !meeting; turn = !turn) {
        ta_cluster *cluster = climbers[turn];
        if (cluster && cluster->is_marked) {
            meeting = cluster;
        } else if (cluster) {
            cluster->is_marked = true;
            climbers[turn] = parent_of(sparse, cluster);
        }
    }
    for (; one && one->is_marked; one = parent_of(sparse, one))
        one->is_marked = false;
    for (; other && other->is_marked; other = parent_of(sparse, other))
        other->is_marked = false;
    return meeting;
}

static void join_cycle(ta_sparse *sparse, ta_link link)
{
    ta_cluster *cluster = cluster_of(sparse, link.from);
    sparse->blossoms[cluster->blossom].next = cluster_of(sparse, link.to)->blossom;
    sparse->blossoms[cluster->blossom].to_next = link;
    if (cluster->label == INNER)
        scan_later(sparse, cluster);
    detach(sparse, cluster);
}

/* Two outer clusters of one tree have met, and close an odd cycle. */
static void shrink(ta_sparse *sparse, ta_link link)
{
    ta_cluster *one = cluster_of(sparse, link.from), *other = cluster_of(sparse, link.to);
    ta_cluster *top = common_ancestor(sparse, one, other);
    join_cycle(sparse, link);
    for (; one != top; one = parent_of(sparse, one))
        join_cycle(sparse, reversed(one->up));
    for (; other != top; other = parent_of(sparse, other))
        join_cycle(sparse, other->up);
    attach(sparse, ta_blossom_shrink(sparse, top->blossom), OUTER, top->root, top->up);
}

/* An inner blossom has no dual left. The even way from its entrance to its base stays in the tree. */
static void expand(ta_sparse *sparse, ta_cluster *cluster)
{
    const ta_blossom *all = sparse->blossoms;
    ta_link up = cluster->up;
    int root = cluster->root, blossom = cluster->blossom, base_child = all[blossom].base_child;
    detach(sparse, cluster);
    ta_blossom_split(sparse, blossom);

    int child = cluster_of(sparse, up.from)->blossom;
    bool is_forward = ta_blossom_is_even_forward(sparse, base_child, child);
    for (ta_label label = INNER;; label = -label) {
        attach(sparse, &sparse->clusters[all[child].cluster], label, root, up);
        if (child == base_child)
            break;
        up = is_forward ? reversed(all[child].to_next) : all[all[child].previous].to_next;
        child = is_forward ? all[child].next : all[child].previous;
    }
    EACH_CHILD (each, sparse, blossom)
        if (sparse->clusters[all[each].cluster].label != INNER)
            scan_later(sparse, &sparse->clusters[all[each].cluster]);
}

static void match_end(ta_sparse *sparse, ta_link link)
{
    ta_blossom_rebase(sparse, cluster_of(sparse, link.from)->blossom, link.from);
    sparse->vertices[link.from].mate = link.to;
}

/* Two trees have met. This matches one end of the edge, flips the path to its root, and clears the tree. */
static void augment(ta_sparse *sparse, ta_link link)
{
    int root = cluster_of(sparse, link.from)->root;
    match_end(sparse, link);
    for (ta_cluster *inner; (inner = parent_of(sparse, cluster_of(sparse, link.from)));) {
        link = reversed(inner->up);
        match_end(sparse, inner->up);
        match_end(sparse, link);
    }
    while (sparse->trees[root] != NOBODY) {
        ta_cluster *cluster = &sparse->clusters[sparse->trees[root]];
        detach(sparse, cluster);
        scan_later(sparse, cluster);
    }
    sparse->tree_count--;
}

static void meet(ta_sparse *sparse, ta_forecast due)
{
    ta_link link = due.link;
    ta_cluster *one = cluster_of(sparse, link.from);
    if (link.to == NOBODY) {
        if (one->label == INNER && one->blossom >= sparse->count && !blossom_dual(sparse, one))
            expand(sparse, one);
        return;
    }
    const ta_cluster *other = cluster_of(sparse, link.to);
    int speed = closing_speed(one, other);
    if (speed <= 0 || dual_of(sparse, link.from) + dual_of(sparse, link.to) != due.weight)
        return;
    if (speed == 1) {
        grow(sparse, one->label == OUTER ? link : reversed(link));
    } else if (one->root == other->root) {
        shrink(sparse, link);
    } else {
        augment(sparse, link);
        augment(sparse, reversed(link));
    }
}

/* ---- The whole ---- */

/* Sinks a lone vertex's dual as far as it will go, and takes an unmatched neighbour if that leaves no slack.
 */
static void match_greedily(ta_sparse *sparse, int vertex)
{
    ta_sparse_vertex *vertices = sparse->vertices;
    int64_t least = INT64_MIN;
    int nearest = NOBODY;
    EACH_ARC (arc, sparse, vertex) {
        int64_t needed = arc->weight - dual_of(sparse, arc->to);
        if (needed > least || (needed == least && vertices[arc->to].mate == NOBODY)) {
            least = needed;
            nearest = arc->to;
        }
    }
    if (nearest == NOBODY)
        return;
    vertices[vertex].dual += least - dual_of(sparse, vertex);
    vertices[vertex].may_have_sunk = true;
    if (vertices[nearest].mate == NOBODY) {
        vertices[vertex].mate = nearest;
        vertices[nearest].mate = vertex;
    }
}

/* All roots get even duals. The slack between outer vertices is then even too, and can be halved. */
static void plant(ta_sparse *sparse, int root)
{
    ta_sparse_isolate(sparse, root);
    sparse->vertices[root].dual += dual_of(sparse, root) & 1;
    sparse->trees[root] = NOBODY;
    sparse->tree_count++;
    attach(sparse, cluster_of(sparse, root), OUTER, root, (ta_link){root, NOBODY});
    scan_later(sparse, cluster_of(sparse, root));
}

ta_status ta_sparse_match(ta_sparse *sparse)
{
    if (sparse->lacks_memory)
        return TA_NO_MEMORY;
    ta_agenda_clear(&sparse->agenda);
    for (int vertex = 0; vertex < sparse->count; vertex++) {
        if (sparse->vertices[vertex].mate == NOBODY) {
            ta_sparse_isolate(sparse, vertex);
            match_greedily(sparse, vertex);
        }
    }
    for (int vertex = 0; vertex < sparse->count; vertex++)
        if (sparse->vertices[vertex].mate == NOBODY)
            plant(sparse, vertex);

    while (sparse->tree_count) {
        while (sparse->unscanned_count)
            scan(sparse, sparse->unscanned[--sparse->unscanned_count]);
        ta_forecast due;
        if (!ta_agenda_take(&sparse->agenda, &due))
            return sparse->agenda.lacks_memory ? TA_NO_MEMORY : TA_UNPAIRABLE;
        meet(sparse, due);
    }
    return TA_OK;
}
