/* Whose work goes first when more games are ending than the adviser can serve. */
#include <stdio.h>
#include <string.h>

#include "../unit/testing.h"
#include "server/hall/hall.h"

enum { CROWD = 10 };

static struct hall *hall;
static struct list thoughts; /* under way */
static int game_count;

static void submit(void *context, struct job *job)
{
    (void)context;
    if (job->kind == JOB_THINK)
        list_append(&thoughts, &job->in_queue);
    else
        job_free(job);
}

static void fill_alike(void *context, void *bytes, size_t count)
{
    (void)context;
    memset(bytes, 1, count);
}

static void add_stopped_game(void)
{
    struct stored_game stored = {.card.id = ++game_count, .record = table.record.bytes};
    EACH_COLOR (color)
        snprintf(stored.card.sides[color].name, NAME_SIZE, "%c%d", "bw"[color], game_count % 100);
    assert_ok(hall_restore_game(hall, &stored, 0));
}

static struct job *under_way(ta_work_kind kind)
{
    LIST_EACH (job, &thoughts, struct job, in_queue)
        if (job->thought.work->kind == kind)
            return job;
    return NULL;
}

/* The answer is empty, which is an answer all the same. */
static void finish(struct job *job)
{
    assert_non_null(job);
    list_remove(&job->in_queue);
    job->thought.work->answer.is_given = true;
    hall_job_done(hall, job, 0);
}

TEST(a_count_overtakes_all_advice_and_advice_keeps_one_thread)
{
    struct room room = room_default("club");
    hall = hall_new(&(struct hall_setup){{NULL, submit, fill_alike}, &room, 1});
    list_init(&thoughts);
    table_start(terms_with("untimed"));
    ta_game_delegate(table.game);
    play("E5 C3 pass pass");

    for (int i = 0; i < CROWD; i++)
        add_stopped_game();
    finish(under_way(TA_WORK_COUNT));
    finish(under_way(TA_WORK_ADVICE));
    assert_non_null(under_way(TA_WORK_ADVICE)); /* though counts are waiting */
    for (int i = 1; i < CROWD; i++)
        finish(under_way(TA_WORK_COUNT));
    assert_null(under_way(TA_WORK_COUNT));
    assert_int_equal(list_length(&thoughts), MAX_THOUGHTS);

    add_stopped_game();
    finish(under_way(TA_WORK_ADVICE));
    assert_non_null(under_way(TA_WORK_COUNT));
    finish(under_way(TA_WORK_COUNT));
    for (int advised = 2; advised < game_count; advised++)
        finish(under_way(TA_WORK_ADVICE));
    assert_true(list_is_empty(&thoughts));
    hall_free(hall);
}

int main(void)
{
    return RUN_ALL(RUN(a_count_overtakes_all_advice_and_advice_keeps_one_thread));
}
