/* tachiai convert. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "cli/records.h"
#include "cli/subcommands.h"
#include "server/base/memory.h"

static void tell_notes(struct records *records, const ta_tree *tree, size_t start)
{
    for (int i = 0; ta_tree_note(tree, i) && records_may_show_fault(records); i++)
        fprintf(stderr, "%s:%d: Note: %s\n", records->name, records_place(records, start).line,
                ta_tree_note(tree, i));
}

/* Problems and lessons break the rules on purpose, so the record is converted all the same. */
static void tell_wrong_move(struct records *records, const ta_tree *tree, size_t start)
{
    ta_node last = TA_ROOT;
    while (ta_tree_first_child(tree, last))
        last = ta_tree_first_child(tree, last);
    ta_board board;
    ta_sgf_error error;
    if (ta_tree_position(tree, last, &board, &error) == TA_OK || !records_may_show_fault(records))
        return;
    struct place place = records_place(records, error.offset > start ? error.offset : start);
    fprintf(stderr, "%s:%d:%d: Note: kept as it is written: %s\n", records->name, place.line, place.column,
            error.message);
}

static void print_game(struct records *records, const ta_tree *tree, size_t start)
{
    tell_notes(records, tree, start);
    tell_wrong_move(records, tree, start);
    size_t size = ta_tree_write(tree, NULL, 0) + 1;
    char *text = allocate(size);
    ta_tree_write(tree, text, size);
    fputs(text, stdout);
    free(text);
}

/* `wanted` is 0 for all. One broken game does not stop the others. */
static bool convert_games(struct records *records, int wanted, struct failure *failure)
{
    const struct buffer *text = &records->text;
    int number = 0, failed = 0;
    size_t offset = 0;
    for (bool is_last = false; !is_last && (!wanted || number < wanted);) {
        ta_tree *tree;
        ta_sgf_error error;
        size_t start = ta_sgf_find(text->bytes, text->length, offset);
        bool is_wanted = ++number == wanted || !wanted;
        ta_tree_read(text->bytes, text->length, &offset, TA_WHOLE_TREE, &tree, &error);
        is_last = ta_sgf_find(text->bytes, text->length, offset) == text->length;
        if (tree && is_wanted) {
            print_game(records, tree, start);
        } else if (!tree && (is_wanted || is_last)) {
            failed++;
            records_fail(records, &error, failure);
            if (!wanted && (number > 1 || !is_last) && records_may_show_fault(records))
                fprintf(stderr, "tachiai: %s\n", failure->text);
        }
        bool is_read = tree;
        ta_tree_free(tree);
        if (!is_last && !wanted && !records_go_on(records, is_read, failure))
            return false;
    }
    if (fflush(stdout) != 0 || ferror(stdout))
        return fail(failure, "cannot write the record: %s", strerror(errno));
    if (!failed && number < wanted)
        return fail(failure, "%s has no game %d: its last is game %d", records->name, wanted, number);
    if (failed && !wanted && number > 1)
        return fail(failure, "%d converted, %d not", number - failed, failed);
    return !failed;
}

bool cli_convert(const struct invocation *invocation, struct failure *failure)
{
    struct records records = {0};
    int wanted = 0;
    bool succeeded =
        option_number(invocation, OPTION_GAME, 1, INT32_MAX, &wanted, failure) &&
        records_open(&records, invocation->argument, invocation->options[OPTION_ENCODING], failure);
    if (succeeded) {
        records_tell_encoding(&records, stderr);
        succeeded = convert_games(&records, wanted, failure);
    }
    buffer_free(&records.text);
    return succeeded;
}
