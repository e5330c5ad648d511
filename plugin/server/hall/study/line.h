/* The position at a node, and the moves that lead to it.
 *
 * Records from elsewhere have illegal moves, and a change of set-up stones can make later moves so. Every
 * node has a position all the same: such a stone replaces what was on its point, and a suicide is taken off.
 * The page's study/position.js does likewise. */
#pragma once

#include "server/hall/study/nodes.h"

struct line_move {
    ta_point point; /* or TA_PASS */
    uint8_t who;
};

/* A plain value. */
struct study_line {
    ta_node node;
    ta_board start; /* after the last node that set stones up or broke a rule; so `moves` are all legal */
    struct line_move moves[MAX_STUDY_DEPTH + 1];
    int move_count;
    ta_board board;
    ta_color turn;
    ta_color recorded_turn; /* which the node hands down, whereas `turn` also heeds the move that follows */
    ta_point last;          /* the node's own move, or TA_NO_POINT */
    int move_number;        /* from the root */
};

/* Takes time for the length of the line, whatever the size of the tree. */
void line_find(struct study_line *line, const ta_tree *tree, ta_node node);

/* Goes on to a child of its node. */
void line_follow(struct study_line *line, const ta_tree *tree, ta_node node);

/* Adds a move, which leaves `node` as it is. Fails as ta_board_play does, or with TA_TREE_FULL. */
ta_status line_play(struct study_line *line, ta_color who, ta_point point);

/* The root's, or 0. */
double tree_komi(const ta_tree *tree);
