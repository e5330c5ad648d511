/* The SQLite file: its format, and statements on it. One thread uses it at a time. */
#pragma once

#include <sqlite3.h>

#include "server/base/log.h"
#include "server/base/map.h"
#include "server/hall/job.h"

struct database {
    sqlite3 *handle;
    const char *realm;
    struct map statements; /* by the address of their SQL */
    /* The first error since database_begin. After one, statements do nothing and find nothing. */
    char error[160];
};

/* Makes the file if need be. One of another program or of a later version is refused untouched. */
bool database_open(struct database *database, const char *folder, const char *realm, struct failure *failure);
void database_close(struct database *database);

void database_begin(struct database *database);

/* Commits, or after an error rolls back and returns false. */
bool database_end(struct database *database);

struct value {
    enum { VALUE_END, VALUE_INTEGER, VALUE_TEXT, VALUE_DIGEST } type;
    int64_t integer;
    const void *bytes;
};

#define INTEGER(number)                                                                                      \
    {                                                                                                        \
        VALUE_INTEGER, (int64_t)(number), NULL                                                               \
    }
#define TEXT(text)                                                                                           \
    {                                                                                                        \
        VALUE_TEXT, 0, text                                                                                  \
    }
#define DIGEST(digest)                                                                                       \
    {                                                                                                        \
        VALUE_DIGEST, 0, digest                                                                              \
    }

/* Binds values to ?1, ?2 and so on of a string literal. Read every row with database_row. */
#define QUERY(database, sql, ...)                                                                            \
    database_query(database, sql, (struct value[]){__VA_ARGS__ __VA_OPT__(, ){0}})
sqlite3_stmt *database_query(struct database *database, const char *sql, const struct value *values);
bool database_row(struct database *database, sqlite3_stmt *query);

/* For a statement without rows. Returns whether it changed any. */
#define EXECUTE(database, ...) database_finish(database, QUERY(database, __VA_ARGS__))
bool database_finish(struct database *database, sqlite3_stmt *query);

/* Never NULL. */
const char *column_text(sqlite3_stmt *query, int column);

/* accounts.c and games.c each run their own kinds of job, and pass over the others. */
void run_account_job(struct database *database, struct job *job);
void run_game_job(struct database *database, struct job *job);

/* games.c. `stored->record` is valid during the call. */
typedef void unfinished_game_reader(void *context, const struct stored_game *stored);
void read_unfinished_games(struct database *database, unfinished_game_reader *reader, void *context);
void read_last_numbers(struct database *database, uint64_t *last_game_id, uint64_t *last_entry);

/* Whose accounts these are: "local", or the name of a server upstream. Other realms' rows lie unseen. */
#define REALM "realm()"
