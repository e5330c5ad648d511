/* How games share an adviser that has more work than it can do, on a fake clock. */
#include <stdio.h>
#include <string.h>

#include "../unit/testing.h"
#include "core/referee/work.h"
#include "server/hall/hall.h"

enum { CROWD = 10 };

static struct hall *hall;
static struct list thoughts; /* under way */
static int game_count;
static ta_ms now;

static void submit(void *context, struct job *job)
{
    (void)context;
    if (job->kind == &job_think)
        list_append(&thoughts, &job->in_queue);
    else
        job_free(job);
}

static void fill_alike(void *context, void *bytes, size_t count)
{
    (void)context;
    memset(bytes, 1, count);
}

static int64_t tell_date(void *context)
{
    (void)context;
    return now / 1000;
}

static void add_stopped_game(void)
{
    struct stored_game stored = {.card.id = ++game_count, .record = table.record.bytes};
    EACH_COLOR (color)
        snprintf(stored.card.sides[color].name, NAME_SIZE, "%c%d", "bw"[color], game_count % 100);
    assert_ok(hall_restore_game(hall, &stored, now));
}

static int open_hall(void **state)
{
    (void)state;
    struct room room = room_default("club");
    hall = hall_new(&(struct hall_setup){{NULL, submit, fill_alike, .unix_s = tell_date}, &room, 1});
    list_init(&thoughts);
    game_count = 0;
    now = 0;
    table_start(terms_with("untimed"));
    ta_game_delegate(table.game);
    play("E5 C3 pass pass");
    return 0;
}

static int close_hall(void **state)
{
    (void)state;
    LIST_EACH (job, &thoughts, struct job, in_queue)
        job_free(job);
    hall_free(hall);
    return 0;
}

static void pass_time(ta_ms duration_ms)
{
    for (ta_ms until = now + duration_ms; now < until;) {
        now = min_ms(until, max_ms(now, hall_deadline(hall)));
        hall_expire(hall, now);
    }
}

/* Answers the oldest piece, emptily, which is an answer all the same. Returns its game. */
static uint64_t finish(ta_ms cpu_ms)
{
    struct job *job = LIST_FIRST(&thoughts, struct job, in_queue);
    assert_non_null(job);
    uint64_t id = thought_of(job)->game_id;
    list_remove(&job->in_queue);
    work_inside(&thought_of(job)->work)->answer.is_given = true;
    job->cpu_ms = cpu_ms;
    hall_job_done(hall, job, now);
    return id;
}

static bool is_waiting(uint64_t id)
{
    return ta_game_timing(hall_game(hall, id)->referee, now).is_waiting;
}

TEST(games_take_turns_a_piece_at_a_time)
{
    for (int i = 0; i < CROWD; i++)
        add_stopped_game();
    for (int piece = 0; piece < 2 * CROWD; piece++) { /* each has a count and the advice */
        assert_in_range(list_length(&thoughts), 1, MAX_THOUGHTS);
        assert_int_equal(finish(1), 1 + piece % CROWD);
    }
    assert_true(list_is_empty(&thoughts));
}

TEST(a_game_is_told_of_a_wait_of_a_second_and_of_its_end)
{
    for (int i = 0; i < CROWD; i++)
        add_stopped_game();
    pass_time(SECONDS(1) - 1);
    assert_false(is_waiting(CROWD));
    pass_time(2);
    assert_true(is_waiting(CROWD));
    while (!list_is_empty(&thoughts))
        finish(1);
    pass_time(1);
    assert_false(is_waiting(CROWD));
}

TEST(a_game_that_has_spent_its_budget_rests_while_its_countdown_runs)
{
    add_stopped_game();
    finish(3200);
    add_stopped_game();
    assert_int_equal(finish(1), 2);
    assert_int_equal(finish(1), 2);
    pass_time(SECONDS(4) - 1);
    assert_true(list_is_empty(&thoughts));
    assert_false(is_waiting(1));
    pass_time(1);
    assert_int_equal(finish(1), 1);
}

TEST(a_game_ends_even_if_the_adviser_hangs)
{
    add_stopped_game();
    pass_time(HOURS(1));
    assert_null(hall_game(hall, 1));
}

#define RUN_IN_HALL(name) cmocka_unit_test_setup_teardown(name, open_hall, close_hall)

int main(void)
{
    return RUN_ALL(RUN_IN_HALL(games_take_turns_a_piece_at_a_time),
                   RUN_IN_HALL(a_game_is_told_of_a_wait_of_a_second_and_of_its_end),
                   RUN_IN_HALL(a_game_that_has_spent_its_budget_rests_while_its_countdown_runs),
                   RUN_IN_HALL(a_game_ends_even_if_the_adviser_hangs));
}
