#include "server/secret/hasher.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

/* About 20 ms. A hash names its own costs, so raising them later leaves old ones valid. */
enum { PASSES = 2, MEMORY_BYTES = 19 * 1024 * 1024 };

_Static_assert(PASSWORD_HASH_SIZE == crypto_pwhash_STRBYTES, "a job must have room for a hash");

struct hash_task {
    uv_work_t work;
    struct hasher *hasher;
    struct job *job;
    bool has_thread; /* one that is refused passes through at once, and is not counted */
    struct hash_task *next;
};

static void compute(uv_work_t *work)
{
    struct job *job = CONTAINER_OF(work, struct hash_task, work)->job;
    struct credentials *login = credentials_of(job);
    if (job->is_refused)
        return;
    if (job->kind == &job_check_password)
        job->succeeded = crypto_pwhash_str_verify(login->hash, login->password, strlen(login->password)) == 0;
    else
        job->is_refused = crypto_pwhash_str(login->hash, login->new_password, strlen(login->new_password),
                                            PASSES, MEMORY_BYTES) != 0;
}

static void finish(uv_work_t *work, int status);

static void start_next(struct hasher *hasher)
{
    int most_running = uv_available_parallelism() > 2 ? 2 : 1;
    struct hash_task *task = hasher->first;
    if (!task || hasher->running >= most_running)
        return;
    hasher->first = task->next;
    hasher->running++;
    task->has_thread = true;
    uv_queue_work(hasher->loop, &task->work, compute, finish);
}

static void finish(uv_work_t *work, int status)
{
    (void)status;
    struct hash_task *task = CONTAINER_OF(work, struct hash_task, work);
    struct hasher *hasher = task->hasher;
    hasher->waiting--;
    hasher->running -= task->has_thread;
    start_next(hasher);
    hasher->done(hasher, task->job);
    free(task);
}

void hasher_submit(struct hasher *hasher, struct job *job)
{
    struct hash_task *task = NEW(struct hash_task);
    *task = (struct hash_task){.hasher = hasher, .job = job};
    job->is_refused = ++hasher->waiting > MAX_WAITING_HASHES;
    if (job->is_refused) {
        uv_queue_work(hasher->loop, &task->work, compute, finish);
        return;
    }
    *(hasher->first ? &hasher->last->next : &hasher->first) = task;
    hasher->last = task;
    start_next(hasher);
}
