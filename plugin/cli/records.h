/* Files of game records, in whatever encoding they came. */
#pragma once

#include <stdio.h>

#include <tachiai/tree.h>

#include "server/text/encoding.h"

enum { MAX_RECORDS_MIB = 32, MAX_FAULTS_SHOWN = 100, MAX_FAULTY_IN_A_ROW = 1000 };

struct place {
    size_t offset;
    int line, column; /* from 1, in characters */
};

struct records {
    char name[320]; /* the path, fit to be shown */
    struct encoding encoding;
    struct buffer text;   /* UTF-8 */
    bool has_gaps;        /* where bytes made no sense */
    struct place reached; /* by records_place */
    int fault_count, faulty_in_a_row;
};

/* The path "-" is standard input. `encoding` is NULL to find it out. Free `text` even after a failure. */
bool records_open(struct records *records, const char *path, const char *encoding, struct failure *failure);

/* Counts on from the last place, so a file with a fault in each game is still gone through once. */
struct place records_place(struct records *records, size_t offset);

/* Fails with "FILE:LINE:COLUMN: what is wrong". */
bool records_fail(struct records *records, const ta_sgf_error *error, struct failure *failure);

/* Whether one more fault of the file may be printed. Says so at the first that may not. */
bool records_may_show_fault(struct records *records);

/* After each game. Fails when the rest of the file is not worth reading. */
bool records_go_on(struct records *records, bool was_sound, struct failure *failure);

/* Appends a line if the encoding was guessed, and one if it does not fit all the bytes. */
void records_note_encoding(const struct records *records, struct buffer *notes);

/* Prints those lines. */
void records_tell_encoding(const struct records *records, FILE *stream);
