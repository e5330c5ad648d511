/* The commands that change a study's nodes. */
#include <stdlib.h>
#include <strings.h>

#include "server/hall/study/inside.h"

enum { MAX_LABEL_BYTES = 12 };

/* Commits, or after a failure puts everything back. */
static void finish(struct call *call, struct edit *edit, ta_status status, ta_node current)
{
    if (refuse_unless_ok(call, status))
        edit_commit(call, edit, current);
    else
        edit_abandon(edit, player_study(call->player));
}

/* ---- Moves ---- */

static ta_node child_with(const ta_tree *tree, ta_node parent, struct line_move move)
{
    ta_color who;
    ta_node child = ta_tree_first_child(tree, parent);
    while (child && (ta_tree_move(tree, child, &who) != move.point || who != move.who))
        child = ta_tree_next_sibling(tree, child);
    return child;
}

static ta_status write_move(ta_tree *tree, ta_node node, struct line_move move)
{
    char value[3] = {0};
    if (move.point != TA_PASS) {
        value[0] = (char)('a' + ta_point_column(move.point));
        value[1] = (char)('a' + ta_point_row(move.point));
    }
    return ta_tree_set(tree, node, move.who == TA_BLACK ? "B" : "W", value);
}

/* Without control, a seat is good for one move of its colour on the board that everybody sees. */
static bool may_play(struct call *call, const struct study *study, ta_node node,
                     const struct typed_moves *moves)
{
    unsigned powers = study_view_of(study, call->player).powers;
    if (!moves->count)
        return refuse_unless_ok(call, TA_OFF_BOARD);
    bool is_own_move = node == study->card.current && moves->count == 1 &&
                       moves->at->who == study->line.turn && powers & 1U << study->line.turn;
    return powers & POWER_CONTROL || is_own_move || refuse_unless_ok(call, TA_NOT_YOUR_TURN);
}

void run_study_play(struct call *call)
{
    struct study *study = study_given(call, POWER_CONTROL | POWER_SEATED);
    ta_node node = study_node_given(call, study);
    if (!node)
        return;
    struct study_line line;
    struct typed_moves moves;
    line_find(&line, study->nodes.tree, node);
    if (!call_play_moves(call, &line, &moves) || !may_play(call, study, node, &moves))
        return;
    struct edit edit = {.from = node};
    ta_status status = TA_OK;
    for (int i = 0; i < moves.count && status == TA_OK; i++) {
        ta_node known = child_with(study->nodes.tree, node, moves.at[i]);
        node = known ?: edit_add_node(&edit, study, node);
        status = known ? TA_OK : write_move(study->nodes.tree, node, moves.at[i]);
    }
    edit.to = node;
    finish(call, &edit, status, node);
}

/* ---- Set-up ---- */

/* SGF wants no move beside set-up stones, and the moves below a node should keep their meaning. So both get a
 * node of their own. */
static ta_node touch_for_setup(struct edit *edit, struct study *study, ta_node node)
{
    ta_color who;
    *edit = (struct edit){.from = node, .to = node};
    if (ta_tree_move(study->nodes.tree, node, &who) != TA_NO_POINT ||
        ta_tree_first_child(study->nodes.tree, node))
        edit->to = edit_add_node(edit, study, node);
    else
        edit_touch(edit, study, node);
    return edit->to;
}

/* -1, after a refusal, if it is none of them. */
static int choice_given(struct call *call, const char *name, const char *const *choices, int count)
{
    struct buffer list = {0};
    for (int i = 0; i < count; i++)
        if (strcasecmp(call_word(call, name), choices[i]) == 0)
            return i;
    for (int i = 0; i < count; i++)
        buffer_print(&list, "%s%s", i ? ", " : "", choices[i]);
    refuse(call, "bad_argument", "The %s must be one of these: %s.", name, list.bytes);
    buffer_free(&list);
    return -1;
}

static const char *const color_words[] = {[TA_BLACK] = "black", [TA_WHITE] = "white", [TA_NONE] = "empty"};

static ta_point point_given(const struct call *call, const struct study *study)
{
    return ta_point_parse(&study->line.board, call_word(call, "point"));
}

static bool has_stone_without_liberty(const ta_board *board, ta_point placed)
{
    ta_point around[5] = {placed};
    int count = 1 + ta_board_neighbors(board, placed, around + 1);
    for (int i = 0; i < count; i++) {
        ta_points string;
        bool is_free = board->stones[around[i]] == TA_NONE;
        ta_board_string(board, around[i], &string);
        for (int k = 0; k < string.count && !is_free; k++) {
            ta_point next[4];
            for (int n = ta_board_neighbors(board, string.at[k], next); n-- > 0;)
                is_free |= board->stones[next[n]] == TA_NONE;
        }
        if (!is_free)
            return true;
    }
    return false;
}

void run_study_stone(struct call *call)
{
    struct study *study = study_given(call, POWER_CONTROL);
    ta_node node = study_node_given(call, study);
    int color = node ? choice_given(call, "color", color_words, LENGTH(color_words)) : -1;
    ta_point point = (ta_point)(color < 0 ? TA_NO_POINT : point_given(call, study));
    if (color < 0 || !refuse_unless_ok(call, point == TA_NO_POINT ? TA_OFF_BOARD : TA_OK))
        return;
    struct study_line line;
    line_find(&line, study->nodes.tree, node);
    line.board.stones[point] = (uint8_t)color;
    if (color != TA_NONE && has_stone_without_liberty(&line.board, point)) {
        refuse(call, "suicide", "That would leave a stone without a liberty.");
        return;
    }
    struct edit edit;
    node = touch_for_setup(&edit, study, node);
    finish(call, &edit, ta_tree_set_stone(study->nodes.tree, node, point, color), node);
}

void run_study_turn(struct call *call)
{
    struct study *study = study_given(call, POWER_CONTROL);
    ta_node node = study_node_given(call, study);
    int color = node ? choice_given(call, "color", color_words, 2) : -1;
    if (color < 0)
        return;
    struct edit edit;
    node = touch_for_setup(&edit, study, node);
    finish(call, &edit, ta_tree_set(study->nodes.tree, node, "PL", color == TA_BLACK ? "B" : "W"), node);
}

/* ---- Marks and comments ---- */

static struct edit edit_of(const struct study *study, ta_node node)
{
    struct edit edit = {.from = node, .to = node};
    edit_touch(&edit, study, node);
    return edit;
}

void run_study_mark(struct call *call)
{
    static const char *const marks[] = {
        [TA_MARK_NONE] = "none",   [TA_MARK_CIRCLE] = "circle",     [TA_MARK_SQUARE] = "square",
        [TA_MARK_CROSS] = "cross", [TA_MARK_TRIANGLE] = "triangle", [TA_MARK_SELECTED] = "selected",
        [TA_MARK_LABEL] = "label"};
    struct study *study = study_given(call, POWER_CONTROL);
    ta_node node = study_node_given(call, study);
    int mark = node ? choice_given(call, "mark", marks, LENGTH(marks)) : -1;
    const char *label = call_word(call, "label");
    if (mark == TA_MARK_LABEL && (!label || strlen(label) > MAX_LABEL_BYTES))
        refuse(call, "bad_argument", "A label needs a short text, such as A or 12.");
    struct buffer passed = {0};
    if (mark >= 0 && !call->is_answered &&
        (mark != TA_MARK_LABEL || call_may_write_text(call, label, &passed))) {
        struct edit edit = edit_of(study, node);
        finish(call, &edit,
               ta_tree_set_mark(study->nodes.tree, node, point_given(call, study), mark, passed.bytes),
               study->card.current);
    }
    buffer_free(&passed);
}

/* A command is one line, and loses the blanks at its ends. So \n is a line break, \s a blank, and \\ a
 * backslash. */
static void unescape(const char *text, struct buffer *comment)
{
    for (; *text; text++) {
        bool is_escape = *text == '\\' && text[1] && strchr("ns\\", text[1]);
        text += is_escape;
        buffer_add(comment, !is_escape || *text == '\\' ? text : *text == 'n' ? "\n" : " ", 1);
    }
}

static void write_comment(struct call *call, bool keeps_old)
{
    struct study *study = study_given(call, POWER_CONTROL);
    ta_node node = study_node_given(call, study);
    if (!node)
        return;
    struct buffer comment = {0}, typed = {0};
    for (int i = 0; keeps_old && ta_tree_value(study->nodes.tree, node, "C", i); i++)
        buffer_print(&comment, "%s%s", i ? "\n" : "", ta_tree_value(study->nodes.tree, node, "C", i));
    unescape(call_word(call, "text") ?: "", &typed);
    if (call_may_write_text(call, typed.bytes ?: "", &comment)) {
        struct edit edit = edit_of(study, node);
        finish(call, &edit, ta_tree_set(study->nodes.tree, node, "C", comment.length ? comment.bytes : NULL),
               study->card.current);
    }
    buffer_free(&typed);
    buffer_free(&comment);
}

void run_study_comment(struct call *call)
{
    write_comment(call, false);
}

void run_study_append(struct call *call)
{
    write_comment(call, true);
}

/* ---- Variations ---- */

void run_study_promote(struct call *call)
{
    struct study *study = study_given(call, POWER_CONTROL);
    ta_node node = study_node_given(call, study);
    if (!node)
        return;
    const ta_tree *tree = study->nodes.tree;
    struct edit edit = {.from = node, .to = node};
    for (; node != TA_ROOT; node = ta_tree_parent(tree, node)) {
        ta_node first = ta_tree_first_child(tree, ta_tree_parent(tree, node));
        if (first == node)
            continue;
        edit_touch(&edit, study, node);
        struct node_image moved = edit.before.at[edit.before.count - 1];
        moved.rank = nodes_rank(&study->nodes, first) - 1;
        ASSERT_OK(nodes_put(&study->nodes, &moved));
    }
    edit_commit(call, &edit, study->card.current);
}

void run_study_delete(struct call *call)
{
    struct study *study = study_given(call, POWER_CONTROL);
    ta_node top = study_node_given(call, study);
    if (!top || !refuse_unless_ok(call, top == TA_ROOT ? TA_BAD_NODE : TA_OK))
        return;
    const ta_tree *tree = study->nodes.tree;
    struct edit edit = {.from = top, .to = ta_tree_parent(tree, top)};
    for (ta_node node = top; node; node = ta_tree_walk(tree, node, top))
        edit_touch(&edit, study, node);
    for (int i = 0; i < edit.before.count; i++)
        nodes_put(&study->nodes, &(struct node_image){edit.before.at[i].node});
    edit_commit(call, &edit, ta_tree_has(tree, study->card.current) ? study->card.current : edit.to);
}
