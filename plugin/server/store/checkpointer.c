#include "server/store/checkpointer.h"

#include <stddef.h>

enum { PAGES_PER_ROUND = 2000, PAGES_UNTIL_RESET = 14000 };

static void close_connections(struct checkpointer *checkpointer)
{
    sqlite3_close(checkpointer->guard);
    sqlite3_close(checkpointer->own);
    checkpointer->guard = checkpointer->own = NULL;
}

static bool run_on(sqlite3 *connection, const char *sql)
{
    return sqlite3_exec(connection, sql, NULL, NULL, NULL) == SQLITE_OK;
}

/* Before 3.51.3, SQLite does not notice if a commit starts the log again just as a checkpoint begins. The
 * checkpoint then marks the new pages as moved, and they are lost: sqlite.org/wal.html#walresetbug.
 *
 * An open read rules that out by SQLite's own locks, whatever other threads and processes do. If the read
 * uses the log, no commit may start the log again. If it does not, no checkpoint may move or mark a page.
 *
 * No other checkpoint of ours can meet a commit. The writer makes its own between two commits, all other
 * connections are read-only, and a process that writes must have locked the folder. */
static bool checkpoint_under_guard(struct checkpointer *checkpointer)
{
    return run_on(checkpointer->guard, "BEGIN; PRAGMA schema_version") &&
           run_on(checkpointer->own, "PRAGMA wal_checkpoint (PASSIVE)") && run_on(checkpointer->guard, "END");
}

/* Errors are passed over, as SQLite does. The log then grows, and a commit reports what is wrong. */
static void run_round(struct checkpointer *checkpointer)
{
    if (!checkpointer->own) {
        sqlite3_open_v2(checkpointer->path, &checkpointer->own, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX,
                        NULL);
        sqlite3_open_v2(checkpointer->path, &checkpointer->guard, SQLITE_OPEN_READONLY | SQLITE_OPEN_NOMUTEX,
                        NULL);
    }
    if (!checkpoint_under_guard(checkpointer)) {
        close_connections(checkpointer);
        return;
    }
    /* SQLite syncs the file only when it has caught up with the log, which would leave it all to the writer.
     */
    sqlite3_file *file = NULL;
    if (sqlite3_file_control(checkpointer->own, "main", SQLITE_FCNTL_FILE_POINTER, &file) == SQLITE_OK)
        file->pMethods->xSync(file, SQLITE_SYNC_NORMAL);
}

static void run_rounds(void *argument)
{
    struct checkpointer *checkpointer = argument;
    for (uv_sem_wait(&checkpointer->work); !checkpointer->is_stopping; uv_sem_wait(&checkpointer->work)) {
        run_round(checkpointer);
        checkpointer->is_working = false;
    }
    close_connections(checkpointer);
}

/* The log starts again only once all of it has been moved. Under steady writing no round achieves that, so
 * now and then the writer moves the few pages that came during the last one. */
static int on_commit(void *context, sqlite3 *writer, const char *name, int pages)
{
    struct checkpointer *checkpointer = context;
    if (pages < checkpointer->asked_at_pages)
        checkpointer->asked_at_pages = 0;
    if (checkpointer->is_working)
        return SQLITE_OK;
    if (checkpointer->asked_at_pages >= PAGES_UNTIL_RESET) {
        sqlite3_wal_checkpoint(writer, name);
    } else if (pages >= checkpointer->asked_at_pages + PAGES_PER_ROUND) {
        checkpointer->asked_at_pages = pages;
        checkpointer->is_working = true;
        uv_sem_post(&checkpointer->work);
    }
    return SQLITE_OK;
}

bool checkpointer_start(struct checkpointer *checkpointer, sqlite3 *writer)
{
    *checkpointer = (struct checkpointer){.writer = writer, .path = sqlite3_db_filename(writer, "main")};
    sqlite3_wal_hook(writer, on_commit, checkpointer);
    return uv_sem_init(&checkpointer->work, 0) == 0 &&
           uv_thread_create(&checkpointer->thread, run_rounds, checkpointer) == 0;
}

void checkpointer_stop(struct checkpointer *checkpointer)
{
    sqlite3_wal_hook(checkpointer->writer, NULL, NULL);
    checkpointer->is_stopping = true;
    uv_sem_post(&checkpointer->work);
    uv_thread_join(&checkpointer->thread);
    uv_sem_destroy(&checkpointer->work);
}
