/* Held stones and pressed buttons. */
#include "testing.h"

static void hold(const char *point)
{
    assert_ok(ta_game_hold(table.game, TA_BLACK, point_named(point), table.now));
}

static void press(ta_color who, ta_button button)
{
    assert_ok(ta_game_press(table.game, who, button, table.now));
}

static void release(void)
{
    assert_ok(ta_game_release(table.game, TA_BLACK, table.now));
}

TEST(a_hold_that_ends_in_a_move_is_free_for_three_seconds)
{
    table_start_midgame(terms_with("absolute:100"));
    wait_ms(1000);
    hold("A1");
    wait_ms(2000);
    assert_int_equal(clock_of(TA_BLACK).main_ms, 99000);
    hold("B1"); /* dragging does not start the three seconds again */
    wait_ms(2000);
    play("B1");
    assert_int_equal(clock_of(TA_BLACK).main_ms, 98000);
}

TEST(a_cancelled_hold_is_charged_in_full_even_if_that_loses)
{
    table_start_midgame(terms_with("absolute:5"));
    hold("A1");
    wait_ms(2500);
    release();
    assert_int_equal(clock_of(TA_BLACK).main_ms, 2500);
    hold("A1");
    wait_ms(2500);
    release();
    assert_standing("W+T");
}

TEST(free_holding_totals_a_minute_except_in_per_move_periods)
{
    for (int is_per_move = 0; is_per_move < 2; is_per_move++) {
        table_start_midgame(terms_with(is_per_move ? "nhk:2/60/10" : "absolute:100"));
        for (int turn = 0; turn < 22; turn++) {
            ta_point point = ta_point_at(turn % 8, turn / 8);
            assert_ok(ta_game_hold(table.game, TA_BLACK, point, table.now));
            wait_ms(3000);
            assert_ok(ta_game_play(table.game, TA_BLACK, point, table.now));
            play("pass");
            if (turn == 10) { /* the total is not forgotten */
                table_restart();
                EACH_COLOR (color)
                    ta_game_return(table.game, color, table.now);
                wait_ms(SECONDS(5));
            }
        }
        assert_int_equal(is_per_move ? clock_of(TA_BLACK).reserves : clock_of(TA_BLACK).main_ms,
                         is_per_move ? 10 : 94000);
    }
}

TEST(the_held_point_is_played_instead_of_losing_on_time)
{
    table_start_midgame(terms_with("byoyomi:0/10/1"));
    wait_ms(9900);
    hold("A1");
    hold("C3");
    assert_status(ta_game_hold(table.game, TA_BLACK, point_named("J9"), table.now), TA_OCCUPIED);
    wait_ms(3099);
    assert_int_equal(ta_game_move_count(table.game), 2);
    wait_ms(1);
    assert_int_equal(table.last.point, point_named("C3"));
    assert_int_equal(clock_of(TA_BLACK).period_ms, SECONDS(10));
    assert_standing("playing");
}

TEST(a_hold_does_not_say_where_and_is_no_part_of_the_record)
{
    table_start_midgame(terms_with("absolute:100"));
    hold("A1");
    assert_int_equal(table.last.kind, TA_EVENT_HAND);
    assert_int_equal(table.last.point, TA_NO_POINT);
    assert_int_equal(table.last.number, 0);
    assert_status(ta_game_hold(table.game, TA_WHITE, point_named("B1"), table.now), TA_NOT_YOUR_TURN);
}

TEST(a_confirmed_button_is_timed_at_the_press)
{
    table_start_midgame(terms_with("absolute:5"));
    wait_ms(4000);
    press(TA_BLACK, TA_BUTTON_PASS);
    wait_ms(9999);
    play("pass");
    assert_int_equal(clock_of(TA_BLACK).main_ms, 1000);
}

TEST(a_button_that_is_cancelled_or_lapses_is_charged)
{
    table_start_midgame(terms_with("absolute:25"));
    press(TA_BLACK, TA_BUTTON_PASS);
    wait_ms(4000);
    release();
    assert_int_equal(clock_of(TA_BLACK).main_ms, 21000);
    press(TA_BLACK, TA_BUTTON_RESIGN);
    wait_ms(10000);
    assert_int_equal(clock_of(TA_BLACK).main_ms, 11000);
    wait_ms(10000);
    press(TA_BLACK, TA_BUTTON_PASS);
    wait_ms(9999);
    assert_standing("playing");
    wait_ms(1);
    assert_standing("W+T");
}

TEST(doing_something_else_than_was_announced_is_a_cancel)
{
    table_start_midgame(terms_with("absolute:10"));
    press(TA_BLACK, TA_BUTTON_RESIGN);
    wait_ms(4000);
    play("pass E5");
    hold("A1");
    wait_ms(2000);
    play("pass E6");
    assert_int_equal(clock_of(TA_BLACK).main_ms, 4000);
    press(TA_BLACK, TA_BUTTON_PASS);
    wait_ms(5000);
    assert_status(ta_game_play(table.game, TA_BLACK, point_named("A1"), table.now), TA_GAME_OVER);
}

TEST(a_button_stops_only_the_pressers_running_clock_and_excludes_a_hold)
{
    table_start_midgame(terms_with("absolute:100"));
    assert_status(ta_game_press(table.game, TA_WHITE, TA_BUTTON_PASS, table.now), TA_NOT_YOUR_TURN);
    press(TA_WHITE, TA_BUTTON_RESIGN);
    wait_ms(2000);
    assert_int_equal(clock_of(TA_BLACK).main_ms, 98000);
    hold("A1");
    assert_status(ta_game_press(table.game, TA_BLACK, TA_BUTTON_PASS, table.now), TA_HAND_BUSY);
    play("A1");
    assert_status(ta_game_hold(table.game, TA_WHITE, point_named("B1"), table.now), TA_HAND_BUSY);
    wait_ms(7999);
    assert_int_equal(clock_of(TA_WHITE).main_ms, 100000);
    wait_ms(1);
    assert_int_equal(clock_of(TA_WHITE).main_ms, 92000);
}

TEST(a_drop_cancels_either_and_the_charge_leaves_a_second)
{
    table_start_midgame(terms_with("absolute:100"));
    hold("A1");
    wait_ms(2000);
    ta_game_drop(table.game, TA_BLACK, table.now, table.now);
    assert_int_equal(clock_of(TA_BLACK).main_ms, 98000);

    table_start_midgame(terms_with("absolute:5"));
    press(TA_BLACK, TA_BUTTON_PASS);
    wait_ms(9000);
    ta_game_drop(table.game, TA_BLACK, table.now, table.now);
    assert_int_equal(clock_of(TA_BLACK).main_ms, 1000);
    assert_int_equal(timing().button_ms[TA_BLACK], 0);
    ta_game_return(table.game, TA_BLACK, table.now);
    wait_ms(SECONDS(5) + 999);
    assert_standing("playing");
}

int main(void)
{
    return RUN_ALL(RUN(a_hold_that_ends_in_a_move_is_free_for_three_seconds),
                   RUN(a_cancelled_hold_is_charged_in_full_even_if_that_loses),
                   RUN(free_holding_totals_a_minute_except_in_per_move_periods),
                   RUN(the_held_point_is_played_instead_of_losing_on_time),
                   RUN(a_hold_does_not_say_where_and_is_no_part_of_the_record),
                   RUN(a_confirmed_button_is_timed_at_the_press),
                   RUN(a_button_that_is_cancelled_or_lapses_is_charged),
                   RUN(doing_something_else_than_was_announced_is_a_cancel),
                   RUN(a_button_stops_only_the_pressers_running_clock_and_excludes_a_hold),
                   RUN(a_drop_cancels_either_and_the_charge_leaves_a_second));
}
