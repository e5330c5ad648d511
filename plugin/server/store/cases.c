/* The panel's cases and votes, all of which are kept. A game that may be appealed has its row from the end,
 * but is no case until that row is opened. */
#include <stdlib.h>
#include <string.h>

#include "common/util.h"
#include "server/base/buffer.h"
#include "server/hall/panel/jobs.h"
#include "server/store/personal.h"

#define DOSSIER "kind, appellant, opened, deadline, closed, votes_needed"
#define OF_REALM " FROM cases" JOIN_GAME " WHERE realm = " REALM " AND opened IS NOT NULL"

void store_open_case(struct database *database, const struct stored_game *game)
{
    const ta_result *result = &game->result;
    bool is_held = ta_result_is_held(result);
    enum case_kind kind = result->reason == TA_BY_HELD_REPETITION ? CASE_REPETITION : CASE_DISPUTE;
    int64_t limit_s = (game->terms.rules.case_ms + 999) / 1000;
    if (is_held || result->may_appeal[TA_BLACK] || result->may_appeal[TA_WHITE])
        EXECUTE(
            database,
            "INSERT INTO cases (game, kind, black_may_appeal, white_may_appeal, opened, limit_s, deadline, votes_needed) "
            "VALUES (?1, ?2, ?3, ?4, iif(?5, ?6, NULL), ?7, ?6 + ?7, ?8)",
            INTEGER(game->card.id), TEXT(case_kind_names[is_held ? kind : CASE_APPEAL]),
            INTEGER(result->may_appeal[TA_BLACK]), INTEGER(result->may_appeal[TA_WHITE]), INTEGER(is_held),
            INTEGER(game->ended_unix_s), INTEGER(limit_s), INTEGER(game->dossier.votes_needed));
}

static void read_dossier(sqlite3_stmt *query, int first, struct dossier *dossier)
{
    for (enum case_kind kind = 0; kind < CASE_KIND_COUNT; kind++)
        if (strcmp(column_text(query, first), case_kind_names[kind]) == 0)
            dossier->kind = kind;
    dossier->appellant =
        dossier->kind == CASE_APPEAL && sqlite3_column_int(query, first + 1) ? TA_WHITE : TA_BLACK;
    dossier->opened_unix_s = sqlite3_column_int64(query, first + 2);
    dossier->deadline_unix_s = sqlite3_column_int64(query, first + 3);
    dossier->closed_unix_s = sqlite3_column_int64(query, first + 4);
    dossier->votes_needed = sqlite3_column_int(query, first + 5);
}

static void read_votes(struct database *database, uint64_t game_id, struct dossier *dossier)
{
    dossier->vote_count = 0;
    sqlite3_stmt *query =
        QUERY(database, "SELECT voter, ruling, reason, at FROM votes WHERE game = ?1 ORDER BY rowid",
              INTEGER(game_id));
    while (database_row(database, query)) {
        struct vote *vote = APPEND(dossier->votes, dossier->vote_count);
        COPY_TEXT(vote->voter, column_text(query, 0));
        for (ta_ruling ruling = 0; ruling < RULING_COUNT; ruling++)
            if (strcmp(column_text(query, 1), ruling_names[ruling]) == 0)
                vote->ruling = ruling;
        COPY_TEXT(vote->reason, column_text(query, 2));
        vote->unix_s = sqlite3_column_int64(query, 3);
    }
}

/* Open or closed. */
static bool read_case(struct database *database, struct stored_game *game)
{
    bool is_found = false;
    sqlite3_stmt *query =
        QUERY(database, "SELECT " DOSSIER OF_REALM " AND game = ?1", INTEGER(game->card.id));
    while (database_row(database, query)) {
        read_dossier(query, 0, &game->dossier);
        is_found = true;
    }
    read_votes(database, game->card.id, &game->dossier);
    return is_found && store_read_finished_game(database, game);
}

static bool read_earliest_case(struct database *database, struct stored_game *game)
{
    game->card.id = 0;
    sqlite3_stmt *query = QUERY(database, "SELECT game" OF_REALM " AND closed IS NULL AND " NOT_PASSED_OVER
                                          " ORDER BY deadline LIMIT 1");
    while (database_row(database, query))
        game->card.id = (uint64_t)sqlite3_column_int64(query, 0);
    return read_case(database, game);
}

#define CASE_ROWS "SELECT " DOSSIER ", game, count(*) OVER ()"

enum { SHOWN_AFTER_CLOSING_S = 7 * 24 * 3600 };

/* Those that the player can still appeal, that are open, or that were closed lately. The inner lists let the
 * index on deadlines pass over all old rows. */
static sqlite3_stmt *query_own_cases(struct database *database, const struct job *job)
{
    struct case_query *cases = case_query_of(job);
    return QUERY(
        database,
        CASE_ROWS
        " FROM cases" JOIN_GAME " WHERE game IN ("
        "SELECT game FROM cases WHERE closed IS NULL AND deadline > ?3 - ?4 UNION ALL "
        "SELECT game FROM cases WHERE closed > ?3 - ?4) "
        "AND realm = " REALM " AND ?2 IN (black_identity, white_identity) AND (opened IS NOT NULL OR "
        "(closed IS NULL AND deadline > ?3 AND iif(black_identity = ?2, black_may_appeal, white_may_appeal))) "
        "ORDER BY game DESC LIMIT ?1",
        INTEGER(MAX_CASES), INTEGER(cases->identity), INTEGER(cases->unix_s), INTEGER(SHOWN_AFTER_CLOSING_S));
}

static sqlite3_stmt *query_cases(struct database *database, const struct job *job)
{
    struct case_query *cases = case_query_of(job);
    if (cases->which == CASES_OWN)
        return query_own_cases(database, job);
    if (cases->which == CASES_CLOSED)
        return QUERY(database, CASE_ROWS OF_REALM " AND closed IS NOT NULL ORDER BY closed DESC LIMIT ?1",
                     INTEGER(MAX_CASES));
    return QUERY(database, CASE_ROWS OF_REALM " AND closed IS NULL ORDER BY deadline LIMIT ?1",
                 INTEGER(MAX_CASES));
}

static void list_cases(struct database *database, struct job *job)
{
    struct case_query *cases = case_query_of(job);
    enum { DOSSIER_COLUMNS = 6 };
    cases->count = cases->total = 0;
    sqlite3_stmt *query = query_cases(database, job);
    while (database_row(database, query)) {
        struct case_row *row = APPEND(cases->rows, cases->count);
        read_dossier(query, 0, &row->dossier);
        cases->total = sqlite3_column_int(query, DOSSIER_COLUMNS + 1);
        if (!store_read_outcome(database, (uint64_t)sqlite3_column_int64(query, DOSSIER_COLUMNS),
                                &row->outcome))
            cases->count--;
    }
}

/* Of the asker's games, the one named or else the latest. */
static bool appeal(struct database *database, struct stored_game *game)
{
    uint64_t found = 0;
    sqlite3_stmt *query = QUERY(
        database,
        "UPDATE cases SET opened = ?3, deadline = ?3 + limit_s, appellant = (SELECT white_identity = ?2 FROM games WHERE id = game) "
        "WHERE game = (SELECT max(game) FROM cases JOIN games ON id = game WHERE opened IS NULL AND closed IS NULL AND deadline > ?3 "
        "AND ?1 IN (0, game) AND ((black_may_appeal AND black_identity = ?2) OR (white_may_appeal AND white_identity = ?2))) RETURNING game",
        INTEGER(game->card.id), INTEGER(game->asker.identity), INTEGER(game->ended_unix_s));
    while (database_row(database, query))
        found = (uint64_t)sqlite3_column_int64(query, 0);
    if (found)
        game->card.id = found;
    return found && read_case(database, game);
}

static void note_line(void *line, const ta_event *event)
{
    ta_event_format(event, line);
}

static bool upholds(const ta_result *ruling, const ta_result *standing)
{
    return ruling->winner == standing->winner &&
           (ruling->winner != TA_NONE || ruling->reason == standing->reason);
}

/* The ruling becomes the last line of the record. */
static void close_case(struct database *database, struct stored_game *game, const ta_tally *tally,
                       bool may_be_rated)
{
    ta_game *referee = NULL;
    char line[TA_EVENT_TEXT_SIZE] = "";
    if (ta_game_restore(&referee, game->record) == TA_OK) {
        const ta_result *standing = ta_game_result(referee);
        /* An appeal that fails leaves the margin, and the board, as they were. */
        if (standing && upholds(&game->result, standing)) {
            game->result = (ta_result){
                standing->winner, standing->reason, {standing->score[TA_BLACK], standing->score[TA_WHITE]}};
            tally = NULL;
        }
        ta_game_listen(referee, note_line, line);
        ta_game_close_case(referee, &game->result, tally);
    }
    ta_game_free(referee);
    game->has_closed = store_correct_result(database, game, *line ? line : NULL, may_be_rated);
    /* Also if the game cannot be read, or its time limit would come up for ever. */
    EXECUTE(database, "UPDATE cases SET closed = ?2 WHERE game = ?1", INTEGER(game->card.id),
            INTEGER(game->ended_unix_s));
}

static bool vote(struct database *database, struct stored_game *game)
{
    const struct dossier *dossier = &game->dossier;
    if (!read_case(database, game) || dossier->closed_unix_s || dossier->vote_count >= MAX_VOTES ||
        card_color_of(&game->card, &game->asker) != TA_NONE)
        return false;
    EXECUTE(database, "INSERT INTO votes (game, voter, ruling, reason, at) VALUES (?1, ?2, ?3, ?4, ?5)",
            INTEGER(game->card.id), TEXT(game->asker.name), TEXT(ruling_names[game->ruling]),
            TEXT(game->reason), INTEGER(game->ended_unix_s));
    int matching = 0; /* of each member, the latest counts */
    sqlite3_stmt *query = QUERY(
        database,
        "SELECT count(*) FROM (SELECT ruling, max(rowid) FROM votes WHERE game = ?1 GROUP BY voter) WHERE ruling = ?2",
        INTEGER(game->card.id), TEXT(ruling_names[game->ruling]));
    while (database_row(database, query))
        matching = sqlite3_column_int(query, 0);
    game->result = ta_ruling_result(game->ruling);
    if (matching >= dossier->votes_needed)
        close_case(database, game, NULL, true);
    return true;
}

static void run_read_case(struct database *database, struct job *job)
{
    struct stored_game *game = stored_game_of(job);
    job->succeeded = read_case(database, game);
    store_read_ruling(database, game->card.id, game->ruled_by, game->reason);
}

static void run_read_earliest_case(struct database *database, struct job *job)
{
    job->succeeded = read_earliest_case(database, stored_game_of(job));
}

static void run_appeal(struct database *database, struct job *job)
{
    job->succeeded = appeal(database, stored_game_of(job));
}

static void run_vote(struct database *database, struct job *job)
{
    struct stored_game *game = stored_game_of(job);
    game->has_closed = false;
    job->succeeded = vote(database, game);
}

static void run_lapse_case(struct database *database, struct job *job)
{
    struct stored_game *game = stored_game_of(job);
    game->has_closed = false;
    game->result = game->review->fallback;
    if (read_case(database, game) && !game->dossier.closed_unix_s)
        close_case(database, game, &game->review->tally[TA_NONE], game->review->is_rated);
    database->game_in_hand = game->card.id; /* whatever has failed, this is the one to skip */
}

const struct job_runner case_runners[] = {
    {&job_read_case, run_read_case},
    {&job_read_earliest_case, run_read_earliest_case},
    {&job_list_cases, list_cases},
    {&job_appeal, run_appeal},
    {&job_vote, run_vote},
    {&job_lapse_case, run_lapse_case},
    {0},
};

#define RENAME_IN_VOTES                                                                                      \
    "UPDATE votes SET voter = :new_name WHERE voter = :name;"                                                \
    "UPDATE votes SET reason = replace_word(reason, :name, :new_name) WHERE game IN " OWN_GAMES

const struct holding case_holdings[] = {
    {"cases", "SELECT game, kind, " AS_MOMENT("opened") " AS opened, " AS_MOMENT(
                  "closed") " AS closed "
                            "FROM cases WHERE opened IS NOT NULL AND game IN " OWN_GAMES},
    {"votes", "SELECT game, ruling, reason, " AS_MOMENT("at") " AS at FROM votes WHERE voter = :name",
     RENAME_IN_VOTES, RENAME_IN_VOTES},
    {0},
};
