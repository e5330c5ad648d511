/* The store's two threads. Writes gather in a numbered batch, and each batch is one transaction. One batch is
 * under way at a time, so the busier the server, the more each commit carries. A batch that the disk fails is
 * kept and tried again. Reads have their own thread and connection; agenda.h has the order. */
#pragma once

#include <uv.h>

#include "server/base/histogram.h"
#include "server/store/agenda.h"
#include "server/store/checkpointer.h"
#include "server/store/database.h"
#include "server/store/folder.h"
#include "server/store/spool.h"
#include "server/worker/worker.h"

struct store_options {
    bool syncs; /* each commit, so that a power cut loses none */
};

struct store {
    /* Set by the owner, and called on the loop. */
    void (*on_stored)(struct store *store, uint64_t batch);
    void (*on_job_done)(struct store *store, struct job *job);
    void (*on_late)(struct store *store, bool is_late);
    void (*on_trouble)(struct store *store, bool is_failing);
    struct store_options options; /* may change at any time, and hold from the next batch */

    const struct folder *folder;
    struct database database;  /* the writer's while a batch is under way */
    struct database read_only; /* the reader's */
    struct spool spool;
    uint64_t handed_over_spooled; /* its `put_count` when the batch was handed over */
    struct agenda agenda;
    uint64_t batch;  /* the number of the last one handed over */
    bool is_late;    /* that batch is keeping players waiting */
    bool is_failing; /* it has failed, or is so late that the disk may never answer */
    bool is_awaited; /* what is gathering; otherwise that is only moves which the spool has too */

    struct histogram batch_times;
    uint64_t failure_count; /* of batches */
    uint64_t failed_job_count;
    uint64_t lost_write_count; /* of those; the ones that no command was waiting for */

    struct checkpointer checkpointer;
    struct worker writer, reader;
    uv_timer_t timer; /* watches a batch, or waits to hand one over */
    int looks;        /* that it has had at this one */
    uint64_t handed_over_ns;
    _Atomic bool is_batch_stored;
};

/* Opens the database and the spool, and recovers from a crash. If this succeeds, store_close must follow. */
bool store_open(struct store *store, const struct folder *folder, const char *realm, struct failure *failure);
void store_close(struct store *store);

/* `store->database` stays the caller's to read until the first store_flush. */
void store_start(struct store *store, uv_loop_t *loop);

/* Returns the number of the batch that will hold the job, or 0 if it only reads or the spool has made it
 * safe. */
uint64_t store_submit(struct store *store, struct job *job);

/* Hands over what has gathered, unless its thread is busy or nobody is waiting yet. Call it once a turn of
 * the loop. */
void store_flush(struct store *store);

bool store_is_idle(const struct store *store);

/* Ends the threads, and frees whatever was not stored. The memory is in use until the loop has run again. */
void store_stop(struct store *store);

/* jobs.c: what the threads do. A job that meets damage is logged, and gets `has_failed`. The first is false
 * if the disk has failed, and nothing was stored. */
bool store_write(struct database *database, struct list *jobs);
void store_read(struct database *database, struct list *jobs);

/* One try, inside a transaction. Returns whether it has met damage that another try would avoid. */
bool store_run_jobs(struct database *database, struct list *jobs);
