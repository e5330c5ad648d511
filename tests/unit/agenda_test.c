/* The order in which the store does its jobs, and gives them back. */
#include "server/hall/people/jobs.h"
#include "server/hall/play/jobs.h"
#include "server/store/agenda.h"
#include "testing.h"

static struct agenda agenda;

static void follow_up(struct hall *hall, struct job *job)
{
    (void)hall, (void)job;
}

static void add(const struct job_kind *kind)
{
    struct job *job = job_new(kind);
    job->follow_up = kind == &job_append ? NULL : follow_up;
    agenda_add(&agenda, job);
}

static void store_batch(void)
{
    assert_true(agenda_can_begin_batch(&agenda));
    agenda_begin_batch(&agenda);
    agenda_end_batch(&agenda);
}

static void assert_next_done(const struct job_kind *kind)
{
    struct job *job = agenda_take_done(&agenda);
    assert_non_null(job);
    assert_ptr_equal(job->kind, kind);
    job_free(job);
}

TEST(a_read_waits_for_earlier_writes_only)
{
    agenda_init(&agenda);
    add(&job_close_game);
    add(&job_read_game);
    assert_false(agenda_begin_reads(&agenda));
    agenda_begin_batch(&agenda);
    add(&job_append);
    assert_false(agenda_begin_reads(&agenda));
    agenda_end_batch(&agenda);
    assert_true(agenda_begin_reads(&agenda));
    agenda_free(&agenda);
}

TEST(a_slow_read_holds_up_no_move_and_brings_no_account_after_its_change)
{
    agenda_init(&agenda);
    add(&job_find_account);
    add(&job_set_password);
    add(&job_append);
    add(&job_find_token);
    assert_true(agenda_begin_reads(&agenda));
    store_batch();
    assert_next_done(&job_append);
    assert_null(agenda_take_done(&agenda));

    agenda_end_reads(&agenda);
    assert_next_done(&job_find_account);
    assert_next_done(&job_set_password);
    assert_null(agenda_take_done(&agenda));
    assert_true(agenda_begin_reads(&agenda));
    agenda_end_reads(&agenda);
    assert_next_done(&job_find_token);
    assert_true(agenda_is_empty(&agenda));
}

int main(void)
{
    return RUN_ALL(RUN(a_read_waits_for_earlier_writes_only),
                   RUN(a_slow_read_holds_up_no_move_and_brings_no_account_after_its_change));
}
