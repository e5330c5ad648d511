/* Every table says what it holds on a person, in SQL that works. */
#include <string.h>

#include "server/store/personal.h"
#include "server/store/store.h"
#include "testing.h"

static struct database database;

static void open_database(void)
{
    struct failure failure;
    assert_true(database_open(&database, NULL, "local", &failure));
}

static bool is_accounted_for(const char *name)
{
    for (size_t i = 0; holding_at(i); i++)
        if (strcmp(holding_at(i)->table, name) == 0)
            return true;
    return false;
}

TEST(every_table_says_what_it_holds_on_a_person)
{
    open_database();
    sqlite3_stmt *query =
        QUERY(&database, "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*'");
    while (database_row(&database, query))
        if (!is_accounted_for(column_text(query, 0)))
            fail_msg("the table %s needs a holding: see store/personal.h", column_text(query, 0));
    database_close(&database);
}

static void assert_compiles(const char *name, const char *sql)
{
    for (sqlite3_stmt *query; sql && (query = database_prepare_next(&database, &sql));)
        sqlite3_finalize(query);
    if (*database.error)
        fail_msg("the holding of %s: %s", name, database.error);
}

TEST(the_sql_of_every_holding_compiles)
{
    open_database();
    const struct holding *holding;
    for (size_t i = 0; (holding = holding_at(i)); i++) {
        assert_compiles(holding->table, holding->export);
        assert_compiles(holding->table, holding->rename);
        assert_compiles(holding->table, holding->erase);
    }
    database_close(&database);
}

int main(void)
{
    return RUN_ALL(RUN(every_table_says_what_it_holds_on_a_person), RUN(the_sql_of_every_holding_compiles));
}
