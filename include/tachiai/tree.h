/* A game record as a tree: variations, set-up stones, marks and comments, read from SGF, GIB, NGF or UGF.
 *
 * A node holds SGF's properties, such as "B" or "C", each with one or more values. A value is plain text,
 * without SGF's escapes and with \n for a line break. Properties that the library does not know are kept.
 * A node's first child continues its line, and the others are variations.
 *
 * A function that is given a node which the tree does not have fails with TA_BAD_NODE, or else answers as for
 * a node that is empty and alone. One that adds anything can fail with TA_TREE_FULL or TA_NO_MEMORY. Text
 * that is returned lasts until its node is next changed. Nothing here recurses. */
#ifndef TACHIAI_TREE_H
#define TACHIAI_TREE_H

#include <tachiai/sgf.h>

TA_BEGIN_DECLS

enum {
    TA_TREE_MAX_NODES = 500000,
    TA_TREE_MAX_BYTES = 64 << 20, /* of memory for all properties and values */
    TA_TREE_MAX_PROPERTIES = 256, /* in one node */
    TA_TREE_NAME_SIZE = 32,       /* of a property, with its NUL */
};

typedef struct ta_tree ta_tree;

/* A node keeps its number through every edit, and ta_tree_add never gives a number twice. */
typedef int32_t ta_node;
enum { TA_NO_NODE = 0, TA_ROOT = 1 };

/* Makes a tree with only a root. Fails with TA_BAD_SIZE. */
ta_status ta_tree_new(int width, int height, ta_tree **tree);

/* Takes NULL too. */
void ta_tree_free(ta_tree *tree);

/* ---- Reading and writing ---- */

typedef enum {
    TA_WHOLE_TREE,
    TA_MAIN_LINE, /* without the variations, and with SGF's RE as it was written */
} ta_tree_extent;

typedef enum { TA_FORMAT_NONE, TA_FORMAT_SGF, TA_FORMAT_GIB, TA_FORMAT_NGF, TA_FORMAT_UGF } ta_record_format;

/* Of the game that ta_sgf_find finds. */
ta_record_format ta_record_format_at(const char *text, size_t length, size_t offset);

/* Reads the next game of a UTF-8 text, and moves `*offset` as ta_sgf_read does. What a dialect writes in its
 * own way is put as FF[4] has it. Moves are not checked. Fails with TA_BAD_RECORD, also for a record beyond
 * the limits, or with TA_NO_MEMORY; `error` is then filled, and `*tree` is NULL. */
ta_status ta_tree_read(const char *text, size_t length, size_t *offset, ta_tree_extent extent, ta_tree **tree,
                       ta_sgf_error *error);

/* What was assumed in reading, or left out: a sentence in printable ASCII for each `index` from 0, and then
 * NULL. Show them to the user. */
const char *ta_tree_note(const ta_tree *tree, int index);

/* Writes it all as FF[4] in UTF-8. The buffer is filled as by ta_sgf_write. */
size_t ta_tree_write(const ta_tree *tree, char *text, size_t size);

/* One node's properties, such as ";B[pd]C[Good.]", for a host that stores or sends nodes singly. */
size_t ta_tree_write_node(const ta_tree *tree, ta_node node, char *text, size_t size);

/* Replaces a node's properties by those that ta_tree_write_node wrote. Fails with TA_BAD_RECORD if the text
 * is not one node. After any failure the node is as it was. */
ta_status ta_tree_read_node(ta_tree *tree, ta_node node, const char *text, size_t length);

/* ---- Nodes ---- */

int ta_tree_node_count(const ta_tree *tree);
bool ta_tree_has(const ta_tree *tree, ta_node node);

/* Each gives TA_NO_NODE where there is none. */
ta_node ta_tree_parent(const ta_tree *tree, ta_node node);
ta_node ta_tree_first_child(const ta_tree *tree, ta_node node);
ta_node ta_tree_next_sibling(const ta_tree *tree, ta_node node);

/* The next node in the order of the file, among `top` and those below it. Parents come before children. */
ta_node ta_tree_walk(const ta_tree *tree, ta_node node, ta_node top);

/* Adds an empty node as the last child of `parent`. */
ta_status ta_tree_add(ta_tree *tree, ta_node parent, ta_node *node);

/* Adds an empty node under a number of the host's choice, to load a stored tree or undo a deletion. It goes
 * before the child `before`, or last for TA_NO_NODE. The number must be positive and not in use. */
ta_status ta_tree_insert(ta_tree *tree, ta_node node, ta_node parent, ta_node before);

/* Puts a node before its sibling `before`, or last for TA_NO_NODE. */
ta_status ta_tree_reorder(ta_tree *tree, ta_node node, ta_node before);

/* Makes the main line go through the node. */
ta_status ta_tree_promote(ta_tree *tree, ta_node node);

/* Deletes a node with all that is below it. The root is refused with TA_BAD_NODE. */
ta_status ta_tree_delete(ta_tree *tree, ta_node node);

/* ---- Properties ---- */

/* The name of a node's property, for each `index` from 0, and then NULL. */
const char *ta_tree_property(const ta_tree *tree, ta_node node, int index);

/* A property's value, for each `index` from 0, and then NULL. */
const char *ta_tree_value(const ta_tree *tree, ta_node node, const char *property, int index);

/* Gives the property this one value, or removes it for NULL. Fails with TA_BAD_PROPERTY if the name is not
 * capitals; if it is GM, FF, CA or SZ, which the tree writes itself; or for an RE that FF[4] does not have.
 * After any failure the node is as it was. */
ta_status ta_tree_set(ta_tree *tree, ta_node node, const char *property, const char *value);

/* Likewise, but keeps the values that the property has. */
ta_status ta_tree_append(ta_tree *tree, ta_node node, const char *property, const char *value);

/* ---- Moves, stones and marks. Those that take a point fail with TA_OFF_BOARD ---- */

/* The node's move, which may be TA_PASS. TA_NO_POINT and TA_NONE if it has none that is on the board. */
ta_point ta_tree_move(const ta_tree *tree, ta_node node, ta_color *who);

/* Finds the child of `parent` that has this move, or adds it as the last. Whether the move is legal is for
 * the host to ask of the board. */
ta_status ta_tree_play(ta_tree *tree, ta_node parent, ta_color who, ta_point point, ta_node *node);

/* Sets a stone up in the node, or clears the point for TA_NONE. FF[4] wants no move in such a node. */
ta_status ta_tree_set_stone(ta_tree *tree, ta_node node, ta_point point, ta_color color);

typedef enum {
    TA_MARK_NONE,
    TA_MARK_CIRCLE,
    TA_MARK_SQUARE,
    TA_MARK_TRIANGLE,
    TA_MARK_CROSS,
    TA_MARK_SELECTED,
    TA_MARK_LABEL, /* a letter, a number or any short text */
} ta_mark;

/* The mark on a point. `*label` is its text, or NULL if it is no label. */
ta_mark ta_tree_mark(const ta_tree *tree, ta_node node, ta_point point, const char **label);

/* Replaces the point's mark. Only TA_MARK_LABEL reads `label`. Fails with TA_BAD_PROPERTY for no such mark.
 */
ta_status ta_tree_set_mark(ta_tree *tree, ta_node node, ta_point point, ta_mark mark, const char *label);

/* ---- Positions. These fail as ta_sgf_replay does, or with TA_BAD_RECORD for a value that is no point ----
 */

/* The one that the root's RU names, or Japanese. It decides whether a suicide is legal. */
ta_rule_set ta_tree_rule_set(const ta_tree *tree);

/* The board before the root. */
void ta_tree_empty_board(const ta_tree *tree, ta_board *board);

/* Takes the position of the node's parent to the node's. After a failure the board may be changed in part. */
ta_status ta_tree_apply(const ta_tree *tree, ta_node node, ta_board *board, ta_sgf_error *error);

/* The position at a node, played out from the root. It can also fail with TA_NO_MEMORY. */
ta_status ta_tree_position(const ta_tree *tree, ta_node node, ta_board *board, ta_sgf_error *error);

/* The main line, for ta_sgf_replay, which is what checks its moves. */
ta_status ta_tree_main_line(const ta_tree *tree, ta_sgf_record *record, ta_sgf_error *error);

TA_END_DECLS
#endif
