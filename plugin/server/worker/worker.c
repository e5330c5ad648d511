#include "server/worker/worker.h"

#include "server/base/memory.h"

static void run(void *argument)
{
    struct worker *worker = argument;
    for (uv_sem_wait(&worker->wanted); !worker->is_stopping; uv_sem_wait(&worker->wanted)) {
        worker->work(worker);
        uv_async_send(&worker->finished);
    }
}

static void on_async(uv_async_t *async)
{
    struct worker *worker = CONTAINER_OF(async, struct worker, finished);
    worker->on_finished(worker);
}

bool worker_start(struct worker *worker, uv_loop_t *loop)
{
    return uv_async_init(loop, &worker->finished, on_async) == 0 && uv_sem_init(&worker->wanted, 0) == 0 &&
           uv_thread_create(&worker->thread, run, worker) == 0;
}

void worker_wake(struct worker *worker)
{
    uv_sem_post(&worker->wanted);
}

void worker_stop(struct worker *worker)
{
    worker->is_stopping = true;
    uv_sem_post(&worker->wanted);
    uv_thread_join(&worker->thread);
    uv_sem_destroy(&worker->wanted);
    uv_close((uv_handle_t *)&worker->finished, NULL);
}
