/* SQLite's log under steady writing. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "server/store/checkpointer.h"
#include "testing.h"

enum { PAGE_BYTES = 512, FRAME_BYTES = PAGE_BYTES + 24, COMMITS = 1500, PAGES_PER_COMMIT = 32 };

static void run(sqlite3 *database, const char *sql)
{
    assert_int_equal(sqlite3_exec(database, sql, NULL, NULL, NULL), SQLITE_OK);
}

TEST(the_log_starts_again_though_no_round_catches_up_with_it)
{
    char folder[] = "/tmp/tachiai-test-XXXXXX", path[64], log_path[64];
    assert_non_null(mkdtemp(folder));
    snprintf(path, sizeof path, "%s/db", folder);
    snprintf(log_path, sizeof log_path, "%s/db-wal", folder);
    sqlite3 *writer;
    struct checkpointer checkpointer;
    assert_int_equal(sqlite3_open(path, &writer), SQLITE_OK);
    run(writer, "PRAGMA page_size = 512; PRAGMA journal_mode = WAL; PRAGMA synchronous = OFF;"
                "CREATE TABLE blobs (bytes); INSERT INTO blobs VALUES (NULL)");
    assert_true(checkpointer_start(&checkpointer, writer));

    /* A round ends while the next transaction is open, which is too late for that one to begin the log. */
    for (int i = 0; i < COMMITS; i++) {
        run(writer, "BEGIN; UPDATE blobs SET bytes = randomblob(32 * 500)");
        while (checkpointer.is_working)
            uv_sleep(1);
        run(writer, "COMMIT");
    }
    struct stat log;
    assert_int_equal(stat(log_path, &log), 0);
    assert_in_range(log.st_size / FRAME_BYTES, 2000, COMMITS * PAGES_PER_COMMIT / 2);

    checkpointer_stop(&checkpointer);
    assert_int_equal(sqlite3_close(writer), SQLITE_OK);
    assert_int_equal(remove(path), 0);
    assert_int_equal(rmdir(folder), 0); /* so the writer was the last to close, and took the log away */
}

int main(void)
{
    return RUN_ALL(RUN(the_log_starts_again_though_no_round_catches_up_with_it));
}
