/* Reading the configuration again while serving. The file runs on a worker thread, in a Lua state of its own,
 * so not even an endless loop in it holds up a game. */
#pragma once

#include "server/script/config.h"

enum { RESTART_LIST_SIZE = 64 };

struct reloader {
    const char *path;    /* NULL for the shipped configuration */
    struct config *next; /* while it loads */
    struct list served;  /* the jobs that this load answers */
    struct list waiting; /* those that came too late for it */
    uv_work_t work;
    struct failure failure;
    bool is_good;

    /* What `health` shows. */
    int64_t loaded_unix_s;     /* 0 before the first reload that succeeds */
    struct failure last_error; /* empty unless the latest one failed */
    char waits_for_restart[RESTART_LIST_SIZE];
};

struct server;

/* Takes a job_reload, and passes it back to the hall in the end. */
void reload_submit(struct server *server, struct job *job);

/* For SIGHUP: the outcome goes only to the log. */
void reload_unasked(struct server *server);
