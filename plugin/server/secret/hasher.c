#include "server/secret/hasher.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

/* About 20 ms. A hash names its own costs, so raising them later leaves old ones valid. */
enum { PASSES = 2, MEMORY_BYTES = 19 * 1024 * 1024 };

_Static_assert(PASSWORD_HASH_SIZE == crypto_pwhash_STRBYTES, "a job must have room for a hash");

struct task {
    uv_work_t work;
    struct hasher *hasher;
    struct job *job;
};

static void compute(uv_work_t *work)
{
    struct job *job = CONTAINER_OF(work, struct task, work)->job;
    struct credentials *login = &job->login;
    if (job->is_refused)
        return;
    if (job->kind == JOB_CHECK_PASSWORD)
        job->succeeded = crypto_pwhash_str_verify(login->hash, login->password, strlen(login->password)) == 0;
    else
        job->is_refused = crypto_pwhash_str(login->hash, login->new_password, strlen(login->new_password),
                                            PASSES, MEMORY_BYTES) != 0;
}

static void finish(uv_work_t *work, int status)
{
    (void)status;
    struct task *task = CONTAINER_OF(work, struct task, work);
    task->hasher->waiting--;
    task->hasher->done(task->hasher, task->job);
    free(task);
}

void hasher_submit(struct hasher *hasher, struct job *job)
{
    struct task *task = NEW(struct task);
    *task = (struct task){.hasher = hasher, .job = job};
    job->is_refused = ++hasher->waiting > MAX_WAITING_HASHES;
    uv_queue_work(hasher->loop, &task->work, compute, finish);
}
