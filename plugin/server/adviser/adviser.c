#include "server/adviser/adviser.h"

#include <stdlib.h>
#include <time.h>

#include "server/clerk/clerk.h"

struct task {
    uv_work_t work;
    struct adviser *adviser;
    struct job *job;
};

static ta_ms thread_cpu_ms(void)
{
    struct timespec used;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return (ta_ms)used.tv_sec * 1000 + used.tv_nsec / 1000000;
}

static void think(uv_work_t *work)
{
    struct job *job = CONTAINER_OF(work, struct task, work)->job;
    ta_ms began_ms = thread_cpu_ms();
    (job->kind->place == AT_CLERK ? clerk_read : job->kind->run)(job);
    job->cpu_ms = thread_cpu_ms() - began_ms;
}

static void hand_back(uv_work_t *work, int status)
{
    (void)status;
    struct task task = *CONTAINER_OF(work, struct task, work);
    free(CONTAINER_OF(work, struct task, work));
    task.adviser->waiting--;
    task.adviser->done(task.adviser, task.job);
}

void adviser_submit(struct adviser *adviser, struct job *job)
{
    struct task *task = NEW(struct task);
    task->adviser = adviser;
    task->job = job;
    adviser->waiting++;
    uv_queue_work(adviser->loop, &task->work, think, hand_back);
}
