#include "server/store/salvage.h"

#include "common/util.h"

static void run_once(struct database *copy, sqlite3_stmt *statement)
{
    database_finish(copy, statement);
    sqlite3_finalize(statement);
}

void salvage_begin(struct salvage *salvage, int64_t format, int64_t application_id)
{
    struct database *copy = salvage->copy;
    if (!copy)
        return;
    database_begin(copy);
    run_once(copy, database_prepare(copy, "PRAGMA user_version = %lld", (long long)format));
    run_once(copy, database_prepare(copy, "PRAGMA application_id = %lld", (long long)application_id));
}

void salvage_definition(struct salvage *salvage, const char *sql)
{
    sqlite3_finalize(salvage->insertion);
    salvage->insertion = NULL;
    if (salvage->copy)
        run_once(salvage->copy, database_prepare(salvage->copy, "%s", sql));
}

static bool insert(struct database *copy, sqlite3_stmt *insertion, sqlite3_stmt *row)
{
    for (int i = 0; insertion && i < sqlite3_column_count(row); i++)
        sqlite3_bind_value(insertion, i + 1, sqlite3_column_value(row, i));
    return database_finish(copy, insertion);
}

static sqlite3_stmt *prepare_insertion(struct database *copy, const char *table, sqlite3_stmt *row)
{
    sqlite3_str *sql = sqlite3_str_new(NULL);
    sqlite3_str_appendf(sql, "INSERT OR IGNORE INTO \"%w\" (rowid", table);
    for (int i = 1; i < sqlite3_column_count(row); i++)
        sqlite3_str_appendf(sql, ", \"%w\"", sqlite3_column_name(row, i));
    sqlite3_str_appendall(sql, ") VALUES (?");
    for (int i = 1; i < sqlite3_column_count(row); i++)
        sqlite3_str_appendall(sql, ", ?");
    sqlite3_stmt *insertion = database_prepare(copy, "%s)", (char *)must(sqlite3_str_value(sql)));
    sqlite3_free(sqlite3_str_finish(sql));
    return insertion;
}

bool salvage_row(struct salvage *salvage, const char *table, sqlite3_stmt *row)
{
    struct database *copy = salvage->copy;
    if (!copy || *copy->error)
        return true;
    if (!salvage->insertion)
        salvage->insertion = prepare_insertion(copy, table, row);
    return insert(copy, salvage->insertion, row) || *copy->error;
}

#define INSERT_GAME "INSERT OR IGNORE INTO games (" GAME_WITHOUT_RECORD ", record) "

void salvage_game_without_record(struct salvage *salvage, sqlite3_stmt *row)
{
    if (salvage->copy)
        insert(
            salvage->copy,
            QUERY(salvage->copy, INSERT_GAME "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, '')"),
            row);
}

/* It has ended, and is of no realm, so no list has it. */
void salvage_game_id(struct salvage *salvage, int64_t id)
{
    if (salvage->copy && id > 0)
        EXECUTE(salvage->copy,
                INSERT_GAME "VALUES (?1, '', '', 0, '', 0, 0, '', '', 0, 0, '', 0, '', '', '', '')",
                INTEGER(id));
}

static bool has_table(struct database *copy, const char *name)
{
    return database_number(copy, QUERY(copy, "SELECT 1 FROM sqlite_schema WHERE name = ?1", TEXT(name)));
}

/* For when the index of games is lost too. A number beyond all likelihood is itself damage. */
static void keep_mentioned_ids(struct salvage *salvage)
{
    static const char *const tables[] = {"journal", "missed_results", "ratings", "cases", "corrections"};
    for (size_t i = 0; i < LENGTH(tables); i++) {
        if (!has_table(salvage->copy, tables[i]))
            continue;
        sqlite3_stmt *query = database_prepare(
            salvage->copy, "SELECT max(game) FROM %s WHERE typeof(game) = 'integer' AND game < 1 << 40",
            tables[i]);
        salvage_game_id(salvage, database_number(salvage->copy, query));
        sqlite3_finalize(query);
    }
}

bool salvage_end(struct salvage *salvage)
{
    struct database *copy = salvage->copy;
    if (!copy)
        return true;
    sqlite3_finalize(salvage->insertion);
    keep_mentioned_ids(salvage);
    if (has_table(copy, "spool"))
        EXECUTE(copy, "INSERT INTO spool SELECT 0 WHERE NOT EXISTS (SELECT 1 FROM spool)");
    return database_end(copy);
}
