/* SQLite stops at a damaged page, but can still seek to a rowid beyond it. */
#include "server/store/damage.h"

/* The search for the end of the damage takes steps of this part of the way that it has come. Sound rows
 * between two damaged stretches are missed only if they span less than a step. */
enum { STEPS_PER_DISTANCE = 64 };

struct cursor {
    struct database *database;
    sqlite3_stmt *rows, *lookup;
};

enum finding { FOUND_ROW, FOUND_END, FOUND_DAMAGE };

/* A page that is half overwritten can yield rows with any rowid, which would lead the scan astray. */
static bool is_in_its_place(struct cursor *cursor, int64_t rowid)
{
    bool is_found = false;
    sqlite3_bind_int64(cursor->lookup, 1, rowid);
    while (database_row(cursor->database, cursor->lookup))
        is_found = true;
    return is_found;
}

/* Rows before `from` have been seen. */
static enum finding step(struct cursor *cursor, int64_t from)
{
    if (!database_row(cursor->database, cursor->rows))
        return database_forgive(cursor->database) ? FOUND_DAMAGE : FOUND_END;
    int64_t rowid = sqlite3_column_int64(cursor->rows, 0);
    if (rowid == from || (rowid > from && is_in_its_place(cursor, rowid)))
        return FOUND_ROW;
    database_forgive(cursor->database);
    return *cursor->database->error ? FOUND_END : FOUND_DAMAGE;
}

static enum finding seek(struct cursor *cursor, int64_t from)
{
    sqlite3_reset(cursor->rows);
    sqlite3_bind_int64(cursor->rows, 1, from);
    return step(cursor, from);
}

static uint64_t distance(int64_t from, int64_t to)
{
    return (uint64_t)to - (uint64_t)from;
}

/* Most tables begin at 1, so the steps begin afresh at 0. */
static int64_t next_guess(int64_t origin, int64_t guess)
{
    int64_t limit = guess < 0 ? 0 : INT64_MAX;
    uint64_t stride = 1 + distance(guess >= 0 && origin < 0 ? 0 : origin, guess) / STEPS_PER_DISTANCE;
    return stride < distance(guess, limit) ? guess + (int64_t)stride : limit;
}

/* Leaves the cursor on the first row after the damage, if there is one. */
static enum finding seek_past_damage(struct cursor *cursor, int64_t from)
{
    int64_t bad = from, good = from;
    for (; seek(cursor, good) == FOUND_DAMAGE; good = next_guess(from, good)) {
        if (good == INT64_MAX)
            return FOUND_END;
        bad = good;
    }
    while (distance(bad, good) > 1) {
        int64_t middle = bad + (int64_t)(distance(bad, good) / 2);
        *(seek(cursor, middle) == FOUND_DAMAGE ? &bad : &good) = middle;
    }
    return seek(cursor, good) == FOUND_ROW ? FOUND_ROW : FOUND_END;
}

static enum finding cross_gap(struct cursor *cursor, const struct scan *scan, int64_t from)
{
    enum finding finding = seek_past_damage(cursor, from);
    int64_t next = finding == FOUND_ROW ? sqlite3_column_int64(cursor->rows, 0) : INT64_MAX;
    if (next == from || *cursor->database->error)
        return finding;
    int64_t last = finding == FOUND_ROW ? next - 1 : INT64_MAX;
    if (scan->on_gap)
        scan->on_gap(scan->context, from, last);
    else
        damage_report_lost_rows(cursor->database, scan->table, from, last);
    return finding;
}

void scan_table(struct database *database, const struct scan *scan)
{
    struct cursor cursor = {
        database,
        database_prepare(database, "SELECT rowid, %s FROM \"%w\" WHERE rowid >= ?1 ORDER BY rowid",
                         scan->columns, scan->table),
        database_prepare(database, "SELECT 1 FROM \"%w\" WHERE rowid = ?1", scan->table),
    };
    int64_t from = INT64_MIN;
    enum finding finding = *database->error ? FOUND_END : seek(&cursor, from);
    for (;; finding = step(&cursor, ++from)) {
        if (finding == FOUND_DAMAGE)
            finding = cross_gap(&cursor, scan, from);
        if (finding == FOUND_END)
            break;
        from = sqlite3_column_int64(cursor.rows, 0);
        scan->on_row(scan->context, cursor.rows);
        if (from == INT64_MAX)
            break;
    }
    sqlite3_finalize(cursor.rows);
    sqlite3_finalize(cursor.lookup);
}
