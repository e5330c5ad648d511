#include "server/adviser/adviser.h"

#include <stdlib.h>
#include <time.h>

#include "server/clerk/clerk.h"

struct thought {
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
    struct job *job = CONTAINER_OF(work, struct thought, work)->job;
    ta_ms began_ms = thread_cpu_ms();
    ta_game *game = NULL;
    if (job->kind == JOB_THINK)
        ta_work_run(job->thought.work);
    else if (job->kind != JOB_REVIEW)
        clerk_read(job);
    else
        job->succeeded = ta_game_restore(&game, job->game.record) == TA_OK &&
                         ta_game_review(game, job->game.review) == TA_OK;
    ta_game_free(game);
    job->cpu_ms = thread_cpu_ms() - began_ms;
}

static void hand_back(uv_work_t *work, int status)
{
    (void)status;
    struct thought thought = *CONTAINER_OF(work, struct thought, work);
    free(CONTAINER_OF(work, struct thought, work));
    thought.adviser->waiting--;
    thought.adviser->done(thought.adviser, thought.job);
}

void adviser_submit(struct adviser *adviser, struct job *job)
{
    struct thought *thought = NEW(struct thought);
    thought->adviser = adviser;
    thought->job = job;
    adviser->waiting++;
    uv_queue_work(adviser->loop, &thought->work, think, hand_back);
}
