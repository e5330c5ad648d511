/* What a recovery takes from the spool, and what it passes over. */
#include <sys/mman.h>
#include <unistd.h>

#include "server/store/journal.h"
#include "server/store/spool.h"
#include "server/store/store.h"
#include "testing.h"

static struct database database;
static struct spool spool;

static void recover(int descriptor)
{
    struct failure cause;
    assert_true(spool_open(&spool, descriptor, &database, &cause));
    assert_int_equal(lseek(descriptor, 0, SEEK_END), 0);
}

static void open_game(uint64_t id)
{
    struct job *job = job_new(&job_open_game);
    stored_game_of(job)->card.id = id;
    struct list batch;
    list_init(&batch);
    list_append(&batch, &job->in_queue);
    store_run_jobs(&database, &batch);
    job_free(job);
}

/* Games 1 and 2 are under way, and game 3 is over. The journal has a line of each, with the game's number. */
static void begin(void)
{
    struct failure failure;
    assert_true(database_open(&database, NULL, "local", &failure));
    for (int id = 1; id <= 3; id++) {
        open_game(id);
        journal_append(&database, &(struct journal_entry){id, 0, id, .text = "terms"});
    }
    assert_true(EXECUTE(&database, "UPDATE games SET ended = 1 WHERE id = 3"));
    recover(memfd_create("spool", MFD_CLOEXEC));
}

static bool put(uint64_t number, uint64_t previous, uint64_t game, const char *text)
{
    struct journal_entry entry = {number, previous, game};
    COPY_TEXT(entry.text, text);
    return spool_put(&spool, &entry);
}

static void assert_recovers(const char *lines)
{
    recover(spool.descriptor);
    sqlite3_stmt *query = QUERY(&database, "SELECT group_concat(line, '|') FROM journal WHERE number > 3");
    assert_true(database_row(&database, query));
    assert_string_equal(column_text(query, 0), lines);
    database_close(&database);
    close(spool.descriptor);
}

TEST(only_lines_that_continue_an_unfinished_game_are_taken)
{
    begin();
    journal_append(&database, &(struct journal_entry){4, 1, 1, .text = "committed"});
    put(4, 1, 1, "committed");
    put(5, 4, 1, "next");
    put(6, 3, 3, "of a finished game");
    put(8, 7, 2, "after a line that was lost");
    put(9, 5, 2, "after another game's line");
    put(10, 5, 4, "of a game that was lost");
    put(11, 5, 1, "last one");
    assert_recovers("committed|next|last one");
}

TEST(a_torn_line_is_passed_over_with_all_that_rests_on_it)
{
    begin();
    put(4, 1, 1, "torn");
    put(5, 4, 1, "behind it");
    put(6, 2, 2, "whole");
    assert_int_equal(pwrite(spool.descriptor, "w", 1, (off_t)strlen("0123456789abcdef 4 1 1 ")), 1);
    assert_int_equal(pwrite(spool.descriptor, "0123", 4, lseek(spool.descriptor, 0, SEEK_END)), 4);
    assert_recovers("whole");
}

TEST(the_lines_of_an_earlier_run_are_passed_over)
{
    begin();
    put(4, 1, 1, "from a spool that was put aside");
    struct spool aside = spool;
    recover(memfd_create("spool", MFD_CLOEXEC));
    close(spool.descriptor);
    spool = aside;
    assert_recovers("");
}

TEST(a_place_is_used_again_only_once_its_line_is_stored)
{
    begin();
    uint64_t number = 100;
    for (; put(number, 3, 3, "filling"); number++)
        assert_true(number < 100000);
    spool.stored_count = spool.put_count - 1;
    for (; spool.put_count < 2 * (spool.stored_count + 1) - 1; number++)
        assert_true(put(number, 3, 3, "filling"));
    assert_false(put(number, 1, 1, "one too many"));
    spool.stored_count = spool.put_count;
    assert_true(put(number, 1, 1, "at the end"));
    assert_true(put(number + 1, number, 1, "at the start"));
    assert_recovers("at the end|at the start");
}

TEST(a_line_that_is_too_long_is_refused_and_not_cut)
{
    begin();
    char text[300] = "", longest[sizeof text] = "";
    for (size_t length = 1; put(4, 1, 1, memset(text, 'x', length)); length++) {
        COPY_TEXT(longest, text);
        spool.put_count = 0;
    }
    assert_in_range(strlen(longest), 200, 255);
    assert_recovers(longest);
}

int main(void)
{
    return RUN_ALL(RUN(only_lines_that_continue_an_unfinished_game_are_taken),
                   RUN(a_torn_line_is_passed_over_with_all_that_rests_on_it),
                   RUN(the_lines_of_an_earlier_run_are_passed_over),
                   RUN(a_place_is_used_again_only_once_its_line_is_stored),
                   RUN(a_line_that_is_too_long_is_refused_and_not_cut));
}
