/* Unfinished correspondence games. Their lines are not in the journal, all of which a start reads.
 *
 * A game's time runs from `runs_from`, which a holiday puts off, and is up at `ends`. At `due` it must be
 * woken. All three are readings of the table slow_clock. */
#include <stdlib.h>

#include "common/util.h"
#include "server/hall/hall.h"
#include "server/store/personal.h"
#include "server/store/slow.h"

void store_save_slow_clock(struct database *database, ta_ms clock_ms)
{
    EXECUTE(database, "REPLACE INTO slow_clock (id, ms) VALUES (1, ?1)", INTEGER(clock_ms));
}

void store_read_correspondence(struct database *database, struct hall *hall, ta_ms now)
{
    sqlite3_stmt *query = QUERY(database, "SELECT ms FROM slow_clock");
    while (database_row(database, query))
        hall_take_up_correspondence(hall, sqlite3_column_int64(query, 0), now);
}

static void add_line(struct database *database, struct job *job)
{
    const struct journal_entry *entry = journal_entry_of(job);
    EXECUTE(database, "REPLACE INTO slow_lines (game, number, line) VALUES (?1, ?2, ?3)",
            INTEGER(entry->game), INTEGER(entry->number), TEXT(entry->text));
}

static void read_record(struct database *database, uint64_t game_id, struct buffer *record)
{
    database->game_in_hand = game_id;
    sqlite3_stmt *query =
        QUERY(database, "SELECT line FROM slow_lines WHERE game = ?1 ORDER BY number", INTEGER(game_id));
    while (database_row(database, query))
        buffer_print(record, "%s\n", column_text(query, 0));
}

void store_take_slow_record(struct database *database, uint64_t game_id, struct buffer *record)
{
    read_record(database, game_id, record);
    EXECUTE(database, "DELETE FROM slow_lines WHERE game = ?1", INTEGER(game_id));
    EXECUTE(database, "DELETE FROM slow_games WHERE game = ?1", INTEGER(game_id));
}

bool store_read_slow_game(struct database *database, struct stored_game *game)
{
    struct buffer record = {0};
    read_record(database, game->card.id, &record);
    free(game->record); /* from a batch that failed */
    game->record = record.bytes;
    return game->record && store_read_card(database, game->card.id, &game->card);
}

static void save_state(struct database *database, struct job *job)
{
    struct slow_state *state = slow_state_of(job);
    state->runs_from = database_number(
        database, QUERY(database, "SELECT max(?3, " HOLIDAY_END("?1") ", " HOLIDAY_END("?2") ")",
                        INTEGER(state->identities[TA_BLACK]), INTEGER(state->identities[TA_WHITE]),
                        INTEGER(state->clock_ms)));
    /* One that awaits nobody awaits the adviser, which takes no holiday. */
    ta_ms ends = state->runs_from + state->left_ms,
          due = state->awaited ? ends - state->lead_ms : state->clock_ms;
    EXECUTE(
        database,
        "REPLACE INTO slow_games (game, black, white, size, move_count, awaited, span_ms, tidied_ms, runs_from, "
        "ends, due, is_reminded, conditional) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13)",
        INTEGER(state->game_id), INTEGER(state->identities[TA_BLACK]), INTEGER(state->identities[TA_WHITE]),
        INTEGER(state->size), INTEGER(state->move_count), INTEGER(state->awaited), INTEGER(state->span_ms),
        INTEGER(state->tidied_ms), INTEGER(state->runs_from), INTEGER(ends), INTEGER(due),
        INTEGER(state->is_reminded), TEXT(state->conditional));
    store_save_slow_clock(database, state->clock_ms);
}

/* These know the player as ?1 and the clock as ?2. */
#define OF_PLAYER "(black = ?1 OR white = ?1)"
#define LEFT_MS "ends - max(?2, runs_from)"
#define IS_AWAITED "(awaited >> (white = ?1) & 1)"
#define BY_URGENCY " ORDER BY " IS_AWAITED " DESC, ends, game"
#define RESTART "max(?2, " HOLIDAY_END("black") ", " HOLIDAY_END("white") ")"
#define DELAY RESTART " - max(?2, runs_from)"

void store_follow_holiday(struct database *database, uint64_t identity, ta_ms clock_ms)
{
    EXECUTE(database,
            "UPDATE slow_games SET ends = ends + " DELAY ", due = due + " DELAY ", runs_from = " RESTART
            " WHERE " OF_PLAYER,
            INTEGER(identity), INTEGER(clock_ms));
}

void store_list_slow_games(struct database *database, struct slow_list *list)
{
    enum { GAME, SEAT, SIZE, MOVE_COUNT, AWAITED, PAUSED, LEFT };
    sqlite3_stmt *query =
        QUERY(database,
              "SELECT game, white = ?1, size, move_count, " IS_AWAITED ", runs_from > ?2, " LEFT_MS
              " FROM slow_games WHERE " OF_PLAYER BY_URGENCY " LIMIT ?3",
              INTEGER(list->identity), INTEGER(list->clock_ms), INTEGER(MAX_SLOW_GAMES));
    for (list->count = 0; database_row(database, query);) {
        struct slow_row *row = &list->rows[list->count];
        *row = (struct slow_row){
            .seat = sqlite3_column_int(query, SEAT) ? TA_WHITE : TA_BLACK,
            .size = sqlite3_column_int(query, SIZE),
            .move_count = sqlite3_column_int(query, MOVE_COUNT),
            .is_awaited = sqlite3_column_int(query, AWAITED),
            .is_paused = sqlite3_column_int(query, PAUSED),
            .left_ms = max_ms(0, sqlite3_column_int64(query, LEFT)),
        };
        list->count += store_read_card(database, (uint64_t)sqlite3_column_int64(query, GAME), &row->card);
    }
}

static uint64_t game_between(struct database *database, const struct slow_fetch *fetch)
{
    uint64_t first = store_identity_of(database, fetch->names[0]),
             second = store_identity_of(database, fetch->names[1]);
    return (uint64_t)database_number(
        database,
        QUERY(database,
              "SELECT game FROM slow_games WHERE (black = ?1 AND white = ?2) OR (black = ?2 AND white = ?1) "
              "ORDER BY awaited >> (white = ?3) & 1 DESC, ends LIMIT 1",
              INTEGER(first), INTEGER(second), INTEGER(fetch->asker_identity)));
}

static bool read_state(struct database *database, struct slow_state *state)
{
    enum { MOVE_COUNT, AWAITED, SPAN, TIDIED, RUNS_FROM, LEFT, IS_REMINDED, CONDITIONAL };
    bool is_found = false;
    sqlite3_stmt *query = QUERY(database,
                                "SELECT move_count, awaited, span_ms, tidied_ms, runs_from, " LEFT_MS
                                ", is_reminded, conditional FROM slow_games WHERE game = ?1",
                                INTEGER(state->game_id), INTEGER(state->clock_ms));
    for (; database_row(database, query); is_found = true) {
        state->move_count = sqlite3_column_int(query, MOVE_COUNT);
        state->awaited = (unsigned)sqlite3_column_int(query, AWAITED);
        state->span_ms = sqlite3_column_int64(query, SPAN);
        state->tidied_ms = sqlite3_column_int64(query, TIDIED);
        state->runs_from = sqlite3_column_int64(query, RUNS_FROM);
        state->left_ms = sqlite3_column_int64(query, LEFT);
        state->is_reminded = sqlite3_column_int(query, IS_REMINDED);
        COPY_TEXT(state->conditional, column_text(query, CONDITIONAL));
        char *last_blank = strrchr(state->conditional, ' '); /* with which each whole line ends */
        *(last_blank ? last_blank + 1 : state->conditional) = '\0';
    }
    return is_found;
}

static void fetch_game(struct database *database, struct job *job)
{
    struct slow_fetch *fetch = slow_fetch_of(job);
    fetch->state.game_id = fetch->state.game_id ?: game_between(database, fetch);
    struct stored_game game = {.card.id = fetch->state.game_id, .record = fetch->record};
    job->succeeded = read_state(database, &fetch->state) && store_read_slow_game(database, &game);
    fetch->card = game.card;
    fetch->record = game.record;
    EACH_COLOR (color) {
        struct account *account = &fetch->accounts[color];
        if (!job->succeeded || store_read_account_of(database, &game.card, color, account))
            continue;
        /* The account was renamed or deleted in the moment in which the game began. */
        *account = (struct account){.identity = game.card.sides[color].identity, .role = ROLE_MEMBER};
        COPY_TEXT(account->name, game.card.sides[color].name);
    }
}

/* A game that is given out comes round again only after a while, in case it cannot be woken. */
static void sweep(struct database *database, struct job *job)
{
    struct slow_sweep *swept = slow_sweep_of(job);
    store_save_slow_clock(database, swept->clock_ms);
    if (swept->is_last)
        return;
    EXECUTE(database, "DELETE FROM slow_challenges WHERE lapses <= ?1", INTEGER(swept->clock_ms));
    sqlite3_stmt *query = QUERY(database, "SELECT game FROM slow_games WHERE due <= ?1 ORDER BY due LIMIT ?2",
                                INTEGER(swept->clock_ms), INTEGER(MAX_DUE_GAMES));
    for (swept->count = 0; database_row(database, query); swept->count++)
        swept->due_ids[swept->count] = (uint64_t)sqlite3_column_int64(query, 0);
    for (int i = 0; i < swept->count; i++)
        EXECUTE(database, "UPDATE slow_games SET due = ?2 WHERE game = ?1", INTEGER(swept->due_ids[i]),
                INTEGER(swept->clock_ms + MINUTES(10)));
    job->succeeded = database_number(
        database, QUERY(database,
                        "SELECT EXISTS (SELECT 1 FROM slow_games) OR EXISTS (SELECT 1 FROM slow_challenges) "
                        "OR EXISTS (SELECT 1 FROM slow_players WHERE holiday_until > ?1)",
                        INTEGER(swept->clock_ms)));
}

const struct job_runner slow_game_runners[] = {
    {&job_add_slow_line, add_line},
    {&job_save_slow_state, save_state},
    {&job_fetch_slow_game, fetch_game},
    {&job_sweep_slow, sweep},
    {0},
};

/* Nobody is renamed or erased while they have one. Conditional moves are those of the player who is waiting.
 */
const struct holding slow_game_holdings[] = {
    {"slow_games",
     "SELECT game, iif(awaited >> (white = :identity) & 1, '', conditional) AS conditional_moves "
     "FROM slow_games WHERE black = :identity OR white = :identity",
     .title = "correspondence_games"},
    {"slow_lines"},
    {"slow_clock"},
    {0},
};
