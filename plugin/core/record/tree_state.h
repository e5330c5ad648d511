/* What a tree is made of. */
#pragma once

#include <tachiai/tree.h>

#include "core/fields.h"
#include "core/record/span.h"

struct value {
    char *text;
    size_t offset;    /* in the text that it was read from, or 0 */
    int plain_colons; /* those that were escaped, before any that parts the value in two */
};

struct property {
    char name[TA_TREE_NAME_SIZE];
    struct value *values; /* at least one */
    int count, capacity;
};

struct properties {
    struct property *at;
    int count;
};

struct node {
    ta_node number;
    struct node *parent, *first_child, *last_child, *previous, *next;
    struct node *next_in_bucket;
    struct properties properties;
};

enum { MAX_NOTES = 24 }; /* more than any format has kinds of note, and each kind is said once */

struct ta_tree {
    int width, height;
    struct node **buckets; /* by the low bits of a node's number */
    int bucket_count, node_count;
    ta_node highest;
    size_t bytes;

    int note_count;
    struct {
        const char *format;
        char text[TA_SGF_MESSAGE_SIZE];
    } notes[MAX_NOTES];
};

#define EACH_NODE(node, tree) for (ta_node node = TA_ROOT; node; (node) = ta_tree_walk(tree, node, TA_ROOT))
#define EACH_MAIN_NODE(node, tree)                                                                           \
    for (ta_node node = TA_ROOT; node; (node) = ta_tree_first_child(tree, node))

/* Each is NULL if there is none. */
struct node *ta_tree_find(const ta_tree *tree, ta_node number);
struct property *ta_tree_find_property(const ta_tree *tree, ta_node node, const char *name);

/* Trimmed. Where a file repeats a property, its last word counts. */
ta_span ta_tree_last_value(const ta_tree *tree, ta_node node, const char *name);

/* GM, FF, CA and SZ, which no node holds. */
bool ta_property_is_implied(const char *name);

/* Appends a value, and takes over its text even if that fails. A text of NULL is TA_NO_MEMORY. */
ta_status ta_tree_adopt(ta_tree *tree, ta_node node, const char *name, struct value value);

/* Removing the last value removes the property, and moves those after it. */
void ta_tree_remove_value(ta_tree *tree, ta_node node, struct property *property, int index);
void ta_tree_free_properties(ta_tree *tree, struct properties *properties);

/* A copy with a NUL after it and none inside, or NULL. */
char *ta_span_copy(ta_span span);

/* ---- Points, as SGF writes them ---- */

enum { POINT_VALUE_SIZE = 3 };

/* By ta_color. */
static const char *const move_properties[] = {"B", "W"};
static const char *const setup_properties[] = {"AB", "AW", "AE"};

struct block {
    ta_point first, last; /* the upper left and the lower right */
};

#define EACH_IN_BLOCK(point, block)                                                                          \
    for (ta_point point = (block).first; (point) <= (block).last; (point) = point_after_in(block, point))

static inline ta_point point_after_in(struct block block, ta_point point)
{
    bool ends_row = ta_point_column(point) == ta_point_column(block.last);
    return (ta_point)(ends_row ? ta_point_at(ta_point_column(block.first), ta_point_row(point) + 1)
                               : point + 1);
}

bool ta_tree_contains(const ta_tree *tree, ta_point point);
char *ta_point_value(ta_point point, char text[POINT_VALUE_SIZE]);

/* TA_PASS in any spelling, TA_NO_POINT, or a point, which may be off this tree's board. */
ta_point ta_tree_read_move(const ta_tree *tree, const char *value);

/* "dd" or "aa:cc". */
bool ta_block_read(const char *value, struct block *block);

/* Whether a property of the node lists the point. */
bool ta_tree_lists(const ta_tree *tree, ta_node node, const char *name, ta_point point);

/* Fills `error` and returns false. */
#define SGF_FAIL(error, at, ...)                                                                             \
    (ta_pen_print(&(ta_pen){.text = (error)->message, .size = TA_SGF_MESSAGE_SIZE}, __VA_ARGS__),            \
     (error)->offset = (at), false)
