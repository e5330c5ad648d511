/* The stop, and tidying up on the common board. */
#include "endings.h"

TEST(a_change_cancels_acceptance_and_two_acceptances_end_the_game)
{
    set_up(terms_with_komi(0.5), TWO_DEAD_STONES);
    assert_status(mark(TA_BLACK, "B4"), TA_NOT_STOPPED);
    pass_to_the_stop();
    int moves = ta_game_move_count(table.game);
    assert_ok(ta_game_play(table.game, TA_BLACK, TA_PASS, table.now));
    assert_int_equal(ta_game_move_count(table.game), moves);
    agree(TA_WHITE);
    mark_the_two_dead_stones();
    assert_false(ta_game_has_accepted(table.game, TA_WHITE));
    agree(TA_BLACK);
    assert_ok(mark(TA_WHITE, "B4")); /* which is no change */
    assert_standing("tidying");
    agree(TA_WHITE);
    assert_standing("B+3.5");
    assert_int_equal(decision()->by, TA_DECIDED_BY_PLAYERS);
    assert_false(may_appeal(TA_WHITE));
}

TEST(equal_scores_are_jigo)
{
    stop_at(terms_with_komi(4), TWO_DEAD_STONES);
    mark_the_two_dead_stones();
    both_agree();
    assert_standing("0");
    assert_true(ta_result_is_jigo(ta_game_result(table.game)));
}

TEST(only_stones_that_can_die_are_marked_and_only_their_marker_takes_that_back)
{
    stop_at(terms_with_komi(0.5), TWO_DEAD_STONES);
    assert_status(mark(TA_BLACK, "A1"), TA_NO_STONE);
    assert_status(mark(TA_BLACK, "Z1"), TA_OFF_BOARD);
    EACH_COLOR (color)
        assert_status(mark(color, "D1"), TA_CANNOT_DIE);
    assert_ok(mark(TA_BLACK, "F1"));
    assert_int_equal(ta_game_marked_by(table.game, point_named("H5")), TA_BLACK);
    assert_status(unmark(TA_WHITE, "F2"), TA_NOT_YOUR_MARK);
    assert_ok(unmark(TA_BLACK, "F2"));
    assert_ok(mark(TA_BLACK, "G2")); /* conceded */
    assert_points(&view_of(TA_WHITE)->dead, "G2");
}

TEST(nothing_is_counted_in_a_seki_and_nobody_fills_there)
{
    stop_at(terms_with_komi(0.5), SEKI);
    assert_status(fill(TA_BLACK, "C5"), TA_NOT_FILLABLE);
    both_agree();
    assert_standing("B+3.5");
    assert_int_equal(view_of(TA_NONE)->tally.count.territory[TA_BLACK], 6);
    assert_int_equal(view_of(TA_NONE)->tally.roles[point_named("A5")], TA_ROLE_SEKI_POINT);
}

TEST(a_reinforcement_costs_its_point_whether_or_not_it_is_put_down)
{
    for (int fills = 0; fills < 2; fills++) {
        stop_at(terms_with_komi(-2.5), REINFORCEMENT);
        assert_points(&view_of(TA_NONE)->tally.reinforcements[TA_BLACK], "C3");
        if (fills) {
            assert_ok(fill(TA_WHITE, "E3"));
            assert_status(fill(TA_WHITE, "C3"), TA_NOT_FILLABLE);
            assert_ok(fill(TA_BLACK, "C3"));
        }
        both_agree();
        assert_standing("W+0.5");
        assert_points(&view_of(TA_NONE)->fills[TA_BLACK], fills ? "C3" : "");
    }
}

TEST(a_fill_goes_on_a_dame_or_in_own_territory_and_is_no_move)
{
    stop_at(terms_with_komi(0.5), TWO_DEAD_STONES);
    int moves = ta_game_move_count(table.game);
    mark_the_two_dead_stones();
    assert_status(fill(TA_BLACK, "H1"), TA_NOT_FILLABLE);
    assert_status(fill(TA_BLACK, "D1"), TA_OCCUPIED);
    assert_status(fill(TA_BLACK, "Z1"), TA_OFF_BOARD);
    assert_ok(fill(TA_BLACK, "E1"));
    assert_status(fill(TA_WHITE, "E1"), TA_OCCUPIED);
    assert_status(ta_game_fill(table.game, TA_WHITE, point_named("E1"), false, table.now), TA_NOT_YOUR_FILL);
    assert_ok(fill(TA_BLACK, "C5"));
    assert_true(view_of(TA_NONE)->tally.count.score[TA_BLACK] == 11);
    assert_ok(ta_game_fill(table.game, TA_BLACK, point_named("C5"), false, table.now));
    both_agree();
    assert_standing("B+3.5");
    assert_int_equal(ta_game_move_count(table.game), moves);
    assert_same_stones(ta_game_board(table.game), TWO_DEAD_STONES);
}

TEST(a_fill_that_would_capture_takes_a_resumption)
{
    stop_at(terms_with_komi(0.5), TWO_DEAD_STONES);
    mark_the_two_dead_stones();
    assert_ok(fill(TA_WHITE, "G3"));
    assert_ok(fill(TA_WHITE, "H2"));
    assert_status(fill(TA_WHITE, "G1"), TA_WOULD_CAPTURE);
}

TEST(a_fill_that_turns_out_to_be_in_the_opponents_territory_is_left_out)
{
    stop_delegating_at(terms_with_komi(0.5), TWO_DEAD_STONES);
    assert_ok(fill(TA_WHITE, "C5")); /* while B4 stands, that looks like a dame */
    mark_the_two_dead_stones();
    do_the_work();
    assert_points(&view_of(TA_NONE)->fills[TA_WHITE], "");
    both_agree();
    assert_standing("B+3.5");
}

TEST(nobody_accepts_a_board_unseen)
{
    stop_at(terms_with_komi(0.5), TWO_DEAD_STONES);
    assert_ok(mark(TA_BLACK, "B4"));
    uint32_t seen = view_of(TA_BLACK)->version;
    assert_ok(fill(TA_WHITE, "E1"));
    assert_int_equal(view_of(TA_BLACK)->version, ta_game_event_count(table.game));
    wait_ms(SECONDS(3) - 1);
    assert_int_equal(timing().guard_ms[TA_BLACK], 1);
    assert_status(done(TA_BLACK), TA_TOO_SOON);
    wait_ms(1);
    assert_status(ta_game_accept_version(table.game, TA_BLACK, seen, table.now), TA_BOARD_CHANGED);
    assert_ok(mark(TA_BLACK, "G2")); /* one's own change is no surprise */
    assert_ok(ta_game_accept_version(table.game, TA_BLACK, view_of(TA_BLACK)->version, table.now));
    assert_true(ta_game_has_accepted(table.game, TA_BLACK));
}

TEST(giving_away_a_sure_win_takes_a_second_acceptance_of_the_same_board)
{
    stop_at(terms_with_komi(0.5), TWO_DEAD_STONES);
    assert_ok(mark(TA_WHITE, "G2"));
    agree(TA_BLACK);
    assert_int_equal(table.last.kind, TA_EVENT_WARNING);
    assert_false(ta_game_has_accepted(table.game, TA_BLACK));
    assert_ok(fill(TA_WHITE, "E1"));
    agree(TA_WHITE);
    agree(TA_BLACK);
    assert_int_equal(table.counts[TA_EVENT_WARNING], 2);
    agree(TA_BLACK);
    assert_standing("W+6.5");
    assert_true(may_appeal(TA_BLACK));
    assert_fallback("B+3.5", true);
}

TEST(the_opinion_is_hidden_while_a_rated_game_can_be_resumed)
{
    ta_terms terms = terms_with_komi(0.5);
    stop_at(terms, TWO_DEAD_STONES);
    assert_int_equal(table.counts[TA_EVENT_ADVICE], 1);
    assert_null(ta_game_advice(table.game));
    dispute(TA_WHITE);
    assert_null(ta_game_advice(table.game));
    assert_ok(mark(TA_BLACK, "B4"));
    agree(TA_BLACK);
    assert_points(&ta_game_advice(table.game)->dead, "B4 G2");

    terms.rules.resumptions = 1;
    stop_at(terms, TWO_DEAD_STONES);
    EACH_COLOR (color) {
        assert_null(ta_game_advice(table.game));
        assert_ok(ta_game_resume(table.game, color, table.now));
        pass_to_the_stop();
    }
    assert_non_null(ta_game_advice(table.game));

    terms.rules.rated = false;
    stop_at(terms, TWO_DEAD_STONES);
    assert_non_null(ta_game_advice(table.game));
}

TEST(tidying_takes_three_minutes_and_changes_stretch_it_to_six)
{
    stop_at(terms_with_komi(0.5), TWO_DEAD_STONES);
    assert_ok(mark(TA_BLACK, "B4"));
    wait_ms(MINUTES(3) - SECONDS(1));
    assert_int_equal(timing().scene_ms, SECONDS(1));
    for (int change = 0; change < 10; change++) {
        assert_ok(change % 2 ? mark(TA_BLACK, "B4") : unmark(TA_BLACK, "B4"));
        assert_int_equal(timing().scene_ms, change < 9 ? SECONDS(20) : SECONDS(10));
        wait_ms(change < 9 ? SECONDS(19) : SECONDS(10));
    }
    assert_standing("B+3.5");
}

static ta_status unsettled(ta_color who)
{
    return ta_game_declare_unsettled(table.game, who, table.now);
}

TEST(both_lose_only_if_both_declare_it_of_one_board)
{
    stop_at(terms_with_komi(0.5), TWO_DEAD_STONES);
    assert_ok(unsettled(TA_BLACK));
    mark_the_two_dead_stones();
    assert_ok(unsettled(TA_WHITE));
    agree(TA_WHITE);
    assert_ok(unsettled(TA_BLACK));
    assert_standing("tidying");
    assert_ok(unsettled(TA_WHITE));
    assert_standing("Both lost");
    assert_true(ta_result_is_both_lose(ta_game_result(table.game)));
    assert_true(may_appeal(TA_BLACK));
    assert_fallback("Both lost", true);
    char sgf[4096];
    ta_sgf_write(table.game, &(ta_sgf_info){0}, sgf, sizeof sgf);
    assert_non_null(strstr(sgf, "RE[Void]GC[Both players lost.]"));

    stop_at(terms_with_komi(0.5), TWO_DEAD_STONES);
    assert_ok(unsettled(TA_WHITE));
    dispute(TA_WHITE);
    assert_status(unsettled(TA_BLACK), TA_DISPUTED);
}

TEST(resigning_is_possible_out_of_turn_and_in_the_count)
{
    stop_at(terms_with_komi(0.5), TWO_DEAD_STONES);
    assert_ok(ta_game_resign(table.game, TA_WHITE, table.now));
    assert_standing("B+R");
    assert_status(ta_game_resign(table.game, TA_BLACK, table.now), TA_GAME_OVER);
    assert_true(ta_game_deadline(table.game) == TA_NEVER);
}

TEST(play_stops_for_good_at_the_limit_of_moves)
{
    table_start(terms_with("untimed"));
    ta_game_delegate(table.game);
    uint64_t seed = 1;
    while (ta_game_phase(table.game) == TA_PLAYING) {
        ta_color who = ta_game_turn(table.game);
        ta_status status = TA_OCCUPIED;
        for (int tries = 0; tries < 2000 && status != TA_OK; tries++)
            status = ta_game_play(table.game, who, ta_point_at(draw(&seed, 9), draw(&seed, 9)), table.now);
        if (status != TA_OK)
            play("pass");
    }
    assert_int_equal(ta_game_move_count(table.game), 2000);
    assert_status(ta_game_resume(table.game, TA_BLACK, table.now), TA_NO_RESUMPTIONS);
}

int main(void)
{
    return RUN_ALL(RUN(a_change_cancels_acceptance_and_two_acceptances_end_the_game),
                   RUN(equal_scores_are_jigo),
                   RUN(only_stones_that_can_die_are_marked_and_only_their_marker_takes_that_back),
                   RUN(nothing_is_counted_in_a_seki_and_nobody_fills_there),
                   RUN(a_reinforcement_costs_its_point_whether_or_not_it_is_put_down),
                   RUN(a_fill_goes_on_a_dame_or_in_own_territory_and_is_no_move),
                   RUN(a_fill_that_would_capture_takes_a_resumption),
                   RUN(a_fill_that_turns_out_to_be_in_the_opponents_territory_is_left_out),
                   RUN(nobody_accepts_a_board_unseen),
                   RUN(giving_away_a_sure_win_takes_a_second_acceptance_of_the_same_board),
                   RUN(the_opinion_is_hidden_while_a_rated_game_can_be_resumed),
                   RUN(tidying_takes_three_minutes_and_changes_stretch_it_to_six),
                   RUN(both_lose_only_if_both_declare_it_of_one_board),
                   RUN(resigning_is_possible_out_of_turn_and_in_the_count),
                   RUN(play_stops_for_good_at_the_limit_of_moves));
}
