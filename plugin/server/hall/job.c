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
    else if (kind == JOB_LIST_RATINGS)
        job->history.rows = allocate(MAX_RATINGS * sizeof *job->history.rows);
    else if (kind == JOB_THINK)
        job->thought.work = NEW(ta_work);
    else if (kind == JOB_REVIEW || kind == JOB_LAPSE_CASE)
        job->game.review = NEW(ta_review);
    return job;
}

static void free_contents(struct job *job)
{
    switch (job->kind) {
    case JOB_LIST_RESULTS:
    case JOB_TAKE_MISSED:
        free(job->results.rows);
        break;
    case JOB_LIST_RATINGS:
        free(job->history.rows);
        break;
    case JOB_LIST_CASES:
        free(job->cases.rows);
        break;
    case JOB_READ_PROFILE:
    case JOB_SAVE_PROFILE:
        profile_free(&job->profile.contents);
        break;
    case JOB_SAVE_STATE:
        free(job->state.value);
        break;
    case JOB_READ_TOURNEY_LOG:
    case JOB_READ_SCORESHEET:
    case JOB_SAVE_TOURNEY:
    case JOB_SAVE_SCORESHEET:
        free(job->tourney.text);
        free(job->tourney.rows);
        break;
    case JOB_READ_PLAYERS:
    case JOB_CHECK_SCORESHEET:
        free(job->upload.settings);
        free(job->upload.entrants);
        buffer_free(&job->upload.bytes);
        ta_tourney_free(job->upload.state);
        break;
    case JOB_THINK:
        free(job->thought.work);
        break;
    case JOB_REVIEW:
    case JOB_READ_GAME:
    case JOB_READ_CASE:
    case JOB_READ_EARLIEST_CASE:
    case JOB_APPEAL:
    case JOB_VOTE:
    case JOB_LAPSE_CASE:
        free(job->game.record);
        free(job->game.dossier.votes);
        free(job->game.review);
        break;
    default:
        break;
    }
}

void job_free(struct job *job)
{
    free_contents(job);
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

static void go_on_after(struct hall *hall, struct job *job)
{
    if (job->follow_up)
        job->follow_up(hall, job);
    struct call call;
    if (job->resume && call_resume(&call, hall, job->session_id)) {
        job->resume(&call, job);
        conclude(&call);
    }
}

void hall_job_done(struct hall *hall, struct job *job, ta_ms now)
{
    if (job->kind == JOB_APPEND)
        hall->last_stored_entry = job->entry.number;
    hall_expire(hall, now);
    if (job->has_failed)
        job_fail(hall, job);
    else
        go_on_after(hall, job);
    job_free(job);
}
