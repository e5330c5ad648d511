#include "server/store/examine.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "server/hall/tourney/model.h"
#include "server/store/damage.h"
#include "server/store/salvage.h"

enum {
    PATIENCE_MS = 10000,      /* for a server that is recovering from a crash */
    FIRST_FORMAT_AS_READ = 4, /* whose events and unfinished games this version reads without a migration */
};

bool examine_open(struct database *source, const char *folder, struct failure *failure)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/" DATABASE_FILE, folder);
    *source = (struct database){0};
    if (access(path, R_OK) != 0)
        return fail(failure, "cannot read %s: %s. Name the server's data folder with --data", path,
                    strerror(errno));
    if (!database_vet(path, failure))
        return false;
    if (!database_open_to_read(source, path, NULL))
        return fail(failure, "cannot read %s: %s", path, source->error);
    source->takes_disk_errors_for_damage = true;
    sqlite3_busy_timeout(source->handle, PATIENCE_MS);
    /* Without this, SQLite reads nothing of a file that has been cut short. */
    sqlite3_db_config(source->handle, SQLITE_DBCONFIG_WRITABLE_SCHEMA, true, NULL);
    return true;
}

bool examine_structure(struct database *database)
{
    bool is_sound = false;
    sqlite3_stmt *query = QUERY(database, "PRAGMA integrity_check(1)");
    while (database_row(database, query))
        is_sound = strcmp(column_text(query, 0), "ok") == 0;
    return is_sound && !*database->error;
}

/* ---- Tables ---- */

struct examination {
    struct database *source;
    struct salvage salvage;
    int64_t format;
    const char *table;
    bool is_of_games;
};

/* An empty record is what an earlier backup has left of a lost one. */
static void check_record(struct database *source, int64_t id)
{
    struct stored_game game = {.card.id = (uint64_t)id};
    if (database_number(source, QUERY(source, "SELECT record != '' FROM games WHERE id = ?1", INTEGER(id))) &&
        store_read_finished_game(source, &game) && !record_can_be_replayed(game.record))
        damage_report(source, "the record of game %" PRId64 " is damaged, or from a later version", id);
    database_forgive(source); /* the row has just been read, and the scan names what cannot be */
    free(game.record);
}

static void on_row(void *context, sqlite3_stmt *row)
{
    struct examination *examination = context;
    int64_t rowid = sqlite3_column_int64(row, 0);
    if (!salvage_row(&examination->salvage, examination->table, row))
        damage_report(examination->source, "row %" PRId64 " of the table %s makes no sense", rowid,
                      examination->table);
    else if (examination->is_of_games)
        check_record(examination->source, rowid);
}

/* A long record lies on pages of its own, and is nearly the last column. */
static void examine_lost_game(struct examination *examination, int64_t id)
{
    struct database *source = examination->source;
    bool has_result = false;
    sqlite3_stmt *query =
        QUERY(source, "SELECT " GAME_WITHOUT_RECORD " FROM games WHERE id = ?1", INTEGER(id));
    for (; database_row(source, query); has_result = true)
        salvage_game_without_record(&examination->salvage, query);
    database_forgive(source);
    if (has_result) {
        damage_report(source, "the moves of game %" PRId64 " cannot be read, but its players and result can",
                      id);
    } else {
        damage_report(source, "game %" PRId64 " cannot be read", id);
        salvage_game_id(&examination->salvage, id);
    }
}

/* False unless it has named them all. */
static bool examine_lost_games(struct examination *examination, int64_t first, int64_t last)
{
    struct database *source = examination->source;
    bool has_named = false;
    sqlite3_stmt *query =
        QUERY(source, "SELECT id FROM games INDEXED BY games_by_black WHERE id BETWEEN ?1 AND ?2 ORDER BY id",
              INTEGER(first), INTEGER(last));
    for (; database_row(source, query); has_named = true)
        examine_lost_game(examination, sqlite3_column_int64(query, 0));
    return !database_forgive(source) && has_named;
}

static void on_gap(void *context, int64_t first, int64_t last)
{
    struct examination *examination = context;
    if (strcmp(examination->table, "journal") == 0 && examination->format >= FIRST_FORMAT_AS_READ)
        return; /* reading the unfinished games reports it */
    if (!examination->is_of_games || !examine_lost_games(examination, first, last))
        damage_report_lost_rows(examination->source, examination->table, first, last);
}

static void examine_tables(struct examination *examination)
{
    enum { IS_TABLE, NAME, SQL };
    struct database *source = examination->source;
    sqlite3_stmt *query =
        QUERY(source, "SELECT type = 'table', name, sql FROM sqlite_schema "
                      "WHERE type IN ('table', 'index') AND name NOT GLOB 'sqlite_*' ORDER BY rowid");
    while (database_row(source, query)) {
        salvage_definition(&examination->salvage, column_text(query, SQL));
        examination->table = column_text(query, NAME);
        examination->is_of_games = strcmp(examination->table, "games") == 0;
        if (sqlite3_column_int(query, IS_TABLE))
            scan_table(source, &(struct scan){examination->table, "*", on_row, on_gap, examination});
    }
}

/* ---- What a server would make of them ---- */

static void check_unfinished_game(void *source, const struct stored_game *game)
{
    if (!record_can_be_replayed(game->record))
        damage_report(source, "the record of unfinished game %" PRIu64 " is damaged, or from a later version",
                      game->card.id);
}

struct replay {
    char event[TOURNEY_NAME_SIZE];
    ta_tourney *state;
};

static bool replay_change(void *context, const char *event, const char *changes)
{
    struct replay *replay = context;
    if (!replay->state || strcmp(event, replay->event) != 0) {
        ta_plan plan = ta_plan_default();
        COPY_TEXT(replay->event, event);
        ta_tourney_free(replay->state);
        replay->state = NULL;
        ASSERT_OK(ta_tourney_new(&replay->state, &plan));
    }
    return changes && ta_tourney_replay(&replay->state, changes) == TA_OK;
}

void examine_unfinished_games(struct database *source, stored_game_reader *reader, void *context)
{
    store_read_unfinished_games(source, reader, context);
    if (database_forgive(source))
        damage_report(source, "the list of unfinished games cannot be read");
}

static void replay_all(struct database *source)
{
    struct replay replay = {0};
    if (*source->error)
        return;
    examine_unfinished_games(source, check_unfinished_game, source);
    store_read_event_logs(source, replay_change, &replay);
    ta_tourney_free(replay.state);
}

bool database_examine(struct database *source, struct database *copy, struct failure *cause)
{
    struct examination examination = {source, {copy}};
    database_begin(source);
    examination.format = database_number(source, QUERY(source, "PRAGMA user_version"));
    salvage_begin(&examination.salvage, examination.format,
                  database_number(source, QUERY(source, "PRAGMA application_id")));
    examine_tables(&examination);
    if (examination.format >= FIRST_FORMAT_AS_READ)
        replay_all(source);
    if (!source->damage_count && !*source->error && !examine_structure(source) &&
        (!*source->error || database_forgive(source)))
        damage_report(source, "an index or SQLite's own bookkeeping is damaged, but every row can be read");
    EXECUTE(source, "ROLLBACK"); /* after damage, even a read cannot be committed */
    bool is_saved = salvage_end(&examination.salvage);
    return *source->error ? fail(cause, "%s", source->error) : is_saved || fail(cause, "%s", copy->error);
}
