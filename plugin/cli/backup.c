/* tachiai backup. It only reads the data folder, in one transaction, so a server never waits for it. */
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/subcommands.h"
#include "server/store/examine.h"
#include "server/store/folder.h"
#include "server/store/spool.h"

/* The copy gets its name last, so that half of one can never be served. */
#define DRAFT_FILE DATABASE_FILE ".part"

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
    EXECUTE(draft, "PRAGMA journal_mode = OFF"); /* copied pages have asked for a log */
    database_begin(draft);
    spool_recover(draft, spooled);
    return database_end(draft) || fail(cause, "%s", draft->error);
}

static bool open_draft(struct database *draft, const struct folder *target, struct failure *cause)
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/" DRAFT_FILE, target->path);
    unlinkat(target->descriptor, DRAFT_FILE, 0); /* of an earlier try, or of a backup that was killed */
    *draft = (struct database){0};
    if (sqlite3_open_v2(path, &draft->handle, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, NULL) != SQLITE_OK)
        return fail(cause, "%s: %s", path, strerror(sqlite3_system_errno(draft->handle)));
    EXECUTE(draft, "PRAGMA journal_mode = OFF");
    return true;
}

/* The quick way. It copies them unread, and so would copy damage too. */
static bool copy_pages(struct database *source, struct database *draft, struct failure *cause)
{
    sqlite3_backup *backup = sqlite3_backup_init(draft->handle, "main", source->handle, "main");
    int status = backup ? sqlite3_backup_step(backup, -1) : sqlite3_errcode(draft->handle);
    sqlite3_backup_finish(backup);
    return status == SQLITE_DONE || fail(cause, "%s", sqlite3_errstr(status));
}

typedef bool copier(struct database *source, struct database *draft, struct failure *cause);

/* The spool is read first, since a move leaves it only once the database has it. */
static bool write_draft(copier *copy, const char *source_folder, struct database *source,
                        const struct folder *target, struct failure *cause)
{
    struct buffer spooled = {0};
    struct database draft = {0};
    bool is_written = read_spool(source_folder, &spooled, cause) && open_draft(&draft, target, cause) &&
                      copy(source, &draft, cause) && add_spooled(&draft, &spooled, cause) &&
                      (examine_structure(&draft) || fail(cause, "the copy does not pass its check"));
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

static bool back_up(const char *source_folder, struct database *source, const struct folder *target,
                    struct failure *failure)
{
    struct failure cause;
    if ((write_draft(copy_pages, source_folder, source, target, &cause) ||
         write_draft(database_examine, source_folder, source, target, &cause)) &&
        publish_draft(target->descriptor, &cause))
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

static bool back_up_to(const char *path, const char *source_folder, struct database *source,
                       struct failure *failure)
{
    struct folder target;
    bool succeeded = folder_open(&target, path, failure);
    if (target.is_in_use || (succeeded && holds_data(&target)))
        succeeded =
            fail(failure, "%s holds data already, and a backup replaces none. Name a new folder", path);
    else if (!succeeded)
        fail(failure, "cannot write to %s: %s. Name another folder", path, strerror(target.error));
    succeeded = succeeded && back_up(source_folder, source, &target, failure);
    folder_close(&target);
    return succeeded;
}

bool cli_backup(const struct invocation *invocation, struct failure *failure)
{
    const char *source_folder = option_data(invocation), *path = invocation->argument;
    struct database source;
    bool succeeded = examine_open(&source, source_folder, failure);
    source.on_damage = print_damage;
    succeeded = succeeded && back_up_to(path, source_folder, &source, failure);
    database_close(&source);
    if (succeeded && source.damage_count) {
        fprintf(stderr,
                "tachiai: %s is damaged. %s leaves out what cannot be read, and has all the rest. "
                "Serve it with --data, and keep your earlier backups\n",
                source_folder, path);
        exit(EXIT_SAVED_FROM_DAMAGE);
    }
    if (succeeded)
        printf("%s is a copy of %s. Serve it with --data.\n", path, source_folder);
    return succeeded;
}
