/* The nodes of a tree, and their order. */
#include <stdlib.h>

#include "core/record/tree_state.h"

enum { FIRST_BUCKET_COUNT = 64 };

static struct node **bucket_of(const ta_tree *tree, ta_node number)
{
    return &tree->buckets[number & (tree->bucket_count - 1)];
}

struct node *ta_tree_find(const ta_tree *tree, ta_node number)
{
    struct node *node = *bucket_of(tree, number);
    while (node && node->number != number)
        node = node->next_in_bucket;
    return node;
}

static void put_in_bucket(ta_tree *tree, struct node *node)
{
    node->next_in_bucket = *bucket_of(tree, node->number);
    *bucket_of(tree, node->number) = node;
}

static bool add_buckets(ta_tree *tree)
{
    int old_count = tree->bucket_count, count = old_count ? 2 * old_count : FIRST_BUCKET_COUNT;
    struct node **old = tree->buckets, **buckets = calloc(count, sizeof(struct node *));
    if (!buckets)
        return false;
    tree->buckets = buckets;
    tree->bucket_count = count;
    for (int i = 0; i < old_count; i++)
        for (struct node *node = old[i], *next; node; node = next) {
            next = node->next_in_bucket;
            put_in_bucket(tree, node);
        }
    free(old);
    return true;
}

static struct node *make_node(ta_tree *tree, ta_node number)
{
    bool has_room = tree->node_count < tree->bucket_count || add_buckets(tree);
    struct node *node = has_room ? calloc(1, sizeof *node) : NULL;
    if (!node)
        return NULL;
    node->number = number;
    put_in_bucket(tree, node);
    tree->node_count++;
    tree->highest = number > tree->highest ? number : tree->highest;
    return node;
}

static void free_node(ta_tree *tree, struct node *node)
{
    struct node **link = bucket_of(tree, node->number);
    while (*link != node)
        link = &(*link)->next_in_bucket;
    *link = node->next_in_bucket;
    tree->node_count--;
    ta_tree_free_properties(tree, &node->properties);
    free(node);
}

static void attach(struct node *node, struct node *parent, struct node *before)
{
    node->parent = parent;
    node->next = before;
    node->previous = before ? before->previous : parent->last_child;
    *(node->previous ? &node->previous->next : &parent->first_child) = node;
    *(before ? &before->previous : &parent->last_child) = node;
}

static void detach(struct node *node)
{
    *(node->previous ? &node->previous->next : &node->parent->first_child) = node->next;
    *(node->next ? &node->next->previous : &node->parent->last_child) = node->previous;
}

ta_status ta_tree_new(int width, int height, ta_tree **tree)
{
    *tree = NULL;
    if (ta_board_init(&(ta_board){0}, width, height) != TA_OK)
        return TA_BAD_SIZE;
    ta_tree *made = calloc(1, sizeof *made);
    if (!made || !make_node(made, TA_ROOT)) {
        ta_tree_free(made);
        return TA_NO_MEMORY;
    }
    made->width = width;
    made->height = height;
    *tree = made;
    return TA_OK;
}

void ta_tree_free(ta_tree *tree)
{
    if (!tree)
        return;
    for (int i = 0; i < tree->bucket_count; i++)
        for (struct node *node = tree->buckets[i], *next; node; node = next) {
            next = node->next_in_bucket;
            free_node(tree, node);
        }
    free(tree->buckets);
    free(tree);
}

int ta_tree_node_count(const ta_tree *tree)
{
    return tree->node_count;
}

bool ta_tree_has(const ta_tree *tree, ta_node node)
{
    return ta_tree_find(tree, node);
}

static ta_node number_of(const struct node *node)
{
    return node ? node->number : TA_NO_NODE;
}

ta_node ta_tree_parent(const ta_tree *tree, ta_node node)
{
    const struct node *found = ta_tree_find(tree, node);
    return found ? number_of(found->parent) : TA_NO_NODE;
}

ta_node ta_tree_first_child(const ta_tree *tree, ta_node node)
{
    const struct node *found = ta_tree_find(tree, node);
    return found ? number_of(found->first_child) : TA_NO_NODE;
}

ta_node ta_tree_next_sibling(const ta_tree *tree, ta_node node)
{
    const struct node *found = ta_tree_find(tree, node);
    return found ? number_of(found->next) : TA_NO_NODE;
}

ta_node ta_tree_walk(const ta_tree *tree, ta_node node, ta_node top)
{
    const struct node *at = ta_tree_find(tree, node);
    if (at && at->first_child)
        return at->first_child->number;
    for (; at && at->number != top; at = at->parent)
        if (at->next)
            return at->next->number;
    return TA_NO_NODE;
}

ta_status ta_tree_insert(ta_tree *tree, ta_node node, ta_node parent, ta_node before)
{
    struct node *above = ta_tree_find(tree, parent);
    if (!above || node <= 0 || ta_tree_has(tree, node) || (before && ta_tree_parent(tree, before) != parent))
        return TA_BAD_NODE;
    if (tree->node_count == TA_TREE_MAX_NODES)
        return TA_TREE_FULL;
    struct node *made = make_node(tree, node);
    if (!made)
        return TA_NO_MEMORY;
    attach(made, above, ta_tree_find(tree, before));
    return TA_OK;
}

ta_status ta_tree_add(ta_tree *tree, ta_node parent, ta_node *node)
{
    ta_status status = tree->highest == INT32_MAX
                           ? TA_TREE_FULL
                           : ta_tree_insert(tree, tree->highest + 1, parent, TA_NO_NODE);
    *node = status == TA_OK ? tree->highest : TA_NO_NODE;
    return status;
}

static void put_before(struct node *node, struct node *before)
{
    if (node != before) {
        detach(node);
        attach(node, node->parent, before);
    }
}

ta_status ta_tree_reorder(ta_tree *tree, ta_node node, ta_node before)
{
    ta_node parent = ta_tree_parent(tree, node);
    if (!parent || (before && ta_tree_parent(tree, before) != parent))
        return TA_BAD_NODE;
    put_before(ta_tree_find(tree, node), ta_tree_find(tree, before));
    return TA_OK;
}

ta_status ta_tree_promote(ta_tree *tree, ta_node node)
{
    struct node *at = ta_tree_find(tree, node);
    if (!at)
        return TA_BAD_NODE;
    for (; at->parent; at = at->parent)
        put_before(at, at->parent->first_child);
    return TA_OK;
}

ta_status ta_tree_delete(ta_tree *tree, ta_node node)
{
    struct node *at = ta_tree_find(tree, node);
    if (!at || !at->parent)
        return TA_BAD_NODE;
    for (const struct node *above = at->parent; at != above;) {
        while (at->first_child)
            at = at->first_child;
        struct node *leaf = at;
        at = leaf->parent;
        detach(leaf);
        free_node(tree, leaf);
    }
    return TA_OK;
}

const char *ta_tree_note(const ta_tree *tree, int index)
{
    return index >= 0 && index < tree->note_count ? tree->notes[index].text : NULL;
}
