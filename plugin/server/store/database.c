#include "server/store/database.h"

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "common/util.h"
#include "server/base/buffer.h"
#include "server/store/damage.h"
#include "server/store/migrations.h"

enum { APPLICATION_ID = 0x54616368 }; /* "Tach" */

static bool is_lasting(int status)
{
    return status == SQLITE_CORRUPT || status == SQLITE_NOTADB || status == SQLITE_CONSTRAINT ||
           status == SQLITE_MISMATCH || status == SQLITE_TOOBIG || status == SQLITE_ERROR;
}

/* SQLite reports a read that the disk has failed as damage. Only errno tells them apart, so clear that first.
 */
static bool check(struct database *database, int status)
{
    if (status == SQLITE_OK || *database->error)
        return !*database->error;
    bool is_disk_error = status == SQLITE_CORRUPT && (errno == EIO || errno == ENXIO);
    COPY_TEXT(database->error,
              is_disk_error ? sqlite3_errstr(SQLITE_IOERR) : sqlite3_errmsg(database->handle));
    database->is_error_lasting = is_disk_error ? database->takes_disk_errors_for_damage : is_lasting(status);
    return false;
}

void database_give_up(struct database *database, const char *reason)
{
    if (*database->error)
        return;
    COPY_TEXT(database->error, reason);
    database->is_error_lasting = true;
}

bool database_forgive(struct database *database)
{
    if (!*database->error || !database->is_error_lasting)
        return false;
    *database->error = '\0';
    return true;
}

const char *database_advice(const struct database *database)
{
    return database->is_error_lasting ? CHECK_ADVICE ", or restore a backup"
                                      : "Check its permissions and the free space";
}

static bool run_sql(struct database *database, const char *sql)
{
    errno = 0;
    return !*database->error && check(database, sqlite3_exec(database->handle, sql, NULL, NULL, NULL));
}

static sqlite3_stmt *prepare(struct database *database, const char *sql)
{
    sqlite3_stmt *query = NULL;
    errno = 0;
    check(database, sqlite3_prepare_v3(database->handle, sql, -1, SQLITE_PREPARE_PERSISTENT, &query, NULL));
    return query;
}

sqlite3_stmt *database_prepare(struct database *database, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *sql = must(sqlite3_vmprintf(format, arguments));
    va_end(arguments);
    sqlite3_stmt *query = prepare(database, sql);
    sqlite3_free(sql);
    return query;
}

sqlite3_stmt *database_prepare_next(struct database *database, const char **sql)
{
    sqlite3_stmt *query = NULL;
    errno = 0;
    check(database, sqlite3_prepare_v2(database->handle, *sql, -1, &query, sql));
    return query;
}

static int bind_value(sqlite3_stmt *query, int index, const struct value *value)
{
    if (value->type == VALUE_INTEGER)
        return sqlite3_bind_int64(query, index, value->integer);
    if (value->type == VALUE_REAL)
        return sqlite3_bind_double(query, index, value->real);
    if (value->type == VALUE_TEXT)
        return sqlite3_bind_text(query, index, value->bytes, -1, SQLITE_STATIC);
    return sqlite3_bind_blob(query, index, value->bytes, TOKEN_DIGEST_SIZE, SQLITE_STATIC);
}

sqlite3_stmt *database_query(struct database *database, const char *sql, const struct value *values)
{
    sqlite3_stmt *query = map_get(&database->statements, (uintptr_t)sql);
    if (!query) {
        query = prepare(database, sql);
        if (!query)
            return NULL;
        map_put(&database->statements, (uintptr_t)sql, query);
    }
    for (int i = 0; values[i].type != VALUE_END; i++)
        check(database, bind_value(query, i + 1, &values[i]));
    return query;
}

bool database_row(struct database *database, sqlite3_stmt *query)
{
    errno = 0;
    if (!*database->error && sqlite3_step(query) == SQLITE_ROW)
        return true;
    check(database, sqlite3_reset(query));
    return false;
}

bool database_finish(struct database *database, sqlite3_stmt *query)
{
    while (database_row(database, query))
        continue;
    return !*database->error && sqlite3_changes(database->handle) > 0;
}

int64_t database_number(struct database *database, sqlite3_stmt *query)
{
    int64_t number = 0;
    while (database_row(database, query))
        number = sqlite3_column_int64(query, 0);
    return number;
}

const char *column_text(sqlite3_stmt *query, int column)
{
    const unsigned char *text = sqlite3_column_text(query, column);
    return text ? (const char *)text : "";
}

void database_begin(struct database *database)
{
    *database->error = '\0';
    if (database->should_sync != database->is_syncing &&
        run_sql(database,
                database->should_sync ? "PRAGMA synchronous = FULL" : "PRAGMA synchronous = NORMAL"))
        database->is_syncing = database->should_sync;
    EXECUTE(database, "BEGIN");
}

bool database_end(struct database *database)
{
    EXECUTE(database, "COMMIT");
    if (*database->error)
        sqlite3_exec(database->handle, "ROLLBACK", NULL, NULL, NULL);
    return !*database->error;
}

static void migrate(struct database *database, size_t format)
{
    char stamp[96];
    snprintf(stamp, sizeof stamp, "PRAGMA application_id = %d; PRAGMA user_version = %zu", APPLICATION_ID,
             newest_format);
    /* The log grows while a backup reads, and is cut back to 64 MiB afterwards. */
    if (!run_sql(database, "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; "
                           "PRAGMA journal_size_limit = 67108864"))
        return;
    database_begin(database);
    for (; format < newest_format; format++)
        run_sql(database, migrations[format]);
    run_sql(database, stamp); /* also when nothing changed, to find out now if the file cannot be written */
    database_end(database);
}

static void give_realm(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    (void)count, (void)arguments;
    const struct database *database = sqlite3_user_data(context);
    sqlite3_result_text(context, database->realm, -1, SQLITE_STATIC);
}

static void take_in_hand(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    (void)count;
    struct database *database = sqlite3_user_data(context);
    database->game_in_hand = (uint64_t)sqlite3_value_int64(arguments[0]);
    sqlite3_result_value(context, arguments[0]);
}

static void is_passed_over(sqlite3_context *context, int count, sqlite3_value **arguments)
{
    (void)count;
    const struct database *database = sqlite3_user_data(context);
    sqlite3_result_int(context,
                       game_set_has(database->passed_over, (uint64_t)sqlite3_value_int64(arguments[0])));
}

static bool connect(struct database *database, const char *path, int flags)
{
    game_set_init(database->passed_over = &database->own_passed_over);
    if (!check(database, sqlite3_open_v2(path, &database->handle, flags | SQLITE_OPEN_NOMUTEX, NULL)))
        return false;
    sqlite3 *handle = database->handle;
    sqlite3_busy_timeout(handle, BUSY_PATIENCE_MS);
    check(database, database_define_text_functions(handle));
    check(database, sqlite3_create_function(handle, "realm", 0, SQLITE_UTF8 | SQLITE_DETERMINISTIC, database,
                                            give_realm, NULL, NULL));
    check(database, sqlite3_create_function(handle, "take_in_hand", 1, SQLITE_UTF8, database, take_in_hand,
                                            NULL, NULL));
    return check(database, sqlite3_create_function(handle, "is_passed_over", 1, SQLITE_UTF8, database,
                                                   is_passed_over, NULL, NULL));
}

/* False if the file is not for this version to touch. */
static bool read_format(struct database *database, const char *path, size_t *format, struct failure *failure)
{
    bool is_foreign = false;
    sqlite3_stmt *query =
        QUERY(database,
              "SELECT user_version, application_id != ?1 AND EXISTS (SELECT 1 FROM sqlite_schema) "
              "FROM pragma_application_id, pragma_user_version",
              INTEGER(APPLICATION_ID));
    while (database_row(database, query)) {
        *format = (size_t)sqlite3_column_int(query, 0);
        is_foreign = sqlite3_column_int(query, 1);
    }
    if (is_foreign)
        return fail(failure, "%s belongs to another program. Choose another folder with --data", path);
    return *format <= newest_format ||
           fail(
               failure,
               "%s has format %zu, from a later Tachiai; this one reads up to format %zu. Use the later version",
               path, *format, newest_format);
}

/* An ordinary connection would make the log and its index, and move a log that a crash has left into the
 * file. One that is immutable ignores the log; one that is exclusive keeps the index in its own memory. */
bool database_vet(const char *path, struct failure *failure)
{
    struct buffer log_path = {0}, uri = {0};
    buffer_print(&log_path, "%s-wal", path);
    buffer_print(&uri, "file:");
    for (const unsigned char *byte = (const unsigned char *)path; *byte; byte++)
        buffer_print(&uri, isalnum(*byte) ? "%c" : "%%%02X", *byte);
    buffer_print(&uri, access(log_path.bytes, F_OK) == 0 ? "?vfs=unix-none" : "?immutable=1");

    struct database glance = {0};
    if (check(&glance,
              sqlite3_open_v2(uri.bytes, &glance.handle, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI, NULL)))
        sqlite3_db_config(glance.handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true, NULL);
    bool passes = !run_sql(&glance, "PRAGMA locking_mode = EXCLUSIVE") ||
                  read_format(&glance, path, &(size_t){0}, failure);
    database_close(&glance);
    buffer_free(&log_path);
    buffer_free(&uri);
    return passes;
}

bool database_open(struct database *database, const char *folder, const char *realm, struct failure *failure)
{
    *database = (struct database){.realm = realm};
    char path[PATH_MAX] = ":memory:";
    if (folder) {
        snprintf(path, sizeof path, "%s/" DATABASE_FILE, folder);
        if (!database_vet(path, failure))
            return false;
    }
    size_t format = 0;
    if (connect(database, path, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE) &&
        !read_format(database, path, &format, failure))
        return false;
    migrate(database, format);
    return !*database->error ||
           fail(failure, "cannot use %s: %s. %s", path, database->error, database_advice(database));
}

bool database_open_to_read(struct database *database, const char *path, const char *realm)
{
    *database = (struct database){.realm = realm};
    return connect(database, path, SQLITE_OPEN_READONLY);
}

void database_close(struct database *database)
{
    for (sqlite3_stmt *query; database->handle && (query = sqlite3_next_stmt(database->handle, NULL));)
        sqlite3_finalize(query);
    sqlite3_close(database->handle);
    map_free(&database->statements);
    if (database->passed_over)
        game_set_free(&database->own_passed_over);
}

int column_choice(sqlite3_stmt *query, int column, const char *const *names, int count)
{
    for (int i = 0; i < count; i++)
        if (strcmp(column_text(query, column), names[i]) == 0)
            return i;
    return 0;
}
