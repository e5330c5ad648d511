/* A new database, filled with what examine.c can read of a damaged one. It has the same format. */
#pragma once

#include "server/store/database.h"

#define GAME_WITHOUT_RECORD                                                                                  \
    "id, realm, room, started, black, black_identity, black_class, black_guest_address, "                    \
    "white, white_identity, white_class, white_guest_address, ended, result, last_terms, last_event"

struct salvage {
    struct database *copy; /* if NULL, these functions do nothing */
    sqlite3_stmt *insertion;
};

void salvage_begin(struct salvage *salvage, int64_t format, int64_t application_id);

/* Makes a table or an index. A table's rows must come next. */
void salvage_definition(struct salvage *salvage, const char *sql);

/* Takes the rowid, and then all the columns. False if the table refuses the row. */
bool salvage_row(struct salvage *salvage, const char *table, sqlite3_stmt *row);

/* Takes the columns of GAME_WITHOUT_RECORD. */
void salvage_game_without_record(struct salvage *salvage, sqlite3_stmt *row);

/* Keeps a lost game's id from being given out again, since ratings and cases may still have it. */
void salvage_game_id(struct salvage *salvage, int64_t id);

/* False with the copy's `error`. */
bool salvage_end(struct salvage *salvage);
