/* From the nodes of a tree to steps, and from steps to a position. */
#include <stdlib.h>

#include "common/util.h"
#include "core/record/komi.h"
#include "core/record/tree_state.h"

static bool has_liberty(const ta_board *board, const ta_points *string)
{
    for (int k = 0; k < string->count; k++) {
        ta_point around[4];
        for (int i = ta_board_neighbors(board, string->at[k], around); i-- > 0;)
            if (board->stones[around[i]] == TA_NONE)
                return true;
    }
    return false;
}

static bool check_setup(const ta_board *board, size_t offset, ta_sgf_error *error)
{
    bool seen[TA_MAX_POINTS] = {false};
    EACH_POINT (point, board) {
        if (seen[point] || board->stones[point] == TA_NONE)
            continue;
        ta_points string;
        char name[TA_POINT_TEXT_SIZE];
        ta_board_string(board, point, &string);
        if (!has_liberty(board, &string))
            return SGF_FAIL(error, offset, "the set-up leaves the stone at %s without a liberty",
                            ta_point_format(board, point, name));
        for (int i = 0; i < string.count; i++)
            seen[string.at[i]] = true;
    }
    return true;
}

/* Where steps go: into a record if there is one, or else onto a board. */
struct course {
    ta_sgf_record *record;
    ta_board *board;
    ta_sgf_error *error;
    ta_rule_set rule_set;
    int move_count;
    bool is_setting_up;
    size_t setup_offset;
};

static ta_status end_setup(struct course *course)
{
    bool is_sound = !course->is_setting_up || check_setup(course->board, course->setup_offset, course->error);
    course->is_setting_up = false;
    return is_sound ? TA_OK : TA_BAD_RECORD;
}

static ta_status play_step(struct course *course, ta_sgf_step step)
{
    ta_board *board = course->board;
    if (!step.is_move) {
        board->stones[step.point] = step.color;
        board->ko = TA_NO_POINT;
        course->is_setting_up = true;
        course->setup_offset = step.offset;
        return TA_OK;
    }
    if (end_setup(course) != TA_OK)
        return TA_BAD_RECORD;
    ta_status status = ta_rule_set_play(course->rule_set, board, step.color, step.point, NULL);
    if (status != TA_OK) {
        char name[TA_POINT_TEXT_SIZE];
        (void)SGF_FAIL(course->error, step.offset, "move %d, %s at %s. %s", course->move_count,
                       step.color == TA_BLACK ? "Black" : "White", ta_point_format(board, step.point, name),
                       ta_status_text(status));
    }
    return status;
}

#define REFUSE(course, at, ...) ((void)SGF_FAIL((course)->error, at, __VA_ARGS__), TA_BAD_RECORD)

static ta_status take_step(struct course *course, ta_sgf_step step)
{
    ta_sgf_record *record = course->record;
    course->move_count += step.is_move;
    if (!record)
        return play_step(course, step);
    if (record->step_count == TA_SGF_MAX_STEPS)
        return REFUSE(course, step.offset, "the game has more than %d moves and set-up stones",
                      TA_SGF_MAX_STEPS);
    record->steps[record->step_count++] = step;
    record->move_count = course->move_count;
    record->to_move = step.is_move ? ta_opponent(step.color) : record->to_move;
    return TA_OK;
}

ta_status ta_sgf_replay(const ta_sgf_record *record, ta_board *board, ta_sgf_error *error)
{
    ta_board_init(board, record->width, record->height);
    struct course course = {.board = board, .error = error, .rule_set = record->rule_set};
    ta_status status = TA_OK;
    for (int i = 0; status == TA_OK && i < record->step_count; i++)
        status = take_step(&course, record->steps[i]);
    return status ?: end_setup(&course);
}

static ta_status take_point(struct course *course, const ta_tree *tree, ta_sgf_step step)
{
    char text[POINT_VALUE_SIZE];
    if (step.point != TA_PASS && !ta_tree_contains(tree, step.point))
        return REFUSE(course, step.offset, "%s is not on a board of %dx%d", ta_point_value(step.point, text),
                      tree->width, tree->height);
    return take_step(course, step);
}

static ta_status take_move(struct course *course, const ta_tree *tree, int who, const struct value *value)
{
    ta_point point = ta_tree_read_move(tree, value->text);
    if (point == TA_NO_POINT)
        return REFUSE(course, value->offset, "move %d must be two small letters from a to y, or empty",
                      course->move_count + 1);
    return take_point(course, tree, (ta_sgf_step){point, (uint8_t)who, true, value->offset});
}

static ta_status take_setup(struct course *course, const ta_tree *tree, int color, const struct value *value)
{
    struct block block;
    if (!ta_span_trim(span_of(value->text)).length)
        return TA_OK;
    if (!ta_block_read(value->text, &block))
        return REFUSE(course, value->offset, "set-up stones must be a point like dd, or a block like aa:cc");
    ta_status status = TA_OK;
    EACH_IN_BLOCK (point, block)
        status =
            status ?: take_point(course, tree, (ta_sgf_step){point, (uint8_t)color, false, value->offset});
    return status;
}

static ta_status take_node(struct course *course, const ta_tree *tree, const struct node *node)
{
    ta_status status = TA_OK;
    for (int i = 0; i < node->properties.count; i++) {
        const struct property *property = &node->properties.at[i];
        int mover = ta_field_choice(property->name, move_properties, LENGTH(move_properties)),
            color = ta_field_choice(property->name, setup_properties, LENGTH(setup_properties));
        for (int k = 0; status == TA_OK && (mover >= 0 || color >= 0) && k < property->count; k++)
            status = mover >= 0 ? take_move(course, tree, mover, &property->values[k])
                                : take_setup(course, tree, color, &property->values[k]);
        if (course->record && strcmp(property->name, "PL") == 0) {
            ta_span who = ta_tree_last_value(tree, node->number, "PL");
            course->record->to_move =
                ta_span_skip(&who, "W") || ta_span_skip(&who, "2") ? TA_WHITE : TA_BLACK;
        }
    }
    return status;
}

static ta_status explained(ta_status status, ta_sgf_error *error)
{
    (void)SGF_FAIL(error, 0, "%s", ta_status_text(status));
    return status;
}

void ta_tree_empty_board(const ta_tree *tree, ta_board *board)
{
    ta_board_init(board, tree->width, tree->height);
}

ta_rule_set ta_tree_rule_set(const ta_tree *tree)
{
    int found = ta_rule_set_find(ta_tree_value(tree, TA_ROOT, "RU", 0) ?: "");
    return found < 0 ? TA_JAPANESE : (ta_rule_set)found;
}

static int moves_before(const ta_tree *tree, const struct node *node)
{
    int count = 0;
    for (ta_color who; (node = node->parent);)
        count += ta_tree_move(tree, node->number, &who) != TA_NO_POINT;
    return count;
}

ta_status ta_tree_apply(const ta_tree *tree, ta_node node, ta_board *board, ta_sgf_error *error)
{
    const struct node *found = ta_tree_find(tree, node);
    if (!found)
        return explained(TA_BAD_NODE, error);
    ta_board before = *board;
    struct course course = {.board = board, .error = error, .rule_set = ta_tree_rule_set(tree)};
    if ((take_node(&course, tree, found) ?: end_setup(&course)) == TA_OK)
        return TA_OK;
    /* Only a message needs the move's number, which takes a walk to the root. */
    *board = before;
    course = (struct course){.board = &before,
                             .error = error,
                             .rule_set = course.rule_set,
                             .move_count = moves_before(tree, found)};
    return take_node(&course, tree, found) ?: end_setup(&course);
}

ta_status ta_tree_position(const ta_tree *tree, ta_node node, ta_board *board, ta_sgf_error *error)
{
    const struct node *last = ta_tree_find(tree, node);
    size_t depth = 0;
    for (const struct node *at = last; at; at = at->parent)
        depth++;
    const struct node **path = last ? malloc(depth * sizeof(struct node *)) : NULL;
    if (!path)
        return explained(last ? TA_NO_MEMORY : TA_BAD_NODE, error);
    depth = 0;
    for (const struct node *at = last; at; at = at->parent)
        path[depth++] = at;

    ta_tree_empty_board(tree, board);
    struct course course = {.board = board, .error = error, .rule_set = ta_tree_rule_set(tree)};
    ta_status status = TA_OK;
    while (status == TA_OK && depth > 0)
        status = take_node(&course, tree, path[--depth]);
    free(path);
    return status ?: end_setup(&course);
}

/* As one line, cut between characters if it is too long. Leaves `text` alone if there is no value. */
static void copy_line(ta_span value, char text[TA_SGF_TEXT_SIZE])
{
    if (!value.at)
        return;
    if (value.length >= TA_SGF_TEXT_SIZE) {
        for (value.length = TA_SGF_TEXT_SIZE - 1; value.length && (value.at[value.length] & 0xC0) == 0x80;)
            value.length--;
        value = ta_span_trim(value);
    }
    for (size_t i = 0; i < value.length; i++)
        text[i] = (char)(is_blank(value.at[i]) ? ' ' : value.at[i]);
    text[value.length] = '\0';
}

ta_status ta_tree_main_line(const ta_tree *tree, ta_sgf_record *record, ta_sgf_error *error)
{
    memset(record, 0, offsetof(ta_sgf_record, steps));
    memset(record->reserved, 0, sizeof record->reserved);
    record->width = tree->width;
    record->height = tree->height;
    record->rule_set = ta_tree_rule_set(tree);
    record->handicap =
        max_int(0, min_int(ta_span_number(ta_tree_last_value(tree, TA_ROOT, "HA")), TA_MAX_POINTS));
    struct course course = {.record = record, .error = error};
    ta_status status = TA_OK;
    for (const struct node *node = ta_tree_find(tree, TA_ROOT); status == TA_OK && node;
         node = node->first_child) {
        copy_line(ta_tree_last_value(tree, node->number, "PB"), record->name[TA_BLACK]);
        copy_line(ta_tree_last_value(tree, node->number, "PW"), record->name[TA_WHITE]);
        copy_line(ta_tree_last_value(tree, node->number, "RE"), record->result);
        ta_span komi = ta_tree_last_value(tree, node->number, "KM");
        if (komi.at) {
            int hundredths = ta_komi_read(komi);
            record->is_komi_unreadable = !ta_komi_is_playable(hundredths);
            record->komi = record->is_komi_unreadable ? 0 : hundredths / 100.0;
        }
        status = take_node(&course, tree, node);
    }
    return status;
}
