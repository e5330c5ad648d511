/* Public records and their labels, read in place from the folder that TACHIAI_CORPUS names. For the tests and
 * the benchmark; a corpus that cannot be read ends the program. */
#pragma once

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <tachiai/tachiai.h>

enum { MAX_COLUMNS = 20 };

/* An expected.tsv, its current row, and the record that this names. Large: make it static. */
struct corpus {
    const char *folder;
    FILE *index;
    char header[1024], line[16384], path[4096];
    char *names[MAX_COLUMNS], *values[MAX_COLUMNS];
    bool is_readable; /* some boards are too large or too narrow */
    ta_sgf_record record;
};

static inline FILE *corpus_file(struct corpus *corpus, const char *name)
{
    snprintf(corpus->path, sizeof corpus->path, "%s/go/%s/%s", getenv("TACHIAI_CORPUS"), corpus->folder,
             name);
    FILE *file = fopen(corpus->path, "r");
    if (!file) {
        perror(corpus->path);
        exit(EXIT_FAILURE);
    }
    return file;
}

static inline void corpus_split(char *line, char **cells)
{
    for (int i = 0; i < MAX_COLUMNS; i++)
        cells[i] = strsep(&line, "\t\n");
}

static inline void corpus_open(struct corpus *corpus, const char *folder)
{
    corpus->folder = folder;
    corpus->index = corpus_file(corpus, "expected.tsv");
    corpus_split(fgets(corpus->header, sizeof corpus->header, corpus->index), corpus->names);
}

/* Empty if there is no such column. */
static inline const char *corpus_text(const struct corpus *corpus, const char *column)
{
    for (int i = 0; i < MAX_COLUMNS && corpus->names[i]; i++)
        if (strcmp(corpus->names[i], column) == 0 && corpus->values[i])
            return corpus->values[i];
    return "";
}

static inline int corpus_number(const struct corpus *corpus, const char *column)
{
    return (int)strtol(corpus_text(corpus, column), NULL, 10);
}

static inline void corpus_points(const struct corpus *corpus, const char *column, ta_points *points)
{
    points->count = 0;
    for (const char *at = corpus_text(corpus, column); islower((unsigned char)*at); at += at[2] ? 3 : 2)
        points->at[points->count++] = ta_point_at(at[0] - 'a', at[1] - 'a');
}

static inline bool corpus_lists(const struct corpus *corpus, const char *column, ta_point point)
{
    char name[] = {(char)('a' + ta_point_column(point)), (char)('a' + ta_point_row(point)), '\0'};
    return strstr(corpus_text(corpus, column), name);
}

/* False, with the index closed, after the last row. */
static inline bool corpus_next(struct corpus *corpus)
{
    if (!fgets(corpus->line, sizeof corpus->line, corpus->index)) {
        fclose(corpus->index);
        return false;
    }
    corpus_split(corpus->line, corpus->values);
    static char text[1 << 16];
    FILE *file = corpus_file(corpus, corpus_text(corpus, "file"));
    size_t length = fread(text, 1, sizeof text, file), offset = 0;
    fclose(file);
    corpus->is_readable = ta_sgf_read(text, length, &offset, &corpus->record, &(ta_sgf_error){0}) == TA_OK;
    return true;
}

/* The last position, and its marks with the labelled dead stones. */
static inline void corpus_position(const struct corpus *corpus, ta_board *board, ta_marks *marks)
{
    ta_sgf_error error = {.message = "it cannot be read"};
    if (!corpus->is_readable || ta_sgf_replay(&corpus->record, board, &error) != TA_OK) {
        fprintf(stderr, "%s: %s\n", corpus->path, error.message);
        exit(EXIT_FAILURE);
    }
    *marks = (ta_marks){.komi = corpus->record.komi, .first = corpus->record.to_move};
    corpus_points(corpus, "dead", &marks->dead);
}

/* Whether the advice on a stone contradicts the row's labels. */
static inline bool corpus_contradicts(const struct corpus *corpus, const ta_advice *advice, ta_point stone)
{
    ta_life life = advice->verdicts[stone].life;
    bool has_seki_labels = *corpus_text(corpus, "seki");
    return !corpus_lists(corpus, "either", stone) &&
           ((life == TA_DEAD) != corpus_lists(corpus, "dead", stone) ||
            (has_seki_labels && (life == TA_SEKI) != corpus_lists(corpus, "seki", stone)));
}

static inline char *result_of(const ta_count *count, char text[TA_RESULT_TEXT_SIZE])
{
    double black = count->score[TA_BLACK], white = count->score[TA_WHITE];
    ta_color winner = black > white ? TA_BLACK : white > black ? TA_WHITE : TA_NONE;
    return ta_result_format(&(ta_result){.winner = winner, .reason = TA_BY_COUNT, .score = {black, white}},
                            text);
}

/* For scoring/: the rows that state a rule, and not one program's guess at an unfinished shape. */
static inline bool corpus_is_binding(const struct corpus *corpus)
{
    return corpus->is_readable && !strstr(corpus_text(corpus, "note"), "shape-heuristic");
}

static inline bool corpus_agrees(const struct corpus *corpus, const ta_count *count)
{
    char result[TA_RESULT_TEXT_SIZE];
    return strcmp(result_of(count, result), corpus_text(corpus, "result")) == 0;
}
