#include "core/record/reading.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "common/util.h"
#include "core/record/result_words.h"

#define FORMAT_INTO(text, format)                                                                            \
    do {                                                                                                     \
        va_list arguments;                                                                                   \
        va_start(arguments, format);                                                                         \
        vsnprintf(text, sizeof(text), format, arguments);                                                    \
        va_end(arguments);                                                                                   \
    } while (0)

static size_t offset_of(const struct reading *reading)
{
    return (size_t)(reading->place - reading->text);
}

void ta_reading_refuse(struct reading *reading, const char *format, ...)
{
    if (reading->status != TA_OK)
        return;
    reading->status = TA_BAD_RECORD;
    reading->error->offset = offset_of(reading);
    FORMAT_INTO(reading->error->message, format);
}

void ta_reading_note(struct reading *reading, const char *format, ...)
{
    ta_tree *tree = reading->tree;
    int index = 0;
    while (index < tree->note_count && tree->notes[index].format != format)
        index++;
    if (index < tree->note_count || index == MAX_NOTES)
        return;
    tree->note_count++;
    tree->notes[index].format = format;
    FORMAT_INTO(tree->notes[index].text, format);
    for (char *byte = tree->notes[index].text; *byte; byte++)
        *byte = (char)(*byte >= ' ' && *byte <= '~' ? *byte : '?');
}

void ta_reading_check(struct reading *reading, ta_status status)
{
    if (status == TA_OK || reading->status != TA_OK)
        return;
    if (status == TA_TREE_FULL)
        ta_reading_refuse(reading, "a game can have %d nodes, %d properties in a node, and %d MiB of values",
                          TA_TREE_MAX_NODES, TA_TREE_MAX_PROPERTIES, TA_TREE_MAX_BYTES >> 20);
    else
        ta_reading_refuse(reading, "%s", ta_status_text(status));
    if (status == TA_NO_MEMORY)
        reading->status = status;
}

ta_span ta_reading_line(struct reading *reading, ta_span *rest)
{
    reading->place = rest->at ?: reading->place;
    return ta_span_line(rest);
}

void ta_reading_size(struct reading *reading, int size)
{
    if (size < TA_MIN_SIZE || size > TA_MAX_SIZE)
        ta_reading_refuse(reading, "the size of the board must be from %d to %d", TA_MIN_SIZE, TA_MAX_SIZE);
    else
        reading->tree->width = reading->tree->height = size;
}

void ta_reading_value(struct reading *reading, ta_node node, const char *name, ta_span text)
{
    if (reading->status == TA_OK)
        ta_reading_check(reading, ta_tree_adopt(reading->tree, node, name,
                                                (struct value){ta_span_copy(text), offset_of(reading)}));
}

void ta_reading_text(struct reading *reading, ta_node node, const char *name, ta_span text)
{
    if (text.length)
        ta_reading_value(reading, node, name, text);
}

void ta_reading_print(struct reading *reading, ta_node node, const char *name, const char *format, ...)
{
    char text[TA_SGF_TEXT_SIZE];
    FORMAT_INTO(text, format);
    ta_reading_value(reading, node, name, span_of(text));
}

ta_point ta_reading_point(struct reading *reading, int column, int row)
{
    const ta_tree *tree = reading->tree;
    if (column >= 0 && column < tree->width && row >= 0 && row < tree->height)
        return ta_point_at(column, row);
    ta_reading_refuse(reading, "this line names no point of a board of %dx%d", tree->width, tree->height);
    return TA_NO_POINT;
}

ta_node ta_reading_node(struct reading *reading, ta_node parent)
{
    ta_node node = TA_NO_NODE;
    if (reading->status == TA_OK)
        ta_reading_check(reading, ta_tree_add(reading->tree, parent, &node));
    return node;
}

ta_node ta_reading_move(struct reading *reading, ta_node parent, ta_color who, ta_point point)
{
    char text[POINT_VALUE_SIZE];
    ta_node node = ta_reading_node(reading, parent);
    ta_reading_value(reading, node, move_properties[who], span_of(ta_point_value(point, text)));
    return node;
}

void ta_reading_player(struct reading *reading, ta_color color, ta_span name, ta_span rank)
{
    ta_reading_text(reading, TA_ROOT, color == TA_BLACK ? "PB" : "PW", ta_span_trim(name));
    ta_reading_text(reading, TA_ROOT, color == TA_BLACK ? "BR" : "WR", ta_span_trim(rank));
}

static int next_number(ta_span *text)
{
    while (text->length && !is_digit(*text->at))
        *text = span_from(*text, 1);
    return ta_span_digits(text);
}

void ta_reading_date(struct reading *reading, ta_span text)
{
    ta_span rest = text;
    int year = next_number(&rest), month, day;
    if (year < 0)
        return;
    if (year > 9999 && text.length >= 8) {
        year = ta_span_number((ta_span){text.at, 4});
        month = ta_span_number((ta_span){text.at + 4, 2});
        day = ta_span_number((ta_span){text.at + 6, 2});
    } else {
        month = next_number(&rest);
        day = next_number(&rest);
    }
    if (year >= 1000 && year <= 9999 && month >= 1 && month <= 12 && day >= 1 && day <= 31) {
        ta_reading_print(reading, TA_ROOT, "DT", "%d-%02d-%02d", year, month, day);
    } else {
        ta_reading_text(reading, TA_ROOT, "GC", text);
        ta_reading_note(reading,
                        "The date is not a year, a month and a day, so it is kept in the game's comment.");
    }
}

void ta_reading_points(struct reading *reading, const char *name, const char *prefix, int hundredths)
{
    char text[POINTS_TEXT_SIZE];
    ta_reading_print(reading, TA_ROOT, name, "%s%s", prefix, ta_hundredths_format(hundredths, text));
}

void ta_reading_fixed_handicap(struct reading *reading, int stones)
{
    if (stones < 2)
        return;
    ta_board board;
    ta_tree_empty_board(reading->tree, &board);
    if (ta_board_place_handicap(&board, stones) != TA_OK) {
        ta_reading_refuse(reading, "a board of %dx%d has no fixed places for %d handicap stones", board.width,
                          board.height, stones);
        return;
    }
    ta_reading_print(reading, TA_ROOT, "HA", "%d", stones);
    EACH_POINT (point, &board)
        if (board.stones[point] == TA_BLACK)
            ta_reading_check(reading, ta_tree_set_stone(reading->tree, TA_ROOT, point, TA_BLACK));
    ta_reading_note(reading, "The format lists no handicap stones, so the %d are put on the star points.",
                    stones);
}

void ta_reading_result(struct reading *reading, ta_node node, ta_span words)
{
    char form[RESULT_FORM_SIZE];
    enum wording wording = ta_result_read_words(words, form);
    if (!words.length)
        return;
    if (wording == WORDING_BOTH_LOST) {
        ta_reading_text(reading, node, "GC", span_of(TA_SGF_BOTH_LOST));
        ta_reading_note(reading, "SGF has no result for a game that both lose. It is Void, with a comment.");
    } else if (wording != WORDING_UNDERSTOOD) {
        ta_reading_text(reading, node, "GC", words);
        ta_reading_note(
            reading,
            "The result could not be read in full. It is %s, and its words are kept in the game's comment.",
            form);
    }
    if (reading->status == TA_OK)
        ta_reading_check(reading, ta_tree_set(reading->tree, node, "RE", form));
}

bool ta_reading_reach(struct reading *reading, struct node_list *list, int index)
{
    if (index >= list->capacity) {
        int capacity = 2 * index + 16;
        ta_node *grown = realloc(list->at, capacity * sizeof *grown);
        if (!grown) {
            ta_reading_check(reading, TA_NO_MEMORY);
            return false;
        }
        memset(grown + list->capacity, 0, (capacity - list->capacity) * sizeof *grown);
        list->at = grown;
        list->capacity = capacity;
    }
    return true;
}
