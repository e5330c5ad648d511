/* What a finished game takes of the data folder, before and after the server has packed it. The records are
 * made here, since a real game's clocks pack far worse than those of a game that is played flat out. */
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <tachiai/tachiai.h>

#include "crowd.h"
#include "scenarios.h"
#include "server/base/memory.h"

enum { STORED_GAMES = 2000, LONGEST_THOUGHT_MS = 25000, LIVE_GAMES = 80, MOVES_PER_SECOND = 1000 };

static void require(sqlite3 *database, bool is_well)
{
    if (!is_well)
        give_up("cannot use the data folder: %s", sqlite3_errmsg(database));
}

static double stored_number(sqlite3 *database, const char *sql)
{
    sqlite3_stmt *query;
    require(database, sqlite3_prepare_v2(database, sql, -1, &query, NULL) == SQLITE_OK);
    require(database, sqlite3_step(query) == SQLITE_ROW);
    double number = sqlite3_column_double(query, 0);
    sqlite3_finalize(query);
    return number;
}

static double used_kb(sqlite3 *database)
{
    return stored_number(database, "SELECT (page_count - freelist_count) * page_size / 1e3 "
                                   "FROM pragma_page_count, pragma_freelist_count, pragma_page_size");
}

static void add_line(void *record, const ta_event *event)
{
    char line[TA_EVENT_TEXT_SIZE];
    buffer_print(record, "%s\n", ta_event_format(event, line));
}

/* The SQL function paced_record(n). */
static void paced_record(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    (void)count;
    const struct script *script = repertoire_at(sqlite3_value_int64(*arguments));
    struct buffer record = {0};
    char line[TA_TERMS_TEXT_SIZE];
    ta_terms terms = ta_terms_default();
    ta_game *game = NULL;
    ta_ms now = 0;
    ta_time_parse("byoyomi:1800/30/5", &terms.time);
    ta_game_new(&game, &terms, now);
    ta_game_listen(must(game), add_line, &record);
    buffer_print(&record, "%s\n", ta_terms_format(&terms, line));
    for (int i = 0; i < script->length; i++)
        ta_game_play(game, (ta_color)(i % 2), ta_point_parse(ta_game_board(game), script->points[i]),
                     now += lrand48() % LONGEST_THOUGHT_MS);
    if (ta_game_move_count(game) != script->length || ta_game_resign(game, TA_BLACK, now) != TA_OK)
        give_up("the referee has refused a move of a real game");
    ta_game_free(game);
    sqlite3_result_text(context, record.bytes, (int)record.length, free);
}

static void store_as_text(sqlite3 *database)
{
    char *script = must(sqlite3_mprintf(
        "WITH RECURSIVE ids (n) AS (VALUES (1) UNION ALL SELECT n + 1 FROM ids WHERE n < %d) "
        "INSERT INTO games (id, realm, room, started, black, black_identity, black_class, black_guest_address,"
        "  white, white_identity, white_class, white_guest_address, ended, result, last_terms, last_event, record) "
        "SELECT n, 'local', 'free', unixepoch(), 'p' || n, random(), 0, '', 'q' || n, random(), 0, '', unixepoch(),"
        "  'W+R', '', '', paced_record(n) FROM ids;"
        "UPDATE games SET last_terms = substr(record, 1, instr(record, char(10))), last_event = substr(record, -80);"
        "UPDATE unpacked SET next_game = %d",
        STORED_GAMES, STORED_GAMES));
    sqlite3_create_function(database, "paced_record", 1, SQLITE_UTF8, NULL, paced_record, NULL, NULL);
    require(database, sqlite3_exec(database, script, NULL, NULL, NULL) == SQLITE_OK);
    sqlite3_free(script);
}

void measure_disk(const struct options *options)
{
    (void)options;
    printf("disk: %d games stored as text, and packed beside %d being played\n", STORED_GAMES, LIVE_GAMES);
    struct host host = {0};
    host_start_tachiai(&host);
    host_kill(&host);
    char *path = must(sqlite3_mprintf("%s/data/tachiai.db", host.folder));
    sqlite3 *database;
    int opening = sqlite3_open(path, &database);
    require(database, opening == SQLITE_OK);
    double empty_kb = used_kb(database);
    store_as_text(database);
    report("a game as text", (used_kb(database) - empty_kb) / STORED_GAMES, "KB");

    int64_t began_ns = now_ns();
    host_start_tachiai(&host);
    struct crowd *crowd = crowd_gather(&(struct crowd_plan){&host, &igs_dialect, LIVE_GAMES});
    crowd_begin_games(crowd);
    double longest_ms = 0;
    do {
        struct tally tally = crowd_play(crowd, MOVES_PER_SECOND, 1);
        double delay_ms = samples_quantile(&tally.delay_ms, 1);
        longest_ms = delay_ms > longest_ms ? delay_ms : longest_ms;
        tally_free(&tally);
    } while (stored_number(database, "SELECT next_game FROM unpacked") > 0);
    report("games packed a second", STORED_GAMES * 1000 / ms_since(began_ns), "");
    report("delay of a move meanwhile, longest", longest_ms, "ms");
    host_kill(&host);

    char *forgetting =
        must(sqlite3_mprintf("DELETE FROM journal; DELETE FROM games WHERE id > %d", STORED_GAMES));
    require(database, sqlite3_exec(database, forgetting, NULL, NULL, NULL) == SQLITE_OK);
    report("a packed record", stored_number(database, "SELECT avg(length(record)) / 1e3 FROM games"), "KB");
    report_at_most("a packed game", (used_kb(database) - empty_kb) / STORED_GAMES, "KB", 5);
    sqlite3_free(forgetting);
    sqlite3_free(path);
    sqlite3_close(database);
    crowd_free(crowd);
    host_remove(&host);
}
