/* Games: a journal while they last, and one row when they are over. */
#include <inttypes.h>
#include <malloc.h>
#include <stdlib.h>
#include <string.h>

#include "common/util.h"
#include "server/store/damage.h"
#include "server/store/journal.h"
#include "server/store/personal.h"
#include "server/store/slow.h"

#define CARD_AFTER_ID                                                                                        \
    "room, started, black, black_identity, black_class, black_guest_address, "                               \
    "white, white_identity, white_class, white_guest_address"
#define CARD "id, " CARD_AFTER_ID
enum { SIDE_COLUMNS = 4, CARD_COLUMNS = 3 + 2 * SIDE_COLUMNS };

/* The latest ?2 finished games before the id ?4, of the identity ?3, or without one of the name ?1. Each part
 * reads only that many ids from its index. */
#define LATEST_WHERE(condition)                                                                              \
    "SELECT * FROM (SELECT id AS game FROM games WHERE id < ?4 AND " condition                               \
    " AND NOT " IS_UNFINISHED("games.id") " ORDER BY id DESC LIMIT ?2)"
#define LATEST_AS(side)                                                                                      \
    LATEST_WHERE("realm = " REALM " AND ?3 != 0 AND " side "_identity = ?3")                                 \
    " UNION ALL " LATEST_WHERE("realm = " REALM " AND ?3 = 0 AND " side " = ?1")
#define LATEST_IDS "(" LATEST_AS("black") " UNION ALL " LATEST_AS("white") " ORDER BY game DESC LIMIT ?2)"
#define LATEST LATEST_IDS JOIN_GAME
#define LATEST_OF_ALL LATEST_WHERE("+realm = " REALM) /* the plus keeps it to the order of ids */

uint64_t store_identity_of(struct database *database, const char *name)
{
    return (uint64_t)database_number(
        database,
        QUERY(database, "SELECT identity FROM accounts WHERE realm = " REALM " AND name = ?1", TEXT(name)));
}

static void read_card(sqlite3_stmt *query, struct game_card *card)
{
    card->id = (uint64_t)sqlite3_column_int64(query, 0);
    COPY_TEXT(card->room, column_text(query, 1));
    card->started_unix_s = sqlite3_column_int64(query, 2);
    EACH_COLOR (color) {
        int first = 3 + (int)color * SIDE_COLUMNS;
        COPY_TEXT(card->sides[color].name, column_text(query, first));
        card->sides[color].identity = (uint64_t)sqlite3_column_int64(query, first + 1);
        card->sides[color].class_number = sqlite3_column_int(query, first + 2);
        COPY_TEXT(card->sides[color].guest_address, column_text(query, first + 3));
    }
}

bool store_read_card(struct database *database, uint64_t id, struct game_card *card)
{
    bool is_found = false;
    sqlite3_stmt *query =
        QUERY(database, "SELECT " CARD " FROM games WHERE id = ?1 AND realm = " REALM, INTEGER(id));
    for (; database_row(database, query); is_found = true)
        read_card(query, card);
    store_read_display_names(database, card);
    return is_found;
}

#define SIDE(card, color)                                                                                    \
    TEXT((card)->sides[color].name), INTEGER((card)->sides[color].identity),                                 \
        INTEGER((card)->sides[color].class_number), TEXT((card)->sides[color].guest_address)

static void open_game(struct database *database, const struct game_card *card)
{
    EXECUTE(database,
            "INSERT INTO games (" CARD ", realm) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, " REALM
            ")",
            INTEGER(card->id), TEXT(card->room), INTEGER(card->started_unix_s), SIDE(card, TA_BLACK),
            SIDE(card, TA_WHITE));
}

/* `times` is 1, or -1 to take a result back. */
static void count_result(struct database *database, const struct game_card *card, const ta_result *result,
                         int times)
{
    EACH_COLOR (color)
        EXECUTE(database, "UPDATE accounts SET wins = wins + ?2, losses = losses + ?3 WHERE identity = ?1",
                INTEGER(card->sides[color].identity), INTEGER(times * (result->winner == color)),
                INTEGER(times * (result->winner == ta_opponent(color) || ta_result_is_both_lose(result))));
}

/* A guest has no row to keep wins and losses in, so their latest games are counted. */
void store_count_results(struct database *database, struct account *guest)
{
    enum { MAX_COUNTED = 500 };
    sqlite3_stmt *query =
        QUERY(database, "SELECT black_identity = ?3, last_event FROM " LATEST, TEXT(guest->name),
              INTEGER(MAX_COUNTED), INTEGER(guest->identity), INTEGER(INT64_MAX));
    while (database_row(database, query)) {
        ta_color color = sqlite3_column_int(query, 0) ? TA_BLACK : TA_WHITE;
        ta_event end;
        if (ta_event_parse(column_text(query, 1), &end) != TA_OK)
            continue;
        guest->wins += end.result.winner == color;
        guest->losses += end.result.winner == ta_opponent(color) || ta_result_is_both_lose(&end.result);
    }
}

/* No more are kept for a name than can be told at once. */
static void keep_for_telling(struct database *database, const struct game_card *card, ta_color color)
{
    EXECUTE(database, "REPLACE INTO missed_results (realm, name, game) VALUES (" REALM ", ?1, ?2)",
            TEXT(card->sides[color].name), INTEGER(card->id));
    EXECUTE(database,
            "DELETE FROM missed_results WHERE rowid IN (SELECT rowid FROM missed_results WHERE realm = " REALM
            " AND name = ?1 ORDER BY rowid DESC LIMIT -1 OFFSET ?2)",
            TEXT(card->sides[color].name), INTEGER(MAX_RESULTS));
}

static void store_end(struct database *database, const struct stored_game *game, const char *record)
{
    char result[TA_RESULT_TEXT_SIZE], terms[TA_TERMS_TEXT_SIZE];
    const char *before_last = *record ? memrchr(record, '\n', strlen(record) - 1) : NULL;
    EXECUTE(
        database,
        "UPDATE games SET ended = ?2, result = ?3, last_terms = ?4, last_event = rtrim(?5, char(10)), "
        "record = pack(?6), rated_classes = ?7, black_guest_address = '', white_guest_address = '' WHERE id = ?1",
        INTEGER(game->card.id), INTEGER(game->ended_unix_s), TEXT(ta_result_format(&game->result, result)),
        TEXT(ta_terms_format(&game->terms, terms)), TEXT(before_last ? before_last + 1 : record),
        TEXT(record), REAL(game->rated_classes));
    count_result(database, &game->card, &game->result, 1);
    EACH_COLOR (color)
        if (game->was_away[color])
            keep_for_telling(database, &game->card, color);
}

static void close_game(struct database *database, struct stored_game *game)
{
    struct buffer record = {0};
    if (terms_are_slow(&game->terms))
        store_take_slow_record(database, game->card.id, &record);
    else
        database->lines_to_sweep += journal_read(database, game->card.id, game->last_entry, &record);
    store_end(database, game, record.bytes ?: "");
    buffer_free(&record);
    store_rate_game(database, game);
    store_open_case(database, game);
}

/* The record stays as it was played. Its last event is stored apart, and that is the one which counts. */
bool store_correct_result(struct database *database, struct stored_game *game, const char *line,
                          bool may_be_rated)
{
    bool is_found = false;
    ta_event end;
    sqlite3_stmt *query = QUERY(
        database,
        "SELECT " CARD
        ", last_terms, last_event, rated_classes FROM games WHERE id = ?1 AND ended IS NOT NULL AND realm = " REALM,
        INTEGER(game->card.id));
    while (database_row(database, query)) {
        read_card(query, &game->card);
        is_found = ta_terms_parse(column_text(query, CARD_COLUMNS), &game->terms) == TA_OK &&
                   ta_event_parse(column_text(query, CARD_COLUMNS + 1), &end) == TA_OK;
        game->terms.rules.rated &= may_be_rated;
        game->terms.rules.rated &=
            sqlite3_column_type(query, CARD_COLUMNS + 2) != SQLITE_NULL; /* from before there were ratings */
        game->rated_classes = sqlite3_column_double(query, CARD_COLUMNS + 2);
    }
    if (!is_found)
        return false;
    char earlier[TA_RESULT_TEXT_SIZE], result[TA_RESULT_TEXT_SIZE], changed[TA_EVENT_TEXT_SIZE];
    game->overruled = end.result;
    end.result = game->result;
    EXECUTE(database, "UPDATE games SET result = ?2, last_event = ?3 WHERE id = ?1", INTEGER(game->card.id),
            TEXT(ta_result_format(&game->result, result)),
            TEXT(line ? line : ta_event_format(&end, changed)));
    if (line)
        EXECUTE(database, "UPDATE games SET record = pack(unpack(record) || ?2 || char(10)) WHERE id = ?1",
                INTEGER(game->card.id), TEXT(line));
    EXECUTE(database, "UPDATE cases SET closed = ?2 WHERE game = ?1 AND closed IS NULL",
            INTEGER(game->card.id), INTEGER(game->ended_unix_s));
    EXECUTE(
        database,
        "INSERT INTO corrections (game, at, ruled_by, reason, earlier_result, result) VALUES (?1, ?2, ?3, ?4, ?5, ?6)",
        INTEGER(game->card.id), INTEGER(game->ended_unix_s), TEXT(game->ruled_by), TEXT(game->reason),
        TEXT(ta_result_format(&game->overruled, earlier)), TEXT(result));
    count_result(database, &game->card, &game->overruled, -1);
    count_result(database, &game->card, &game->result, 1);
    store_rate_game(database, game);
    EACH_COLOR (color)
        keep_for_telling(database, &game->card, color);
    return true;
}

/* False for a game whose result stands as it was played. */
bool store_read_ruling(struct database *database, uint64_t id, char ruled_by[RULER_SIZE],
                       char reason[REASON_GIVEN_SIZE])
{
    bool is_ruled = false;
    database->game_in_hand = id;
    sqlite3_stmt *query = QUERY(
        database, "SELECT ruled_by, reason FROM corrections WHERE game = ?1 ORDER BY rowid DESC LIMIT 1",
        INTEGER(id));
    while (database_row(database, query)) {
        is_ruled = true;
        copy_text(ruled_by, RULER_SIZE, column_text(query, 0));
        copy_text(reason, REASON_GIVEN_SIZE, column_text(query, 1));
    }
    return is_ruled;
}

static bool read_outcome_row(struct database *database, sqlite3_stmt *query, struct outcome *row)
{
    ta_event end;
    *row = (struct outcome){0};
    read_card(query, &row->card);
    store_read_display_names(database, &row->card);
    if (ta_terms_parse(column_text(query, CARD_COLUMNS), &row->terms) != TA_OK ||
        ta_event_parse(column_text(query, CARD_COLUMNS + 1), &end) != TA_OK)
        return false;
    row->result = end.result;
    row->is_ruled = store_read_ruling(database, row->card.id, row->ruled_by, row->reason);
    return true;
}

bool store_read_outcome(struct database *database, uint64_t id, struct outcome *outcome)
{
    bool is_found = false;
    database->game_in_hand = id;
    sqlite3_stmt *query =
        QUERY(database, "SELECT " CARD ", last_terms, last_event FROM games WHERE id = ?1", INTEGER(id));
    while (database_row(database, query))
        is_found = read_outcome_row(database, query, outcome);
    return is_found;
}

static void read_outcomes(struct database *database, sqlite3_stmt *query, struct job *job)
{
    struct outcomes *results = outcomes_of(job);
    results->count = 0;
    while (database_row(database, query))
        if (!read_outcome_row(database, query, APPEND(results->rows, results->count)))
            results->count--;
    job->succeeded = results->count > 0;
    if (!*database->error)
        database->game_in_hand = 0;
}

static void restore_referees(struct database *database, struct outcomes *results)
{
    for (int i = 0; i < results->count; i++) {
        struct stored_game game = {.card.id = results->rows[i].card.id};
        if (!results->referees[i] && store_read_finished_game(database, &game))
            ta_game_restore(&results->referees[i], game.record);
        free(game.record);
    }
}

/* One game more than the page holds tells whether there is another. Its row is not read. */
static void list_results(struct database *database, struct job *job)
{
    struct outcomes *results = outcomes_of(job);
    struct value values[] = {
        TEXT(results->name),
        INTEGER(results->limit + 1),
        INTEGER(results->identity ?: store_identity_of(database, results->name)),
        INTEGER(results->before ?: INT64_MAX),
        {0},
    };
    sqlite3_stmt *query = database_query(
        database, *results->name ? "SELECT game FROM " LATEST_IDS " ORDER BY game DESC" : LATEST_OF_ALL,
        values);
    uint64_t last_id = 0;
    results->count = 0;
    for (int i = 0; database_row(database, query); i++) {
        if (i == results->limit) {
            results->next_before = last_id;
            continue;
        }
        last_id = (uint64_t)sqlite3_column_int64(query, 0);
        if (!store_read_outcome(database, last_id, APPEND(results->rows, results->count)))
            results->count--;
        if (!*database->error) /* the search for the next one may meet damage too */
            database->game_in_hand = 0;
    }
    if (results->wants_referees)
        restore_referees(database, results);
    job->succeeded = results->count > 0;
}

static void take_missed_result(struct database *database, struct job *job)
{
    struct outcomes *results = outcomes_of(job);
    sqlite3_stmt *query = QUERY(database,
                                "SELECT " CARD ", last_terms, last_event FROM missed_results" JOIN_GAME
                                " WHERE missed_results.realm = " REALM " AND name = ?1 AND " NOT_PASSED_OVER
                                " AND ?3 IN (black_identity, white_identity) ORDER BY game DESC LIMIT ?2",
                                TEXT(results->name), INTEGER(MAX_RESULTS), INTEGER(results->identity));
    read_outcomes(database, query, job);
    if (job->succeeded)
        EXECUTE(database,
                "DELETE FROM missed_results WHERE realm = " REALM " AND name = ?1 AND " NOT_PASSED_OVER,
                TEXT(results->name));
}

static char *with_last_line(const char *lines, const char *last)
{
    const char *end = *lines ? memrchr(lines, '\n', strlen(lines) - 1) : NULL;
    struct buffer record = {0};
    buffer_print(&record, "%.*s\n%s\n", end ? (int)(end - lines) : 0, lines, last);
    return record.bytes;
}

bool store_read_finished_game(struct database *database, struct stored_game *game)
{
    bool is_found = false;
    struct game_card asked = game->card;
    sqlite3_stmt *query =
        asked.id ? QUERY(database,
                         "SELECT " CARD
                         ", unpack(record), last_event FROM games WHERE id = ?1 AND ended IS NOT NULL",
                         INTEGER(asked.id))
                 : QUERY(database, "SELECT " CARD ", unpack(record), last_event FROM " LATEST,
                         TEXT(asked.sides[TA_BLACK].name), INTEGER(1),
                         INTEGER(asked.sides[TA_BLACK].identity
                                     ?: store_identity_of(database, asked.sides[TA_BLACK].name)),
                         INTEGER(INT64_MAX));
    while (database_row(database, query)) {
        read_card(query, &game->card);
        store_read_display_names(database, &game->card);
        free(game->record); /* from a batch that failed */
        game->record = with_last_line(column_text(query, CARD_COLUMNS), column_text(query, CARD_COLUMNS + 1));
        is_found = true;
    }
    return is_found;
}

struct game_scan {
    stored_game_reader *reader;
    void *context;
};

static void on_game_row(void *context, sqlite3_stmt *row)
{
    const struct game_scan *scan = context;
    if (sqlite3_column_type(row, CARD_COLUMNS) == SQLITE_NULL)
        return;
    struct stored_game game = {
        .record = with_last_line(column_text(row, CARD_COLUMNS), column_text(row, CARD_COLUMNS + 1))};
    read_card(row, &game.card);
    if (*game.card.room) /* or else a backup has made the row, only to keep a lost game's number taken */
        scan->reader(scan->context, &game);
    free(game.record);
}

void store_read_finished_games(struct database *database, stored_game_reader *reader, void *context)
{
    scan_table(database, &(struct scan){"games", CARD_AFTER_ID ", unpack(record), last_event", on_game_row,
                                        .context = &(struct game_scan){reader, context}});
}

bool record_can_be_replayed(const char *record)
{
    ta_game *referee = NULL;
    ta_status status = ta_game_restore(&referee, record);
    ta_game_free(referee);
    return status == TA_OK;
}

static void read_game(struct database *database, struct job *job)
{
    struct stored_game *game = stored_game_of(job);
    job->succeeded =
        store_read_finished_game(database, game) || (game->card.id && store_read_slow_game(database, game));
    if (!job->succeeded)
        return;
    store_read_ruling(database, game->card.id, game->ruled_by, game->reason);
    /* SQLite notices damage to its own structures, but not to the text in them. */
    if (!*database->error && !record_can_be_replayed(game->record))
        damage_report(database, "the record of game %" PRIu64 " is damaged, or from a later version",
                      game->card.id);
}

static void run_append(struct database *database, struct job *job)
{
    journal_append(database, journal_entry_of(job));
}

static void run_open_game(struct database *database, struct job *job)
{
    open_game(database, &stored_game_of(job)->card);
}

static void run_close_game(struct database *database, struct job *job)
{
    close_game(database, stored_game_of(job));
}

static void run_keep_game(struct database *database, struct job *job)
{
    const struct stored_game *game = stored_game_of(job);
    open_game(database, &game->card);
    store_end(database, game, game->record);
}

static void run_correct_result(struct database *database, struct job *job)
{
    stored_game_of(job)->has_closed = store_correct_result(database, stored_game_of(job), NULL, true);
}

const struct job_runner game_runners[] = {
    {&job_append, run_append},
    {&job_open_game, run_open_game},
    {&job_close_game, run_close_game},
    {&job_correct_result, run_correct_result},
    {&job_list_results, list_results},
    {&job_take_missed, take_missed_result},
    {&job_read_game, read_game},
    {&job_keep_game, run_keep_game},
    {0},
};

struct unfinished_game {
    struct game_card card;
    struct journal_record record;
    struct list in_order;
};

/* False if it is of another realm, or damaged. Without a realm of its own, a connection sees them all. */
static bool read_unfinished_card(struct database *database, uint64_t id, struct game_card *card)
{
    bool is_found = false;
    sqlite3_stmt *query =
        QUERY(database, "SELECT " CARD " FROM games WHERE id = ?1 AND realm = coalesce(" REALM ", realm)",
              INTEGER(id));
    for (; database_row(database, query); is_found = true)
        read_card(query, card);
    if (database_forgive(database))
        damage_report(database, "unfinished game %" PRIu64 " cannot be read, and cannot go on", id);
    return is_found;
}

static bool can_go_on(struct database *database, const struct unfinished_game *game, uint64_t last_lost_entry)
{
    const struct journal_record *record = &game->record;
    bool is_whole = record->last_entry && !record->has_gap;
    if (!is_whole)
        damage_report(database, "unfinished game %" PRIu64 " has lost some of its record, and cannot go on",
                      game->card.id);
    else if (record->last_entry < last_lost_entry)
        damage_report(database, "unfinished game %" PRIu64 " may have lost its last moves", game->card.id);
    return is_whole;
}

#define UNFINISHED_IDS "SELECT id FROM games INDEXED BY games_unfinished WHERE ended IS NULL"

/* Correspondence games stay in the store. A folder that is only being checked may be from before them. */
static sqlite3_stmt *query_unfinished_ids(struct database *database)
{
    if (!database_number(database,
                         QUERY(database, "SELECT count(*) FROM sqlite_schema WHERE name = 'slow_games'")))
        return QUERY(database, UNFINISHED_IDS " ORDER BY id");
    return QUERY(database,
                 UNFINISHED_IDS " AND NOT EXISTS (SELECT 1 FROM slow_games WHERE game = id) ORDER BY id");
}

void store_read_unfinished_games(struct database *database, stored_game_reader *reader, void *context)
{
    struct list games;
    struct map records = {0};
    list_init(&games);
    sqlite3_stmt *query = query_unfinished_ids(database);
    while (database_row(database, query)) {
        struct game_card card = {0};
        if (!read_unfinished_card(database, (uint64_t)sqlite3_column_int64(query, 0), &card))
            continue;
        struct unfinished_game *game = NEW(struct unfinished_game);
        game->card = card;
        list_append(&games, &game->in_order);
        map_put(&records, card.id, &game->record);
    }
    uint64_t last_lost_entry = journal_read_all(database, &records);
    map_free(&records);
    LIST_EACH (game, &games, struct unfinished_game, in_order) {
        if (!*database->error && can_go_on(database, game, last_lost_entry))
            reader(context,
                   &(struct stored_game){game->card, game->record.last_entry, game->record.lines.bytes});
        buffer_free(&game->record.lines);
        free(game);
    }
    malloc_trim(0); /* the records took more memory than the games do */
}

void store_read_last_numbers(struct database *database, uint64_t *last_game_id, uint64_t *last_entry)
{
    sqlite3_stmt *query =
        QUERY(database, "SELECT (SELECT max(id) FROM games), (SELECT max(number) FROM journal)");
    while (database_row(database, query)) {
        *last_game_id = (uint64_t)sqlite3_column_int64(query, 0);
        *last_entry = (uint64_t)sqlite3_column_int64(query, 1);
    }
}

#define RENAME_SIDE(side) "UPDATE games SET " side " = :new_name WHERE " side "_identity = :identity;"
/* Also where the name was a guest's, who may have been the same person. */
#define ERASE_SIDE(side)                                                                                     \
    "UPDATE games SET " side " = :new_name, " side "_identity = 0 WHERE " side "_identity = :identity OR "   \
    "(realm = " REALM " AND " side " = :name AND ended IS NOT NULL);"
#define RENAME_IN_CORRECTIONS                                                                                \
    "UPDATE corrections SET ruled_by = :new_name WHERE ruled_by = :name COLLATE NOCASE;"                     \
    "UPDATE corrections SET reason = replace_word(reason, :name, :new_name) WHERE game IN " OWN_GAMES
#define OWN_MISSED " WHERE realm = " REALM " AND name = :name"

const struct holding game_holdings[] = {
    {"corrections",
     "SELECT game, " AS_MOMENT("at") " AS at, ruled_by, reason, earlier_result, result FROM corrections "
                                     "WHERE ruled_by = :name COLLATE NOCASE OR game IN " OWN_GAMES,
     RENAME_IN_CORRECTIONS, RENAME_IN_CORRECTIONS},
    {"missed_results", .rename = "UPDATE OR REPLACE missed_results SET name = :new_name" OWN_MISSED,
     .erase = "DELETE FROM missed_results" OWN_MISSED},
    {"games",
     "SELECT id, room, " AS_MOMENT("started") " AS started, " AS_MOMENT(
         "ended") " AS ended, black, white, result, "
                  "sgf(unpack(record), black, white) AS sgf FROM games WHERE id IN " OWN_GAMES,
     RENAME_SIDE("black") RENAME_SIDE("white"), ERASE_SIDE("black") ERASE_SIDE("white")},
    {"journal"}, /* a record names nobody */
    {"spool"},
    {0},
};
