/* Work that is handed out, and comes back stale, late or never; and endings that are restored. */
#include <stdlib.h>

#include "endings.h"

static void give(ta_work *work)
{
    ta_work_run(work);
    ta_game_give_work(table.game, work, table.now);
}

static int lose_the_work(void)
{
    int count = 0;
    for (ta_work work; ta_game_take_work(table.game, &work);)
        count++;
    return count;
}

TEST(a_board_has_one_count_out_at_a_time_and_a_stale_one_is_ignored)
{
    stop_delegating_at(terms_with_komi(-2.5), REINFORCEMENT);
    ta_work count, advice;
    assert_true(ta_game_take_work(table.game, &count));
    assert_true(ta_game_take_work(table.game, &advice));
    assert_int_equal(count.kind, TA_WORK_COUNT);
    assert_int_equal(advice.kind, TA_WORK_ADVICE);
    assert_ok(fill(TA_WHITE, "H1"));
    assert_false(ta_game_wants_work(table.game));
    give(&count);
    assert_int_equal(table.counts[TA_EVENT_COUNT], 0);
    assert_false(view_of(TA_NONE)->is_counted);
    assert_true(view_of(TA_NONE)->tally.count.score[TA_BLACK] == 3);
    assert_true(ta_game_wants_work(table.game));
    do_the_work();
    assert_int_equal(table.last.kind, TA_EVENT_COUNT);
    assert_int_equal(table.last.number, 0);
    assert_true(view_of(TA_NONE)->is_counted);
    assert_true(view_of(TA_NONE)->tally.count.score[TA_BLACK] == 2);

    assert_ok(ta_game_resume(table.game, TA_BLACK, table.now));
    give(&advice);
    pass_to_the_stop();
    give(&advice);
    assert_int_equal(table.counts[TA_EVENT_ADVICE], 0);
}

TEST(work_that_is_lost_or_refused_is_handed_out_again)
{
    stop_delegating_at(terms_with_komi(0.5), TWO_DEAD_STONES);
    ta_work refused;
    assert_true(ta_game_take_work(table.game, &refused));
    ta_game_give_work(table.game, &refused, table.now);
    assert_int_equal(lose_the_work(), 1);
    wait_ms(SECONDS(10) - 1);
    assert_int_equal(lose_the_work(), 0);
    wait_ms(1);
    assert_int_equal(lose_the_work(), 2);
}

TEST(only_an_adviser_that_has_failed_sends_an_agreed_game_to_the_panel)
{
    stop_delegating_at(terms_with_komi(-2.5), REINFORCEMENT);
    both_agree();
    assert_scene("counting");
    assert_status(ta_game_resume(table.game, TA_BLACK, table.now), TA_COUNTING);
    drop(TA_BLACK);
    wait_ms(SECONDS(20) - 1);
    assert_int_equal(timing().scene_ms, 1);
    wait_ms(1);
    assert_standing("?");
    assert_int_equal(decision()->by, TA_ADVISER_FAILED);
    assert_fallback("W+0.5", true);
}

TEST(a_busy_adviser_stops_the_countdown_and_changes_no_result)
{
    stop_delegating_at(terms_with_komi(0.5), TWO_DEAD_STONES);
    wait_ms(SECONDS(1));
    ta_game_set_waiting(table.game, true, table.now);
    assert_true(table.last.timing.is_waiting);
    wait_ms(HOURS(1));
    assert_ok(mark(TA_WHITE, "G2"));
    wait_ms(HOURS(1));
    assert_int_equal(timing().scene_ms, SECONDS(179));
    dispute(TA_WHITE);
    wait_ms(HOURS(1));
    ta_game_set_waiting(table.game, false, table.now);
    wait_ms(SECONDS(1));
    assert_int_equal(timing().scene_ms, SECONDS(119));

    agree(TA_WHITE);
    wait_ms(SECONDS(119));
    assert_scene("counting");
    ta_game_set_waiting(table.game, true, table.now);
    wait_ms(HOURS(1));
    do_the_work();
    assert_standing("B+3.5");
}

TEST(a_late_warning_gives_back_the_resumption_with_the_opinion_still_unseen)
{
    stop_delegating_at(terms_with_komi(0.5), TWO_DEAD_STONES);
    do_the_work();
    dispute(TA_WHITE);
    assert_ok(mark(TA_BLACK, "G2"));
    agree(TA_BLACK);
    assert_null(ta_game_advice(table.game));
    do_the_work();
    assert_null(ta_game_advice(table.game));
    assert_ok(ta_game_resume(table.game, TA_BLACK, table.now));
}

TEST(an_acceptance_that_outruns_the_adviser_is_still_warned_of)
{
    stop_delegating_at(terms_with_komi(0.5), TWO_DEAD_STONES);
    assert_ok(mark(TA_WHITE, "G2"));
    wait_ms(MINUTES(3) - SECONDS(1));
    both_agree();
    wait_ms(SECONDS(5));
    do_the_work();
    assert_int_equal(table.last.kind, TA_EVENT_WARNING);
    assert_scene("tidying");
    assert_int_equal(timing().scene_ms, SECONDS(20));
    wait_ms(SECONDS(20));
    do_the_work();
    assert_standing("B+3.5");
}

TEST(a_failed_adviser_gives_a_cheat_neither_the_game_nor_an_unrated_one)
{
    stop_delegating_at(terms_with_komi(0.5), TWO_DEAD_STONES);
    assert_ok(mark(TA_WHITE, "G2")); /* and B4 stays, against an idle Black */
    agree(TA_WHITE);
    wait_ms(MINUTES(3) + SECONDS(20));
    assert_standing("?");
    assert_fallback("B+3.5", true);
}

/* Every line after the players' last word follows from those before it. */
static void assert_every_crash_gives(const char *expected, size_t from_length)
{
    assert_standing(expected);
    char *whole = strdup(table.record.bytes);
    for (const char *end = strchr(whole + from_length, '\n'); end; end = strchr(end + 1, '\n')) {
        buffer_free(&table.record);
        buffer_print(&table.record, "%.*s", (int)(end + 1 - whole), whole);
        table_restart();
        wait_ms(MINUTES(10));
        assert_standing(expected);
    }
    free(whole);
}

TEST(a_record_that_breaks_off_between_two_events_ends_the_same_way)
{
    set_up(terms_with_komi(0.5), TWO_DEAD_STONES);
    play("E1 pass");
    size_t length = table.record.length;
    play("pass");
    wait_ms(MINUTES(3));
    assert_every_crash_gives("B+3.5", length);

    stop_delegating_at(terms_with_komi(0.5), TWO_DEAD_STONES);
    assert_ok(mark(TA_BLACK, "B4"));
    agree(TA_BLACK);
    length = table.record.length;
    agree(TA_WHITE);
    do_the_work();
    assert_every_crash_gives("B+11.5", length);

    stop_at(terms_with_komi(0.5), TWO_DEAD_STONES);
    EACH_COLOR (color) {
        length = table.record.length;
        assert_ok(ta_game_declare_unsettled(table.game, color, table.now));
    }
    assert_every_crash_gives("Both lost", length);
}

TEST(a_restored_game_shows_the_count_in_its_record_and_an_older_one_the_plain_count)
{
    stop_at(terms_with_komi(-2.5), REINFORCEMENT);
    both_agree();
    ta_view ended = *view_of(TA_NONE);
    table_restart();
    assert_true(view_of(TA_NONE)->is_counted);
    assert_memory_equal(&view_of(TA_NONE)->tally, &ended.tally, sizeof ended.tally);
    assert_points(&ended.tally.reinforcements[TA_BLACK], "C3");
    assert_points(&ended.tally.dame, "E3");

    *strstr(strstr(table.record.bytes, " end "), " map=") = '\0';
    table_restart();
    assert_true(view_of(TA_NONE)->is_counted);
    assert_true(view_of(TA_NONE)->tally.count.score[TA_BLACK] == 3);
}

TEST(a_damaged_ending_is_refused_or_read_but_never_a_crash)
{
    stop_at(terms_with_komi(6.5), TWO_DEAD_STONES);
    size_t start = (size_t)(strstr(table.record.bytes, " stop ") - table.record.bytes);
    assert_ok(fill(TA_BLACK, "E1"));
    dispute(TA_WHITE);
    assert_ok(mark(TA_BLACK, "F1"));
    agree(TA_BLACK);
    wait_ms(MINUTES(2));
    uint64_t seed = 3;
    int refused = 0;
    for (int round = 0; round < 2000; round++) {
        char *damaged = strdup(table.record.bytes), text[4096];
        damaged[start + draw(&seed, (int)(table.record.length - start))] = "05 =.\nBWagmX-"[draw(&seed, 14)];
        ta_game *game = NULL;
        refused += ta_game_restore(&game, damaged) == TA_BAD_RECORD;
        if (game) {
            ta_game_delegate(game);
            ta_game_suspend(game, 0);
            ta_game_expire(game, DAYS(1));
            assert_non_null(ta_game_result(game));
            ta_sgf_write_case(game, &(ta_sgf_info){0}, NULL, (ta_color)(round % 3), text, sizeof text);
        }
        ta_game_free(game);
        free(damaged);
    }
    assert_true(refused > 1000);
}

int main(void)
{
    return RUN_ALL(RUN(a_board_has_one_count_out_at_a_time_and_a_stale_one_is_ignored),
                   RUN(work_that_is_lost_or_refused_is_handed_out_again),
                   RUN(only_an_adviser_that_has_failed_sends_an_agreed_game_to_the_panel),
                   RUN(a_busy_adviser_stops_the_countdown_and_changes_no_result),
                   RUN(a_late_warning_gives_back_the_resumption_with_the_opinion_still_unseen),
                   RUN(an_acceptance_that_outruns_the_adviser_is_still_warned_of),
                   RUN(a_failed_adviser_gives_a_cheat_neither_the_game_nor_an_unrated_one),
                   RUN(a_record_that_breaks_off_between_two_events_ends_the_same_way),
                   RUN(a_restored_game_shows_the_count_in_its_record_and_an_older_one_the_plain_count),
                   RUN(a_damaged_ending_is_refused_or_read_but_never_a_crash));
}
