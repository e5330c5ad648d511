#include "server/store/agenda.h"

void agenda_init(struct agenda *agenda)
{
    list_init(&agenda->gathering);
    list_init(&agenda->writing);
    list_init(&agenda->stored);
    list_init(&agenda->waiting);
    list_init(&agenda->reading);
    list_init(&agenda->done);
}

static void free_jobs(struct list *jobs)
{
    LIST_EACH (job, jobs, struct job, in_queue)
        job_free(job);
    list_init(jobs);
}

void agenda_free(struct agenda *agenda)
{
    free_jobs(&agenda->gathering);
    free_jobs(&agenda->writing);
    free_jobs(&agenda->stored);
    free_jobs(&agenda->waiting);
    free_jobs(&agenda->reading);
    free_jobs(&agenda->done);
}

void agenda_add(struct agenda *agenda, struct job *job)
{
    job->order = ++agenda->job_count;
    list_append(job_only_reads(job) ? &agenda->waiting : &agenda->gathering, &job->in_queue);
}

static void move(struct job *job, struct list *to)
{
    list_remove(&job->in_queue);
    list_append(to, &job->in_queue);
}

static void move_those_before(uint64_t order, struct list *from, struct list *to)
{
    for (struct job *job; (job = LIST_FIRST(from, struct job, in_queue)) && job->order < order;)
        move(job, to);
}

static uint64_t first_order(const struct list *under_way, const struct list *to_come)
{
    const struct list *jobs = list_is_empty(under_way) ? to_come : under_way;
    return list_is_empty(jobs) ? UINT64_MAX : CONTAINER_OF(jobs->next, struct job, in_queue)->order;
}

static void release_stored(struct agenda *agenda)
{
    move_those_before(first_order(&agenda->reading, &agenda->waiting), &agenda->stored, &agenda->done);
}

bool agenda_can_begin_batch(const struct agenda *agenda)
{
    return list_is_empty(&agenda->writing) && !list_is_empty(&agenda->gathering);
}

void agenda_begin_batch(struct agenda *agenda)
{
    list_move_all(&agenda->writing, &agenda->gathering);
}

void agenda_end_batch(struct agenda *agenda)
{
    LIST_EACH (job, &agenda->writing, struct job, in_queue) {
        bool has_sequel = !job->has_failed && (job->follow_up || job->resume);
        bool is_after_read = job->order > first_order(&agenda->reading, &agenda->waiting);
        move(job, has_sequel && is_after_read ? &agenda->stored : &agenda->done);
    }
}

bool agenda_begin_reads(struct agenda *agenda)
{
    if (!list_is_empty(&agenda->reading))
        return false;
    move_those_before(first_order(&agenda->writing, &agenda->gathering), &agenda->waiting, &agenda->reading);
    return !list_is_empty(&agenda->reading);
}

void agenda_end_reads(struct agenda *agenda)
{
    LIST_EACH (job, &agenda->reading, struct job, in_queue) {
        move(job, &agenda->done);
        release_stored(agenda);
    }
}

struct job *agenda_take_done(struct agenda *agenda)
{
    struct list *first = list_pop(&agenda->done);
    return LIST_ITEM(first, &agenda->done, struct job, in_queue);
}

bool agenda_is_empty(const struct agenda *agenda)
{
    return first_order(&agenda->writing, &agenda->gathering) == UINT64_MAX &&
           first_order(&agenda->reading, &agenda->waiting) == UINT64_MAX;
}
