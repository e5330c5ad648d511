#include "server/store/store.h"

#include <stdlib.h>

enum {
    RETRY_MS = 1000,
    /* A commit and its two changes of thread cost as much as a move does, so a busy server shares them: after
     * a batch of several jobs, the next one gathers for a moment. */
    SEVERAL_JOBS = 3,
    GATHERING_MS = 2,
    /* Lateness is counted in looks, so that a process which was suspended does not blame the disk. */
    LOOK_MS = 250,
    LOOKS_UNTIL_LATE = 2,
    LOOKS_UNTIL_FAILING = 20,
};

void store_run_jobs(struct database *database, struct list *jobs)
{
    LIST_EACH (job, jobs, struct job, in_queue) {
        job->succeeded = false;
        run_account_job(database, job);
        run_game_job(database, job);
        run_profile_job(database, job);
        run_case_job(database, job);
        run_tourney_job(database, job);
    }
}

static void run_batches(void *argument)
{
    struct store *store = argument;
    for (uv_sem_wait(&store->work); !store->is_stopping; uv_sem_wait(&store->work)) {
        database_begin(&store->database);
        store_run_jobs(&store->database, &store->under_way);
        store->outcome = database_end(&store->database) ? BATCH_STORED : BATCH_FAILED;
        uv_async_send(&store->finished);
    }
}

static void set_late(struct store *store, bool is_late)
{
    if (is_late != store->is_late)
        store->on_late(store, store->is_late = is_late);
}

/* `cause` is NULL when all is well. */
static void set_trouble(struct store *store, const char *cause)
{
    set_late(store, cause);
    if ((cause != NULL) == store->is_failing)
        return;
    if (cause)
        log_error("cannot write to the data folder: %s. Games stand still until that is mended", cause);
    else
        log_warning("the data folder can be written again");
    store->on_trouble(store, store->is_failing = cause);
}

static void on_look(uv_timer_t *timer)
{
    struct store *store = CONTAINER_OF(timer, struct store, timer);
    if (++store->looks == LOOKS_UNTIL_LATE)
        set_late(store, true);
    else if (store->looks == LOOKS_UNTIL_FAILING)
        set_trouble(store, "the disk does not answer");
}

static void hand_over(struct store *store)
{
    store->database.should_sync = store->options.syncs;
    store->outcome = BATCH_RUNNING;
    store->looks = 0;
    store->handed_over_ns = uv_hrtime();
    uv_timer_start(&store->timer, on_look, LOOK_MS, LOOK_MS);
    uv_sem_post(&store->work);
}

static void on_retry(uv_timer_t *timer)
{
    hand_over(CONTAINER_OF(timer, struct store, timer));
}

static void on_finished(uv_async_t *async)
{
    struct store *store = CONTAINER_OF(async, struct store, finished);
    if (store->outcome == BATCH_FAILED) {
        store->failure_count++;
        set_trouble(store, store->database.error);
        uv_timer_start(&store->timer, on_retry, RETRY_MS, 0);
        return;
    }
    uv_timer_stop(&store->timer);
    histogram_add(&store->batch_times, uv_hrtime() - store->handed_over_ns);
    set_trouble(store, NULL);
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
    uv_timer_init(loop, &store->timer);
    if (uv_async_init(loop, &store->finished, on_finished) != 0 || uv_sem_init(&store->work, 0) != 0 ||
        uv_thread_create(&store->thread, run_batches, store) != 0 ||
        !checkpointer_start(&store->checkpointer, store->database.handle)) {
        log_error("cannot start the store's threads");
        abort();
    }
}

uint64_t store_submit(struct store *store, struct job *job)
{
    list_append(&store->gathering, &job->in_queue);
    return store->batch + 1;
}

static void on_gathered(uv_timer_t *timer)
{
    store_flush(CONTAINER_OF(timer, struct store, timer));
}

void store_flush(struct store *store)
{
    if (!list_is_empty(&store->under_way) || list_is_empty(&store->gathering))
        return;
    uint64_t waited_ms = (uv_hrtime() - store->handed_over_ns) / 1000000;
    if (store->was_busy && waited_ms < GATHERING_MS) {
        uv_timer_start(&store->timer, on_gathered, GATHERING_MS - waited_ms, 0);
        return;
    }
    store->was_busy = list_length(&store->gathering) >= SEVERAL_JOBS;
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
    checkpointer_stop(&store->checkpointer);
    uv_close((uv_handle_t *)&store->finished, NULL);
    uv_close((uv_handle_t *)&store->timer, NULL);
    LIST_EACH (job, &store->under_way, struct job, in_queue)
        job_free(job);
    LIST_EACH (job, &store->gathering, struct job, in_queue)
        job_free(job);
}
