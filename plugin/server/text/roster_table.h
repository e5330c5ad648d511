/* A spreadsheet of people, row by row: what a tournament's roster and a club's list of members have in
 * common. */
#pragma once

#include "server/base/log.h"
#include "server/text/encoding.h"
#include "server/text/roster_header.h"

struct roster_table {
    /* Set by the caller. An encoding without a name is filled in. */
    struct failure *failure;
    struct encoding encoding;
    bool is_of_members;

    struct roster_header header; /* its line is 0 in a plain list of names */
    struct cells cells;          /* for the caller to free, also after a failure */
    const struct cell_row *row;  /* which the caller moves, and the functions below read */
    int this_year;
};

bool roster_table_open(struct roster_table *table, const char *bytes, size_t length);

/* Above the header, a spare row of a form, the header again on a new page, or a sum at the foot. */
bool roster_row_is_furniture(const struct roster_table *table);

/* Fails if there is no header, and yet the row has several columns. */
bool roster_row_fits_plain_list(const struct roster_table *table);

/* One that goes beyond the columns of the header, or NULL. */
const char *roster_stray_cell(const struct roster_table *table);

/* Without the apostrophe that keeps a spreadsheet from taking it for a formula. */
const char *roster_cell(const struct roster_table *table, enum column kind);

/* Gives the surname, where a column has it apart. */
const char *roster_join_name(const struct roster_table *table, struct buffer *name);

/* `*year` begins as 0. Returns NULL, or what is wrong with `*cell`. */
const char *roster_read_birth_of_row(const struct roster_table *table, int *year, const char **cell);

/* Fails, with the line, the cell and its fault. */
bool roster_refuse_cell(const struct roster_table *table, const char *cell, const char *fault);

bool roster_has_letter_or_digit(const char *text);
