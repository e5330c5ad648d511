/* SQLite's log under steady writing. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "server/store/checkpointer.h"
#include "testing.h"

enum { PAGE_BYTES = 512, FRAME_BYTES = PAGE_BYTES + 24, COMMITS = 1500, PAGES_PER_COMMIT = 32 };

static struct {
    char folder[32], path[64], log_path[64];
    sqlite3 *writer;
    struct checkpointer checkpointer;
} bench;

static void run(const char *sql)
{
    assert_int_equal(sqlite3_exec(bench.writer, sql, NULL, NULL, NULL), SQLITE_OK);
}

static void open_bench(void)
{
    assert_non_null(mkdtemp(strcpy(bench.folder, "/tmp/tachiai-test-XXXXXX")));
    snprintf(bench.path, sizeof bench.path, "%s/db", bench.folder);
    snprintf(bench.log_path, sizeof bench.log_path, "%s/db-wal", bench.folder);
    assert_int_equal(sqlite3_open(bench.path, &bench.writer), SQLITE_OK);
    run("PRAGMA page_size = 512; PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF;"
        "CREATE TABLE blobs (bytes); INSERT INTO blobs VALUES (NULL); CREATE TABLE moves (point)");
    assert_true(checkpointer_start(&bench.checkpointer, bench.writer));
}

static void await_round(void)
{
    while (bench.checkpointer.is_working)
        uv_sleep(1);
}

static void remove_bench(void)
{
    assert_int_equal(sqlite3_close(bench.writer), SQLITE_OK);
    assert_int_equal(remove(bench.path), 0);
    assert_int_equal(rmdir(bench.folder), 0); /* so the writer was the last to close, and took the log away */
}

TEST(the_log_starts_again_though_no_round_catches_up_with_it)
{
    open_bench();
    /* A round ends while the next transaction is open, which is too late for that one to begin the log. */
    for (int i = 0; i < COMMITS; i++) {
        run("BEGIN; UPDATE blobs SET bytes = randomblob(32 * 500)");
        await_round();
        run("COMMIT");
    }
    struct stat log;
    assert_int_equal(stat(bench.log_path, &log), 0);
    assert_in_range(log.st_size / FRAME_BYTES, 2000, COMMITS * PAGES_PER_COMMIT / 2);

    checkpointer_stop(&bench.checkpointer);
    remove_bench();
}

/* ---- SQLite's WAL-reset bug. Files that are opened through `race.vfs` give it the timing that it needs.
 * ---- */

static struct {
    sqlite3_vfs vfs, *plain_vfs;
    sqlite3_io_methods methods;
    const sqlite3_io_methods *plain_methods;
    sqlite3 *other;
    enum { WARMING_UP, BEFORE_ROUND, LOG_IS_MOVED, MOVE_IS_COMMITTED } stage;
} race;

/* Just before the round begins, somebody else moves the whole log. */
static int lock_index(sqlite3_file *file, int lock, int count, int flags)
{
    enum { CHECKPOINT_LOCK = 1 };
    if (race.stage == BEFORE_ROUND && lock == CHECKPOINT_LOCK &&
        sqlite3_exec(race.other, "PRAGMA wal_checkpoint", NULL, NULL, NULL) == SQLITE_OK)
        race.stage = LOG_IS_MOVED;
    return race.plain_methods->xShmLock(file, lock, count, flags);
}

/* SQLite calls this when a checkpoint has noted the length of the log, and has yet to use it. */
static int unfetch(sqlite3_file *file, sqlite3_int64 offset, void *page)
{
    if (race.stage == LOG_IS_MOVED &&
        sqlite3_exec(race.other, "INSERT INTO moves VALUES ('E5')", NULL, NULL, NULL) == SQLITE_OK)
        race.stage = MOVE_IS_COMMITTED;
    return race.plain_methods->xUnfetch(file, offset, page);
}

static int open_file(sqlite3_vfs *vfs, const char *name, sqlite3_file *file, int flags, int *given_flags)
{
    (void)vfs;
    int status = race.plain_vfs->xOpen(race.plain_vfs, name, file, flags, given_flags);
    if (status == SQLITE_OK && flags & SQLITE_OPEN_MAIN_DB) {
        race.plain_methods = file->pMethods;
        race.methods = *file->pMethods;
        race.methods.xShmLock = lock_index;
        race.methods.xUnfetch = unfetch;
        file->pMethods = &race.methods;
    }
    return status;
}

static int count_row(void *count, int columns, char **values, char **names)
{
    (void)columns, (void)values, (void)names;
    ++*(int *)count;
    return 0;
}

TEST(nothing_is_lost_after_a_commit_that_comes_just_as_a_round_begins)
{
    open_bench();
    assert_int_equal(sqlite3_open(bench.path, &race.other), SQLITE_OK);
    sqlite3_wal_autocheckpoint(race.other, 0);
    race.plain_vfs = sqlite3_vfs_find(NULL);
    race.vfs = *race.plain_vfs;
    race.vfs.zName = "race";
    race.vfs.xOpen = open_file;
    sqlite3_vfs_register(&race.vfs, true);

    run("UPDATE blobs SET bytes = randomblob(2100 * 500)");
    await_round(); /* a connection's first checkpoint does not call `unfetch` */
    race.stage = BEFORE_ROUND;
    run("UPDATE blobs SET bytes = randomblob(4500 * 500)");
    await_round();
    assert_int_equal(race.stage, MOVE_IS_COMMITTED);
    checkpointer_stop(&bench.checkpointer);
    sqlite3_vfs_unregister(&race.vfs);
    run("INSERT INTO moves VALUES ('C3')");
    run("INSERT INTO blobs VALUES (randomblob(6000 * 500))");
    assert_int_equal(sqlite3_close(race.other), SQLITE_OK);
    assert_int_equal(sqlite3_close(bench.writer), SQLITE_OK);

    int move_count = 0;
    assert_int_equal(sqlite3_open(bench.path, &bench.writer), SQLITE_OK);
    assert_int_equal(sqlite3_exec(bench.writer, "SELECT * FROM moves", count_row, &move_count, NULL),
                     SQLITE_OK);
    assert_int_equal(move_count, 2);
    remove_bench();
}

int main(void)
{
    return RUN_ALL(RUN(the_log_starts_again_though_no_round_catches_up_with_it),
                   RUN(nothing_is_lost_after_a_commit_that_comes_just_as_a_round_begins));
}
