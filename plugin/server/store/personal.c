#include "server/store/personal.h"

#include <string.h>

#include "server/json/write.h"

#define HOLDINGS_OF(name) name##_holdings,

const struct holding *holding_at(size_t index)
{
    static const struct holding *const tables[] = {HOLDING_TABLES(HOLDINGS_OF) NULL};
    for (const struct holding *const *table = tables; *table; table++)
        for (const struct holding *holding = *table; holding->table; holding++)
            if (index-- == 0)
                return holding;
    return NULL;
}

/* The next statement of `*sql`, which the caller finalizes. SQLite passes over a name that it lacks. */
static sqlite3_stmt *prepare_about(struct database *database, const char **sql, const struct account *account,
                                   const char *new_name)
{
    sqlite3_stmt *query = database_prepare_next(database, sql);
    if (!query)
        return NULL;
    sqlite3_bind_int64(query, sqlite3_bind_parameter_index(query, ":identity"), (int64_t)account->identity);
    sqlite3_bind_text(query, sqlite3_bind_parameter_index(query, ":name"), account->name, -1, SQLITE_STATIC);
    sqlite3_bind_text(query, sqlite3_bind_parameter_index(query, ":new_name"), new_name, -1, SQLITE_STATIC);
    return query;
}

static void write_row(struct buffer *out, sqlite3_stmt *query)
{
    open_object(out, NULL);
    for (int column = 0; column < sqlite3_column_count(query); column++) {
        const char *key = sqlite3_column_name(query, column);
        int type = sqlite3_column_type(query, column);
        if (type == SQLITE_INTEGER)
            write_integer(out, key, sqlite3_column_int64(query, column));
        else if (type == SQLITE_FLOAT)
            write_real(out, key, sqlite3_column_double(query, column));
        else
            write_string(out, key, type == SQLITE_NULL ? NULL : column_text(query, column));
    }
    close_object(out);
}

static void write_holding(struct database *database, struct person_export *export,
                          const struct holding *holding)
{
    sqlite3_stmt *query = prepare_about(database, &(const char *){holding->export}, &export->account, "");
    open_array(&export->text, holding->title ?: holding->table);
    while (database_row(database, query))
        if (export->text.length <= MAX_EXPORT_BYTES)
            write_row(&export->text, query);
    close_array(&export->text);
    sqlite3_finalize(query);
}

static void export_person(struct database *database, struct job *job)
{
    struct person_export *export = export_of(job);
    job->succeeded = store_read_account(database, &export->account, NULL);
    buffer_free(&export->text); /* from a try that failed */
    open_object(&export->text, NULL);
    write_string(&export->text, "name", export->account.name);
    const struct holding *holding;
    for (size_t i = 0; job->succeeded && (holding = holding_at(i)); i++)
        if (holding->export)
            write_holding(database, export, holding);
    write_flag(&export->text, "is_cut_short", export->text.length > MAX_EXPORT_BYTES);
    close_object(&export->text);
}

static void apply(struct database *database, const struct holding *holding,
                  const struct person_change *change)
{
    if (holding->rewrite)
        holding->rewrite(database, change);
    const char *sql = (person_is_erased(change) ? holding->erase : holding->rename) ?: "";
    for (sqlite3_stmt *query; (query = prepare_about(database, &sql, &change->account, change->new_name));) {
        database_finish(database, query);
        sqlite3_finalize(query);
    }
}

static void check_change(struct database *database, struct job *job)
{
    person_change_of(job)->obstacle = store_obstacle_to(database, person_change_of(job));
}

static void change_person(struct database *database, struct job *job)
{
    struct person_change *change = person_change_of(job);
    change->obstacle = store_obstacle_to(database, change);
    if (change->obstacle)
        return;
    const struct holding *holding;
    for (size_t i = 0; (holding = holding_at(i)); i++)
        apply(database, holding, change);
    job->succeeded = true;
}

static void ask_for_scrub(struct database *database, struct job *job)
{
    (void)job;
    database->scrub = SCRUB_FILE;
}

const struct job_runner personal_runners[] = {
    {&job_export_person, export_person},
    {&job_check_change, check_change},
    {&job_change_person, change_person},
    {&job_scrub, ask_for_scrub},
    {0},
};
