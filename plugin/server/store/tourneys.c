/* Tournaments. Each is its log: a row has a change in the director's words, and as lines of its record. */
#include <stdlib.h>
#include <string.h>

#include "server/store/database.h"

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
    sqlite3_stmt *query =
        QUERY(database, "SELECT text FROM scoresheets WHERE event = ?1 AND round = ?2 AND board = ?3",
              TEXT(job->name), INTEGER(job->round), INTEGER(job->board));
    while (database_row(database, query)) {
        free(job->text); /* from a batch that failed */
        job->text = must(strdup(column_text(query, 0)));
    }
    return job->text;
}

void run_tourney_job(struct database *database, struct job *job)
{
    struct tourney_job *own = &job->tourney;
    switch (job->kind) {
    case JOB_READ_TOURNEY_LOG:
        read_log(database, own);
        break;
    case JOB_READ_SCORESHEET:
        job->succeeded = read_scoresheet(database, own);
        break;
    case JOB_SAVE_TOURNEY:
        EXECUTE(
            database,
            "INSERT INTO event_log (event, number, at, made_by, summary, changes) VALUES (?1, ?2, ?3, ?4, ?5, ?6)",
            TEXT(own->name), INTEGER(own->entry.number), INTEGER(own->entry.unix_s), TEXT(own->entry.by),
            TEXT(own->entry.summary), TEXT(own->text));
        break;
    case JOB_SAVE_SCORESHEET:
        EXECUTE(database, "REPLACE INTO scoresheets (event, round, board, text) VALUES (?1, ?2, ?3, ?4)",
                TEXT(own->name), INTEGER(own->round), INTEGER(own->board), TEXT(own->text));
        break;
    case JOB_DELETE_TOURNEY:
        EXECUTE(database, "DELETE FROM event_log WHERE event = ?1", TEXT(own->name));
        EXECUTE(database, "DELETE FROM scoresheets WHERE event = ?1", TEXT(own->name));
        break;
    default:
        break;
    }
}

void read_tourneys(struct database *database, struct hall *hall)
{
    /* Event by event, the oldest first. */
    sqlite3_stmt *query = QUERY(database, "SELECT log.event, log.changes, log.number FROM event_log AS first "
                                          "JOIN event_log AS log USING (event) WHERE first.number = 1 "
                                          "ORDER BY first.rowid, log.number");
    while (database_row(database, query))
        if (hall_restore_tourney(hall, column_text(query, 0), column_text(query, 1)) != TA_OK)
            log_error("event %s is left as it is: change %d is damaged, or from a later version",
                      column_text(query, 0), sqlite3_column_int(query, 2));
    hall_index_tourneys(hall);
}

void read_corrections(struct database *database, struct hall *hall)
{
    sqlite3_stmt *query = QUERY(database, "SELECT DISTINCT game FROM corrections");
    while (database_row(database, query)) {
        struct outcome outcome;
        uint64_t id = (uint64_t)sqlite3_column_int64(query, 0);
        if (hall_has_tourney_game(hall, id) && read_outcome(database, id, &outcome))
            hall_report_result(hall, id, &outcome.result);
    }
}
