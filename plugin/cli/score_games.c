/* Going through the games of some files, for `tachiai score` and `tachiai estimate`. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "cli/score.h"
#include "common/util.h"
#include "server/base/memory.h"
#include "server/hall/notation.h"
#include "server/text/text.h"

enum { AS_RECORDED = -1 };

struct scoring {
    const struct invocation *invocation;
    const struct scorer *scorer;
    double komi;              /* if given */
    int wanted_game;          /* 0 for all */
    int rule_set, move_count; /* or AS_RECORDED */
    int counted, failed;
    struct scored scored;
};

static void clean(char *text)
{
    if (!text_clean(text, strlen(text)))
        *text = '\0';
}

static const char *main_line_value(const ta_tree *tree, const char *property)
{
    const char *value = NULL;
    for (ta_node node = TA_ROOT; node && !value; node = ta_tree_first_child(tree, node))
        value = ta_tree_value(tree, node, property, 0);
    return value ?: "";
}

static void gather_notes(struct scoring *scoring, const ta_tree *tree)
{
    struct buffer *notes = &scoring->scored.notes;
    buffer_free(notes);
    buffer_add(notes, "", 0);
    records_note_encoding(scoring->scored.records, notes);
    for (int i = 0; ta_tree_note(tree, i); i++)
        buffer_print(notes, "Note: %s\n", ta_tree_note(tree, i));
    if (!*main_line_value(tree, "KM") && !scoring->invocation->options[OPTION_KOMI])
        buffer_print(notes, "Note: The record has no komi, so none is counted; --komi gives one.\n");
    const char *rules = main_line_value(tree, "RU");
    if (*rules && scoring->rule_set == AS_RECORDED && ta_rule_set_find(rules) != (int)ta_tree_rule_set(tree))
        buffer_print(
            notes,
            "Note: The record's rules are not known, so the Japanese are used; --rules gives others.\n");
}

static bool read_game(struct scoring *scoring, size_t *offset, ta_sgf_error *error)
{
    const struct buffer *text = &scoring->scored.records->text;
    ta_tree *tree;
    if (ta_tree_read(text->bytes, text->length, offset, TA_MAIN_LINE, &tree, error) != TA_OK)
        return false;
    gather_notes(scoring, tree);
    bool is_read = ta_tree_main_line(tree, &scoring->scored.record, error) == TA_OK;
    ta_tree_free(tree);
    return is_read;
}

/* Stones that are set up before the next move stay. */
static void keep_moves(ta_sgf_record *record, int move_count)
{
    while (record->move_count > move_count) {
        ta_sgf_step step = record->steps[--record->step_count];
        record->move_count -= step.is_move;
        record->to_move = step.color;
    }
}

static bool replay(struct scoring *scoring, struct failure *failure)
{
    struct scored *scored = &scoring->scored;
    ta_sgf_record *record = &scored->record;
    bool has_komi = scoring->invocation->options[OPTION_KOMI];
    if (scoring->move_count > record->move_count)
        return fail(failure, "%s: game %d has no move %d: its last is move %d", scored->records->name,
                    scored->number, scoring->move_count, record->move_count);
    if (scoring->move_count != AS_RECORDED)
        keep_moves(record, scoring->move_count);
    if (scoring->rule_set != AS_RECORDED)
        record->rule_set = (ta_rule_set)scoring->rule_set;
    ta_sgf_error error;
    if (ta_sgf_replay(record, &scored->board, &error) != TA_OK) {
        if (scored->records->fault_count < MAX_FAULTS_SHOWN)
            fputs(scored->notes.bytes, stderr); /* a wrong guess may be the cause */
        return records_fail(scored->records, &error, failure);
    }
    if (record->is_komi_unreadable && !has_komi)
        return fail(failure, "%s: the komi of game %d is not in whole or half points. Give it with --komi",
                    scored->records->name, scored->number);
    clean(record->name[TA_BLACK]);
    clean(record->name[TA_WHITE]);
    clean(record->result);
    record->komi = has_komi ? scoring->komi : record->komi;
    scored->marks = (ta_marks){.komi = record->komi + score_compensation(scored),
                               .first = record->to_move,
                               .rule_set = record->rule_set};
    return true;
}

static bool show(const struct scoring *scoring, struct failure *failure)
{
    if (scoring->counted && !scoring->invocation->options[OPTION_JSON])
        putchar('\n');
    return scoring->scorer->show(scoring->invocation, &scoring->scored, failure) &&
           (fflush(stdout) == 0 || fail(failure, "cannot write the result: %s", strerror(errno)));
}

/* One broken game does not stop the others. */
static void report(struct scoring *scoring, struct records *records, const struct failure *news,
                   struct failure *failure)
{
    bool is_alone = scoring->invocation->argument_count == 1 && !scoring->scored.is_one_of_many;
    if (!is_alone && records_may_show_fault(records))
        fprintf(stderr, "tachiai: %s\n", news->text);
    *failure = *news;
    scoring->failed++;
}

/* False if the run cannot go on. */
static bool score_records(struct scoring *scoring, struct records *records, struct failure *failure)
{
    struct scored *scored = &scoring->scored;
    const struct buffer *text = &records->text;
    const char *const *options = scoring->invocation->options;
    scored->records = records;
    size_t offset = 0;
    for (scored->number = 1;; scored->number++) {
        ta_sgf_error error;
        struct failure news;
        bool is_read = read_game(scoring, &offset, &error);
        bool is_last = ta_sgf_find(text->bytes, text->length, offset) == text->length;
        scored->is_one_of_many = scored->number > 1 || !is_last;
        if (!is_last && !scoring->wanted_game && (options[OPTION_SVG] || options[OPTION_DEAD]))
            return fail(failure, "%s holds several games, and --%s is for one. Choose it with --game N",
                        records->name, options[OPTION_SVG] ? "svg" : "dead");
        if (scored->number < scoring->wanted_game && !is_last)
            continue;
        if (scored->number < scoring->wanted_game && is_read)
            is_read = fail(&news, "%s has no game %d: its last is game %d", records->name,
                           scoring->wanted_game, scored->number);
        else if (!is_read)
            records_fail(records, &error, &news);

        bool is_sound =
            is_read && replay(scoring, &news) && scoring->scorer->judge(scoring->invocation, scored, &news);
        if (!is_sound)
            report(scoring, records, &news, failure);
        else if (show(scoring, failure))
            scoring->counted++;
        else
            return false;
        if (is_last || scoring->wanted_game)
            return true;
        if (!records_go_on(records, is_sound, &news)) {
            fprintf(stderr, "tachiai: %s\n", news.text);
            return true;
        }
    }
}

static bool read_komi(const char *text, double *komi)
{
    char *end;
    *komi = strtod(text, &end) + 0.0; /* which turns -0 into 0 */
    return end > text && *end == '\0' && *komi >= -TA_MAX_KOMI && *komi <= TA_MAX_KOMI &&
           *komi * 2 == (int)(*komi * 2);
}

static bool read_options(struct scoring *scoring, struct failure *failure)
{
    const struct invocation *invocation = scoring->invocation;
    const char *const *options = invocation->options;
    if (options[OPTION_KOMI] && !read_komi(options[OPTION_KOMI], &scoring->komi))
        return fail(failure, "--komi must be whole or half points from -999 to 999, such as 6.5");
    if (options[OPTION_RULES] && (scoring->rule_set = ta_rule_set_find(options[OPTION_RULES])) < 0)
        return fail(failure, "--rules must be one of " RULE_SET_NAMES);
    return option_number(invocation, OPTION_GAME, 1, INT32_MAX, &scoring->wanted_game, failure) &&
           option_number(invocation, OPTION_MOVE, 0, TA_SGF_MAX_STEPS, &scoring->move_count, failure);
}

bool score_each_game(const struct invocation *invocation, const struct scorer *scorer,
                     struct failure *failure)
{
    struct scoring *scoring = NEW(struct scoring);
    scoring->invocation = invocation;
    scoring->scorer = scorer;
    scoring->rule_set = scoring->move_count = AS_RECORDED;
    bool can_go_on = read_options(scoring, failure);
    for (int i = 0; can_go_on && i < invocation->argument_count; i++) {
        struct records records;
        struct failure news;
        bool is_open =
            records_open(&records, invocation->arguments[i], invocation->options[OPTION_ENCODING], &news);
        if (invocation->argument_count > 1)
            fprintf(stderr, "[%d/%d] %s\n", i + 1, invocation->argument_count, records.name);
        if (is_open)
            can_go_on = score_records(scoring, &records, failure);
        else
            report(scoring, &records, &news, failure);
        buffer_free(&records.text);
    }
    if (can_go_on && scoring->failed && (invocation->argument_count > 1 || scoring->scored.is_one_of_many))
        fail(failure, "%d counted, %d not", scoring->counted, scoring->failed);
    bool succeeded = can_go_on && !scoring->failed;
    buffer_free(&scoring->scored.notes);
    free(scoring);
    return succeeded;
}
