/* Dropped lines. */
#include "testing.h"

static void drop(ta_color who)
{
    ta_game_drop(table.game, who, table.now, table.now);
}

static void come_back(ta_color who)
{
    ta_game_return(table.game, who, table.now);
}

static void be_away(ta_color who, ta_ms absence_ms)
{
    drop(who);
    wait_ms(absence_ms);
    come_back(who);
}

TEST(drops_of_2_00_2_00_and_0_59_are_survived_and_one_second_more_loses)
{
    table_start_midgame(terms_with("absolute:600"));
    static const ta_ms absences_ms[] = {MINUTES(2), MINUTES(2), SECONDS(59)};
    for (size_t i = 0; i < LENGTH(absences_ms); i++) {
        be_away(TA_BLACK, absences_ms[i]);
        wait_ms(SECONDS(5 + 10));
        assert_standing("playing");
    }
    assert_int_equal(clock_of(TA_BLACK).main_ms, SECONDS(570));
    assert_int_equal(timing().allowance_ms[TA_BLACK], SECONDS(1));
    assert_int_equal(timing().allowance_ms[TA_WHITE], MINUTES(5));
    drop(TA_BLACK);
    wait_ms(999);
    assert_standing("playing");
    wait_ms(1);
    assert_standing("W+F");
}

TEST(a_drop_with_one_second_of_byoyomi_left_leaves_one_second_after_the_grace)
{
    table_start_midgame(terms_with("byoyomi:0/30/1"));
    wait_ms(SECONDS(29));
    be_away(TA_BLACK, MINUTES(3));
    assert_int_equal(table.last.timing.grace_ms, SECONDS(5));
    wait_ms(SECONDS(5));
    assert_int_equal(table.last.kind, TA_EVENT_GRACE_OVER);
    assert_int_equal(table.last.timing.clock[TA_BLACK].period_ms, SECONDS(1));
    wait_ms(999);
    assert_standing("playing");
    wait_ms(1);
    assert_standing("W+T");
}

TEST(a_drop_stops_the_opponents_clock_and_every_countdown)
{
    table_start(terms_with("absolute:600"));
    assert_ok(ta_game_offer(table.game, TA_BLACK, TA_OFFER_ADJOURN, 0, table.now));
    wait_ms(SECONDS(20));
    be_away(TA_WHITE, MINUTES(4));
    wait_ms(SECONDS(5));
    assert_int_equal(clock_of(TA_BLACK).main_ms, SECONDS(580));
    assert_int_equal(timing().scene_ms, SECONDS(40));
    assert_int_equal(timing().offer_ms, SECONDS(10));
}

TEST(a_silent_drop_is_dated_back_and_so_is_a_block_that_it_ran_into)
{
    table_start_midgame(terms_with("nhk:30/60/10"));
    wait_ms(SECONDS(28));
    ta_ms last_seen = table.now;
    wait_ms(SECONDS(3));
    assert_int_equal(clock_of(TA_BLACK).reserves, 9);
    ta_game_doubt(table.game, TA_BLACK, last_seen);
    wait_ms(SECONDS(4));
    ta_game_drop(table.game, TA_BLACK, last_seen, table.now);
    assert_int_equal(clock_of(TA_BLACK).reserves, 10);
    assert_int_equal(clock_of(TA_BLACK).period_ms, SECONDS(2));
    assert_int_equal(timing().allowance_ms[TA_BLACK], MINUTES(5) - SECONDS(7));
    come_back(TA_BLACK);
    wait_ms(SECONDS(5 + 2));
    assert_int_equal(table.last.kind, TA_EVENT_PERIOD);
}

TEST(a_silent_drop_is_dated_back_though_the_opponent_has_dropped_since)
{
    table_start_midgame(terms_with("absolute:10"));
    wait_ms(SECONDS(6));
    ta_ms last_seen = table.now;
    wait_ms(SECONDS(3));
    ta_game_doubt(table.game, TA_BLACK, last_seen);
    wait_ms(SECONDS(2));
    drop(TA_WHITE);
    wait_ms(SECONDS(2));
    ta_game_drop(table.game, TA_BLACK, last_seen, table.now);
    assert_int_equal(clock_of(TA_BLACK).main_ms, SECONDS(4));
    come_back(TA_BLACK);
    come_back(TA_WHITE);
    wait_ms(SECONDS(5 + 3));
    assert_standing("playing");
}

TEST(a_drop_is_not_dated_back_past_the_opponents_move)
{
    table_start_midgame(terms_with("absolute:100"));
    ta_ms last_seen = table.now;
    wait_ms(SECONDS(2));
    play("E5");
    wait_ms(SECONDS(5));
    ta_game_drop(table.game, TA_WHITE, last_seen, table.now);
    assert_int_equal(clock_of(TA_BLACK).main_ms, SECONDS(98));
    assert_int_equal(clock_of(TA_WHITE).main_ms, SECONDS(100));
}

TEST(nobody_loses_on_time_in_doubt_and_a_recovery_is_paid_from_the_allowance)
{
    table_start_midgame(terms_with("absolute:5"));
    wait_ms(SECONDS(1));
    ta_game_doubt(table.game, TA_BLACK, table.now);
    wait_ms(SECONDS(6));
    assert_standing("playing");
    play("E5"); /* any action is a sign of life */
    assert_int_equal(table.counts[TA_EVENT_DROP], 1);
    assert_int_equal(table.counts[TA_EVENT_RETURN], 1);
    assert_int_equal(clock_of(TA_BLACK).main_ms, SECONDS(4));
    assert_int_equal(timing().allowance_ms[TA_BLACK], MINUTES(5) - SECONDS(6));
}

TEST(a_drop_does_not_save_a_game_that_was_lost_before_it)
{
    table_start_midgame(terms_with("absolute:5"));
    ta_game_drop(table.game, TA_BLACK, table.now + SECONDS(6), table.now + SECONDS(9));
    assert_standing("W+T");
}

TEST(a_move_during_a_stop_or_a_grace_costs_what_the_clock_showed)
{
    table_start_midgame(terms_with("absolute:100"));
    ta_game_set_lag(table.game, TA_BLACK, 300);
    wait_ms(SECONDS(10));
    drop(TA_WHITE);
    wait_ms(SECONDS(60));
    play("E5");
    assert_status(ta_game_play(table.game, TA_WHITE, point_named("C3"), table.now), TA_PLAYER_AWAY);
    come_back(TA_WHITE);
    wait_ms(SECONDS(3));
    play("C3");
    wait_ms(SECONDS(2));
    assert_int_equal(clock_of(TA_BLACK).main_ms, SECONDS(90));
    assert_int_equal(clock_of(TA_WHITE).main_ms, SECONDS(100));
}

TEST(after_ten_returns_graces_are_paid_so_dropping_buys_bounded_time)
{
    table_start_midgame(terms_with("absolute:5"));
    ta_ms began = table.now;
    for (int returns = 1; ta_game_phase(table.game) != TA_OVER; returns++) {
        be_away(TA_BLACK, 0);
        if (returns <= 12)
            assert_int_equal(timing().allowance_ms[TA_BLACK],
                             MINUTES(5) - SECONDS(5) * max_int(0, returns - 10));
        wait_ms(timing().grace_ms);
    }
    assert_standing("W+F");
    assert_int_equal(table.now - began, MINUTES(5) + 10 * SECONDS(5));
}

TEST(a_return_beyond_the_thousandth_leaves_no_allowance)
{
    ta_terms terms = terms_with("absolute:100");
    terms.rules.grace_ms = 0; /* or paying for graces would use it up first */
    table_start_midgame(terms);
    for (int returns = 0; returns <= TA_MAX_RETURNS; returns++) {
        assert_int_equal(timing().allowance_ms[TA_BLACK], MINUTES(5) - returns);
        be_away(TA_BLACK, 1);
    }
    assert_int_equal(timing().allowance_ms[TA_BLACK], 0);
}

TEST(a_return_that_says_nothing_new_gives_no_grace)
{
    table_start_midgame(terms_with("absolute:100"));
    come_back(TA_BLACK);
    assert_int_equal(ta_game_event_count(table.game), 2);
}

TEST(with_both_away_the_first_to_run_out_loses)
{
    table_start_midgame(terms_with("absolute:100"));
    drop(TA_WHITE);
    wait_ms(SECONDS(10) + 1);
    drop(TA_BLACK);
    come_back(TA_BLACK);
    assert_int_equal(timing().grace_ms, 0); /* not until both are there */
    drop(TA_BLACK);
    wait_ms(MINUTES(5) - SECONDS(10) - 1);
    assert_standing("B+F");
}

TEST(two_drops_within_ten_seconds_make_no_result_unless_one_comes_back)
{
    for (int comes_back = 0; comes_back < 2; comes_back++) {
        table_start_midgame(terms_with("absolute:100"));
        be_away(TA_WHITE, MINUTES(4));
        drop(TA_WHITE);
        wait_ms(SECONDS(10));
        drop(TA_BLACK);
        wait_ms(MINUTES(2));
        assert_standing("playing");
        if (comes_back)
            come_back(TA_BLACK);
        else
            wait_ms(MINUTES(3));
        assert_standing(comes_back ? "B+F" : "Void");
    }
}

TEST(coming_back_and_dropping_again_is_not_dropping_together)
{
    table_start_midgame(terms_with("absolute:100"));
    drop(TA_WHITE);
    wait_ms(SECONDS(1));
    be_away(TA_BLACK, SECONDS(1));
    wait_ms(SECONDS(1));
    drop(TA_BLACK);
    wait_ms(MINUTES(5));
    assert_standing("B+F");
}

TEST(after_the_stop_an_allowance_that_runs_out_is_no_loss)
{
    table_start_midgame(terms_with("absolute:100"));
    play("pass pass");
    drop(TA_BLACK);
    wait_ms(MINUTES(5) - 1);
    assert_standing("tidying");
    wait_ms(1);
    assert_standing("tidying");
    assert_true(ta_game_party(table.game, TA_BLACK).is_silent);
}

TEST(after_a_restart_the_first_five_minutes_are_free)
{
    table_start_midgame(terms_with("absolute:100"));
    wait_ms(SECONDS(10));
    be_away(TA_WHITE, MINUTES(1));
    table_restart();
    wait_ms(MINUTES(4));
    come_back(TA_BLACK);
    assert_int_equal(timing().allowance_ms[TA_BLACK], MINUTES(5));
    wait_ms(MINUTES(1 + 4) - 1);
    assert_int_equal(clock_of(TA_BLACK).main_ms, SECONDS(90));
    assert_standing("playing");
    wait_ms(1);
    assert_standing("B+F");

    table_start_midgame(terms_with("absolute:100"));
    table_restart();
    wait_ms(MINUTES(10));
    assert_standing("Void");
}

int main(void)
{
    return RUN_ALL(RUN(drops_of_2_00_2_00_and_0_59_are_survived_and_one_second_more_loses),
                   RUN(a_drop_with_one_second_of_byoyomi_left_leaves_one_second_after_the_grace),
                   RUN(a_drop_stops_the_opponents_clock_and_every_countdown),
                   RUN(a_silent_drop_is_dated_back_and_so_is_a_block_that_it_ran_into),
                   RUN(a_silent_drop_is_dated_back_though_the_opponent_has_dropped_since),
                   RUN(a_drop_is_not_dated_back_past_the_opponents_move),
                   RUN(nobody_loses_on_time_in_doubt_and_a_recovery_is_paid_from_the_allowance),
                   RUN(a_drop_does_not_save_a_game_that_was_lost_before_it),
                   RUN(a_move_during_a_stop_or_a_grace_costs_what_the_clock_showed),
                   RUN(after_ten_returns_graces_are_paid_so_dropping_buys_bounded_time),
                   RUN(a_return_beyond_the_thousandth_leaves_no_allowance),
                   RUN(a_return_that_says_nothing_new_gives_no_grace),
                   RUN(with_both_away_the_first_to_run_out_loses),
                   RUN(two_drops_within_ten_seconds_make_no_result_unless_one_comes_back),
                   RUN(coming_back_and_dropping_again_is_not_dropping_together),
                   RUN(after_the_stop_an_allowance_that_runs_out_is_no_loss),
                   RUN(after_a_restart_the_first_five_minutes_are_free));
}
