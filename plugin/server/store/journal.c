/* The journal, which has a row for each line of an unfinished game.
 *
 * On a busy server no two lines of a game share a page, so deleting them at its end would write a page for
 * each. Instead each end pays for sweeping a stretch of the journal, in order, of all finished games' lines.
 */
#include "server/store/journal.h"

#include "common/util.h"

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
            "AND EXISTS (SELECT 1 FROM games WHERE id = ?3 AND ended IS NULL)",
            INTEGER(entry->number), INTEGER(entry->previous), INTEGER(entry->game), TEXT(entry->text));
}

static void add_line(struct buffer *record, sqlite3_stmt *query, int column)
{
    const char *line = column_text(query, column);
    buffer_add(record, line, (size_t)sqlite3_column_bytes(query, column));
    buffer_add(record, "\n", 1);
}

int journal_read(struct database *database, uint64_t last_entry, struct buffer *record)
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
    return line_count;
}

void journal_read_all(struct database *database, const struct map *records_by_game)
{
    sqlite3_stmt *query = QUERY(database, "SELECT game, number, line FROM journal ORDER BY number");
    while (database_row(database, query)) {
        struct journal_record *record = map_get(records_by_game, (uint64_t)sqlite3_column_int64(query, 0));
        if (!record)
            continue;
        record->last_entry = (uint64_t)sqlite3_column_int64(query, 1);
        add_line(&record->lines, query, 2);
    }
}

void journal_sweep(struct database *database, int finished_lines)
{
    int64_t from = database->swept_to, to = INT64_MAX;
    sqlite3_stmt *query =
        QUERY(database, "SELECT number FROM journal WHERE number >= ?1 ORDER BY number LIMIT 1 OFFSET ?2",
              INTEGER(from), INTEGER(max_int64((int64_t)SWEPT_PER_LINE * finished_lines, FEWEST_SWEPT)));
    while (database_row(database, query))
        to = sqlite3_column_int64(query, 0);
    EXECUTE(database,
            "DELETE FROM journal WHERE number >= ?1 AND number < ?2 AND NOT EXISTS ("
            "  SELECT 1 FROM games INDEXED BY games_unfinished WHERE id = game AND ended IS NULL)",
            INTEGER(from), INTEGER(to));
    database->swept_to = to == INT64_MAX ? 0 : to;
}
