/* A study in words and letters. */
#include <inttypes.h>

#include "server/igs/study/study.h"
#include "server/text/text.h"

static const char *const color_words[] = {"Black", "White"};

void add_foreign_text(const char *foreign, struct buffer *text)
{
    for (const char *rest = foreign; *rest; rest += *rest == '\n') {
        size_t length = strcspn(rest, "\n"), start = text->length;
        buffer_add(text, rest, length);
        text_sanitize(text->bytes + start, length);
        buffer_add(text, "\n", 1);
        rest += length;
    }
}

void quote_comment(const ta_tree *tree, ta_node node, struct buffer *text)
{
    for (int i = 0; ta_tree_value(tree, node, "C", i); i++)
        add_foreign_text(ta_tree_value(tree, node, "C", i), text);
}

void list_marks(const struct study_line *line, const ta_tree *tree, struct buffer *text)
{
    static const char *const properties[] = {"CR", "SQ", "TR", "MA", "SL", "LB"};
    static const char *const names[] = {[TA_MARK_CIRCLE] = "circle",
                                        [TA_MARK_SQUARE] = "square",
                                        [TA_MARK_TRIANGLE] = "triangle",
                                        [TA_MARK_CROSS] = "cross",
                                        [TA_MARK_SELECTED] = "selected"};
    bool has_any = false;
    for (size_t i = 0; i < LENGTH(properties); i++)
        has_any |= ta_tree_value(tree, line->node, properties[i], 0) != NULL;
    if (!has_any)
        return;
    struct buffer marks = {0};
    EACH_POINT (point, &line->board) {
        const char *label;
        char name[TA_POINT_TEXT_SIZE], clean[16];
        ta_mark mark = ta_tree_mark(tree, line->node, point, &label);
        if (label)
            text_copy_sanitized(clean, sizeof clean, label, strlen(label));
        if (mark != TA_MARK_NONE)
            buffer_print(&marks, "%s%s at %s", marks.length ? ", " : "", label ? clean : names[mark],
                         ta_point_format(&line->board, point, name));
    }
    if (marks.length)
        buffer_print(text, "Marks: %s.\n", marks.bytes);
    buffer_free(&marks);
}

static void list_branches(const struct study_line *line, const ta_tree *tree, struct buffer *text)
{
    ta_node first = ta_tree_first_child(tree, line->node);
    for (ta_node child = first; child; child = ta_tree_next_sibling(tree, child)) {
        char name[TA_POINT_TEXT_SIZE];
        ta_color who;
        ta_point point = ta_tree_move(tree, child, &who);
        buffer_print(text, "%s%s (node %d)", child == first ? "Next: " : ", ",
                     point == TA_NO_POINT ? "no move" : ta_point_format(&line->board, point, name), child);
    }
    if (first)
        buffer_print(text, ".\n");
}

void draw_study_line(const struct study_line *line, const ta_tree *tree, struct buffer *text)
{
    char letters[TA_MAX_POINTS] = {0}, name[TA_POINT_TEXT_SIZE];
    letter_stones(&line->board, letters);
    draw_grid(&line->board, letters, line->last, text);
    if (tree)
        buffer_print(text, "Node %d. ", line->node);
    if (line->last != TA_NO_POINT)
        buffer_print(text, "Move %d: %s. ", line->move_number,
                     ta_point_format(&line->board, line->last, name));
    buffer_print(text, "%s to play. Prisoners: Black %d, White %d.\n", color_words[line->turn],
                 line->board.prisoners[TA_BLACK], line->board.prisoners[TA_WHITE]);
    if (!tree)
        return;
    list_marks(line, tree, text);
    list_branches(line, tree, text);
    quote_comment(tree, line->node, text);
}

static void name_holders(const struct study_view *study, unsigned power, const char *preface,
                         struct buffer *text)
{
    int count = 0;
    for (int i = 0; i < study->members->count; i++)
        if (study->members->at[i].powers & power)
            buffer_print(text, "%s%s", count++ ? ", " : preface, study->members->at[i].name);
    if (count)
        buffer_print(text, ".");
}

void describe_study(const struct study_view *study, struct buffer *text)
{
    const struct study_card *card = study->card;
    buffer_print(text, "Study %" PRIu64 " of %s%s%s. Access: %s%s%s.", card->id, card->owner,
                 *card->title ? ": " : "", card->title, study_access_names[card->access],
                 *card->key ? ", with the key " : "", card->key);
    if (card->all_have_control)
        buffer_print(text, " Everybody has control.");
    else
        name_holders(study, POWER_CONTROL, " Control: ", text);
    name_holders(study, POWER_BLACK, " Black: ", text);
    name_holders(study, POWER_WHITE, " White: ", text);
    buffer_print(text, "\n");
}
