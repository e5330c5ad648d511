/* A study's tree, with what it takes to store, send and restore its nodes one at a time. It knows nothing of
 * the hall, so any thread can build one. */
#pragma once

#include <tachiai/tree.h>

#include "server/base/map.h"
#include "server/base/phrase.h"

enum {
    MAX_STUDY_NODES = 50000,
    MAX_STUDY_BYTES = 4 << 20, /* of its nodes as SGF */
    MAX_NODE_BYTES = 64 << 10,
    MAX_STUDY_DEPTH = 2000, /* nodes in one line. A position is played out from the root */
    MAX_BRANCHES = 500,     /* from one node */
};

/* All that there is to say of one node. */
struct node_image {
    ta_node node, parent;
    int rank;   /* siblings stand in the order of their ranks, so a change of order touches one node */
    char *text; /* as ta_tree_write_node gives it; NULL for a node that is not there */
};

/* Parents come before their children. All zeros is empty. */
struct images {
    struct node_image *at;
    int count, capacity;
    size_t bytes;
};

void images_add(struct images *images, struct node_image image); /* which takes over the text */
void images_free(struct images *images);

struct nodes {
    ta_tree *tree;
    struct map places; /* by node */
    size_t bytes;
    ta_node highest; /* that has ever been used. The number of a deleted node is not given again */
};

/* Takes over a tree whose nodes have no ranks yet. */
struct nodes nodes_of_tree(ta_tree *tree);
void nodes_free(struct nodes *nodes);

int nodes_rank(const struct nodes *nodes, ta_node node);
size_t nodes_bytes_of(const struct nodes *nodes, ta_node node);

/* The caller frees its text. */
struct node_image nodes_image(const struct nodes *nodes, ta_node node);

/* Makes a node what its image says, whether that adds, changes, moves or deletes it. Deleting takes the nodes
 * below it too, and their images must follow. Fails as ta_tree_insert and ta_tree_read_node do. */
ta_status nodes_put(struct nodes *nodes, const struct node_image *image);

/* Follow every direct change of a node's properties with this. */
void nodes_weigh(struct nodes *nodes, ta_node node);

/* False, with the reason, if the node or the whole study is beyond a limit. */
bool nodes_check(const struct nodes *nodes, ta_node node, struct phrase *excess);
