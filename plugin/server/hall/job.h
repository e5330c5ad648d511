/* Slow work that the hall hands out, and gets back through hall_job_done. A job holds copies and no
 * pointers into the hall, so it can run on any thread. A job for the store sees all that were given before
 * it. Each folder's jobs.h says what its own kinds take and give. */
#pragma once

#include <stdalign.h>
#include <tachiai/tachiai.h>

#include "server/base/invariant.h"
#include "server/base/list.h"

struct call;
struct hall;
struct job;
struct session;

enum job_place {
    AT_STORE,   /* where one file has a runner for it; see store/jobs.c */
    AT_HASHER,  /* which sets `is_refused` when too many are waiting */
    AT_ADVISER, /* whose threads call the kind's `run` */
    AT_CLERK,   /* on the same threads */
    AT_ANALYST, /* the operator's engine */
    AT_UPSTREAM,
    AT_CONFIGURATION,
};

enum job_trait {
    JOB_WRITES = 1 << 0,          /* nothing that the hall says after it may be sent before it is stored */
    JOB_CONSUMES = 1 << 1,        /* a read that deletes what it gives, which nothing need wait for */
    JOB_SKIPS_DAMAGE = 1 << 2,    /* the hall asks by itself, and would meet the same damaged game for ever */
    JOB_HANDLES_FAILURE = 1 << 3, /* its `follow_up` and `resume` run even with `has_failed` */
    JOB_CONCERNS_OPERATOR = 1 << 4, /* the command line makes it without waiting, and must hear of its loss */
};

/* Every function is optional. */
struct job_kind {
    enum job_place place;
    unsigned traits;
    size_t data_size;
    void (*run)(struct job *job);
    void (*free)(struct job *job); /* what its data points to */

    /* For a failure in the store. `about` may have a %s for the name, and a game's id takes its place. */
    const char *about;
    const char *(*name)(const struct job *job);
    uint64_t (*game_id)(const struct job *job);
    void (*tell_loss)(struct hall *hall,
                      const struct job *job); /* if no command waits; by default to admins */
};

struct job {
    const struct job_kind *kind;
    bool succeeded, is_refused; /* a read has succeeded if it found anything */
    bool has_failed;            /* in the store, for good: nothing was changed, and what it gives is void */
    uint64_t failed_game;       /* that the store was reading then, if any */
    struct list in_queue;       /* for whoever runs it, as is `order` */
    uint64_t order;
    ta_ms cpu_ms; /* that it took, if it is for the adviser */

    uint64_t session_id;
    void (*resume)(struct call *call, struct job *job);
    void (*follow_up)(struct hall *hall,
                      struct job *job); /* runs first, whether or not a session still waits */
    alignas(max_align_t) char data[];
};

/* Defines the function that gives the data of the jobs that carry a `type`. */
#define JOB_DATA(type, function)                                                                             \
    static inline __typeof__(type) *function(const struct job *job)                                          \
    {                                                                                                        \
        ASSERT(job->kind->data_size == sizeof(type));                                                        \
        return (void *)job->data;                                                                            \
    }

static inline bool job_has(const struct job *job, enum job_trait trait)
{
    return job->kind->traits & trait;
}

/* Its data is all zeros. */
struct job *job_new(const struct job_kind *kind);
void job_free(struct job *job);

/* failure.c. What a job of the store is about, as "game 12" or "the account ann". */
struct subject {
    char text[136];
};
struct subject job_subject(const struct job *job);
void job_tell_unsaved(const struct job *job, struct session *session);
