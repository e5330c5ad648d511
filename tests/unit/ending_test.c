/* From the stop to the result. */
#include "testing.h"

static ta_status mark(ta_color who, const char *point, bool dead)
{
    return ta_game_mark(table.game, who, point_named(point), dead, table.now);
}

static void accept_count(ta_color who)
{
    assert_ok(ta_game_accept(table.game, who, table.now));
}

/* Black has J9 and E5, and White J1 and J2. */
static void stop_with_komi(double komi)
{
    ta_terms terms = terms_with("absolute:100");
    terms.komi = komi;
    table_start_midgame(terms);
    play("E5 J2 pass");
    assert_status(mark(TA_BLACK, "J1", true), TA_NOT_STOPPED);
    play("pass");
    assert_standing("tidying");
}

TEST(a_change_cancels_acceptance_and_two_acceptances_end_the_game)
{
    stop_with_komi(6.5);
    assert_ok(ta_game_play(table.game, TA_BLACK, TA_PASS, table.now));
    assert_int_equal(ta_game_move_count(table.game), 6);
    accept_count(TA_WHITE);
    assert_ok(mark(TA_BLACK, "J1", true));
    assert_int_equal(ta_game_marked_by(table.game, point_named("J2")), TA_BLACK);
    accept_count(TA_BLACK);
    assert_ok(mark(TA_WHITE, "J2", true)); /* which is no change */
    assert_standing("tidying");
    accept_count(TA_WHITE);
    assert_standing("B+74.5");
}

TEST(equal_scores_are_jigo)
{
    stop_with_komi(81);
    assert_ok(mark(TA_WHITE, "J1", true));
    EACH_COLOR (color)
        accept_count(color);
    assert_standing("0");
}

TEST(only_stones_are_marked_and_only_their_marker_takes_that_back)
{
    stop_with_komi(6.5);
    assert_status(mark(TA_BLACK, "A1", true), TA_NO_STONE);
    assert_status(mark(TA_BLACK, "Z1", true), TA_OFF_BOARD);
    assert_ok(mark(TA_BLACK, "J1", true));
    assert_status(mark(TA_WHITE, "J2", false), TA_NOT_YOUR_MARK);
    assert_ok(mark(TA_BLACK, "J2", false));
    assert_int_equal(ta_game_marked_by(table.game, point_named("J1")), TA_NONE);
}

TEST(tidying_takes_three_minutes_and_changes_stretch_it_to_six)
{
    stop_with_komi(6.5);
    assert_ok(mark(TA_BLACK, "J1", true));
    wait_ms(MINUTES(3) - SECONDS(1));
    assert_int_equal(timing().scene_ms, SECONDS(1));
    for (int change = 0; change < 10; change++) {
        assert_ok(mark(TA_BLACK, "J1", change % 2));
        assert_int_equal(timing().scene_ms, change < 9 ? SECONDS(20) : SECONDS(10));
        wait_ms(change < 9 ? SECONDS(19) : SECONDS(10));
    }
    assert_standing("Void");
}

TEST(at_a_lapse_the_count_stands_only_against_a_player_who_accepted_it)
{
    EACH_COLOR (accepter) {
        stop_with_komi(6.5);
        assert_ok(mark(TA_BLACK, "J1", true));
        accept_count(accepter);
        wait_ms(MINUTES(3));
        assert_standing(accepter == TA_WHITE ? "B+74.5" : "Void");
    }
}

TEST(resigning_is_possible_out_of_turn_and_in_the_count)
{
    stop_with_komi(6.5);
    assert_ok(ta_game_resign(table.game, TA_WHITE, table.now));
    assert_standing("B+R");
    assert_status(ta_game_resign(table.game, TA_BLACK, table.now), TA_GAME_OVER);
    assert_true(ta_game_deadline(table.game) == TA_NEVER);
}

TEST(play_stops_at_the_limit_of_moves)
{
    table_start(terms_with("untimed"));
    uint64_t seed = 1;
    while (ta_game_phase(table.game) == TA_PLAYING) {
        ta_color who = ta_game_turn(table.game);
        ta_status status = TA_OCCUPIED;
        for (int tries = 0; tries < 2000 && status != TA_OK; tries++)
            status = ta_game_play(table.game, who, ta_point_at(draw(&seed, 9), draw(&seed, 9)), table.now);
        if (status != TA_OK)
            play("pass");
    }
    assert_int_equal(ta_game_move_count(table.game), TA_MAX_MOVES);
}

int main(void)
{
    return RUN_ALL(
        RUN(a_change_cancels_acceptance_and_two_acceptances_end_the_game), RUN(equal_scores_are_jigo),
        RUN(only_stones_are_marked_and_only_their_marker_takes_that_back),
        RUN(tidying_takes_three_minutes_and_changes_stretch_it_to_six),
        RUN(at_a_lapse_the_count_stands_only_against_a_player_who_accepted_it),
        RUN(resigning_is_possible_out_of_turn_and_in_the_count), RUN(play_stops_at_the_limit_of_moves));
}
