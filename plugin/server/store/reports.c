/* Reports of conduct, and the chat that each carries. */
#include <strings.h>

#include "server/hall/moderation/jobs.h"
#include "server/store/chat.h"
#include "server/store/personal.h"

/* Of a report's evidence. */
enum { PRIVATE_LINES = 100, PUBLIC_LINES = 20, LINES_BEFORE = 20, LINES_AFTER = 10 };

/* ---- Filing ---- */

static bool was_in_audience(const struct filing *filing, const struct chat_line *line)
{
    bool is_watched = line->channel != CHANNEL_STUDY;
    for (int i = 0; i < MAX_WATCHED_GAMES; i++)
        is_watched |= strcmp(filing->watched[i].text, line->place.text) == 0;
    return is_watched;
}

#define REPORTER TEXT(filing->reporter.name), INTEGER(filing->reporter.identity)

static bool find_line(struct database *database, struct filing *filing, struct chat_line *line)
{
    sqlite3_stmt *query = QUERY(database,
                                "SELECT " LINE_COLUMNS ", '', 0 FROM chat WHERE id = ?3 AND realm = " REALM
                                " AND " READER_MAY_READ,
                                REPORTER, INTEGER(filing->report.line_id));
    while (database_row(database, query))
        store_read_line(query, line);
    if (!line->id || !was_in_audience(filing, line))
        return false;
    COPY_TEXT(filing->report.name, line->from.name);
    return true;
}

/* Also spells the name as its owner does. */
static bool find_name(struct database *database, struct filing *filing)
{
    bool is_known = filing->is_accused_here;
    char name[NAME_SIZE];
    COPY_TEXT(name, filing->report.name);
    sqlite3_stmt *query = QUERY(database,
                                "SELECT name FROM accounts WHERE realm = " REALM " AND name = ?1 UNION ALL "
                                "SELECT speaker FROM chat WHERE realm = " REALM " AND speaker = ?1 LIMIT 1",
                                TEXT(name));
    for (; database_row(database, query); is_known = true)
        COPY_TEXT(filing->report.name, column_text(query, 0));
    return is_known;
}

/* Guests of one address share a quota, or each new name would bring a new one. */
static enum filing_outcome judge_filing(struct database *database, struct filing *filing,
                                        struct chat_line *line)
{
    const struct conduct_report *report = &filing->report;
    if (!(report->line_id ? find_line(database, filing, line) : find_name(database, filing)))
        return FILING_OF_NOBODY;
    if (strcasecmp(report->name, report->reporter) == 0)
        return FILING_OF_SELF;
    enum filing_outcome outcome = FILED;
    sqlite3_stmt *query = QUERY(
        database,
        "SELECT count(*), total(reporter_identity = ?2 OR guest_address != '' AND guest_address = ?3), "
        "total(reporter = ?1 AND reporter_identity = ?2 AND name = ?4 AND line = ?5 AND text = ?6 AND at > ?7 - 60) "
        "FROM reports WHERE realm = " REALM " AND closed IS NULL",
        REPORTER, TEXT(filing->reporter.is_guest ? filing->reporter.address : ""), TEXT(report->name),
        INTEGER(report->line_id), TEXT(report->text), INTEGER(report->unix_s));
    while (database_row(database, query)) {
        if (sqlite3_column_int(query, 2))
            outcome = FILING_REPEATED;
        else if (sqlite3_column_int(query, 0) >= MAX_OPEN_REPORTS ||
                 sqlite3_column_int(query, 1) >= MAX_OWN_REPORTS)
            outcome = FILING_TOO_MANY;
    }
    return outcome;
}

/* A copy, so that neither time nor a flood of later lines takes it away. */
static void gather_evidence(struct database *database, const struct filing *filing,
                            const struct chat_line *line)
{
#define COPY_LINES(condition, order)                                                                         \
    "INSERT OR IGNORE INTO evidence (report, " LINE_COLUMNS ") SELECT ?3, " LINE_COLUMNS                     \
    " FROM chat WHERE realm = " REALM " AND " condition " ORDER BY id " order " LIMIT ?4"
#define INTO_REPORT REPORTER, INTEGER(filing->report.id)
    const char *name = filing->report.name;
    EXECUTE(
        database,
        COPY_LINES("(" READER_SPOKE " AND listener = ?5 OR " READER_WAS_TOLD " AND speaker = ?5)", "DESC"),
        INTO_REPORT, INTEGER(PRIVATE_LINES), TEXT(name));
    EXECUTE(database, COPY_LINES("speaker = ?5 AND " IS_PUBLIC " AND channel != 'study'", "DESC"),
            INTO_REPORT, INTEGER(PUBLIC_LINES), TEXT(name));
    if (!line->id)
        return;
    EXECUTE(database, COPY_LINES("place = ?5 AND id <= ?6 AND " READER_MAY_READ, "DESC"), INTO_REPORT,
            INTEGER(LINES_BEFORE + 1), TEXT(line->place.text), INTEGER(line->id));
    EXECUTE(database, COPY_LINES("place = ?5 AND id > ?6 AND " READER_MAY_READ, "ASC"), INTO_REPORT,
            INTEGER(LINES_AFTER), TEXT(line->place.text), INTEGER(line->id));
}

static void file_report(struct database *database, struct job *job)
{
    struct filing *filing = filing_of(job);
    struct conduct_report *report = &filing->report;
    struct chat_line line = {0};
    filing->outcome = judge_filing(database, filing, &line);
    if (filing->outcome != FILED)
        return;
    EXECUTE(database,
            "INSERT INTO reports (reporter, reporter_identity, guest_address, at, name, line, text, realm) "
            "VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, " REALM ")",
            REPORTER, TEXT(filing->reporter.is_guest ? filing->reporter.address : ""),
            INTEGER(report->unix_s), TEXT(report->name), INTEGER(report->line_id), TEXT(report->text));
    report->id = (uint64_t)sqlite3_last_insert_rowid(database->handle);
    gather_evidence(database, filing, &line);
}

/* ---- The desk. In each query ?1 is the name that is barred ---- */

#define NOT_BARRED "realm = " REALM " AND name != ?1"
#define SELECT_REPORTS                                                                                       \
    "SELECT id, at, reporter, name, line, text, closed, closed_by, note FROM reports WHERE " NOT_BARRED

static void read_reports(struct database *database, sqlite3_stmt *query, struct report_reading *reading)
{
    enum { ID, AT, BY, NAME, LINE, SAID, CLOSED, CLOSED_BY, NOTE };
    for (reading->count = 0; database_row(database, query);) {
        struct conduct_report *report = APPEND(reading->rows, reading->count);
        report->id = (uint64_t)sqlite3_column_int64(query, ID);
        report->unix_s = sqlite3_column_int64(query, AT);
        report->line_id = (uint64_t)sqlite3_column_int64(query, LINE);
        report->closed_unix_s = sqlite3_column_int64(query, CLOSED);
        COPY_TEXT(report->reporter, column_text(query, BY));
        COPY_TEXT(report->name, column_text(query, NAME));
        COPY_TEXT(report->text, column_text(query, SAID));
        COPY_TEXT(report->closed_by, column_text(query, CLOSED_BY));
        COPY_TEXT(report->note, column_text(query, NOTE));
    }
}

int store_count_open_reports(struct database *database, const char *barred)
{
    return (int)database_number(
        database, QUERY(database, "SELECT count(*) FROM reports WHERE " NOT_BARRED " AND closed IS NULL",
                        TEXT(barred)));
}

static void list_reports(struct database *database, struct job *job)
{
    struct report_reading *list = report_reading_of(job);
    read_reports(database,
                 list->wants_closed
                     ? QUERY(database,
                             SELECT_REPORTS " AND closed IS NOT NULL AND id < ?2 ORDER BY id DESC LIMIT ?3",
                             TEXT(list->barred), INTEGER(list->from ?: INT64_MAX), INTEGER(MAX_DESK_ROWS + 1))
                     : QUERY(database, SELECT_REPORTS " AND closed IS NULL AND id > ?2 ORDER BY id LIMIT ?3",
                             TEXT(list->barred), INTEGER(list->from), INTEGER(MAX_DESK_ROWS + 1)),
                 list);
    list->has_more = list->count > MAX_DESK_ROWS;
    list->count -= list->has_more;
    list->open_count = store_count_open_reports(database, list->barred);
}

static void read_evidence(struct database *database, struct job *job)
{
    struct report_reading *reading = report_reading_of(job);
    read_reports(
        database,
        QUERY(database, SELECT_REPORTS " AND id = ?2", TEXT(reading->barred), INTEGER(reading->from)),
        reading);
    job->succeeded = reading->count;
    sqlite3_stmt *query =
        QUERY(database, "SELECT " LINE_COLUMNS ", '', 0 FROM evidence WHERE report = ?1 ORDER BY id",
              INTEGER(reading->from));
    for (reading->lines.count = 0; database_row(database, query);)
        store_read_line(query, APPEND(reading->lines.rows, reading->lines.count));
}

static void resolve_report(struct database *database, struct job *job)
{
    struct resolution *resolution = resolution_of(job);
    struct deed *deed = &resolution->deed;
    sqlite3_stmt *query = QUERY(
        database,
        "UPDATE reports SET closed = ?3, closed_by = ?4, note = ?5, guest_address = '' WHERE " NOT_BARRED
        " AND id = ?2 AND closed IS NULL RETURNING name, reporter, reporter_identity",
        TEXT(resolution->barred), INTEGER(deed->report_id), INTEGER(deed->unix_s), TEXT(deed->by),
        TEXT(deed->reason));
    for (; database_row(database, query); job->succeeded = true) {
        COPY_TEXT(deed->name, column_text(query, 0));
        COPY_TEXT(resolution->reporter.name, column_text(query, 1));
        resolution->reporter.identity = (uint64_t)sqlite3_column_int64(query, 2);
    }
    if (job->succeeded)
        store_save_deed(database, deed);
}

bool store_sweep_reports(struct database *database, int64_t cutoff_unix_s)
{
#define EXPIRED "(SELECT id FROM reports WHERE closed <= ?1 ORDER BY id LIMIT 20)"
    EXECUTE(database, "DELETE FROM evidence WHERE report IN " EXPIRED, INTEGER(cutoff_unix_s));
    return EXECUTE(database, "DELETE FROM reports WHERE id IN " EXPIRED, INTEGER(cutoff_unix_s));
}

const struct job_runner report_runners[] = {
    {&job_file_report, file_report},
    {&job_list_reports, list_reports},
    {&job_read_evidence, read_evidence},
    {&job_resolve_report, resolve_report},
    {0},
};

/* Of a report about the person, they get only the dates: the rest would give its reporter away. */
const struct holding report_holdings[] = {
    {"evidence", .rename = RENAME_IN_LINES("evidence"),
     .erase =
         "DELETE FROM evidence WHERE report IN (SELECT id FROM reports WHERE name = :name);" ERASE_FROM_LINES(
             "evidence")},
    {"reports",
     "SELECT " AS_MOMENT("at") " AS at, name, text FROM reports WHERE reporter_identity = :identity",
     "UPDATE reports SET reporter = :new_name WHERE reporter_identity = :identity;"
     "UPDATE reports SET closed_by = :new_name WHERE closed_by = :name",
     "UPDATE reports SET reporter = :new_name, reporter_identity = 0, guest_address = '' WHERE reporter = :name;"
     "UPDATE reports SET closed_by = :new_name WHERE closed_by = :name;"
     "UPDATE reports SET text = replace_word(text, :name, :new_name), note = replace_word(note, :name, :new_name) "
     "WHERE text || note LIKE '%' || :name || '%'",
     "reports_made"},
    {"reports",
     "SELECT date(at, 'unixepoch') AS day, date(closed, 'unixepoch') AS closed FROM reports WHERE realm = " REALM
     " AND name = :name AND closed IS NOT NULL",
     "UPDATE reports SET name = :new_name WHERE name = :name", "DELETE FROM reports WHERE name = :name",
     "reports_about"},
    {0},
};
