#include "server/store/store.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    RETRY_MS = 1000,
    SPOOLED_MS = 100, /* for which moves gather when nobody is waiting for their commit */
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
    store->spool.stored_count = store->handed_over_spooled;
    set_trouble(store, NULL);
    store->on_stored(store, store->batch);
    LIST_EACH (job, &store->under_way, struct job, in_queue) {
        list_remove(&job->in_queue);
        store->on_job_done(store, job);
    }
}

static bool open_spool(struct store *store, struct failure *failure)
{
    struct failure cause;
    int descriptor =
        openat(store->folder->descriptor, SPOOL_FILE, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (descriptor < 0)
        fail(&cause, "%s", strerror(errno));
    else if (spool_open(&store->spool, descriptor, &store->database, &cause))
        return true;
    else
        close(descriptor);
    return fail(failure, "cannot use %s/" SPOOL_FILE ": %s. Check its permissions and the free space",
                store->folder->path, cause.text);
}

bool store_open(struct store *store, const struct folder *folder, const char *realm, struct failure *failure)
{
    store->folder = folder;
    if (database_open(&store->database, folder->path, realm, failure) && open_spool(store, failure))
        return true;
    database_close(&store->database);
    return false;
}

void store_close(struct store *store)
{
    database_close(&store->database);
    if (store->spool.stored_count == store->spool.put_count)
        unlinkat(store->folder->descriptor, SPOOL_FILE, 0);
    close(store->spool.descriptor);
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
    /* The spool is not synced. And a disk that is late might make the loop wait. */
    if (job_is_swift(job) && !store->options.syncs && !store->is_late &&
        spool_put(&store->spool, &job->entry))
        return 0;
    store->is_awaited = true;
    return store->batch + 1;
}

static void begin_batch(struct store *store)
{
    list_move_all(&store->under_way, &store->gathering);
    store->batch++;
    store->is_awaited = false;
    store->handed_over_spooled = store->spool.put_count;
    hand_over(store);
}

static void on_gathered(uv_timer_t *timer)
{
    begin_batch(CONTAINER_OF(timer, struct store, timer));
}

void store_flush(struct store *store)
{
    if (!list_is_empty(&store->under_way) || list_is_empty(&store->gathering))
        return;
    if (store->is_awaited)
        begin_batch(store);
    else if (!uv_is_active((uv_handle_t *)&store->timer))
        uv_timer_start(&store->timer, on_gathered, SPOOLED_MS, 0);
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
