/* What programs write in their own way, put as FF[4] has it. Whatever takes a guess leaves a note. */
#include <stdlib.h>

#include "common/util.h"
#include "core/record/komi.h"
#include "core/record/reading.h"
#include "core/record/result_words.h"

static void settle_passes(struct reading *reading, ta_node node)
{
    ta_color who;
    if (ta_tree_move(reading->tree, node, &who) == TA_PASS &&
        *ta_tree_value(reading->tree, node, move_properties[who], 0))
        ta_reading_check(reading, ta_tree_set(reading->tree, node, move_properties[who], ""));
}

/* Before FF[4], M listed crosses, and L the points that are lettered in turn. */
static void settle_old_marks(struct reading *reading, ta_node node)
{
    ta_tree *tree = reading->tree;
    const char *value;
    int count = 0;
    for (; (value = ta_tree_value(tree, node, "L", count)) && strlen(value) == 2 && count < 26; count++)
        ;
    for (int i = 0; !value && i < count; i++)
        ta_reading_print(reading, node, "LB", "%s:%c", ta_tree_value(tree, node, "L", i), 'a' + i);
    if (!value)
        ta_tree_set(tree, node, "L", NULL);
    for (int i = 0; (value = ta_tree_value(tree, node, "M", i)); i++)
        ta_reading_text(reading, node, "MA", span_of(value));
    ta_tree_set(tree, node, "M", NULL);
}

static void settle_result(struct reading *reading, ta_node node)
{
    ta_tree *tree = reading->tree;
    const char *first = ta_tree_value(tree, node, "RE", 0);
    if (!first || (ta_result_is_standard(first) && !ta_tree_value(tree, node, "RE", 1)))
        return;
    ta_span words = ta_tree_last_value(tree, node, "RE");
    if (!words.length) {
        ta_tree_set(tree, node, "RE", NULL);
        return;
    }
    char form[RESULT_FORM_SIZE];
    if (ta_result_read_words(words, form) == WORDING_UNDERSTOOD) {
        ta_reading_text(reading, node, "GC", words);
        ta_reading_note(
            reading,
            "The result is not in a form of FF[4]. It is read as %s, and its words are kept in the game's comment.",
            form);
    }
    ta_reading_result(reading, node, words);
}

/* Other programs show only one value of a text. */
static void join_lines(struct reading *reading, ta_node node, const char *name)
{
    const struct property *property = ta_tree_find_property(reading->tree, node, name);
    if (!property || property->count == 1)
        return;
    size_t size = 1;
    for (int i = 0; i < property->count; i++)
        size += strlen(property->values[i].text) + 1;
    ta_pen pen = {.text = malloc(size), .size = size};
    for (int i = 0; pen.text && i < property->count; i++)
        ta_pen_print(&pen, "%s%s", i ? "\n" : "", property->values[i].text);
    ta_reading_check(reading, pen.text ? ta_tree_set(reading->tree, node, name, pen.text) : TA_NO_MEMORY);
    free(pen.text);
}

/* In Shift-JIS and Big5 a letter can end in the byte of a backslash, which then escapes the closing bracket.
 */
static void check_names(struct reading *reading)
{
    static const char *const names[] = {"PB", "PW", "BR", "WR", "BT", "WT", "EV", "GN", "PC", "RO", "US"};
    for (size_t i = 0; i < LENGTH(names); i++) {
        ta_span rest = ta_tree_last_value(reading->tree, TA_ROOT, names[i]);
        ta_span_field(&rest, ']');
        bool has_bracket = span_has(rest, "[");
        ta_span name = ta_span_field(&rest, '[');
        ta_span_skip(&name, ";");
        if (has_bracket && name.length && name.length <= 2 && is_capital(name.at[0]) &&
            is_capital(name.at[name.length - 1]))
            ta_reading_note(
                reading,
                "%s seems to have swallowed the %.*s after it. If so, the encoding is wrong, or a \\ is not escaped.",
                names[i], (int)name.length, name.at);
    }
}

/* The third of three stones goes upper left on most servers, and lower right by Japanese custom. A point that
 * is played on was empty. */
static void move_third_stone(const ta_tree *tree, ta_board *board)
{
    ta_point upper_left = 0;
    while (board->stones[upper_left] == TA_NONE)
        upper_left++;
    ta_point lower_right = ta_point_at(board->width - 1 - ta_point_column(upper_left),
                                       board->height - 1 - ta_point_row(upper_left));
    EACH_MAIN_NODE (node, tree) {
        ta_color who;
        ta_point point = ta_tree_move(tree, node, &who);
        if (point == upper_left) {
            board->stones[upper_left] = TA_NONE;
            board->stones[lower_right] = TA_BLACK;
        }
        if (point == upper_left || point == lower_right)
            return;
    }
}

/* Stones in the root must come before a move in it. */
static void put_move_last(struct reading *reading, ta_color who)
{
    const struct property *move = ta_tree_find_property(reading->tree, TA_ROOT, move_properties[who]);
    if (!move)
        return;
    struct properties *all = &ta_tree_find(reading->tree, TA_ROOT)->properties;
    struct property moved = *move, *last = &all->at[all->count - 1];
    all->at[move - all->at] = *last;
    *last = moved;
}

static void settle_handicap(struct reading *reading)
{
    ta_tree *tree = reading->tree;
    int stones = 0;
    ta_color first = TA_NONE, second = TA_NONE;
    ta_node node = TA_ROOT;
    for (; node && first == TA_NONE; node = ta_tree_first_child(tree, node)) {
        if (ta_tree_last_value(tree, node, "AB").length)
            return;
        stones = max_int(stones, ta_span_number(ta_tree_last_value(tree, node, "HA")));
        ta_tree_move(tree, node, &first);
    }
    ta_point reply = ta_tree_move(tree, node, &second);
    bool are_played_as_moves = first == TA_BLACK && (second == TA_BLACK || reply == TA_PASS);
    if (stones < 2 || are_played_as_moves)
        return;

    ta_board board;
    ta_tree_empty_board(tree, &board);
    if (first != TA_WHITE || ta_board_place_handicap(&board, stones) != TA_OK) {
        ta_reading_note(reading, "The handicap of %d has no stones, and none are placed, since %s.", stones,
                        first == TA_WHITE ? "they have no fixed places" : "White does not begin");
        return;
    }
    if (stones == 3)
        move_third_stone(tree, &board);
    EACH_POINT (point, &board)
        if (board.stones[point] == TA_BLACK)
            ta_reading_check(reading, ta_tree_set_stone(tree, TA_ROOT, point, TA_BLACK));
    put_move_last(reading, first);
    ta_reading_note(reading,
                    "The handicap of %d has no stones, and White begins, so they are put on the star points.",
                    stones);
}

void ta_reading_settle(struct reading *reading)
{
    check_names(reading);
    ta_komi_settle(reading);
    settle_handicap(reading);
    EACH_NODE (node, reading->tree) {
        settle_passes(reading, node);
        settle_old_marks(reading, node);
        if (reading->extent == TA_WHOLE_TREE)
            settle_result(reading, node);
        join_lines(reading, node, "C");
        join_lines(reading, node, "GC");
    }
}
