#include "server/hall/study/nodes.h"

#include <stdlib.h>

#include "server/base/invariant.h"
#include "server/base/memory.h"

struct place {
    int rank, depth, branch_count;
    ta_node parent;
    size_t bytes;
};

void images_add(struct images *images, struct node_image image)
{
    if (images->count == images->capacity) {
        images->capacity = 2 * images->capacity + 1;
        images->at = must(realloc(images->at, images->capacity * sizeof image));
    }
    images->at[images->count++] = image;
    images->bytes += sizeof image + (image.text ? strlen(image.text) : 0);
}

void images_free(struct images *images)
{
    for (int i = 0; i < images->count; i++)
        free(images->at[i].text);
    free(images->at);
    *images = (struct images){0};
}

static struct place *place_of(const struct nodes *nodes, ta_node node)
{
    return node ? map_get(&nodes->places, node) : NULL;
}

static struct place *add_place(struct nodes *nodes, ta_node node, ta_node parent)
{
    struct place *place = NEW(struct place), *above = place_of(nodes, parent);
    place->parent = parent;
    if (above) {
        place->depth = above->depth + 1;
        above->branch_count++;
    }
    map_put(&nodes->places, node, place);
    nodes->highest = node > nodes->highest ? node : nodes->highest;
    return place;
}

static void remove_place(struct nodes *nodes, ta_node node)
{
    struct place *place = place_of(nodes, node), *above = place ? place_of(nodes, place->parent) : NULL;
    if (!place)
        return;
    if (above)
        above->branch_count--;
    nodes->bytes -= place->bytes;
    map_remove(&nodes->places, node);
    free(place);
}

void nodes_weigh(struct nodes *nodes, ta_node node)
{
    struct place *place = place_of(nodes, node);
    nodes->bytes -= place->bytes;
    place->bytes = ta_tree_write_node(nodes->tree, node, NULL, 0);
    nodes->bytes += place->bytes;
}

struct nodes nodes_of_tree(ta_tree *tree)
{
    struct nodes nodes = {tree};
    for (ta_node node = TA_ROOT; node; node = ta_tree_walk(tree, node, TA_ROOT)) {
        struct place *place = add_place(&nodes, node, ta_tree_parent(tree, node));
        place->rank = place->parent ? place_of(&nodes, place->parent)->branch_count : 0;
        nodes_weigh(&nodes, node);
    }
    return nodes;
}

void nodes_free(struct nodes *nodes)
{
    for (ta_node node = TA_ROOT; nodes->tree && node; node = ta_tree_walk(nodes->tree, node, TA_ROOT))
        free(place_of(nodes, node));
    map_free(&nodes->places);
    ta_tree_free(nodes->tree);
    *nodes = (struct nodes){0};
}

int nodes_rank(const struct nodes *nodes, ta_node node)
{
    return place_of(nodes, node)->rank;
}

size_t nodes_bytes_of(const struct nodes *nodes, ta_node node)
{
    return place_of(nodes, node)->bytes;
}

struct node_image nodes_image(const struct nodes *nodes, ta_node node)
{
    const struct place *place = place_of(nodes, node);
    if (!place)
        return (struct node_image){node};
    char *text = allocate(place->bytes + 1);
    ta_tree_write_node(nodes->tree, node, text, place->bytes + 1);
    return (struct node_image){node, place->parent, place->rank, text};
}

static ta_node sibling_after(const struct nodes *nodes, const struct node_image *image)
{
    ta_node sibling = ta_tree_first_child(nodes->tree, image->parent);
    while (sibling && (sibling == image->node || nodes_rank(nodes, sibling) <= image->rank))
        sibling = ta_tree_next_sibling(nodes->tree, sibling);
    return sibling;
}

ta_status nodes_put(struct nodes *nodes, const struct node_image *image)
{
    ta_node node = image->node;
    if (!image->text) {
        ta_tree_delete(nodes->tree, node); /* it may have gone with its parent */
        remove_place(nodes, node);
        return TA_OK;
    }
    struct place *place = place_of(nodes, node);
    ta_status status = TA_OK;
    if (!place)
        status = ta_tree_insert(nodes->tree, node, image->parent, sibling_after(nodes, image));
    else if (place->rank != image->rank)
        status = ta_tree_reorder(nodes->tree, node, sibling_after(nodes, image));
    if (status != TA_OK)
        return status;
    place = place ?: add_place(nodes, node, image->parent);
    place->rank = image->rank;
    status = ta_tree_read_node(nodes->tree, node, image->text, strlen(image->text));
    nodes_weigh(nodes, node);
    return status;
}

bool nodes_check(const struct nodes *nodes, ta_node node, struct phrase *excess)
{
    const struct place *place = place_of(nodes, node), *above = place_of(nodes, place->parent);
    if (ta_tree_node_count(nodes->tree) > MAX_STUDY_NODES)
        *excess = phrase_print("A study can have %d moves, counting all variations.", MAX_STUDY_NODES);
    else if (nodes->bytes > MAX_STUDY_BYTES)
        *excess =
            phrase_print("A study can hold %d MiB of moves, marks and comments.", MAX_STUDY_BYTES >> 20);
    else if (place->bytes > MAX_NODE_BYTES)
        *excess = phrase_print("One move can have %d KiB of marks and comments.", MAX_NODE_BYTES >> 10);
    else if (place->depth > MAX_STUDY_DEPTH)
        *excess = phrase_print("A line of a study can be %d moves long.", MAX_STUDY_DEPTH);
    else if (above && above->branch_count > MAX_BRANCHES)
        *excess = phrase_print("One position can have %d variations.", MAX_BRANCHES);
    else
        return true;
    return false;
}
