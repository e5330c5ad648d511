/* The engine's evaluations, by the keys of their positions. */
#include <stdlib.h>

#include "common/util.h"
#include "server/base/buffer.h"
#include "server/hall/analysis/jobs.h"
#include "server/store/personal.h"

/* Ownership is a letter for each point, in tenths from "a" for White's to "u" for Black's. */
#define NOBODY_LETTER 'k'
enum { PERCENT_A_LETTER = 10 };

/* Suggestions are "LEAD POINT POINT…;" each, with points as numbers. */
static void write_suggestions(const struct evaluation *evaluation, struct buffer *text)
{
    buffer_add(text, "", 0);
    for (int i = 0; i < evaluation->suggestion_count; i++) {
        const struct suggestion *suggestion = &evaluation->suggestions[i];
        buffer_print(text, "%.1f", suggestion->lead);
        for (int k = 0; k < suggestion->move_count; k++)
            buffer_print(text, " %d", suggestion->moves[k]);
        buffer_print(text, ";");
    }
}

static void read_suggestions(const char *text, struct evaluation *evaluation)
{
    evaluation->suggestion_count = 0;
    for (char *rest; *text && evaluation->suggestion_count < MAX_SUGGESTIONS; text = rest + 1) {
        struct suggestion suggestion = {strtod(text, &rest)};
        while (*rest == ' ' && suggestion.move_count < MAX_SUGGESTED_MOVES)
            suggestion.moves[suggestion.move_count++] = (ta_point)strtol(rest + 1, &rest, 10);
        if (*rest != ';' || !suggestion.move_count)
            return;
        evaluation->suggestions[evaluation->suggestion_count++] = suggestion;
    }
}

static void save_evaluation(struct database *database, struct job *job)
{
    const struct inquiry *inquiry = inquiry_of(job);
    const struct evaluation *evaluation = &inquiry->evaluation;
    char owners[TA_MAX_POINTS + 1] = "", *letter = owners;
    EACH_POINT (point, &inquiry->situation.line.board)
        *letter++ = (char)(NOBODY_LETTER + evaluation->owner_percent[point] / PERCENT_A_LETTER);
    struct buffer suggestions = {0};
    write_suggestions(evaluation, &suggestions);
    EXECUTE(
        database,
        "REPLACE INTO evaluations (position, lead, black_wins_percent, suggestions, owners) VALUES (?1, ?2, ?3, ?4, ?5)",
        INTEGER(inquiry->key), REAL(evaluation->lead), INTEGER(evaluation->black_wins_percent),
        TEXT(suggestions.bytes), TEXT(owners));
    EXECUTE(database, "DELETE FROM evaluations WHERE id <= last_insert_rowid() - ?1",
            INTEGER(MAX_STORED_EVALUATIONS));
    buffer_free(&suggestions);
}

/* `board` is NULL to leave out the ownership. */
static bool read_stored(struct database *database, uint64_t key, const ta_board *board,
                        struct evaluation *evaluation)
{
    bool is_found = false;
    sqlite3_stmt *query = QUERY(
        database, "SELECT lead, black_wins_percent, suggestions, owners FROM evaluations WHERE position = ?1",
        INTEGER(key));
    for (; database_row(database, query); is_found = true) {
        evaluation->lead = sqlite3_column_double(query, 0);
        evaluation->black_wins_percent = sqlite3_column_int(query, 1);
        read_suggestions(column_text(query, 2), evaluation);
        const char *letter = column_text(query, 3);
        if (board && strlen(letter) == (size_t)board->width * board->height)
            EACH_POINT (point, board)
                evaluation->owner_percent[point] = (int8_t)((*letter++ - NOBODY_LETTER) * PERCENT_A_LETTER);
    }
    return is_found;
}

static void read_evaluation(struct database *database, struct job *job)
{
    struct inquiry *inquiry = inquiry_of(job);
    job->succeeded =
        read_stored(database, inquiry->key, &inquiry->situation.line.board, &inquiry->evaluation);
}

static void read_line(struct database *database, struct job *job)
{
    const struct stored_line *line = stored_line_of(job);
    for (struct analysis_row *row = line->rows; row < line->rows + line->row_count; row++) {
        struct evaluation evaluation = {0};
        row->is_known = read_stored(database, row->key, NULL, &evaluation);
        row->lead = evaluation.lead;
        row->best =
            (ta_point)(evaluation.suggestion_count ? evaluation.suggestions[0].moves[0] : TA_NO_POINT);
    }
}

const struct job_runner evaluation_runners[] = {{&job_save_evaluation, save_evaluation},
                                                {&job_read_evaluation, read_evaluation},
                                                {&job_read_line, read_line},
                                                {0}};

const struct holding evaluation_holdings[] = {{"evaluations"}, {0}};
