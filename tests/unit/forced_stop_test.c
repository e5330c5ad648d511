/* Forcing the stop against an opponent who plays on. */
#include "endings.h"

static ta_status force_stop(ta_color who)
{
    return ta_game_force_stop(table.game, who, table.now);
}

static ta_terms terms_with_passes(int passes_to_stop, double komi)
{
    ta_terms terms = terms_with_komi(komi);
    terms.rules.passes_to_stop = passes_to_stop;
    return terms;
}

/* Black has passed twice in a game that is over, and is to move. */
static void stall(void)
{
    set_up(terms_with_passes(2, 0.5), TWO_DEAD_STONES);
    ta_game_delegate(table.game);
    play("E1 E2 pass E3 pass E4");
}

TEST(it_takes_ten_passes_running)
{
    table_start_midgame(terms_with("absolute:100"));
    play("pass A1 A9 A2 pass A3 pass A4 pass A5 pass A6 pass A7 pass B1 pass B2 pass B3 pass B4");
    assert_status(force_stop(TA_BLACK), TA_TOO_FEW_PASSES);
    play("pass");
    assert_true(ta_game_may_force_stop(table.game, TA_BLACK));
    assert_status(force_stop(TA_WHITE), TA_TOO_FEW_PASSES);
}

TEST(it_is_refused_on_an_unfinished_board_until_the_next_move)
{
    table_start(terms_with_passes(2, 6.5));
    play("E5 pass C3 pass");
    for (const char *point = "C7G3G7"; *point; point += 2) {
        assert_status(force_stop(TA_WHITE), TA_NOT_FINISHED);
        assert_int_equal(ta_event_audience(&table.last), TA_WHITE);
        assert_false(ta_game_may_force_stop(table.game, TA_WHITE));
        assert_status(ta_game_dispute(table.game, TA_WHITE, table.now), TA_NOT_STOPPED);
        play((char[]){point[0], point[1], '\0'});
        assert_true(ta_game_may_force_stop(table.game, TA_WHITE));
        play("pass");
    }
    assert_int_equal(table.counts[TA_EVENT_NOT_FINISHED], 3);
}

TEST(nor_is_the_leader_counted_out_while_a_border_is_open)
{
    set_up(terms_with_passes(1, OPEN_BORDER_KOMI), OPEN_BORDER);
    play("B3 pass");
    assert_status(force_stop(TA_WHITE), TA_NOT_FINISHED);
}

TEST(on_a_finished_board_it_is_granted_and_the_opponent_may_resume)
{
    stall();
    wait_ms(SECONDS(4));
    assert_ok(force_stop(TA_BLACK));
    assert_standing("playing");
    do_the_work();
    assert_standing("tidying");
    assert_non_null(strstr(table.record.bytes, " stop who=B "));
    assert_int_equal(clock_of(TA_BLACK).main_ms, SECONDS(96));
    assert_status(force_stop(TA_BLACK), TA_NOT_IN_PLAY);
    assert_ok(ta_game_resume(table.game, TA_WHITE, table.now));
    assert_status(force_stop(TA_BLACK), TA_TOO_FEW_PASSES);
}

static void stall_under_tromp_taylor(const char *moves)
{
    ta_terms terms = terms_with_passes(2, 0.5);
    terms.rule_set = TA_TROMP_TAYLOR;
    set_up(terms, DIAGRAM(". X . X . X O . O", "X X X X . X O O O", ". X . . . X O . O", "X X . . . X O O O",
                          ". X . . . X O . O", "X X . . . X O O O", ". . . . . X O . .", ". . . . . X O . .",
                          ". . . . . X O . ."));
    if (ta_game_turn(table.game) == TA_BLACK)
        play("A3");
    play(moves);
}

TEST(under_tromp_taylor_it_ends_the_game)
{
    stall_under_tromp_taylor("J1 pass J2 pass");
    assert_ok(force_stop(TA_BLACK));
    assert_standing("B+26.5");
    table_restart();
    assert_standing("B+26.5");
}

TEST(but_not_while_dead_stones_change_the_winner)
{
    stall_under_tromp_taylor("D2 pass J2 pass");
    assert_status(force_stop(TA_BLACK), TA_NOT_FINISHED);
}

TEST(the_asker_pays_nothing_for_a_busy_adviser)
{
    table_start(terms_with_passes(1, 6.5));
    ta_game_delegate(table.game);
    play("E5 pass C3");
    assert_ok(force_stop(TA_WHITE));
    ta_game_set_waiting(table.game, true, table.now);
    wait_ms(MINUTES(10));
    assert_int_equal(timing().running, TA_NONE);
    do_the_work();
    assert_int_equal(table.last.kind, TA_EVENT_NOT_FINISHED);
    wait_ms(SECONDS(1));
    assert_int_equal(clock_of(TA_WHITE).main_ms, SECONDS(99));
}

TEST(a_staller_cannot_outrun_the_request_and_the_asker_withdraws_it_by_moving)
{
    stall();
    play("pass");
    assert_ok(force_stop(TA_BLACK));
    ta_work stale;
    assert_true(ta_game_take_work(table.game, &stale));
    play("E5");
    ta_work_run(&stale);
    ta_game_give_work(table.game, &stale, table.now);
    assert_standing("playing");
    do_the_work();
    assert_standing("tidying");

    stall();
    assert_ok(force_stop(TA_BLACK));
    play("E5");
    assert_int_equal(ta_game_stop_asker(table.game), TA_NONE);
    assert_false(ta_game_wants_work(table.game));
}

/* With this komi the winner turns on whether Black closes the border, which White makes no attempt to stop.
 */
TEST(after_twice_the_passes_the_best_count_is_enough)
{
    set_up(terms_with_passes(2, OPEN_BORDER_KOMI), OPEN_BORDER);
    play("B3 H1 pass H3 pass K1");
    assert_status(force_stop(TA_BLACK), TA_NOT_FINISHED);
    play("pass K3 pass H2");
    assert_ok(force_stop(TA_BLACK));
    assert_standing("tidying");
}

TEST(an_adviser_that_fails_grants_it)
{
    stall();
    assert_ok(force_stop(TA_BLACK));
    wait_ms(SECONDS(20) - 1);
    assert_standing("playing");
    wait_ms(1);
    assert_standing("tidying");
}

int main(void)
{
    return RUN_ALL(
        RUN(it_takes_ten_passes_running), RUN(it_is_refused_on_an_unfinished_board_until_the_next_move),
        RUN(nor_is_the_leader_counted_out_while_a_border_is_open),
        RUN(on_a_finished_board_it_is_granted_and_the_opponent_may_resume),
        RUN(under_tromp_taylor_it_ends_the_game), RUN(but_not_while_dead_stones_change_the_winner),
        RUN(the_asker_pays_nothing_for_a_busy_adviser),
        RUN(a_staller_cannot_outrun_the_request_and_the_asker_withdraws_it_by_moving),
        RUN(after_twice_the_passes_the_best_count_is_enough), RUN(an_adviser_that_fails_grants_it));
}
