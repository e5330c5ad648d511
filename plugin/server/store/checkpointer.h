/* A thread that moves SQLite's log into the database file. By itself SQLite does that inside a commit, with
 * two syncs, and on a busy server several times a second. */
#pragma once

#include <sqlite3.h>
#include <stdbool.h>
#include <uv.h>

struct checkpointer {
    sqlite3 *writer;
    const char *path;
    sqlite3 *own, *guard; /* opened when they are first needed */
    int asked_at_pages;   /* the length of the log when the last round was asked for */
    uv_thread_t thread;
    uv_sem_t work;
    _Atomic bool is_working, is_stopping;
};

/* Takes over the checkpoints of `writer`. False if the thread cannot be started. */
bool checkpointer_start(struct checkpointer *checkpointer, sqlite3 *writer);

/* While `writer` is not in use. */
void checkpointer_stop(struct checkpointer *checkpointer);
