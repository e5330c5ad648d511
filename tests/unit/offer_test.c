/* Undo, adjournment, handicap, komi and gifts of time. */
#include <math.h>

#include "testing.h"

static ta_status offer(ta_color who, ta_offer kind)
{
    return ta_game_offer(table.game, who, kind, 0, table.now);
}

static ta_status offer_komi(ta_color who, double komi)
{
    return ta_game_offer(table.game, who, TA_OFFER_KOMI, komi, table.now);
}

TEST(an_undo_restores_prisoners_the_ko_and_the_period)
{
    table_start(terms_with("byoyomi:10/30/2"));
    assert_status(offer(TA_BLACK, TA_OFFER_UNDO), TA_NOTHING_TO_UNDO);
    play("A2 B2 B1 C1 J9 A1");
    ta_board before = *ta_game_board(table.game);
    wait_ms(SECONDS(45));
    play("E5");
    wait_ms(SECONDS(3));
    assert_ok(offer(TA_BLACK, TA_OFFER_UNDO));
    assert_ok(offer(TA_WHITE, TA_OFFER_UNDO));
    assert_same_stones(ta_game_board(table.game), before);
    assert_int_equal(ta_game_board(table.game)->prisoners[TA_WHITE], 1);
    assert_status(ta_game_play(table.game, TA_BLACK, point_named("B1"), table.now), TA_KO);
    EACH_COLOR (color) {
        assert_int_equal(clock_of(color).main_ms, SECONDS(10));
        assert_int_equal(clock_of(color).reserves, 1);
    }
}

TEST(an_offer_is_one_a_turn_stops_no_clock_and_lapses)
{
    table_start_midgame(terms_with("absolute:100"));
    assert_ok(offer(TA_WHITE, TA_OFFER_UNDO));
    assert_status(offer(TA_WHITE, TA_OFFER_UNDO), TA_ALREADY_OFFERED);
    assert_status(offer(TA_BLACK, TA_OFFER_ADJOURN), TA_OFFER_PENDING);
    assert_status(ta_game_refuse(table.game, TA_WHITE, TA_OFFER_UNDO, table.now), TA_NO_OFFER);
    wait_ms(SECONDS(30));
    assert_int_equal(table.last.kind, TA_EVENT_REFUSAL);
    assert_int_equal(clock_of(TA_BLACK).main_ms, SECONDS(70));
    assert_status(offer(TA_WHITE, TA_OFFER_ADJOURN), TA_ALREADY_OFFERED);
}

TEST(a_move_ends_an_offer_to_undo_so_that_no_other_move_is_taken_back)
{
    table_start_midgame(terms_with("absolute:100"));
    assert_ok(offer(TA_WHITE, TA_OFFER_UNDO));
    play("E5");
    assert_ok(offer(TA_BLACK, TA_OFFER_UNDO));
    assert_int_equal(ta_game_move_count(table.game), 3);
}

TEST(an_adjourned_game_keeps_its_clocks_and_goes_on_after_a_grace)
{
    table_start_midgame(terms_with("absolute:100"));
    assert_ok(offer(TA_BLACK, TA_OFFER_ADJOURN));
    wait_ms(SECONDS(10));
    assert_ok(offer(TA_WHITE, TA_OFFER_ADJOURN));
    ta_game_drop(table.game, TA_BLACK, table.now, table.now);
    wait_ms(DAYS(29));
    assert_status(ta_game_play(table.game, TA_BLACK, point_named("E5"), table.now), TA_NOT_IN_PLAY);
    assert_ok(ta_game_reconvene(table.game, table.now));
    wait_ms(SECONDS(5 + 1));
    assert_int_equal(clock_of(TA_BLACK).main_ms, SECONDS(89));
    assert_int_equal(timing().allowance_ms[TA_BLACK], MINUTES(5));
}

TEST(an_adjourned_game_has_no_result_after_thirty_days_of_the_hosts_time)
{
    table_start_midgame(terms_with("absolute:100"));
    EACH_COLOR (color)
        assert_ok(offer(color, TA_OFFER_ADJOURN));
    wait_ms(DAYS(20));
    ta_game_suspend(table.game, table.now);
    table_restart();
    wait_ms(DAYS(10) - 1);
    assert_standing("adjourned");
    wait_ms(1);
    assert_standing("Void");
}

TEST(komi_changes_when_both_name_the_same_before_play)
{
    table_start(terms_with("absolute:100"));
    assert_ok(offer_komi(TA_BLACK, 0));
    assert_ok(offer_komi(TA_WHITE, -315));
    assert_true(ta_game_terms(table.game)->komi == 6.5);
    assert_status(offer_komi(TA_BLACK, 0.25), TA_BAD_KOMI);
    assert_status(offer_komi(TA_BLACK, NAN), TA_BAD_KOMI);
    assert_ok(offer_komi(TA_BLACK, -315));
    assert_true(ta_game_terms(table.game)->komi == -315);
    play("E5");
    assert_status(offer_komi(TA_WHITE, 1), TA_PLAY_HAS_BEGUN);
}

TEST(a_handicap_is_set_once_and_then_white_moves_first)
{
    table_start(terms_with("absolute:100"));
    assert_status(ta_game_set_handicap(table.game, TA_BLACK, 10, table.now), TA_BAD_HANDICAP);
    assert_ok(ta_game_set_handicap(table.game, TA_BLACK, 4, table.now));
    assert_ok(ta_game_set_handicap(table.game, TA_BLACK, 4, table.now));
    assert_status(ta_game_set_handicap(table.game, TA_BLACK, 5, table.now), TA_PLAY_HAS_BEGUN);
    assert_int_equal(ta_game_turn(table.game), TA_WHITE);
    assert_int_equal(table.counts[TA_EVENT_HANDICAP], 1);
    assert_true(ta_game_terms(table.game)->komi == 0.5);
}

TEST(a_gift_of_time_comes_first_and_brings_back_no_block)
{
    table_start_midgame(terms_with("nhk:30/60/2"));
    wait_ms(SECONDS(40));
    assert_status(ta_game_give_time(table.game, TA_WHITE, DAYS(8), table.now), TA_BAD_TIME);
    assert_ok(ta_game_give_time(table.game, TA_WHITE, MINUTES(1), table.now));
    assert_int_equal(clock_of(TA_BLACK).reserves, 1);
    wait_ms(SECONDS(60 + 50 + 60) - 1);
    assert_standing("playing");
    wait_ms(1);
    assert_standing("W+T");
}

TEST(a_penalty_takes_time_as_thinking_does_but_never_all_of_it)
{
    table_start_midgame(terms_with("nhk:30/60/2"));
    wait_ms(SECONDS(10));
    assert_status(ta_game_rule_time(table.game, TA_BLACK, -SECONDS(140), table.now), TA_BAD_TIME);
    assert_ok(ta_game_rule_time(table.game, TA_BLACK, -SECONDS(100), table.now));
    assert_int_equal(clock_of(TA_BLACK).reserves, 0);
    wait_ms(SECONDS(40) - 1);
    assert_standing("playing");
    wait_ms(1);
    assert_standing("W+T");
    table_restart();
    assert_standing("W+T");
}

static void undo_the_last_move(void)
{
    EACH_COLOR (color)
        assert_ok(offer(color, TA_OFFER_UNDO));
}

TEST(an_undo_takes_back_neither_a_gift_nor_a_penalty)
{
    table_start_midgame(terms_with("absolute:100"));
    wait_ms(SECONDS(10));
    play("E5 C3 G7");
    assert_ok(ta_game_give_time(table.game, TA_WHITE, SECONDS(60), table.now));
    assert_ok(ta_game_rule_time(table.game, TA_WHITE, -SECONDS(30), table.now));
    undo_the_last_move();
    assert_int_equal(clock_of(TA_BLACK).main_ms, SECONDS(90 + 60));
    table_restart();
    EACH_COLOR (color)
        ta_game_return(table.game, color, table.now);
    undo_the_last_move();
    undo_the_last_move();
    assert_int_equal(clock_of(TA_BLACK).main_ms, SECONDS(100 + 60));
    assert_int_equal(clock_of(TA_WHITE).main_ms, SECONDS(100 - 30));
}

TEST(nor_does_it_take_a_clock_past_either_end)
{
    table_start(terms_with("fischer:10/60"));
    play("E5");
    assert_ok(ta_game_rule_time(table.game, TA_BLACK, -SECONDS(30), table.now));
    undo_the_last_move();
    assert_int_equal(clock_of(TA_BLACK).main_ms, SECONDS(1));

    table_start(terms_with("absolute:604800"));
    wait_ms(SECONDS(10));
    play("E5");
    assert_ok(ta_game_give_time(table.game, TA_WHITE, SECONDS(10), table.now));
    undo_the_last_move();
    assert_int_equal(clock_of(TA_BLACK).main_ms, DAYS(7));
}

TEST(requests_are_limited)
{
    table_start_midgame(terms_with("absolute:100"));
    for (int i = 0; i < TA_MAX_REQUESTS; i++)
        assert_ok(ta_game_give_time(table.game, TA_WHITE, 1, table.now));
    assert_status(offer(TA_WHITE, TA_OFFER_UNDO), TA_TOO_MANY_REQUESTS);
    assert_ok(offer(TA_BLACK, TA_OFFER_UNDO));
}

int main(void)
{
    return RUN_ALL(RUN(an_undo_restores_prisoners_the_ko_and_the_period),
                   RUN(an_offer_is_one_a_turn_stops_no_clock_and_lapses),
                   RUN(a_move_ends_an_offer_to_undo_so_that_no_other_move_is_taken_back),
                   RUN(an_adjourned_game_keeps_its_clocks_and_goes_on_after_a_grace),
                   RUN(an_adjourned_game_has_no_result_after_thirty_days_of_the_hosts_time),
                   RUN(komi_changes_when_both_name_the_same_before_play),
                   RUN(a_handicap_is_set_once_and_then_white_moves_first),
                   RUN(a_gift_of_time_comes_first_and_brings_back_no_block),
                   RUN(a_penalty_takes_time_as_thinking_does_but_never_all_of_it),
                   RUN(an_undo_takes_back_neither_a_gift_nor_a_penalty),
                   RUN(nor_does_it_take_a_clock_past_either_end), RUN(requests_are_limited));
}
