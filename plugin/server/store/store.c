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

static void write_batch(struct worker *writer)
{
    struct store *store = CONTAINER_OF(writer, struct store, writer);
    store->is_batch_stored = store_write(&store->database, &store->agenda.writing);
}

static void read_group(struct worker *reader)
{
    struct store *store = CONTAINER_OF(reader, struct store, reader);
    store_read(&store->read_only, &store->agenda.reading);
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
        log_error("cannot write to the data folder: %s. Games stand still until that is fixed", cause);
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
    store->looks = 0;
    store->handed_over_ns = uv_hrtime();
    uv_timer_start(&store->timer, on_look, LOOK_MS, LOOK_MS);
    worker_wake(&store->writer);
}

static void on_retry(uv_timer_t *timer)
{
    hand_over(CONTAINER_OF(timer, struct store, timer));
}

static void give_back_jobs(struct store *store)
{
    for (struct job *job; (job = agenda_take_done(&store->agenda));) {
        store->failed_job_count += job->has_failed;
        store->lost_write_count += job->has_failed && job_has(job, JOB_WRITES) && !job->resume;
        store->on_job_done(store, job);
    }
}

static void on_group_read(struct worker *reader)
{
    struct store *store = CONTAINER_OF(reader, struct store, reader);
    agenda_end_reads(&store->agenda);
    give_back_jobs(store);
}

static void on_batch_written(struct worker *writer)
{
    struct store *store = CONTAINER_OF(writer, struct store, writer);
    if (!store->is_batch_stored) {
        store->failure_count++;
        set_trouble(store, store->database.error);
        uv_timer_start(&store->timer, on_retry, RETRY_MS, 0);
        return;
    }
    uv_timer_stop(&store->timer);
    histogram_add(&store->batch_times, uv_hrtime() - store->handed_over_ns);
    store->spool.stored_count = store->handed_over_spooled;
    set_trouble(store, NULL);
    agenda_end_batch(&store->agenda);
    give_back_jobs(store); /* first, so that the news of a lost write can overtake its answer */
    store->on_stored(store, store->batch);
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
    return fail(failure, "cannot use %s/" SPOOL_FILE ": %s. %s", store->folder->path, cause.text,
                database_advice(&store->database));
}

/* Its first read opens the log, for which there may be no descriptor later. */
static bool open_reader(struct store *store, struct failure *failure)
{
    struct database *reader = &store->read_only;
    const char *path = sqlite3_db_filename(store->database.handle, "main");
    if (database_open_to_read(reader, path, store->database.realm))
        EXECUTE(reader, "PRAGMA schema_version");
    reader->passed_over = store->database.passed_over;
    return !*reader->error ||
           fail(failure, "cannot read %s: %s. %s", path, reader->error, database_advice(reader));
}

/* The writer is the last to close, so that it takes the log away. */
static void close_connections(struct store *store)
{
    database_close(&store->read_only);
    database_close(&store->database);
}

bool store_open(struct store *store, const struct folder *folder, const char *realm, struct failure *failure)
{
    store->folder = folder;
    if (database_open(&store->database, folder->path, realm, failure) && open_reader(store, failure) &&
        open_spool(store, failure)) {
        store_finish_scrub(&store->database);
        return true;
    }
    close_connections(store);
    return false;
}

void store_close(struct store *store)
{
    close_connections(store);
    if (store->spool.stored_count == store->spool.put_count)
        unlinkat(store->folder->descriptor, SPOOL_FILE, 0);
    close(store->spool.descriptor);
}

void store_start(struct store *store, uv_loop_t *loop)
{
    agenda_init(&store->agenda);
    store->writer = (struct worker){write_batch, on_batch_written};
    store->reader = (struct worker){read_group, on_group_read};
    uv_timer_init(loop, &store->timer);
    if (!worker_start(&store->writer, loop) || !worker_start(&store->reader, loop) ||
        !checkpointer_start(&store->checkpointer, store->database.handle)) {
        log_error("cannot start the store's threads");
        abort();
    }
}

uint64_t store_submit(struct store *store, struct job *job)
{
    agenda_add(&store->agenda, job);
    if (job_only_reads(job)) {
        store->is_awaited |= !list_is_empty(&store->agenda.gathering);
        return 0;
    }
    /* The spool is not synced. And a disk that is late might make the loop wait. */
    if (job_is_swift(job) && !store->options.syncs && !store->is_late &&
        spool_put(&store->spool, journal_entry_of(job)))
        return 0;
    store->is_awaited = true;
    return store->batch + 1;
}

static void begin_batch(struct store *store)
{
    agenda_begin_batch(&store->agenda);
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
    if (agenda_begin_reads(&store->agenda))
        worker_wake(&store->reader);
    if (!agenda_can_begin_batch(&store->agenda))
        return;
    if (store->is_awaited)
        begin_batch(store);
    else if (!uv_is_active((uv_handle_t *)&store->timer))
        uv_timer_start(&store->timer, on_gathered, SPOOLED_MS, 0);
}

bool store_is_idle(const struct store *store)
{
    return agenda_is_empty(&store->agenda);
}

void store_stop(struct store *store)
{
    worker_stop(&store->reader);
    worker_stop(&store->writer);
    checkpointer_stop(&store->checkpointer);
    uv_close((uv_handle_t *)&store->timer, NULL);
    agenda_free(&store->agenda);
}
