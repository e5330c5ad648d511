/* tachiai backup. It only reads the data folder, in one transaction, so a server never waits for it. */
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/subcommands.h"
#include "server/store/folder.h"
#include "server/store/spool.h"

/* The copy gets its name last, so that half of one can never be served. */
#define DRAFT_FILE DATABASE_FILE ".part"

enum { PATIENCE_MS = 10000 }; /* for a server that is recovering from a crash */

static bool copy_pages(sqlite3 *source, sqlite3 *draft, struct failure *cause)
{
    sqlite3_busy_timeout(source, PATIENCE_MS);
    sqlite3_exec(draft, "PRAGMA journal_mode = OFF", NULL, NULL, NULL);
    sqlite3_backup *backup = sqlite3_backup_init(draft, "main", source, "main");
    int status = backup ? sqlite3_backup_step(backup, -1) : sqlite3_errcode(draft);
    sqlite3_backup_finish(backup);
    return status == SQLITE_DONE || fail(cause, "%s", sqlite3_errstr(status));
}

/* Pages are copied unread, and a damaged backup is worse than a missing one. */
static bool is_sound(sqlite3 *draft, struct failure *cause)
{
    sqlite3_stmt *query = NULL;
    sqlite3_prepare_v2(draft, "PRAGMA quick_check(1)", -1, &query, NULL);
    int status = query ? sqlite3_step(query) : sqlite3_errcode(draft);
    bool is_ok = status == SQLITE_ROW && strcmp(column_text(query, 0), "ok") == 0;
    sqlite3_finalize(query);
    return is_ok || fail(cause, "%s", sqlite3_errstr(status == SQLITE_ROW ? SQLITE_CORRUPT : status));
}

static bool read_spool(const char *folder, struct buffer *spooled, struct failure *cause)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/" SPOOL_FILE, folder);
    int spool = open(path, O_RDONLY | O_CLOEXEC);
    bool is_read = (spool < 0 ? errno == ENOENT : spool_read(spool, spooled)) ||
                   fail(cause, "%s: %s", path, strerror(errno));
    if (spool >= 0)
        close(spool);
    return is_read;
}

static bool add_spooled(struct database *draft, const struct buffer *spooled, struct failure *cause)
{
    if (!spooled->length)
        return true;
    EXECUTE(draft, "PRAGMA journal_mode = OFF"); /* the copied pages have asked for a log */
    database_begin(draft);
    spool_recover(draft, spooled);
    return database_end(draft) || fail(cause, "%s", draft->error);
}

static bool open_file(const char *path, int flags, sqlite3 **handle, struct failure *cause)
{
    return sqlite3_open_v2(path, handle, flags, NULL) == SQLITE_OK ||
           fail(cause, "%s: %s", path, strerror(sqlite3_system_errno(*handle)));
}

/* The spool is read first, since a move leaves it only once the database has it. */
static bool write_draft(const char *source_folder, const struct folder *target, struct failure *cause)
{
    char source_path[PATH_MAX], path[PATH_MAX];
    snprintf(source_path, sizeof source_path, "%s/" DATABASE_FILE, source_folder);
    snprintf(path, sizeof path, "%s/" DRAFT_FILE, target->path);
    struct buffer spooled = {0};
    struct database draft = {0};
    sqlite3 *source = NULL;
    bool is_written = read_spool(source_folder, &spooled, cause) &&
                      open_file(source_path, SQLITE_OPEN_READONLY, &source, cause) &&
                      open_file(path, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, &draft.handle, cause) &&
                      copy_pages(source, draft.handle, cause);
    sqlite3_close(source);
    is_written = is_written && add_spooled(&draft, &spooled, cause) && is_sound(draft.handle, cause);
    database_close(&draft);
    buffer_free(&spooled);
    return is_written;
}

static bool publish_draft(int folder, struct failure *cause)
{
    int draft = openat(folder, DRAFT_FILE, O_RDONLY | O_CLOEXEC);
    bool is_published = (draft >= 0 && fsync(draft) == 0 &&
                         renameat(folder, DRAFT_FILE, folder, DATABASE_FILE) == 0 && fsync(folder) == 0) ||
                        fail(cause, "%s", strerror(errno));
    if (draft >= 0)
        close(draft);
    return is_published;
}

static bool back_up(const char *source_folder, const struct folder *target, struct failure *failure)
{
    struct failure cause;
    unlinkat(target->descriptor, DRAFT_FILE, 0); /* of a backup that was killed */
    if (write_draft(source_folder, target, &cause) && publish_draft(target->descriptor, &cause))
        return true;
    unlinkat(target->descriptor, DRAFT_FILE, 0);
    return fail(failure, "cannot copy %s to %s: %s. No backup was made", source_folder, target->path,
                cause.text);
}

/* A log or a spool left there by another database would be played into the copy. */
static bool holds_data(const struct folder *folder)
{
    return faccessat(folder->descriptor, DATABASE_FILE, F_OK, 0) == 0 ||
           faccessat(folder->descriptor, DATABASE_FILE "-wal", F_OK, 0) == 0 ||
           faccessat(folder->descriptor, SPOOL_FILE, F_OK, 0) == 0;
}

bool cli_backup(const struct invocation *invocation, struct failure *failure)
{
    char source_path[PATH_MAX];
    snprintf(source_path, sizeof source_path, "%s/" DATABASE_FILE, option_data(invocation));
    if (access(source_path, R_OK) != 0)
        return fail(failure, "cannot read %s: %s. Name the server's data folder with --data", source_path,
                    strerror(errno));
    if (!database_vet(source_path, failure))
        return false;

    struct folder target;
    bool succeeded = folder_open(&target, invocation->argument, failure);
    if (target.is_in_use || (succeeded && holds_data(&target)))
        succeeded = fail(failure, "%s holds data already, and a backup replaces none. Name a new folder",
                         target.path);
    else if (!succeeded)
        fail(failure, "cannot write to %s: %s. Name another folder", target.path, strerror(target.error));
    succeeded = succeeded && back_up(option_data(invocation), &target, failure);
    folder_close(&target);
    if (succeeded)
        printf("%s is a copy of %s. Serve it with --data.\n", target.path, option_data(invocation));
    return succeeded;
}
