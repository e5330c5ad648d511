/* The moderators' log. */
#include "server/hall/moderation/jobs.h"
#include "server/store/chat.h"
#include "server/store/personal.h"

/* A later deed about the same matter takes the place of an earlier one. Warnings and reports stand alone. */
static const char *const matters[DEED_COUNT] = {
    [DEED_MUTE] = "mute",     [DEED_UNMUTE] = "mute",   [DEED_BAN] = "ban",         [DEED_UNBAN] = "ban",
    [DEED_CHILD] = "privacy", [DEED_ADULT] = "privacy", [DEED_PRIVACY] = "privacy",
};

void store_save_deed(struct database *database, const struct deed *deed)
{
    EXECUTE(
        database,
        "INSERT INTO deeds (realm, at, kind, matter, made_by, name, reason, until, report, is_untold, had_sanction, "
        "earlier_until, earlier_reason, earlier_privacy) "
        "VALUES (" REALM ", ?1, ?2, nullif(?3, ''), ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13)",
        INTEGER(deed->unix_s), TEXT(deed_names[deed->kind]), TEXT(matters[deed->kind] ?: ""), TEXT(deed->by),
        TEXT(deed->name), TEXT(deed->reason), INTEGER(deed->until_unix_s), INTEGER(deed->report_id),
        INTEGER(deed->is_untold), INTEGER(deed->had_sanction), INTEGER(deed->earlier_until_unix_s),
        TEXT(deed->earlier_reason), INTEGER(store_pack_privacy(deed->earlier_privacy)));
}

#define SELECT_DEEDS                                                                                            \
    "SELECT id, at, kind, made_by, name, reason, until, report, is_untold, had_sanction, earlier_until, "       \
    "earlier_reason, earlier_privacy, undone, undone_by, EXISTS (SELECT 1 FROM deeds AS later WHERE "           \
    "later.name = deeds.name AND later.matter = deeds.matter AND later.id > deeds.id AND later.undone IS NULL " \
    "AND later.realm = deeds.realm) FROM deeds WHERE realm = " REALM

static void read_deed(sqlite3_stmt *row, struct deed *deed)
{
    // clang-format off
    enum { ID, AT, KIND, BY, NAME, REASON, UNTIL, REPORT, IS_UNTOLD, HAD_SANCTION, EARLIER_UNTIL, EARLIER_REASON,
           EARLIER_PRIVACY, UNDONE, UNDONE_BY, IS_SUPERSEDED };
    // clang-format on
    *deed = (struct deed){.kind = column_choice(row, KIND, deed_names, DEED_COUNT),
                          .id = (uint64_t)sqlite3_column_int64(row, ID),
                          .unix_s = sqlite3_column_int64(row, AT),
                          .until_unix_s = sqlite3_column_int64(row, UNTIL),
                          .report_id = (uint64_t)sqlite3_column_int64(row, REPORT),
                          .is_untold = sqlite3_column_int(row, IS_UNTOLD),
                          .had_sanction = sqlite3_column_int(row, HAD_SANCTION),
                          .earlier_until_unix_s = sqlite3_column_int64(row, EARLIER_UNTIL),
                          .earlier_privacy = store_unpack_privacy(sqlite3_column_int64(row, EARLIER_PRIVACY)),
                          .is_superseded = sqlite3_column_int(row, IS_SUPERSEDED),
                          .undone_unix_s = sqlite3_column_int64(row, UNDONE)};
    COPY_TEXT(deed->by, column_text(row, BY));
    COPY_TEXT(deed->name, column_text(row, NAME));
    COPY_TEXT(deed->reason, column_text(row, REASON));
    COPY_TEXT(deed->earlier_reason, column_text(row, EARLIER_REASON));
    COPY_TEXT(deed->undone_by, column_text(row, UNDONE_BY));
}

static void read_deeds(struct database *database, sqlite3_stmt *query, struct deed_reading *reading)
{
    for (reading->count = 0; database_row(database, query);)
        read_deed(query, APPEND(reading->rows, reading->count));
    reading->has_more = reading->count > MAX_DESK_ROWS;
    reading->count -= reading->has_more;
}

static void list_deeds(struct database *database, struct job *job)
{
    struct deed_reading *reading = deed_reading_of(job);
    read_deeds(database,
               QUERY(database,
                     SELECT_DEEDS
                     " AND NOT (name = ?1 AND kind = 'resolve') AND (?2 = '' OR name = ?2) AND id < ?3 "
                     "ORDER BY id DESC LIMIT ?4",
                     TEXT(reading->barred), TEXT(reading->name), INTEGER(reading->before ?: INT64_MAX),
                     INTEGER(MAX_DESK_ROWS + 1)),
               reading);
}

static void find_subject(struct database *database, struct job *job)
{
    struct aimed_deed *aimed = aimed_deed_of(job);
    aimed->subject = (struct account){.role = ROLE_GUEST};
    COPY_TEXT(aimed->subject.name, aimed->deed.name);
    store_read_account(database, &aimed->subject, NULL);
}

static void find_deed(struct database *database, struct job *job)
{
    struct deed *deed = &aimed_deed_of(job)->deed;
    sqlite3_stmt *query = QUERY(database, SELECT_DEEDS " AND id = ?1", INTEGER(deed->id));
    for (; database_row(database, query); job->succeeded = true)
        read_deed(query, deed);
    find_subject(database, job);
}

static void save_deed(struct database *database, struct job *job)
{
    store_save_deed(database, &aimed_deed_of(job)->deed);
}

static void undo_deed(struct database *database, struct job *job)
{
    const struct deed *deed = &aimed_deed_of(job)->deed;
    EXECUTE(database, "UPDATE deeds SET undone = ?2, undone_by = ?3, is_untold = 0 WHERE id = ?1",
            INTEGER(deed->id), INTEGER(deed->undone_unix_s), TEXT(deed->undone_by));
    EXECUTE(database, "UPDATE reports SET closed = NULL, closed_by = '', note = '' WHERE id = ?1",
            INTEGER(deed->report_id));
}

static void read_greeting(struct database *database, struct job *job)
{
    struct deed_reading *reading = deed_reading_of(job);
    const struct account *player = &reading->player;
    if (account_is_stored(player))
        read_deeds(database,
                   QUERY(database, SELECT_DEEDS " AND name = ?1 AND is_untold ORDER BY id DESC LIMIT ?2",
                         TEXT(player->name), INTEGER(MAX_DESK_ROWS)),
                   reading);
    reading->unread_count = (int)database_number(
        database, QUERY(database, "SELECT count(*) FROM chat WHERE " READER_WAS_TOLD " AND is_unread",
                        TEXT(player->name), INTEGER(player->identity)));
    if (role_moderates(player->role))
        reading->open_report_count = store_count_open_reports(database, reading->barred);
}

static void mark_told(struct database *database, struct job *job)
{
    EXECUTE(database, "UPDATE deeds SET is_untold = 0 WHERE realm = " REALM " AND name = ?1 AND id < ?2",
            TEXT(deed_reading_of(job)->name), INTEGER(deed_reading_of(job)->before));
}

bool store_sweep_moderation(struct database *database, int64_t cutoff_unix_s)
{
    bool has_swept = EXECUTE(database,
                             "DELETE FROM deeds WHERE id IN (SELECT id FROM deeds WHERE at <= ?1 OR "
                             "id <= (SELECT max(id) FROM deeds) - ?2 LIMIT 1000)",
                             INTEGER(cutoff_unix_s), INTEGER(MAX_DEEDS));
    return store_sweep_reports(database, cutoff_unix_s) || has_swept;
}

const struct job_runner deed_runners[] = {
    {&job_list_deeds, list_deeds},       {&job_find_subject, find_subject},
    {&job_read_deed, find_deed},         {&job_save_deed, save_deed},
    {&job_undo_deed, undo_deed},         {&job_mark_told, mark_told},
    {&job_read_greeting, read_greeting}, {0},
};

#define RENAME_MODERATOR                                                                                     \
    "UPDATE deeds SET made_by = :new_name WHERE made_by = :name;"                                            \
    "UPDATE deeds SET undone_by = :new_name WHERE undone_by = :name;"

const struct holding deed_holdings[] = {
    {"deeds",
     "SELECT " AS_MOMENT("at") " AS at, kind, reason, " AS_MOMENT("nullif(until, 0)") " AS until, " AS_MOMENT(
         "undone") " AS undone FROM deeds WHERE realm = " REALM " AND name = :name AND kind != 'resolve'",
     RENAME_MODERATOR "UPDATE deeds SET name = :new_name WHERE name = :name",
     RENAME_MODERATOR
     "DELETE FROM deeds WHERE name = :name;"
     "UPDATE deeds SET reason = replace_word(reason, :name, :new_name), earlier_reason = "
     "replace_word(earlier_reason, :name, :new_name) WHERE reason || earlier_reason LIKE '%' || :name || '%'",
     "moderation"},
    {0},
};
