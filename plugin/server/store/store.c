#include "server/store/store.h"

#include <stdlib.h>

enum { RETRY_MS = 1000 };

static void run_batches(void *argument)
{
    struct store *store = argument;
    for (uv_sem_wait(&store->work); !store->is_stopping; uv_sem_wait(&store->work)) {
        database_begin(&store->database);
        LIST_EACH (job, &store->under_way, struct job, in_queue) {
            job->succeeded = false;
            run_account_job(&store->database, job);
            run_game_job(&store->database, job);
            run_profile_job(&store->database, job);
            run_case_job(&store->database, job);
        }
        store->outcome = database_end(&store->database) ? BATCH_STORED : BATCH_FAILED;
        uv_async_send(&store->finished);
    }
}

static void hand_over(struct store *store)
{
    store->outcome = BATCH_RUNNING;
    uv_sem_post(&store->work);
}

static void on_retry(uv_timer_t *timer)
{
    hand_over(CONTAINER_OF(timer, struct store, retry));
}

static void on_finished(uv_async_t *async)
{
    struct store *store = CONTAINER_OF(async, struct store, finished);
    bool has_failed = store->outcome == BATCH_FAILED;
    if (has_failed != store->is_failing) {
        store->is_failing = has_failed;
        if (has_failed)
            log_error("cannot write to the data folder: %s. Games stand still until that is mended",
                      store->database.error);
        else
            log_info("the data folder can be written again");
        store->on_trouble(store, has_failed);
    }
    if (has_failed) {
        uv_timer_start(&store->retry, on_retry, RETRY_MS, 0);
        return;
    }
    store->on_stored(store, store->batch);
    LIST_EACH (job, &store->under_way, struct job, in_queue) {
        list_remove(&job->in_queue);
        store->on_job_done(store, job);
    }
}

void store_start(struct store *store, uv_loop_t *loop)
{
    list_init(&store->gathering);
    list_init(&store->under_way);
    uv_timer_init(loop, &store->retry);
    if (uv_async_init(loop, &store->finished, on_finished) != 0 || uv_sem_init(&store->work, 0) != 0 ||
        uv_thread_create(&store->thread, run_batches, store) != 0) {
        log_error("cannot start the store's thread");
        abort();
    }
}

uint64_t store_submit(struct store *store, struct job *job)
{
    list_append(&store->gathering, &job->in_queue);
    return store->batch + 1;
}

void store_flush(struct store *store)
{
    if (!list_is_empty(&store->under_way) || list_is_empty(&store->gathering))
        return;
    list_move_all(&store->under_way, &store->gathering);
    store->batch++;
    hand_over(store);
}

bool store_is_idle(const struct store *store)
{
    return list_is_empty(&store->under_way) && list_is_empty(&store->gathering);
}

void store_stop(struct store *store)
{
    store->is_stopping = true;
    uv_sem_post(&store->work);
    uv_thread_join(&store->thread);
    uv_sem_destroy(&store->work);
    uv_close((uv_handle_t *)&store->finished, NULL);
    uv_close((uv_handle_t *)&store->retry, NULL);
    LIST_EACH (job, &store->under_way, struct job, in_queue)
        job_free(job);
    LIST_EACH (job, &store->gathering, struct job, in_queue)
        job_free(job);
}
