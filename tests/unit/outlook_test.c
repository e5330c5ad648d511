/* What the adviser makes of open borders and of thrown stones, and how the players are told. */
#include "endings.h"

static const ta_warning *warning_of(ta_color who)
{
    static ta_warning warning;
    assert_true(ta_game_warning(table.game, who, &warning));
    return &warning;
}

TEST(a_leader_who_accepts_an_open_border_is_warned_of_the_gap_and_may_appeal)
{
    stop_at(terms_with_komi(OPEN_BORDER_KOMI), OPEN_BORDER);
    assert_ok(mark(TA_WHITE, "J2"));
    agree(TA_WHITE);
    agree(TA_BLACK);
    assert_points(&warning_of(TA_BLACK)->gaps, "F3 F2");
    assert_false(ta_game_warning(table.game, TA_WHITE, &(ta_warning){0}));
    agree(TA_BLACK);
    assert_standing("W+6.5");
    assert_true(may_appeal(TA_BLACK));
    assert_fallback("B+1.5", true);
}

TEST(so_may_a_loser_whom_the_adviser_does_not_favour_while_a_border_is_open)
{
    stop_at(terms_with_komi(0.5), OPEN_BORDER);
    assert_ok(mark(TA_WHITE, "J2"));
    both_agree();
    assert_standing("W+10.5");
    assert_true(may_appeal(TA_BLACK));
    assert_fallback("W+10.5", true);
}

TEST(a_border_that_decides_the_game_is_held_and_closed_if_nobody_rules)
{
    stop_at(terms_with_komi(OPEN_BORDER_KOMI), OPEN_BORDER);
    dispute(TA_WHITE);
    wait_ms(MINUTES(2));
    assert_standing("?");
    assert_int_equal(decision()->by, TA_LEFT_TO_PANEL);
    assert_points(&decision()->gaps, "F3 F2");
    assert_fallback("B+1.5", true);

    const ta_review *made = review();
    assert_ok(ta_game_close_case(table.game, &made->fallback, &made->tally[TA_NONE]));
    table_restart();
    assert_int_equal(view_of(TA_NONE)->tally.count.territory[TA_BLACK], 10);
}

/* With stones at D3 and E3, Black has 18 and White 5. The count by itself gives way at E2. */
TEST(the_best_count_closes_a_border_where_its_owner_would)
{
    stop_at(terms_with_komi(12.5), DIAGRAM(". O . O . O . O .", /**/
                                           "O O O O O O O O O", /**/
                                           "X X X O O O X X X", /**/
                                           ". . X . . X X . .", /**/
                                           ". . X . . . X . .", /**/
                                           ". . . X . X . . ."));
    dispute(TA_WHITE);
    wait_ms(MINUTES(2));
    assert_standing("?");
    assert_fallback("B+0.5", true);
}

TEST(a_border_that_does_not_gives_the_smallest_margin)
{
    static const struct {
        double komi;
        const char *result;
    } cases[] = {{-20.5, "B+10.5"}, {0.5, "W+2.5"}};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        stop_at(terms_with_komi(cases[i].komi), OPEN_BORDER);
        wait_ms(MINUTES(3));
        assert_standing(cases[i].result);
    }
}

TEST(the_adviser_decides_no_game_that_has_hardly_begun_and_objects_to_no_agreement_on_one)
{
    table_start(terms_with_komi(6.5));
    play("E5 pass pass");
    dispute(TA_WHITE);
    wait_ms(MINUTES(2));
    assert_standing("?");
    assert_true(decision()->is_unfinished);

    table_start(terms_with_komi(6.5));
    play("E5 C3 pass pass");
    assert_ok(mark(TA_BLACK, "C3"));
    both_agree();
    assert_standing("B+74.5");
    assert_false(may_appeal(TA_WHITE));
}

/* Black's territory is large enough for three stones in it to look lively. Black wins by 8.5. */
#define WIDE_TERRITORY                                                                                       \
    DIAGRAM(". . . . . X O . .", /**/                                                                        \
            ". . . . . X O O O", /**/                                                                        \
            ". . . . . X O . .", /**/                                                                        \
            ". . . . . X O O O", /**/                                                                        \
            "X X X X X X O . .", /**/                                                                        \
            ". X . X . X O O O", /**/                                                                        \
            "X X X X X X O . .")

static void throw_stones(const char *moves)
{
    set_up(terms_with_komi(6.5), WIDE_TERRITORY);
    pass_to_the_stop();
    assert_ok(ta_game_resume(table.game, TA_WHITE, table.now));
    play(moves);
    pass_to_the_stop();
    dispute(TA_WHITE);
    agree(TA_WHITE);
    wait_ms(MINUTES(3));
}

TEST(stones_thrown_in_while_the_owner_passed_are_dead_unless_they_show_that_they_live)
{
    throw_stones("pass B6 pass C6 pass D6");
    assert_standing("B+11.5");
    assert_points(&decision()->dead, "B6 C6 D6");
    assert_true(may_appeal(TA_WHITE));
    table_restart();
    assert_fallback("B+11.5", true);

    throw_stones("pass A6 pass B6 pass C6 pass D6 pass B7 pass D7");
    assert_int_equal(ta_game_result(table.game)->winner, TA_WHITE);
}

TEST(a_warning_names_the_stones)
{
    stop_at(terms_with_komi(6.5), TWO_DEAD_STONES);
    assert_ok(mark(TA_BLACK, "F1"));
    agree(TA_WHITE);
    assert_points(&warning_of(TA_WHITE)->alive, "F5 H5 F4 G4 H4 F3 F2 F1");
    assert_points(&warning_of(TA_WHITE)->dead, "G2");
    assert_points(&warning_of(TA_WHITE)->gaps, "");
}

TEST(the_warning_does_not_need_a_sure_adviser)
{
    stop_delegating_at(terms_with_komi(6.5), TWO_DEAD_STONES);
    assert_ok(mark(TA_BLACK, "B4"));
    do_the_work_unsure_of("G2");
    agree(TA_WHITE);
    assert_points(&warning_of(TA_WHITE)->dead, "G2");
}

int main(void)
{
    return RUN_ALL(RUN(a_leader_who_accepts_an_open_border_is_warned_of_the_gap_and_may_appeal),
                   RUN(so_may_a_loser_whom_the_adviser_does_not_favour_while_a_border_is_open),
                   RUN(a_border_that_decides_the_game_is_held_and_closed_if_nobody_rules),
                   RUN(the_best_count_closes_a_border_where_its_owner_would),
                   RUN(a_border_that_does_not_gives_the_smallest_margin),
                   RUN(the_adviser_decides_no_game_that_has_hardly_begun_and_objects_to_no_agreement_on_one),
                   RUN(stones_thrown_in_while_the_owner_passed_are_dead_unless_they_show_that_they_live),
                   RUN(a_warning_names_the_stones), RUN(the_warning_does_not_need_a_sure_adviser));
}
