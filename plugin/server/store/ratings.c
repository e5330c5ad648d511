/* Ratings, as a history: a row for each player of each rated game, with all that went into it. A player's
 * rating is their last row.
 *
 * A corrected result replays the two players' own later rows. Their later opponents are left as they were, so
 * that a correction costs no more than those rows and surprises nobody else. */
#include <float.h>

#include "common/util.h"
#include "server/store/personal.h"
#include "server/store/slow.h"

#define OWN "points, deviation, surprise"
#define RATING(rating) REAL((rating).points), REAL((rating).deviation), REAL((rating).surprise)

enum { NOT_RATED = -1 }; /* as a row's winner, which is otherwise a ta_color */

/* The rows of correspondence games are a history apart, under the complement of the identity. No account has
 * that, so they change no class and are in no list. */
static uint64_t history_key(uint64_t identity, bool is_slow)
{
    return is_slow ? ~identity : identity;
}

static uint64_t key_in(const struct stored_game *game, ta_color color)
{
    return history_key(game->card.sides[color].identity, terms_are_slow(&game->terms));
}

static ta_rating column_rating(sqlite3_stmt *query, int first)
{
    return (ta_rating){sqlite3_column_double(query, first), sqlite3_column_double(query, first + 1),
                       sqlite3_column_double(query, first + 2)};
}

/* False for a player who has none. */
static bool read_latest(struct database *database, uint64_t identity, ta_rating *rating, int64_t *unix_s)
{
    bool is_found = false;
    sqlite3_stmt *query =
        QUERY(database, "SELECT " OWN ", at FROM ratings WHERE identity = ?1 ORDER BY id DESC LIMIT 1",
              INTEGER(identity));
    while (database_row(database, query)) {
        *rating = column_rating(query, 0);
        *unix_s = sqlite3_column_int64(query, 3);
        is_found = true;
    }
    return is_found;
}

void store_read_rating(struct database *database, struct account *account)
{
    ta_rating rating;
    bool is_rated = read_latest(database, account->identity, &rating, &(int64_t){0});
    account->rating_points = 0;
    if (is_rated)
        account->rating_points = rating.points == 0 ? DBL_MIN : rating.points; /* 0 is a rating too, in 21k */
    account->rank = (struct rank_label){0};
    if (is_rated && !ta_rating_is_uncertain(rating)) {
        account->rank = RANK_OF(account);
        account->rank.mark = '*';
    }
}

bool store_read_slow_rating(struct database *database, uint64_t identity, ta_rating *rating)
{
    return read_latest(database, history_key(identity, true), rating, &(int64_t){0});
}

static void keep_class(struct database *database, uint64_t identity, ta_rating rating)
{
    EXECUTE(database, "UPDATE accounts SET class = ?2 WHERE identity = ?1", INTEGER(identity),
            INTEGER(ta_rating_class_extended(rating)));
}

void store_restart_rating(struct database *database, const struct account *account, int64_t unix_s)
{
    if (account->rating_points != 0)
        EXECUTE(database, "INSERT INTO ratings (identity, at, " OWN ") VALUES (?1, ?2, ?3, ?4, ?5)",
                INTEGER(account->identity), INTEGER(unix_s),
                RATING(ta_rating_start_extended(account->class_number)));
}

/* As one player's row has it: when both lose, each has lost to the other. */
static int winner_for(const ta_result *result, ta_color color)
{
    if (ta_result_is_both_lose(result))
        return (int)ta_opponent(color);
    return result->winner != TA_NONE || ta_result_is_jigo(result) ? (int)result->winner : NOT_RATED;
}

static int weakest_class(const struct database *database)
{
    return database->weakest_class ?: TA_WEAKEST_CLASS;
}

static void bound_ratings(struct database *database, struct job *job)
{
    database->weakest_class = *weakest_class_in(job);
}

static void add_game(struct database *database, const struct stored_game *game)
{
    ta_rating before[2];
    EACH_COLOR (color) {
        int64_t last_unix_s = game->ended_unix_s;
        before[color] = ta_rating_start_extended(game->accounts[color].class_number);
        read_latest(database, key_in(game, color), &before[color], &last_unix_s);
        before[color] =
            ta_rating_rested(before[color], SECONDS(max_int64(0, game->ended_unix_s - last_unix_s)));
    }
    EACH_COLOR (color) {
        ta_rating after[2] = {before[TA_BLACK], before[TA_WHITE]};
        int winner = winner_for(&game->result, color);
        ta_rating_update_extended(after, game->rated_classes, (ta_color)winner, weakest_class(database));
        EXECUTE(
            database,
            "INSERT INTO ratings (identity, at, game, color, classes, winner, " OWN
            ", before_points, before_deviation, before_surprise, "
            "other_points, other_deviation, other_surprise) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15)",
            INTEGER(key_in(game, color)), INTEGER(game->ended_unix_s), INTEGER(game->card.id), INTEGER(color),
            REAL(game->rated_classes), INTEGER(winner), RATING(after[color]), RATING(before[color]),
            RATING(before[ta_opponent(color)]));
        keep_class(database, key_in(game, color), after[color]);
    }
}

/* From a game on, until the end or until an admin started the rating afresh. */
static void replay(struct database *database, uint64_t identity, uint64_t game_id)
{
    enum { ID, AT, GAME, COLOR, CLASSES, WINNER, BEFORE, OTHER = BEFORE + 3 };
    sqlite3_stmt *query = QUERY(
        database,
        "SELECT id, at, game, color, classes, winner, before_points, before_deviation, before_surprise, "
        "other_points, other_deviation, other_surprise FROM ratings WHERE identity = ?1 AND id >= "
        "(SELECT id FROM ratings WHERE game = ?2 AND identity = ?1) ORDER BY id",
        INTEGER(identity), INTEGER(game_id));
    ta_rating rating = {0};
    int64_t last_unix_s = 0;
    bool was_restarted = false;
    while (database_row(database, query)) {
        was_restarted |= sqlite3_column_type(query, GAME) == SQLITE_NULL;
        if (was_restarted)
            continue;
        ta_color color = sqlite3_column_int(query, COLOR) ? TA_WHITE : TA_BLACK;
        int64_t unix_s = sqlite3_column_int64(query, AT);
        ta_rating before = last_unix_s ? ta_rating_rested(rating, SECONDS(max_int64(0, unix_s - last_unix_s)))
                                       : column_rating(query, BEFORE),
                  both[2];
        both[color] = before;
        both[ta_opponent(color)] = column_rating(query, OTHER);
        if (sqlite3_column_int(query, WINNER) != NOT_RATED)
            ta_rating_update_extended(both, sqlite3_column_double(query, CLASSES),
                                      (ta_color)sqlite3_column_int(query, WINNER), weakest_class(database));
        rating = both[color];
        last_unix_s = unix_s;
        EXECUTE(
            database,
            "UPDATE ratings SET (" OWN
            ", before_points, before_deviation, before_surprise) = (?2, ?3, ?4, ?5, ?6, ?7) WHERE id = ?1",
            INTEGER(sqlite3_column_int64(query, ID)), RATING(rating), RATING(before));
    }
    if (last_unix_s && !was_restarted)
        keep_class(database, identity, rating);
}

void store_rate_game(struct database *database, struct stored_game *game)
{
    const ta_result *result = &game->result;
    bool was_rated = EXECUTE(database, "UPDATE ratings SET winner = iif(color, ?3, ?2) WHERE game = ?1",
                             INTEGER(game->card.id), INTEGER(winner_for(result, TA_BLACK)),
                             INTEGER(winner_for(result, TA_WHITE)));
    bool has_members = true;
    EACH_COLOR (color) {
        has_members &= store_read_account_of(database, &game->card, color, &game->accounts[color]);
        if (was_rated)
            replay(database, key_in(game, color), game->card.id);
    }
    game->has_rated =
        was_rated || (game->terms.rules.rated && has_members && winner_for(result, TA_BLACK) != NOT_RATED);
    if (game->has_rated && !was_rated)
        add_game(database, game);
    game->has_rated &= !terms_are_slow(&game->terms); /* the accounts are as they were */
    EACH_COLOR (color)
        if (game->has_rated)
            store_read_account_of(database, &game->card, color, &game->accounts[color]);
}

static void list_ratings(struct database *database, struct job *job)
{
    struct history *history = history_of(job);
    job->succeeded = store_read_account(database, &history->account, NULL);
    history->count = 0;
    sqlite3_stmt *query =
        QUERY(database,
              "SELECT " OWN ", at, game, before_points, before_deviation, before_surprise FROM ratings "
              "WHERE identity = ?1 AND winner IS NOT ?2 ORDER BY id DESC LIMIT ?3",
              INTEGER(history_key(history->account.identity, history->is_slow)), INTEGER(NOT_RATED),
              INTEGER(MAX_RATINGS));
    while (database_row(database, query))
        history->rows[history->count++] =
            (struct rating_row){column_rating(query, 0), sqlite3_column_int64(query, 3),
                                (uint64_t)sqlite3_column_int64(query, 4), column_rating(query, 5)};
}

static void list_best(struct database *database, struct job *job)
{
    struct best *best = best_of(job);
    best->count = 0;
    best->total = (int)database_number(
        database,
        QUERY(database, "SELECT count(*) FROM accounts WHERE realm = " REALM
                        " AND EXISTS (SELECT 1 FROM ratings WHERE ratings.identity = accounts.identity)"));
    sqlite3_stmt *query = QUERY(database,
                                "SELECT name FROM accounts JOIN ratings ON ratings.id = "
                                "(SELECT max(id) FROM ratings WHERE ratings.identity = accounts.identity) "
                                "WHERE realm = " REALM " ORDER BY points DESC, name LIMIT ?1 OFFSET ?2",
                                INTEGER(best->limit), INTEGER(best->from - 1));
    while (database_row(database, query)) {
        struct account *account = &best->rows[best->count++];
        COPY_TEXT(account->name, column_text(query, 0));
        store_read_account(database, account, NULL);
    }
}

const struct job_runner rating_runners[] = {
    {&job_list_ratings, list_ratings},
    {&job_list_best, list_best},
    {&job_bound_ratings, bound_ratings},
    {0},
};

/* The rows of opponents have copies of the person's rating, but nothing that tells whose it was. */
const struct holding rating_holdings[] = {
    {"ratings",
     "SELECT " AS_MOMENT(
         "at") " AS at, game, points AS rating, deviation FROM ratings WHERE identity = :identity",
     .erase = "DELETE FROM ratings WHERE identity = :identity"},
    {"ratings",
     "SELECT " AS_MOMENT(
         "at") " AS at, game, points AS rating, deviation FROM ratings WHERE identity = ~:identity",
     .erase = "DELETE FROM ratings WHERE identity = ~:identity", .title = "correspondence_ratings"},
    {0},
};
