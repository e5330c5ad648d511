/* tachiai score. */
#include "cli/score.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <tachiai/terms.h>

#include "cli/subcommands.h"
#include "common/result.h"
#include "common/util.h"
#include "server/base/memory.h"
#include "server/text/text.h"

struct scoring {
    const struct invocation *invocation;
    double komi;     /* if given */
    int wanted_game; /* 0 for all */
    int counted, failed;
    struct scored scored;
};

void score_list_role(const struct scored *scored, ta_role role, ta_points *points)
{
    points->count = 0;
    EACH_POINT (point, &scored->board)
        if (scored->tally.roles[point] == role)
            points->at[points->count++] = point;
}

void score_list_group(const struct scored *scored, int group, ta_points *stones)
{
    stones->count = 0;
    EACH_POINT (point, &scored->board)
        if (scored->advice.verdicts[point].group == group)
            stones->at[stones->count++] = point;
}

static bool read_dead(const char *list, struct scored *scored, struct failure *failure)
{
    const ta_board *board = &scored->board;
    bool is_marked[TA_MAX_POINTS] = {false};
    for (const char *rest = strcasecmp(list, "none") == 0 ? "" : list; *(rest += strspn(rest, ", "));) {
        char word[16];
        size_t length = strcspn(rest, ", ");
        snprintf(word, sizeof word, "%.*s", (int)length, rest);
        rest += length;
        ta_point point = ta_point_parse(board, word);
        if (point == TA_NO_POINT)
            return fail(
                failure,
                "%s: \"%s\" in --dead is not a point of this %dx%d board. Write points like C3,D4, or none",
                scored->records->name, text_clean(word, strlen(word)) ? word : "?", board->width,
                board->height);
        if (board->stones[point] == TA_NONE)
            return fail(
                failure,
                "%s: --dead names %s, where there is no stone. Rows count from the bottom, and there is no column I",
                scored->records->name, word);
        ta_points string;
        ta_board_string(board, point, &string);
        for (int i = 0; i < string.count; i++)
            is_marked[string.at[i]] = true;
    }
    EACH_POINT (point, board)
        if (is_marked[point])
            scored->marks.dead.at[scored->marks.dead.count++] = point;
    return true;
}

static void clean(char *text)
{
    if (!text_clean(text, strlen(text)))
        *text = '\0';
}

static bool is_ok(ta_status status, struct failure *failure)
{
    return status == TA_OK || fail(failure, "%s", ta_status_text(status));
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
    if (*rules && strncasecmp(rules, "Jap", 3) != 0 && strncasecmp(rules, "JP", 2) != 0)
        buffer_print(notes, "Note: The record names other rules, but it is counted by the Japanese ones.\n");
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

static bool count_game(struct scoring *scoring, struct failure *failure)
{
    struct scored *scored = &scoring->scored;
    ta_sgf_record *record = &scored->record;
    const char *dead = scoring->invocation->options[OPTION_DEAD],
               *komi = scoring->invocation->options[OPTION_KOMI];
    ta_sgf_error error;
    if (ta_sgf_replay(record, &scored->board, &error) != TA_OK) {
        fputs(scored->notes.bytes, stderr); /* a wrong guess may be the cause */
        return records_fail(scored->records, &error, failure);
    }
    if (record->is_komi_unreadable && !komi)
        return fail(failure, "%s: the komi of game %d is not in whole or half points. Give it with --komi",
                    scored->records->name, scored->number);
    clean(record->name[TA_BLACK]);
    clean(record->name[TA_WHITE]);
    clean(record->result);

    scored->marks = (ta_marks){.komi = komi ? scoring->komi : record->komi, .first = record->to_move};
    scored->is_advised = !dead;
    if (scored->is_advised) {
        if (!is_ok(ta_advise(&scored->board, NULL, &scored->advice), failure))
            return false;
        scored->marks.dead = scored->advice.dead;
    } else if (!read_dead(dead, scored, failure)) {
        return false;
    }
    if (!is_ok(ta_count_by_rules(&scored->board, &scored->marks, &scored->tally), failure))
        return false;

    const double *score = scored->tally.count.score;
    ta_result result = result_by_count(score[TA_BLACK], score[TA_WHITE]);
    ta_result_format(&result, scored->result);
    return true;
}

static bool save_picture(const struct scored *scored, const char *path, struct failure *failure)
{
    FILE *file = fopen(path, "w");
    if (file)
        score_write_svg(scored, file);
    return (file && fclose(file) == 0) || fail(failure, "cannot write the picture: %s", strerror(errno));
}

static bool show_game(const struct scoring *scoring, struct failure *failure)
{
    const char *picture = scoring->invocation->options[OPTION_SVG];
    if (picture && *picture && !save_picture(&scoring->scored, picture, failure))
        return false;
    if (picture && !*picture) {
        score_write_svg(&scoring->scored, stdout);
        fputs(scoring->scored.notes.bytes, stderr);
    } else if (scoring->invocation->options[OPTION_JSON]) {
        score_write_json(&scoring->scored, stdout);
    } else {
        fputs(scoring->counted ? "\n" : "", stdout);
        score_draw(&scoring->scored, stdout);
    }
    return fflush(stdout) == 0 || fail(failure, "cannot write the result: %s", strerror(errno));
}

/* One broken game does not stop the others. */
static void report(struct scoring *scoring, const struct failure *news, struct failure *failure)
{
    bool is_alone = scoring->invocation->argument_count == 1 && !scoring->scored.is_one_of_many;
    if (!is_alone)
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

        if (!is_read || !count_game(scoring, &news))
            report(scoring, &news, failure);
        else if (show_game(scoring, failure))
            scoring->counted++;
        else
            return false;
        if (is_last || scoring->wanted_game)
            return true;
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
    if (invocation->argument_count > 1 && (options[OPTION_SVG] || options[OPTION_DEAD]))
        return fail(failure, "--%s is for one game, so give one file", options[OPTION_SVG] ? "svg" : "dead");
    if (options[OPTION_JSON] && options[OPTION_SVG] && !*options[OPTION_SVG])
        return fail(failure,
                    "--json and --svg cannot both go to standard output. Name a file: --svg board.svg");
    return option_number(invocation, OPTION_GAME, 1, INT32_MAX, &scoring->wanted_game, failure);
}

bool cli_score(const struct invocation *invocation, struct failure *failure)
{
    struct scoring *scoring = NEW(struct scoring);
    scoring->invocation = invocation;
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
            report(scoring, &news, failure);
        buffer_free(&records.text);
    }
    if (can_go_on && scoring->failed && (invocation->argument_count > 1 || scoring->scored.is_one_of_many))
        fail(failure, "%d counted, %d not", scoring->counted, scoring->failed);
    bool succeeded = can_go_on && !scoring->failed;
    buffer_free(&scoring->scored.notes);
    free(scoring);
    return succeeded;
}
