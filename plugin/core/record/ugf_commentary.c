/* The variations, comments and labels of UGF: [Figure] in commented games, and [ReviewNode] with
 * [ReviewComment] in reviews. */
#include <stdlib.h>

#include "common/util.h"
#include "core/record/ugf.h"

enum { MAX_FIGURES = 1000 };

/* So that what branches from the game's last move does not become its continuation. */
static void end_game_before_branch(const struct ugf *ugf, ta_node parent)
{
    if (parent == ugf->last && parent != TA_ROOT && !ta_tree_first_child(ugf->reading->tree, parent))
        ta_reading_node(ugf->reading, parent);
}

/* Comments keep their empty lines, but begin and end with none. */
static void add_comment_line(struct reading *reading, ta_node node, ta_span line, int *empty_lines)
{
    if (!line.length) {
        ++*empty_lines;
        return;
    }
    for (; *empty_lines > 0; --*empty_lines)
        if (ta_tree_value(reading->tree, node, "C", 0))
            ta_reading_value(reading, node, "C", span_of(""));
    ta_reading_text(reading, node, "C", line);
}

/* ---- Figures ---- */

/* ".#,6,16,A" */
static void read_label(const struct ugf *ugf, ta_node node, ta_span fields)
{
    struct reading *reading = ugf->reading;
    int column = ta_span_number(ta_span_field(&fields, ',')),
        row = ta_span_number(ta_span_field(&fields, ','));
    if (column < 1 || column > reading->tree->width || row < 1 || row > reading->tree->height) {
        ta_reading_note(reading, "A label that is not on the board is left out.");
        return;
    }
    char point[POINT_VALUE_SIZE], *label = ta_span_copy(fields);
    ta_point_value(ta_point_at(column - 1, ugf->counts_from_bottom ? reading->tree->height - row : row - 1),
                   point);
    size_t size = sizeof "aa:" + fields.length;
    ta_pen pen = {.text = label ? malloc(size) : NULL, .size = size};
    if (pen.text)
        ta_pen_print(&pen, "%s:%s", point, label);
    ta_reading_check(reading, ta_tree_adopt(reading->tree, node, "LB", (struct value){pen.text}));
    free(label);
}

/* Up to ".EndText". */
static void read_text(const struct ugf *ugf, ta_node node, ta_span *rest)
{
    for (int empty_lines = 0; rest->length && ugf->reading->status == TA_OK;) {
        ta_span line = ta_reading_line(ugf->reading, rest);
        if (ta_span_skip(&line, ".EndText"))
            return;
        if (ta_span_skip(&line, ".#,"))
            read_label(ugf, node, line);
        else
            add_comment_line(ugf->reading, node, line, &empty_lines);
    }
}

static ta_node node_of_move(const struct ugf *ugf, int move)
{
    if (move < 0 || TA_ROOT + move > ugf->last)
        ta_reading_note(ugf->reading,
                        "A comment or a figure names a move that the game lacks. It is put at the nearest.");
    return min_int(TA_ROOT + max_int(move, 0), ugf->last);
}

/* A figure lists the whole position that it starts from. Mostly the game had it, a little before the move
 * that the figure is about. Otherwise it is set up there. Returns the parent of the figure's first move. */
static ta_node branch_for(const struct ugf *ugf, ta_node about, const ta_board *start, bool has_moves)
{
    struct reading *reading = ugf->reading;
    ta_board board;
    ta_node same = TA_NO_NODE;
    ta_tree_empty_board(reading->tree, &board);
    bool is_empty = memcmp(board.stones, start->stones, sizeof board.stones) == 0;
    for (ta_node node = TA_ROOT; node <= min_int(about, TA_SGF_MAX_STEPS); node++) {
        if (ta_tree_apply(reading->tree, node, &board, &(ta_sgf_error){0}) != TA_OK) {
            about = max_int(node - 1, TA_ROOT);
            break;
        }
        if (memcmp(board.stones, start->stones, sizeof board.stones) == 0 && (!is_empty || node == TA_ROOT))
            same = node;
    }
    ta_node parent = same ?: min_int(about, TA_SGF_MAX_STEPS);
    end_game_before_branch(ugf, parent);
    if (same && has_moves)
        return same;
    ta_node node = ta_reading_node(reading, parent);
    EACH_POINT (point, &board) {
        char text[POINT_VALUE_SIZE];
        if (!same && board.stones[point] != start->stones[point])
            ta_reading_text(reading, node, setup_properties[start->stones[point]],
                            span_of(ta_point_value(point, text)));
    }
    return node;
}

/* ".Fig,45,1,1,19,19,title,11,0": the move, the part of the board that is shown, and more. */
static void read_figure(const struct ugf *ugf, ta_span fields, ta_span *rest)
{
    struct reading *reading = ugf->reading;
    ta_node about = node_of_move(ugf, ta_span_number(ta_span_field(&fields, ','))), node = TA_NO_NODE;
    ta_node first = reading->tree->highest + 1;
    for (int i = 0; i < 4; i++)
        ta_span_field(&fields, ',');
    ta_board start;
    ta_tree_empty_board(reading->tree, &start);
    ta_color to_move = TA_BLACK;
    while (rest->length && reading->status == TA_OK) {
        ta_span line = ta_reading_line(reading, rest);
        struct ugf_stone stone;
        if (ta_span_skip(&line, ".EndFig"))
            break;
        if (ta_span_skip(&line, ".Text")) {
            node = node ?: branch_for(ugf, about, &start, false);
            read_text(ugf, node, rest);
        } else if (line.length && *line.at != '.' && ta_ugf_read_stone(ugf, line, to_move, &stone)) {
            if (stone.is_move)
                node = ta_reading_move(reading, node ?: branch_for(ugf, about, &start, true), stone.color,
                                       stone.point);
            else
                start.stones[stone.point] = (uint8_t)stone.color;
            to_move = ta_opponent(stone.color);
        }
    }
    node = node ?: branch_for(ugf, about, &start, false);
    while (ta_tree_parent(reading->tree, node) >= first)
        node = ta_tree_parent(reading->tree, node);
    ta_reading_text(reading, node, "N", ta_span_field(&fields, ','));
}

void ta_ugf_read_figures(const struct ugf *ugf, ta_span section)
{
    struct reading *reading = ugf->reading;
    for (int figures = 0; section.length && reading->status == TA_OK;) {
        ta_span line = ta_reading_line(reading, &section);
        if (ta_span_skip(&line, ".Text,"))
            read_text(ugf, node_of_move(ugf, ta_span_digits(&line)), &section);
        else if (!ta_span_skip(&line, ".Fig,"))
            continue;
        else if (++figures > MAX_FIGURES)
            ta_reading_refuse(reading, "a game can have %d figures", MAX_FIGURES);
        else
            read_figure(ugf, line, &section);
    }
}

/* ---- Reviews ---- */

struct review {
    const struct ugf *ugf;
    struct node_list nodes; /* ours, by the review's numbers */
    struct node_list forks;
    ta_node node;
    bool begins_variation;
};

/* A review repeats the game's moves. A variation comes before the continuation from which it departs. */
static void follow_move(struct review *review, ta_color who, ta_point point)
{
    const struct ugf *ugf = review->ugf;
    ta_tree *tree = ugf->reading->tree;
    ta_node parent = review->node;
    if (parent == TA_ROOT && ta_tree_lists(tree, TA_ROOT, setup_properties[who], point))
        return;
    end_game_before_branch(ugf, parent);
    ta_reading_check(ugf->reading, ta_tree_play(tree, parent, who, point, &review->node));
    bool is_in_game = parent <= ugf->last && ugf->last != TA_ROOT;
    if (!review->begins_variation && !is_in_game)
        ta_tree_reorder(tree, review->node, ta_tree_first_child(tree, parent));
    review->begins_variation = false;
}

/* "NODE,2,1,17,16": its number, the colour or 0, and the point, counted from 1 at the lower left. */
static void read_review_node(struct review *review, ta_span fields)
{
    struct reading *reading = review->ugf->reading;
    int numbers[4];
    for (size_t i = 0; i < LENGTH(numbers); i++)
        numbers[i] = ta_span_number(ta_span_field(&fields, ','));
    int number = numbers[0], color = numbers[1], column = numbers[2], row = numbers[3],
        size = reading->tree->width;
    if (number < 0 || number > TA_TREE_MAX_NODES || color < 0 || color > 2) {
        ta_reading_refuse(reading, "a node must be like NODE,2,1,17,16, with a number up to %d",
                          TA_TREE_MAX_NODES);
        return;
    }
    if (color) {
        ta_point point =
            (ta_point)(column > size && row > size ? TA_PASS
                                                   : ta_reading_point(reading, column - 1, size - row));
        if (point != TA_NO_POINT)
            follow_move(review, color == 1 ? TA_BLACK : TA_WHITE, point);
    }
    if (ta_reading_reach(reading, &review->nodes, number))
        review->nodes.at[number] = review->node;
}

static void read_review_line(struct review *review, ta_span line)
{
    struct reading *reading = review->ugf->reading;
    struct node_list *forks = &review->forks;
    ta_span word = ta_span_field(&line, ',');
    if (ta_span_is(word, "NODE")) {
        read_review_node(review, line);
    } else if (ta_span_is(word, "VARIATION")) {
        if (forks->count == TA_SGF_MAX_DEPTH)
            ta_reading_refuse(reading, "variations are nested more than %d deep", TA_SGF_MAX_DEPTH);
        else if (ta_reading_reach(reading, forks, forks->count))
            forks->at[forks->count++] = review->node;
        review->begins_variation = true;
    } else if (ta_span_is(word, "VARIATIONEND") && forks->count > 0) {
        review->node = forks->at[--forks->count];
        review->begins_variation = false;
    } else if (word.length) {
        ta_reading_note(reading,
                        "Lines of [ReviewNode] that are neither nodes nor variations are passed over.");
    }
}

static void read_review_comments(const struct review *review, ta_span section)
{
    struct reading *reading = review->ugf->reading;
    ta_node node = TA_ROOT;
    for (int empty_lines = 0; section.length && reading->status == TA_OK;) {
        ta_span line = ta_reading_line(reading, &section);
        if (!ta_span_skip(&line, ".Comment,")) {
            add_comment_line(reading, node, line, &empty_lines);
            continue;
        }
        int number = ta_span_digits(&line);
        node = number >= 0 && number < review->nodes.capacity ? review->nodes.at[number] : TA_NO_NODE;
        if (!node)
            ta_reading_note(reading, "A comment names a node that the review lacks. It is put at the start.");
        node = node ?: TA_ROOT;
        empty_lines = 0;
    }
}

void ta_ugf_read_review(const struct ugf *ugf, ta_span nodes, ta_span comments)
{
    struct review review = {ugf, .node = TA_ROOT};
    while (nodes.length && ugf->reading->status == TA_OK)
        read_review_line(&review, ta_reading_line(ugf->reading, &nodes));
    read_review_comments(&review, comments);
    free(review.nodes.at);
    free(review.forks.at);
}
