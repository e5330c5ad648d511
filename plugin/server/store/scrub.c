/* Getting the bytes of an erased person out of the files.
 *
 * SQLite can overwrite a row as it deletes it, but not the copies that it left behind when it moved the row
 * between pages. So the whole file is written anew, and then the log is emptied. The table `erasures` has a
 * row until the first is done, which a crash or a full disk therefore only puts off until the next start. */
#include "server/store/database.h"

enum { TRIES_PAST_READERS = 8, PAUSE_MS = 50 };

static bool rewrite_file(struct database *database)
{
    if (sqlite3_exec(database->handle, "VACUUM; DELETE FROM erasures", NULL, NULL, NULL) == SQLITE_OK)
        return true;
    log_error("a deleted account may have left traces in " DATABASE_FILE ", which cannot be rewritten: %s. "
              "The next start tries again",
              sqlite3_errmsg(database->handle));
    return false;
}

static bool empty_log(struct database *database)
{
    return sqlite3_wal_checkpoint_v2(database->handle, "main", SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL) !=
           SQLITE_BUSY;
}

void store_scrub(struct database *database)
{
    if (database->scrub == SCRUB_FILE) {
        database->scrub = rewrite_file(database) ? SCRUB_LOG : SCRUB_NOTHING;
        for (int tries = 0; tries < TRIES_PAST_READERS && !empty_log(database); tries++)
            sqlite3_sleep(PAUSE_MS);
    }
    if (database->scrub != SCRUB_LOG)
        return;
    /* A long reader, such as a backup, is not waited for. Each later batch tries again. */
    sqlite3_busy_timeout(database->handle, 0);
    if (empty_log(database))
        database->scrub = SCRUB_NOTHING;
    sqlite3_busy_timeout(database->handle, BUSY_PATIENCE_MS);
}

void store_finish_scrub(struct database *database)
{
    if (database_number(database, QUERY(database, "SELECT count(*) FROM erasures")))
        database->scrub = SCRUB_FILE;
    database_forgive(database);
    store_scrub(database);
}
