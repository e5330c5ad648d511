/* Running jobs, so that damage fails only the job that meets it.
 *
 * A savepoint for each write would not do. Once SQLite has met a damaged page, it refuses every further write
 * of the transaction, and its commit. So the batch is rolled back, and run again without that job. */
#include <inttypes.h>

#include "server/store/damage.h"
#include "server/store/journal.h"
#include "server/store/slow.h"
#include "server/store/store.h"

static const struct job_runner *runner_of(const struct job_kind *kind)
{
    static const struct job_runner *const tables[] = {lookup_runners,
                                                      game_runners,
                                                      setting_runners,
                                                      personal_runners,
                                                      member_runners,
                                                      ticket_runners,
                                                      import_runners,
                                                      account_runners,
                                                      rating_runners,
                                                      profile_runners,
                                                      case_runners,
                                                      tourney_runners,
                                                      chat_runners,
                                                      privacy_runners,
                                                      report_runners,
                                                      deed_runners,
                                                      study_runners,
                                                      evaluation_runners,
                                                      slow_game_runners,
                                                      slow_player_runners,
                                                      pursuit_runners,
                                                      packing_runners,
                                                      NULL};
    for (const struct job_runner *const *table = tables; *table; table++)
        for (const struct job_runner *runner = *table; runner->kind; runner++)
            if (runner->kind == kind)
                return runner;
    return NULL;
}

static void run_job(struct database *database, struct job *job)
{
    const struct job_runner *runner = runner_of(job->kind);
    ASSERT(runner);
    job->succeeded = false;
    database->game_in_hand = 0;
    runner->run(database, job);
}

static bool learns_to_pass_over_game(struct database *database, const struct job *job)
{
    return job_has(job, JOB_SKIPS_DAMAGE) && database->is_error_lasting && job->failed_game &&
           game_set_add(database->passed_over, job->failed_game);
}

/* After its error. Marks the job as failed, unless it can do better the next time. */
static void blame(struct database *database, struct job *job)
{
    job->failed_game = database->game_in_hand;
    const char *verb = job_has(job, JOB_WRITES) ? "store" : "read";
    log_error("cannot %s %s: %s. " CHECK_ADVICE, verb, job_subject(job).text, database->error);
    if (job->kind == &job_append)
        log_error("game %" PRIu64 " lacks this line: %s", journal_entry_of(job)->game,
                  journal_entry_of(job)->text);
    job->succeeded = false;
    job->has_failed = !learns_to_pass_over_game(database, job) || job_has(job, JOB_WRITES);
    if (!job->has_failed)
        job->failed_game = 0;
}

bool store_run_jobs(struct database *database, struct list *jobs)
{
    if (*database->error)
        return false;
    database->lines_to_sweep = 0;
    LIST_EACH (job, jobs, struct job, in_queue) {
        if (!job->has_failed)
            run_job(database, job);
        if (!*database->error)
            continue;
        if (database->is_error_lasting)
            blame(database, job);
        return database->is_error_lasting;
    }
    journal_sweep(database);
    if (!*database->error || !database->is_error_lasting)
        return false;
    log_error("cannot sweep finished games from the journal: %s. " CHECK_ADVICE, database->error);
    database->has_given_up_sweeping = true;
    return true;
}

bool store_write(struct database *database, struct list *jobs)
{
    for (;;) {
        database_begin(database);
        bool is_worth_repeating = store_run_jobs(database, jobs);
        if (database_end(database)) {
            store_scrub(database);
            return true;
        }
        if (!is_worth_repeating)
            return false;
    }
}

/* Nothing is lost with a read, so one that the disk fails is not kept either. */
void store_read(struct database *database, struct list *jobs)
{
    LIST_EACH (job, jobs, struct job, in_queue) {
        while (!job->has_failed) {
            database_begin(database);
            run_job(database, job);
            if (database_end(database))
                break;
            blame(database, job);
        }
    }
}
