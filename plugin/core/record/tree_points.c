/* The properties whose values are points: moves, set-up stones and marks. */
#include <stdlib.h>

#include "common/util.h"
#include "core/record/tree_state.h"

static const char *const mark_properties[] = {
    [TA_MARK_CIRCLE] = "CR", [TA_MARK_SQUARE] = "SQ",   [TA_MARK_TRIANGLE] = "TR",
    [TA_MARK_CROSS] = "MA",  [TA_MARK_SELECTED] = "SL", [TA_MARK_LABEL] = "LB",
};

bool ta_tree_contains(const ta_tree *tree, ta_point point)
{
    return point >= 0 && ta_point_column(point) < tree->width && ta_point_row(point) < tree->height;
}

char *ta_point_value(ta_point point, char text[POINT_VALUE_SIZE])
{
    memset(text, 0, POINT_VALUE_SIZE);
    if (point != TA_PASS) {
        text[0] = (char)('a' + ta_point_column(point));
        text[1] = (char)('a' + ta_point_row(point));
    }
    return text;
}

static ta_point read_point(ta_span letters)
{
    if (letters.length != 2)
        return TA_NO_POINT;
    for (int i = 0; i < 2; i++)
        if (letters.at[i] < 'a' || letters.at[i] >= 'a' + TA_MAX_SIZE)
            return TA_NO_POINT;
    return ta_point_at(letters.at[0] - 'a', letters.at[1] - 'a');
}

ta_point ta_tree_read_move(const ta_tree *tree, const char *value)
{
    ta_span text = ta_span_trim(span_of(value));
    ta_point point = read_point(text);
    bool is_old_pass = point == read_point(span_of("tt")) && !ta_tree_contains(tree, point);
    return (ta_point)(!text.length || is_old_pass || ta_span_is(text, "pass") ? TA_PASS : point);
}

bool ta_block_read(const char *value, struct block *block)
{
    ta_span rest = span_of(value);
    block->first = block->last = read_point(ta_span_field(&rest, ':'));
    if (strchr(value, ':'))
        block->last = read_point(ta_span_trim(rest));
    return block->first >= 0 && block->last >= block->first &&
           ta_point_column(block->last) >= ta_point_column(block->first);
}

/* A label's value is its point, a colon and its text. */
static bool covers(const char *name, const char *value, ta_point point, struct block *block)
{
    if (strcmp(name, mark_properties[TA_MARK_LABEL]) == 0) {
        ta_span rest = span_of(value);
        block->first = block->last = read_point(ta_span_field(&rest, ':'));
    } else if (!ta_block_read(value, block)) {
        return false;
    }
    return point >= 0 && point >= block->first && point <= block->last &&
           ta_point_column(point) >= ta_point_column(block->first) &&
           ta_point_column(point) <= ta_point_column(block->last);
}

static const char *value_covering(const ta_tree *tree, ta_node node, const char *name, ta_point point)
{
    const struct property *property = ta_tree_find_property(tree, node, name);
    for (int i = 0; property && i < property->count; i++)
        if (covers(name, property->values[i].text, point, &(struct block){0}))
            return property->values[i].text;
    return NULL;
}

bool ta_tree_lists(const ta_tree *tree, ta_node node, const char *name, ta_point point)
{
    return value_covering(tree, node, name, point);
}

/* Takes the point out of the property's first `count` values. The rest of a block is listed point by point.
 */
static ta_status unlist(ta_tree *tree, ta_node node, const char *name, int count, ta_point point)
{
    struct property *property = ta_tree_find_property(tree, node, name);
    for (int i = count; i-- > 0;) {
        struct block block;
        if (!covers(name, property->values[i].text, point, &block))
            continue;
        EACH_IN_BLOCK (other, block) {
            char text[POINT_VALUE_SIZE];
            ta_status status =
                other == point ? TA_OK : ta_tree_append(tree, node, name, ta_point_value(other, text));
            if (status != TA_OK)
                return status;
        }
        ta_tree_remove_value(tree, node, property, i);
    }
    return TA_OK;
}

/* Leaves the point in at most one of `names`: in `chosen`, with `label` after it unless that is NULL. */
static ta_status relist(ta_tree *tree, ta_node node, ta_point point, const char *const *names, int name_count,
                        const char *chosen, const char *label)
{
    if (!ta_tree_has(tree, node))
        return TA_BAD_NODE;
    if (!ta_tree_contains(tree, point))
        return TA_OFF_BOARD;
    ta_status status = TA_OK;
    if (chosen) { /* first, so that a full tree loses nothing */
        char letters[POINT_VALUE_SIZE];
        size_t size = sizeof "aa:" + span_of(label).length;
        ta_pen pen = {.text = malloc(size), .size = size};
        if (pen.text)
            ta_pen_print(&pen, "%s%s%s", ta_point_value(point, letters), label ? ":" : "", label ?: "");
        status = ta_tree_adopt(tree, node, chosen, (struct value){pen.text});
    }
    for (int i = 0; status == TA_OK && i < name_count; i++) {
        const struct property *property = ta_tree_find_property(tree, node, names[i]);
        if (property)
            status = unlist(tree, node, names[i], property->count - (names[i] == chosen), point);
    }
    return status;
}

ta_status ta_tree_set_stone(ta_tree *tree, ta_node node, ta_point point, ta_color color)
{
    return relist(tree, node, point, setup_properties, LENGTH(setup_properties), setup_properties[color],
                  NULL);
}

ta_status ta_tree_set_mark(ta_tree *tree, ta_node node, ta_point point, ta_mark mark, const char *label)
{
    if (mark >= LENGTH(mark_properties))
        return TA_BAD_PROPERTY;
    return relist(tree, node, point, mark_properties + 1, LENGTH(mark_properties) - 1, mark_properties[mark],
                  mark == TA_MARK_LABEL ? label : NULL);
}

ta_mark ta_tree_mark(const ta_tree *tree, ta_node node, ta_point point, const char **label)
{
    *label = NULL;
    for (ta_mark mark = TA_MARK_LABEL; mark != TA_MARK_NONE; mark--) {
        const char *value = value_covering(tree, node, mark_properties[mark], point);
        if (value && mark == TA_MARK_LABEL)
            *label = strchr(value, ':') ? strchr(value, ':') + 1 : "";
        if (value)
            return mark;
    }
    return TA_MARK_NONE;
}

ta_point ta_tree_move(const ta_tree *tree, ta_node node, ta_color *who)
{
    for (*who = TA_BLACK; *who != TA_NONE; ++*who) {
        const char *value = ta_tree_value(tree, node, move_properties[*who], 0);
        ta_point point = (ta_point)(value ? ta_tree_read_move(tree, value) : TA_NO_POINT);
        if (point == TA_PASS || ta_tree_contains(tree, point))
            return point;
    }
    return TA_NO_POINT;
}

ta_status ta_tree_play(ta_tree *tree, ta_node parent, ta_color who, ta_point point, ta_node *node)
{
    *node = TA_NO_NODE;
    if (point != TA_PASS && !ta_tree_contains(tree, point))
        return TA_OFF_BOARD;
    for (*node = ta_tree_first_child(tree, parent); *node; *node = ta_tree_next_sibling(tree, *node)) {
        ta_color mover;
        if (ta_tree_move(tree, *node, &mover) == point && mover == who)
            return TA_OK;
    }
    char text[POINT_VALUE_SIZE];
    ta_status status = ta_tree_add(tree, parent, node);
    if (status == TA_OK)
        status = ta_tree_set(tree, *node, move_properties[who], ta_point_value(point, text));
    if (status != TA_OK) {
        ta_tree_delete(tree, *node);
        *node = TA_NO_NODE;
    }
    return status;
}
