/* Every game ends with one result, and ratings change once: the store as the world leaves it. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "world.h"

#define MEMBERS_GAMES                                                                                        \
    "games WHERE black_identity IN (SELECT identity FROM accounts) AND white_identity IN (SELECT identity FROM accounts)"

/* Each query finds what must not exist. */
static void check_tables(void)
{
    static const struct {
        const char *complaint, *sql;
    } checks[] = {
        {"unfinished games", "SELECT count(*) FROM games WHERE ended IS NULL OR result = '?'"},
        {"lines left in the journal", "SELECT count(*) FROM journal"},
        {"correspondence games or lines left",
         "SELECT (SELECT count(*) FROM slow_games) + (SELECT count(*) FROM slow_lines)"},
        {"live ratings from correspondence games, or the reverse",
         "SELECT count(*) FROM ratings JOIN games ON games.id = game "
         "WHERE (last_terms LIKE '% time=correspondence%') = (identity IN (black_identity, white_identity))"},
        {"private games that are rated",
         "SELECT count(*) FROM ratings JOIN games ON games.id = game WHERE last_terms LIKE '%is_private=1%'"},
        {"open cases", "SELECT count(*) FROM cases WHERE opened AND closed IS NULL"},
        {"cases that were closed twice",
         "SELECT count(*) FROM (SELECT 1 FROM corrections WHERE ruled_by LIKE 'the %' AND ruled_by != 'the operator' "
         "GROUP BY game HAVING count(*) > 1)"},
        {"corrections that do not follow from the one before",
         "SELECT count(*) FROM (SELECT earlier_result != lag(result) OVER (PARTITION BY game ORDER BY rowid) AS is_odd "
         "FROM corrections) WHERE is_odd"},
        {"games whose result is not their last correction's",
         "SELECT count(*) FROM games WHERE result != (SELECT result FROM corrections WHERE game = id ORDER BY rowid DESC)"},
        {"accounts whose wins or losses are not their games'",
         "SELECT count(*) FROM accounts WHERE (wins, losses) != (SELECT "
         "count(*) FILTER (WHERE result LIKE iif(black_identity = identity, 'B+%', 'W+%')), "
         "count(*) FILTER (WHERE result LIKE iif(black_identity = identity, 'W+%', 'B+%') OR result = 'Both lost') "
         "FROM games WHERE identity IN (black_identity, white_identity))"},
        {"games that were not rated once for each player",
         "SELECT count(*) FROM (SELECT 1 FROM ratings WHERE game GROUP BY game HAVING count(*) != 2 OR sum(color) != 1)"},
        {"rated games without ratings", /* a case that nobody ruled on may go unrated */
         "SELECT count(*) FROM " MEMBERS_GAMES " AND last_terms LIKE '% rated=1%' AND result != 'Void' "
         "AND id NOT IN (SELECT game FROM ratings WHERE game) AND id NOT IN (SELECT game FROM corrections WHERE ruled_by = 'the time limit')"},
        {"ratings of unrated games",
         "SELECT count(*) FROM ratings WHERE game AND game NOT IN (SELECT id FROM " MEMBERS_GAMES
         " AND last_terms LIKE '% rated=1%')"},
        {"ratings with another winner than their game's",
         "SELECT count(*) FROM ratings JOIN games ON games.id = game WHERE winner != CASE substr(result, 1, 2) "
         "WHEN 'B+' THEN 0 WHEN 'W+' THEN 1 WHEN '0' THEN 2 WHEN 'Bo' THEN 1 - color ELSE -1 END"},
    };
    for (size_t i = 0; i < LENGTH(checks); i++)
        CHECK(count_rows(checks[i].sql) == 0, "there are %" PRId64 " %s", count_rows(checks[i].sql),
              checks[i].complaint);
}

static int count_words(const char *record, const char *word)
{
    int count = 0;
    for (const char *next = record; (next = strstr(next, word)); next++)
        count++;
    return count;
}

static void count_record(const char *record)
{
    COUNT(GAMES);
    ta_terms terms;
    char *first_line = must(strndup(record, strcspn(record, "\n")));
    CHECK(ta_terms_parse(first_line, &terms) == TA_OK, "these terms cannot be read back: %s", first_line);
    free(first_line);
    bool is_slow = terms.time.system == TA_CORRESPONDENCE, is_counted = strstr(record, " end by=count");
    world.figures[FIGURE_PRIVATE] += terms.rules.is_private;
    world.figures[FIGURE_AREA_COUNTS] += is_counted && ta_rule_set_about(terms.rule_set)->counts_area;
    world.figures[FIGURE_SLOW] += is_slow;
    world.figures[FIGURE_SLOW_COUNTS] += is_slow && is_counted;
    world.figures[FIGURE_SLOW_FLAGS] += is_slow && strstr(record, " end by=time");
    world.figures[FIGURE_DROPS] += count_words(record, " drop ");
    world.figures[FIGURE_ADJOURNMENTS] += count_words(record, " reconvene ");
    world.figures[FIGURE_FLAGS] += count_words(record, " end by=time");
    world.figures[FIGURE_COUNTS] += count_words(record, " end by=count");
    world.figures[FIGURE_DISPUTES] += count_words(record, " dispute ");
}

static void check_games(void)
{
    enum { ID, RECORD, FIRST_RESULT, CORRECTIONS };
    int count = 0;
    sqlite3_stmt *query = QUERY(
        &world.database,
        "SELECT id, unpack(record), coalesce((SELECT earlier_result FROM corrections WHERE game = id ORDER BY rowid), result), "
        "(SELECT count(*) FROM corrections WHERE game = id) FROM games");
    for (; database_row(&world.database, query); count++) {
        uint64_t id = (uint64_t)sqlite3_column_int64(query, ID);
        const struct trail *trail = trail_of(id);
        const char *record = column_text(query, RECORD), *result = column_text(query, FIRST_RESULT);
        char shown[TA_RESULT_TEXT_SIZE];
        witness_check_record(id, record);
        CHECK(trail->closings == 1, "game %" PRIu64 " was closed %d times:\n%s", id, trail->closings, record);
        CHECK(count_words(record, " end ") == 1, "game %" PRIu64 " has not one end:\n%s", id, record);
        CHECK(!trail->is_shown_over || strcmp(ta_result_format(&trail->result, shown), result) == 0,
              "game %" PRIu64 " is stored as %s, and was shown otherwise", id, result);
        EACH_COLOR (color)
            CHECK(trail->ratings_told[color] <= 1 + sqlite3_column_int(query, CORRECTIONS),
                  "a player was told %d times of a rating for game %" PRIu64, trail->ratings_told[color], id);
        count_record(record);
    }
    CHECK(count == world.trail_count, "%d of %d games are stored", count, world.trail_count);
}

static ta_rating column_rating(sqlite3_stmt *query, int first)
{
    return (ta_rating){sqlite3_column_double(query, first), sqlite3_column_double(query, first + 1),
                       sqlite3_column_double(query, first + 2)};
}

/* Each row follows from the player's last one by exactly one game, whatever was corrected since. */
static void check_histories(void)
{
    enum { GAME, COLOR, WINNER, CLASSES, IDLE_S, AFTER, EARLIER = AFTER + 3, OTHER = EARLIER + 3 };
    sqlite3_stmt *query = QUERY(
        &world.database,
        "SELECT game, color, winner, classes, at - lag(at, 1, at) OVER own, points, deviation, surprise, "
        "lag(points, 1, before_points) OVER own, lag(deviation, 1, before_deviation) OVER own, "
        "lag(surprise, 1, before_surprise) OVER own, other_points, other_deviation, other_surprise "
        "FROM ratings WINDOW own AS (PARTITION BY identity ORDER BY id)");
    while (database_row(&world.database, query)) {
        if (sqlite3_column_type(query, GAME) == SQLITE_NULL)
            continue;
        ta_color color = sqlite3_column_int(query, COLOR) ? TA_WHITE : TA_BLACK;
        ta_rating both[2], after = column_rating(query, AFTER);
        both[color] =
            ta_rating_rested(column_rating(query, EARLIER), SECONDS(sqlite3_column_int64(query, IDLE_S)));
        both[ta_opponent(color)] = column_rating(query, OTHER);
        if (sqlite3_column_int(query, WINNER) >= 0)
            ta_rating_update(both, sqlite3_column_double(query, CLASSES),
                             (ta_color)sqlite3_column_int(query, WINNER));
        CHECK(fabs(both[color].points - after.points) + fabs(both[color].deviation - after.deviation) < 1e-6,
              "a rating after game %d is %f, and should be %f", sqlite3_column_int(query, GAME), after.points,
              both[color].points);
    }
}

void audit_store(void)
{
    check_games();
    check_tables();
    check_histories();
    CHECK(!*world.database.error, "the store cannot be read: %s", world.database.error);
    world.figures[FIGURE_RATED] += count_rows("SELECT count(DISTINCT game) FROM ratings");
    world.figures[FIGURE_CASES] += count_rows("SELECT count(opened) FROM cases");
    world.figures[FIGURE_CORRECTIONS] += count_rows("SELECT count(*) FROM corrections");
}

/* While the store is idle, what the hall shows of a member is what the store has. */
void audit_players(void)
{
    LIST_EACH (player, hall_players(world.hall), struct player, in_hall) {
        const struct account *shown = &player->account;
        struct account stored = *shown;
        /* A guest keeps a name for a while after an account has been made of it. */
        if (store_read_account(&world.database, &stored, NULL) && stored.identity == shown->identity) {
            CHECK(shown->class_number == stored.class_number, "%s is shown in class %d, and stored in %d",
                  shown->name, shown->class_number, stored.class_number);
            CHECK(shown->wins == stored.wins && shown->losses == stored.losses &&
                      shown->rating_points == stored.rating_points,
                  "%s is shown with %d wins, %d losses and %f points, and stored with %d, %d and %f",
                  shown->name, shown->wins, shown->losses, shown->rating_points, stored.wins, stored.losses,
                  stored.rating_points);
        }
    }
}
