/* The store without its threads: the real jobs on a database in memory, in batches that are slow, fail at any
 * point of any statement, or are lost. Reads are slow too, and later writes overtake them. The spool is a
 * file in memory. */
#include <sys/mman.h>
#include <unistd.h>

#include "server/hall/people/personal.h"
#include "server/hall/slow/jobs.h"
#include "server/hall/study/jobs.h"
#include "server/store/store.h"
#include "world.h"

static struct {
    struct agenda agenda;
    uint64_t batch;
    struct timer timer, read_timer;
    bool has_read; /* the group that is under way, which has yet to reach the hall */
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
    CHECK(!store_run_jobs(database, &disk.agenda.writing), "a passing failure was taken for damage");
    sqlite3_progress_handler(database->handle, 0, NULL, NULL);
    COPY_TEXT(database->error, "the disk is full"); /* at the commit, if not before */
    database_end(database);
    *database->error = '\0';
    COUNT(FAILURES);
}

static void commit_batch(void)
{
    CHECK(store_write(&world.database, &disk.agenda.writing), "a batch can never be stored: %s",
          world.database.error);
    LIST_EACH (job, &disk.agenda.writing, struct job, in_queue) {
        if (job->kind == &job_close_game)
            trail_of(stored_game_of(job)->card.id)->closings++;
        if (job->kind == &job_add_slow_line)
            slow_check_stored(journal_entry_of(job));
        if (job->kind == &job_change_person || job->kind == &job_delete_study)
            receipts_void();
    }
}

static void give_back_jobs(void)
{
    for (struct job *job; (job = agenda_take_done(&disk.agenda));) {
        CHECK(!job->has_failed, "a job about %s has failed", job_subject(job).text);
        hall_job_done(world.hall, job, world.now);
        lines_settle();
    }
}

static void finish_batch(void)
{
    commit_batch();
    world.stored_batch = disk.batch;
    disk.spool.stored_count = disk.handed_over_spooled;
    witness_release();
    agenda_end_batch(&disk.agenda);
    give_back_jobs();
}

/* The real reader's connection could not do otherwise. */
static void run_reads(void)
{
    int changes = sqlite3_total_changes(world.database.handle);
    store_read(&world.database, &disk.agenda.reading);
    CHECK(sqlite3_total_changes(world.database.handle) == changes, "a read has written");
    disk.has_read = true;
}

static void finish_reads(void)
{
    if (!disk.has_read)
        run_reads();
    disk.has_read = false;
    agenda_end_reads(&disk.agenda);
    give_back_jobs();
}

static void on_read_due(struct timer *timer)
{
    (void)timer;
    finish_reads();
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
    LIST_EACH (job, &disk.agenda.writing, struct job, in_queue)
        if (job_has(job, JOB_WRITES) && job->kind->game_id && job->kind != &job_open_game &&
            job->kind != &job_append)
            odds = min_int(odds, job->kind == &job_correct_result ? 3 : 10);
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
    disk.read_timer = (struct timer){.fire = on_read_due};
    agenda_init(&disk.agenda);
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
    agenda_add(&disk.agenda, job);
    if (job_is_swift(job) && !one_in(20) && spool_put(&disk.spool, journal_entry_of(job)))
        return;
    if (job_has(job, JOB_WRITES))
        world.awaited_batch = disk.batch + 1;
    if (job_is_swift(job))
        world.swift_batch = disk.batch + 1;
}

bool disk_has_writes_pending(void)
{
    return world.awaited_batch > world.stored_batch || disk.spool.put_count > disk.spool.stored_count;
}

static ta_ms any_delay_ms(void)
{
    return roll(one_in(3) ? 500 : 5);
}

void disk_flush(void)
{
    if (agenda_begin_reads(&disk.agenda)) {
        if (one_in(2))
            run_reads();
        set_timer(&disk.read_timer, any_delay_ms());
    }
    if (!agenda_can_begin_batch(&disk.agenda))
        return;
    agenda_begin_batch(&disk.agenda);
    disk.batch++;
    disk.handed_over_spooled = disk.spool.put_count;
    set_timer(&disk.timer, any_delay_ms());
}

static void stop_timers(void)
{
    set_timer(&disk.timer, TA_NEVER);
    set_timer(&disk.read_timer, TA_NEVER);
}

void disk_drain(void)
{
    for (disk_flush(); !agenda_is_empty(&disk.agenda); disk_flush()) {
        if (list_is_empty(&disk.agenda.writing))
            finish_reads();
        else
            finish_batch();
    }
    stop_timers();
}

static void count_lost(struct list *jobs)
{
    LIST_EACH (job, jobs, struct job, in_queue)
        world.figures[FIGURE_LOST_JOBS] += job_has(job, JOB_WRITES);
}

/* The batch under way may have been committed, with nobody told. */
void disk_crash(void)
{
    if (one_in(2))
        commit_batch();
    else
        count_lost(&disk.agenda.writing);
    count_lost(&disk.agenda.gathering);
    agenda_free(&disk.agenda);
    disk.has_read = false;
    stop_timers();
    world.awaited_batch = world.swift_batch = world.stored_batch = disk.batch;
}
