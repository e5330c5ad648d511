/* Handing work out, and taking a command up again when it comes back. */
#include <stdlib.h>
#include <string.h>

#include "server/hall/inside.h"

struct job *job_new(enum job_kind kind)
{
    struct job *job = NEW(struct job);
    job->kind = kind;
    if (kind == JOB_LIST_RESULTS || kind == JOB_TAKE_MISSED)
        job->results.rows = allocate(MAX_RESULTS * sizeof *job->results.rows);
    if (kind == JOB_LIST_RATINGS)
        job->history.rows = allocate(MAX_RATINGS * sizeof *job->history.rows);
    return job;
}

void job_free(struct job *job)
{
    if (job->kind == JOB_LIST_RESULTS || job->kind == JOB_TAKE_MISSED)
        free(job->results.rows);
    if (job->kind == JOB_READ_GAME)
        free(job->game.record);
    if (job->kind == JOB_LIST_RATINGS)
        free(job->history.rows);
    if (job->kind == JOB_READ_PROFILE || job->kind == JOB_SAVE_PROFILE)
        profile_free(&job->profile.contents);
    if (job->kind == JOB_SAVE_STATE)
        free(job->state.value);
    explicit_bzero(&job->login, sizeof job->login);
    free(job);
}

void submit(struct hall *hall, struct job *job)
{
    hall->setup.ports.submit(hall->setup.ports.context, job);
}

void defer(struct call *call, struct job *job, void (*resume)(struct call *call, struct job *job))
{
    job->session_id = call_postpone(call);
    job->resume = resume;
    submit(call->hall, job);
}

void hall_job_done(struct hall *hall, struct job *job, ta_ms now)
{
    hall_expire(hall, now);
    if (job->follow_up)
        job->follow_up(hall, job);
    struct call call;
    if (job->resume && call_resume(&call, hall, job->session_id)) {
        job->resume(&call, job);
        conclude(&call);
    }

    job_free(job);
}
