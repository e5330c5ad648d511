/* Reading past damage, and saying in plain words what it has cost. */
#pragma once

#include "server/store/database.h"

#define CHECK_ADVICE "Run tachiai check --data on the folder"

/* To the database's `on_damage`, or else to the log. */
PRINTF_LIKE(2) void damage_report(struct database *database, const char *format, ...);

/* Reports what a table had from one rowid to another, as far as its indexes tell. */
void damage_report_lost_rows(struct database *database, const char *table, int64_t first, int64_t last);

/* A reading of all that can be read of a table, which must have rowids, in their order. */
struct scan {
    const char *table, *columns;
    void (*on_row)(void *context, sqlite3_stmt *row);           /* the rowid, and then the columns */
    void (*on_gap)(void *context, int64_t first, int64_t last); /* NULL for damage_report_lost_rows */
    void *context;
};

/* It leaves an error in the database only if that is not damage. */
void scan_table(struct database *database, const struct scan *scan);
