#include "server/adviser/adviser.h"

#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

#include "server/clerk/clerk.h"

enum { THINKING_NICENESS = 10 }; /* as low as the engines of bots, and no lower */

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

/* When many games end at once, the adviser has every core busy, and a move must not wait for one. Linux keeps
 * a priority for each thread. */
static void yield_to_the_loop(void)
{
    setpriority(PRIO_PROCESS, (id_t)gettid(), getpriority(PRIO_PROCESS, (id_t)getpid()) + THINKING_NICENESS);
}

static void think(uv_work_t *work)
{
    struct job *job = CONTAINER_OF(work, struct task, work)->job;
    yield_to_the_loop();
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
