/* The order of the store's jobs. Writes are done in batches by one thread, and reads in groups by another.
 *
 * A read begins once all earlier writes are stored, and no write waits for a read. The hall still hears of
 * them in the order in which it asked. Otherwise a slow read could bring it an account with a password or a
 * role that it knows to have been changed since. */
#pragma once

#include "server/hall/job.h"

struct agenda {
    struct list gathering, writing;
    struct list stored; /* writes whose follow-up waits for an earlier read */
    struct list waiting, reading;
    struct list done;
    uint64_t job_count;
};

void agenda_init(struct agenda *agenda);
void agenda_free(struct agenda *agenda); /* with all the jobs that are left */

static inline bool job_only_reads(const struct job *job)
{
    return !job_has(job, JOB_WRITES | JOB_CONSUMES);
}

void agenda_add(struct agenda *agenda, struct job *job);

bool agenda_can_begin_batch(const struct agenda *agenda);

/* `writing` is then the writer's until the batch is ended. */
void agenda_begin_batch(struct agenda *agenda);
void agenda_end_batch(struct agenda *agenda);

/* False if there is nothing to begin. Otherwise `reading` is the reader's until the reads are ended. */
bool agenda_begin_reads(struct agenda *agenda);
void agenda_end_reads(struct agenda *agenda);

/* The next job that the hall may have back, or NULL. */
struct job *agenda_take_done(struct agenda *agenda);

bool agenda_is_empty(const struct agenda *agenda);
