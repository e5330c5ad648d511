/* Making, rematching and opening blossoms. A blossom takes over the cluster of its largest child, and hands
 * it back, so only the members of the smaller ones are ever visited. */
#include "core/optimum/sparse.h"

static void move_members(ta_sparse *sparse, int blossom, int cluster)
{
    EACH_MEMBER (member, sparse, blossom) {
        ta_sparse_vertex *vertex = &sparse->vertices[member];
        vertex->dual += sparse->clusters[vertex->cluster].shift - sparse->clusters[cluster].shift;
        vertex->cluster = cluster;
    }
}

ta_cluster *ta_blossom_shrink(ta_sparse *sparse, int base_child)
{
    ta_blossom *all = sparse->blossoms;
    int number = sparse->spare_blossom, largest = base_child;
    ta_blossom *blossom = &all[number];
    sparse->spare_blossom = blossom->next;
    *blossom = (ta_blossom){.parent = NOBODY,
                            .base = all[base_child].base,
                            .base_child = base_child,
                            .first_member = all[base_child].first_member};
    EACH_CHILD (child, sparse, number) {
        if (blossom->size)
            sparse->vertices[blossom->last_member].next_member = all[child].first_member;
        blossom->last_member = all[child].last_member;
        blossom->size += all[child].size;
        all[child].parent = number;
        all[all[child].next].previous = child;
        if (all[child].size > all[largest].size)
            largest = child;
    }
    blossom->cluster = all[largest].cluster;
    EACH_CHILD (child, sparse, number)
        if (child != largest)
            move_members(sparse, child, blossom->cluster);
    sparse->clusters[blossom->cluster].blossom = number;
    return &sparse->clusters[blossom->cluster];
}

void ta_blossom_split(ta_sparse *sparse, int blossom)
{
    ta_blossom *all = sparse->blossoms;
    EACH_CHILD (child, sparse, blossom) {
        all[child].parent = NOBODY;
        sparse->clusters[all[child].cluster].blossom = child;
        if (all[child].cluster != all[blossom].cluster)
            move_members(sparse, child, all[child].cluster);
    }
    all[blossom].next = sparse->spare_blossom;
    sparse->spare_blossom = blossom;
}

bool ta_blossom_is_even_forward(const ta_sparse *sparse, int base_child, int child)
{
    bool is_even = true;
    for (; child != base_child; child = sparse->blossoms[child].next)
        is_even = !is_even;
    return is_even;
}

// NOLINTBEGIN(misc-no-recursion): as deep as blossoms nest, in frames of a few words
static void match_with_next(ta_sparse *sparse, int child)
{
    ta_link link = sparse->blossoms[child].to_next;
    ta_blossom_rebase(sparse, child, link.from);
    ta_blossom_rebase(sparse, sparse->blossoms[child].next, link.to);
    sparse->vertices[link.from].mate = link.to;
    sparse->vertices[link.to].mate = link.from;
}

/* From the inside out. In each cycle, the even way between the old base and the new changes its matching. */
void ta_blossom_rebase(ta_sparse *sparse, int blossom, int vertex)
{
    ta_blossom *all = sparse->blossoms;
    if (all[blossom].base == vertex)
        return;
    for (int child = vertex; child != blossom; child = all[child].parent) {
        ta_blossom *around = &all[all[child].parent];
        bool is_forward = ta_blossom_is_even_forward(sparse, around->base_child, child);
        int stop = is_forward ? all[around->base_child].next : child;
        for (int other = is_forward ? all[child].next : around->base_child; other != stop;
             other = all[all[other].next].next)
            match_with_next(sparse, other);
        around->base_child = child;
        around->base = vertex;
    }
}
// NOLINTEND(misc-no-recursion)
