/* Tournaments. Each is its log: a row has a change in the director's words, and as lines of its record. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "server/hall/tourney/jobs.h"
#include "server/store/damage.h"
#include "server/store/personal.h"

static void read_log(struct database *database, struct tourney_job *job)
{
    job->row_count = 0;
    sqlite3_stmt *query = QUERY(
        database,
        "SELECT number, at, made_by, summary FROM event_log WHERE event = ?1 AND number >= ?2 ORDER BY number LIMIT ?3",
        TEXT(job->name), INTEGER(job->entry.number), INTEGER(job->most_rows));
    while (database_row(database, query)) {
        struct log_row *row = APPEND(job->rows, job->row_count);
        row->number = sqlite3_column_int(query, 0);
        row->unix_s = sqlite3_column_int64(query, 1);
        COPY_TEXT(row->by, column_text(query, 2));
        COPY_TEXT(row->summary, column_text(query, 3));
    }
}

static bool read_scoresheet(struct database *database, struct tourney_job *job)
{
    sqlite3_stmt *query = QUERY(
        database, "SELECT text, finding FROM scoresheets WHERE event = ?1 AND round = ?2 AND board = ?3",
        TEXT(job->name), INTEGER(job->round), INTEGER(job->board));
    while (database_row(database, query)) {
        free(job->text); /* from a batch that failed */
        job->text = must(strdup(column_text(query, 0)));
        COPY_TEXT(job->finding.text, column_text(query, 1));
    }
    return job->text;
}

static void run_read_tourney_log(struct database *database, struct job *job)
{
    read_log(database, tourney_job_of(job));
}

static void run_read_scoresheet(struct database *database, struct job *job)
{
    job->succeeded = read_scoresheet(database, tourney_job_of(job));
}

static void run_read_findings(struct database *database, struct job *job)
{
    struct tourney_job *own = tourney_job_of(job);
    for (struct scoresheet_finding *finding = own->findings; finding < own->findings + own->finding_count;
         finding++) {
        sqlite3_stmt *query =
            QUERY(database, "SELECT finding FROM scoresheets WHERE event = ?1 AND round = ?2 AND board = ?3",
                  TEXT(own->name), INTEGER(finding->round), INTEGER(finding->board));
        while (database_row(database, query))
            COPY_TEXT(finding->text, column_text(query, 0));
    }
}

static void run_save_tourney(struct database *database, struct job *job)
{
    struct tourney_job *own = tourney_job_of(job);
    EXECUTE(
        database,
        "INSERT INTO event_log (event, number, at, made_by, summary, changes) VALUES (?1, ?2, ?3, ?4, ?5, ?6)",
        TEXT(own->name), INTEGER(own->entry.number), INTEGER(own->entry.unix_s), TEXT(own->entry.by),
        TEXT(own->entry.summary), TEXT(own->text));
}

static void run_save_scoresheet(struct database *database, struct job *job)
{
    struct tourney_job *own = tourney_job_of(job);
    EXECUTE(
        database, "REPLACE INTO scoresheets (event, round, board, text, finding) VALUES (?1, ?2, ?3, ?4, ?5)",
        TEXT(own->name), INTEGER(own->round), INTEGER(own->board), TEXT(own->text), TEXT(own->finding.text));
}

static void run_delete_tourney(struct database *database, struct job *job)
{
    struct tourney_job *own = tourney_job_of(job);
    EXECUTE(database, "DELETE FROM event_log WHERE event = ?1", TEXT(own->name));
    EXECUTE(database, "DELETE FROM scoresheets WHERE event = ?1", TEXT(own->name));
}

static void run_reread_tourney(struct database *database, struct job *job)
{
    struct rereading *rereading = rereading_of(job);
    job->succeeded = true;
    sqlite3_stmt *query = QUERY(database, "SELECT changes FROM event_log WHERE event = ?1 ORDER BY number",
                                TEXT(rereading->name));
    for (; database_row(database, query); rereading->log_count++)
        job->succeeded =
            job->succeeded && ta_tourney_replay(&rereading->state, column_text(query, 0)) == TA_OK;
}

const struct job_runner tourney_runners[] = {
    {&job_reread_tourney, run_reread_tourney},   {&job_read_tourney_log, run_read_tourney_log},
    {&job_read_scoresheet, run_read_scoresheet}, {&job_save_tourney, run_save_tourney},
    {&job_save_scoresheet, run_save_scoresheet}, {&job_delete_tourney, run_delete_tourney},
    {&job_read_findings, run_read_findings},     {0},
};

static void read_event_log(struct database *database, const char *event, change_reader *reader, void *context)
{
    int whole_count = 0;
    bool is_whole = true;
    sqlite3_stmt *query = QUERY(
        database, "SELECT number, changes FROM event_log WHERE event = ?1 ORDER BY number", TEXT(event));
    while (database_row(database, query)) {
        bool is_next = sqlite3_column_int(query, 0) == whole_count + 1;
        is_whole = is_whole && reader(context, event, is_next ? column_text(query, 1) : NULL);
        whole_count += is_whole;
    }
    if (database_forgive(database) && is_whole)
        is_whole = reader(context, event, NULL);
    if (!is_whole)
        damage_report(database, "event %s is left as it is: change %d is damaged, or from a later version",
                      event, whole_count + 1);
}

void store_read_event_logs(struct database *database, change_reader *reader, void *context)
{
    if (*database->error)
        return;
    /* The oldest first. An index has all that this needs. */
    sqlite3_stmt *query = QUERY(database, "SELECT event FROM event_log GROUP BY event ORDER BY min(rowid)");
    while (database_row(database, query))
        read_event_log(database, column_text(query, 0), reader, context);
    if (database_forgive(database))
        damage_report(database, "the list of events cannot be read");
}

static bool restore_change(void *hall, const char *event, const char *changes)
{
    bool is_restored = hall_restore_tourney(hall, event, changes ? changes : "") == TA_OK && changes;
    if (!is_restored && hall_tourney(hall, event))
        hall_tourney(hall, event)->is_damaged = true;
    return is_restored;
}

void store_read_tourneys(struct database *database, struct hall *hall)
{
    store_read_event_logs(database, restore_change, hall);
    hall_index_tourneys(hall);
}

void store_read_corrections(struct database *database, struct hall *hall)
{
    if (*database->error)
        return;
    sqlite3_stmt *query = QUERY(database, "SELECT DISTINCT game FROM corrections");
    while (database_row(database, query)) {
        struct outcome outcome;
        uint64_t id = (uint64_t)sqlite3_column_int64(query, 0);
        if (hall_has_tourney_game(hall, id) && store_read_outcome(database, id, &outcome))
            hall_report_result(hall, id, &outcome.result);
        if (database_forgive(database))
            damage_report(database, "game %" PRIu64 " cannot be read, so its event may lack a ruling on it",
                          id);
    }
    if (database_forgive(database))
        damage_report(database, "the list of rulings cannot be read, so events may lack the latest");
}

#define RENAME_AUTHOR "UPDATE event_log SET made_by = :new_name WHERE made_by = :name COLLATE NOCASE"
#define NAMES_ACCOUNT "replace_word(changes, 'account=' || :name, '') != changes"

const struct holding tourney_holdings[] = {
    {"event_log",
     "SELECT event, " AS_MOMENT(
         "at") " AS at, summary, iif(" NAMES_ACCOUNT ", changes, NULL) AS entry "
               "FROM event_log WHERE made_by = :name COLLATE NOCASE OR " NAMES_ACCOUNT " OR "
               "(replace_word(summary, :name, '') != summary AND event IN (SELECT event FROM event_log WHERE " NAMES_ACCOUNT
               "))",
     RENAME_AUTHOR, RENAME_AUTHOR, "tournaments", store_rewrite_entrants},
    {"scoresheets"}, /* rewritten with the log */
    {0},
};
