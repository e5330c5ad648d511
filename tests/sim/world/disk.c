/* The store without its thread: the real jobs on a database in memory, in batches that are slow, fail at any
 * point of any statement, or are lost. The spool is a file in memory. */
#include <sys/mman.h>
#include <unistd.h>

#include "server/store/store.h"
#include "world.h"

static struct {
    struct list gathering, under_way;
    uint64_t batch;
    struct timer timer;
    bool has_interrupted;
    int spool_file;
    struct spool spool;
    uint64_t handed_over_spooled;
} disk;

static int interrupt_once(void *context)
{
    (void)context;
    bool is_first = !disk.has_interrupted;
    disk.has_interrupted = true;
    return is_first;
}

static void fail_batch(void)
{
    struct database *database = &world.database;
    database_begin(database);
    disk.has_interrupted = false;
    sqlite3_progress_handler(database->handle, 1 + roll(one_in(2) ? 100 : 2000), interrupt_once, NULL);
    store_run_jobs(database, &disk.under_way);
    sqlite3_progress_handler(database->handle, 0, NULL, NULL);
    COPY_TEXT(database->error, "the disk is full"); /* at the commit, if not before */
    database_end(database);
    *database->error = '\0';
    COUNT(FAILURES);
}

static void commit_batch(void)
{
    database_begin(&world.database);
    store_run_jobs(&world.database, &disk.under_way);
    CHECK(database_end(&world.database), "a batch can never be stored: %s", world.database.error);
    LIST_EACH (job, &disk.under_way, struct job, in_queue)
        if (job->kind == JOB_CLOSE_GAME)
            trail_of(job->game.card.id)->closings++;
}

static void finish_batch(void)
{
    commit_batch();
    world.stored_batch = disk.batch;
    disk.spool.stored_count = disk.handed_over_spooled;
    witness_release();
    LIST_EACH (job, &disk.under_way, struct job, in_queue) {
        list_remove(&job->in_queue);
        hall_job_done(world.hall, job, world.now);
        lines_settle();
    }
}

/* The server's clock stands still, but the calendar and the players do not. */
static void stall(void)
{
    hall_set_stalled(world.hall, true);
    do {
        fail_batch();
        world.calendar_lead_ms += roll(MINUTES(2));
        person_act(&world.people[roll(PEOPLE)]);
        lines_settle();
    } while (one_in(2));
}

/* The jobs that end or correct a game do the most, and so have the most to get wrong. */
static int odds_against_trouble(void)
{
    int odds = 300;
    LIST_EACH (job, &disk.under_way, struct job, in_queue)
        if (job->kind >= JOB_CLOSE_GAME)
            odds = min_int(odds, job->kind == JOB_CORRECT_RESULT ? 3 : 10);
    return odds;
}

static void on_due(struct timer *timer)
{
    (void)timer;
    if (one_in(odds_against_trouble())) {
        stall();
        if (one_in(6) && !world.is_winding_up) {
            host_crash();
            host_start();
            return;
        }
        hall_set_stalled(world.hall, false);
    }
    finish_batch();
}

void disk_open(void)
{
    struct failure failure;
    CHECK(database_open(&world.database, NULL, "local", &failure), "%s", failure.text);
    disk.batch = 0;
    disk.timer = (struct timer){.fire = on_due};
    list_init(&disk.gathering);
    list_init(&disk.under_way);
    disk.spool_file = memfd_create("spool", MFD_CLOEXEC);
}

void disk_close(void)
{
    database_close(&world.database);
    close(disk.spool_file);
}

void disk_recover(void)
{
    struct failure cause;
    int64_t lines = count_rows("SELECT count(*) FROM journal");
    CHECK(spool_open(&disk.spool, disk.spool_file, &world.database, &cause), "%s", cause.text);
    world.figures[FIGURE_SPOOLED] += count_rows("SELECT count(*) FROM journal") - lines;
}

void disk_submit(struct job *job)
{
    list_append(&disk.gathering, &job->in_queue);
    if (job_is_swift(job) && !one_in(20) && spool_put(&disk.spool, &job->entry))
        return;
    if (job_writes(job))
        world.awaited_batch = disk.batch + 1;
    if (job_is_swift(job))
        world.swift_batch = disk.batch + 1;
}

bool disk_has_writes_pending(void)
{
    return world.awaited_batch > world.stored_batch || disk.spool.put_count > disk.spool.stored_count;
}

void disk_flush(void)
{
    if (!list_is_empty(&disk.under_way) || list_is_empty(&disk.gathering))
        return;
    list_move_all(&disk.under_way, &disk.gathering);
    disk.batch++;
    disk.handed_over_spooled = disk.spool.put_count;
    set_timer(&disk.timer, roll(one_in(3) ? 500 : 5));
}

void disk_drain(void)
{
    for (disk_flush(); !list_is_empty(&disk.under_way); disk_flush())
        finish_batch();
    set_timer(&disk.timer, TA_NEVER);
}

static void lose(struct list *jobs, bool is_stored)
{
    LIST_EACH (job, jobs, struct job, in_queue) {
        world.figures[FIGURE_LOST_JOBS] += job_writes(job) && !is_stored;
        job_free(job);
    }
    list_init(jobs);
}

/* The batch under way may have been committed, with nobody told. */
void disk_crash(void)
{
    bool is_stored = one_in(2);
    if (is_stored)
        commit_batch();
    lose(&disk.under_way, is_stored);
    lose(&disk.gathering, false);
    set_timer(&disk.timer, TA_NEVER);
    world.awaited_batch = world.swift_batch = world.stored_batch = disk.batch;
}
