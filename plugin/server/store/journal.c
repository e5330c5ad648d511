/* The journal, which has a row for each line of an unfinished game.
 *
 * On a busy server no two lines of a game share a page, so deleting them at its end would write a page for
 * each. Instead each end pays for sweeping a stretch of the journal, in order, of all finished games' lines.
 */
#include "server/store/journal.h"

#include <ctype.h>

#include "common/util.h"
#include "server/store/damage.h"

enum {
    SWEPT_PER_LINE = 2, /* rows; so finished games never have much more than half of the journal */
    FEWEST_SWEPT = 500,
};

void journal_append(struct database *database, const struct journal_entry *entry)
{
    EXECUTE(database, "INSERT INTO journal (number, previous, game, line) VALUES (?1, ?2, ?3, ?4)",
            INTEGER(entry->number), INTEGER(entry->previous), INTEGER(entry->game), TEXT(entry->text));
}

void journal_append_if_next(struct database *database, const struct journal_entry *entry)
{
    EXECUTE(database,
            "INSERT INTO journal (number, previous, game, line) SELECT ?1, ?2, ?3, ?4 "
            "WHERE ?1 > (SELECT max(number) FROM journal) "
            "AND EXISTS (SELECT 1 FROM journal WHERE number = ?2 AND game = ?3) "
            "AND " IS_UNFINISHED("?3"),
            INTEGER(entry->number), INTEGER(entry->previous), INTEGER(entry->game), TEXT(entry->text));
}

static void add_line(struct buffer *record, sqlite3_stmt *query, int column)
{
    const char *line = column_text(query, column);
    buffer_add(record, line, (size_t)sqlite3_column_bytes(query, column));
    buffer_add(record, "\n", 1);
}

/* For a game with a line that could not be stored. It takes a pass over the whole journal. */
static int gather_lines(struct database *database, uint64_t game_id, struct buffer *record)
{
    int line_count = 0;
    sqlite3_stmt *query =
        QUERY(database, "SELECT line FROM journal WHERE game = ?1 ORDER BY number", INTEGER(game_id));
    for (record->length = 0; database_row(database, query); line_count++)
        add_line(record, query, 0);
    return line_count;
}

int journal_read(struct database *database, uint64_t game_id, uint64_t last_entry, struct buffer *record)
{
    int line_count = 0;
    buffer_add(record, "", 0);
    sqlite3_stmt *query = QUERY(
        database,
        "WITH RECURSIVE chain AS (SELECT number, previous, line FROM journal WHERE number = ?1 UNION ALL "
        "  SELECT journal.number, journal.previous, journal.line FROM chain JOIN journal"
        "  ON journal.number = chain.previous AND chain.previous < chain.number) "
        "SELECT line FROM chain ORDER BY number",
        INTEGER(last_entry));
    for (; database_row(database, query); line_count++)
        add_line(record, query, 0);
    if (!line_count)
        database_give_up(database, "its last line is missing");
    bool begins_with_terms = !isdigit((unsigned char)*record->bytes); /* an event begins with its number */
    return begins_with_terms ? line_count : gather_lines(database, game_id, record);
}

struct sorting {
    struct database *database;
    const struct map *records_by_game;
    uint64_t last_lost;
};

static void sort_line(void *context, sqlite3_stmt *row)
{
    enum { NUMBER, PREVIOUS, GAME, LINE };
    const struct sorting *sorting = context;
    struct journal_record *record =
        map_get(sorting->records_by_game, (uint64_t)sqlite3_column_int64(row, GAME));
    if (!record)
        return;
    uint64_t previous = (uint64_t)sqlite3_column_int64(row, PREVIOUS);
    if (!previous) { /* any lines so far are of a game whose row was never stored, and whose id was free */
        record->lines.length = record->last_entry = 0;
        record->has_gap = false;
    }
    record->has_gap |= previous != record->last_entry;
    record->last_entry = (uint64_t)sqlite3_column_int64(row, NUMBER);
    add_line(&record->lines, row, LINE);
}

static void note_gap(void *context, int64_t first, int64_t last)
{
    struct sorting *sorting = context;
    sorting->last_lost = (uint64_t)max_int64(last, 1);
    damage_report_lost_rows(sorting->database, "journal", first, last);
}

uint64_t journal_read_all(struct database *database, const struct map *records_by_game)
{
    struct sorting sorting = {database, records_by_game};
    scan_table(database, &(struct scan){"journal", "previous, game, line", sort_line, note_gap, &sorting});
    return sorting.last_lost;
}

void journal_sweep(struct database *database)
{
    if (!database->lines_to_sweep || database->has_given_up_sweeping)
        return;
    int64_t from = database->swept_to, to = INT64_MAX;
    sqlite3_stmt *query = QUERY(
        database, "SELECT number FROM journal WHERE number >= ?1 ORDER BY number LIMIT 1 OFFSET ?2",
        INTEGER(from), INTEGER(max_int64((int64_t)SWEPT_PER_LINE * database->lines_to_sweep, FEWEST_SWEPT)));
    while (database_row(database, query))
        to = sqlite3_column_int64(query, 0);
    EXECUTE(database, "DELETE FROM journal WHERE number >= ?1 AND number < ?2 AND NOT " IS_UNFINISHED("game"),
            INTEGER(from), INTEGER(to));
    database->swept_to = to == INT64_MAX ? 0 : to;
}
