#include "server/store/checkpointer.h"

#include <stddef.h>

enum { PAGES_PER_ROUND = 2000, PAGES_UNTIL_RESET = 14000 };

/* Errors are passed over, as SQLite does. The log then grows, and a commit reports what is wrong. */
static void run_round(struct checkpointer *checkpointer)
{
    if (!checkpointer->own)
        sqlite3_open_v2(checkpointer->path, &checkpointer->own, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX,
                        NULL);
    if (sqlite3_exec(checkpointer->own, "PRAGMA wal_checkpoint (PASSIVE)", NULL, NULL, NULL) != SQLITE_OK) {
        sqlite3_close(checkpointer->own);
        checkpointer->own = NULL;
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
    sqlite3_close(checkpointer->own);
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
