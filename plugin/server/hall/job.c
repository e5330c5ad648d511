/* Handing work out, and taking a command up again when it comes back. */
#include <stdlib.h>

#include "server/hall/inside.h"

struct job *job_new(const struct job_kind *kind)
{
    struct job *job = allocate(sizeof *job + kind->data_size);
    job->kind = kind;
    return job;
}

void job_free(struct job *job)
{
    if (job->kind->free)
        job->kind->free(job);
    free(job);
}

void job_submit(struct hall *hall, struct job *job)
{
    hall->setup.ports.submit(hall->setup.ports.context, job);
}

void call_defer(struct call *call, struct job *job, void (*resume)(struct call *call, struct job *job))
{
    job->session_id = call_postpone(call);
    job->resume = resume;
    job_submit(call->hall, job);
}

static void go_on_after(struct hall *hall, struct job *job)
{
    if (job->follow_up)
        job->follow_up(hall, job);
    struct call call;
    if (job->resume && call_resume(&call, hall, job->session_id)) {
        job->resume(&call, job);
        call_conclude(&call);
    }
}

void hall_job_done(struct hall *hall, struct job *job, ta_ms now)
{
    if (job->kind == &job_append)
        hall->last_stored_entry = journal_entry_of(job)->number;
    hall_expire(hall, now);
    if (job->has_failed && !job_has(job, JOB_HANDLES_FAILURE))
        job_fail(hall, job);
    else
        go_on_after(hall, job);
    job_free(job);
}
