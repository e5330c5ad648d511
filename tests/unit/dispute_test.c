/* Proposals, silence, and the cases that come of them. With komi 6.5, White wins TWO_DEAD_STONES by 2.5. */
#include "endings.h"

/* Black, who has lost, claims White's whole group. */
static void quarrel(void)
{
    mark_the_two_dead_stones();
    assert_ok(mark(TA_BLACK, "F1"));
    dispute(TA_WHITE);
    both_agree();
}

TEST(a_proposal_is_hidden_until_the_end)
{
    stop_at(terms_with_komi(6.5), TWO_DEAD_STONES);
    assert_ok(mark(TA_BLACK, "B4"));
    assert_ok(fill(TA_BLACK, "E1"));
    agree(TA_BLACK);
    dispute(TA_WHITE);
    assert_scene("proposals");
    assert_int_equal(timing().scene_ms, MINUTES(2));
    assert_false(ta_game_has_accepted(table.game, TA_BLACK));
    assert_status(fill(TA_BLACK, "E2"), TA_DISPUTED);

    assert_ok(mark(TA_WHITE, "B4"));
    assert_ok(mark(TA_WHITE, "G2"));
    assert_int_equal(ta_event_audience(&table.last), TA_WHITE);
    assert_points(&view_of(TA_WHITE)->dead, "B4 G2");
    assert_points(&view_of(TA_WHITE)->fills[TA_BLACK], "");
    assert_true(view_of(TA_WHITE)->is_counted);
    assert_true(view_of(TA_WHITE)->tally.count.score[TA_WHITE] == 14.5);
    assert_points(&view_of(TA_BLACK)->dead, "B4");
    assert_points(&view_of(TA_NONE)->dead, "B4");
    ta_points dead;
    assert_false(ta_game_proposal(table.game, TA_WHITE, &dead));
    agree(TA_WHITE);
    assert_status(unmark(TA_WHITE, "G2"), TA_PROPOSAL_MADE);
    agree(TA_BLACK);
    assert_true(ta_game_proposal(table.game, TA_BLACK, &dead));
    assert_points(&dead, "B4");
    assert_points(&view_of(TA_BLACK)->dead, "B4 G2");
}

TEST(a_proposal_starts_from_own_marks_accepted_ones_and_concessions)
{
    stop_at(terms_with_komi(6.5), TWO_DEAD_STONES);
    assert_ok(mark(TA_BLACK, "G2"));
    assert_ok(mark(TA_BLACK, "B4"));
    agree(TA_WHITE);
    assert_ok(mark(TA_BLACK, "F1"));
    assert_ok(unmark(TA_BLACK, "G2"));
    agree(TA_WHITE); /* which is warned of, and so accepts nothing */
    dispute(TA_BLACK);
    assert_points(&view_of(TA_WHITE)->dead, "G2");
    assert_points(&view_of(TA_BLACK)->dead, "F5 H5 B4 F4 G4 H4 F3 F2 F1");

    stop_at(terms_with_komi(6.5), TWO_DEAD_STONES);
    mark_the_two_dead_stones();
    agree(TA_WHITE);
    assert_ok(mark(TA_BLACK, "F1"));
    dispute(TA_BLACK);
    assert_points(&view_of(TA_WHITE)->dead, "B4 G2");
}

/* White has lost by 3.5. Black accepts that G2 and White's group are dead, and that B4 is not, which wins. */
TEST(a_concession_of_living_stones_is_no_bait)
{
    stop_at(terms_with_komi(0.5), TWO_DEAD_STONES);
    assert_ok(mark(TA_WHITE, "F1"));
    assert_ok(mark(TA_WHITE, "G2"));
    agree(TA_BLACK);
    dispute(TA_WHITE);
    assert_ok(unmark(TA_WHITE, "F1"));
    both_agree();
    assert_int_equal(table.last.kind, TA_EVENT_WARNING);
    assert_int_equal(ta_game_party(table.game, TA_BLACK).resumptions_left, 0);
    wait_ms(MINUTES(2));
    assert_standing("B+3.5");
}

/* Black wins by 16.5, and on their own board even without B2. But with B2 alive, the corner is anybody's. */
TEST(an_overlooked_stone_that_would_hold_the_game_is_warned_of_and_then_named)
{
    stop_at(terms_with_komi(6.5), DIAGRAM(". . . . . X O O .", /**/
                                          ". . . . . X O . .", /**/
                                          ". . . . . X O . .", /**/
                                          ". . . . . X O . .", /**/
                                          "X X X X X X O . X", /**/
                                          ". . . . . X O . .", /**/
                                          ". . . . . X O . .", /**/
                                          ". O . . . X O . .", /**/
                                          ". . . . . X O . ."));
    dispute(TA_WHITE);
    assert_ok(mark(TA_WHITE, "J5"));
    both_agree();
    ta_warning warning;
    assert_true(ta_game_warning(table.game, TA_BLACK, &warning));
    assert_points(&warning.dead, "B2");
    agree(TA_BLACK);
    assert_standing("?");
    assert_points(&decision()->undecided, "B2");
    assert_fallback("B+16.5", true);
}

TEST(the_adviser_settles_what_it_is_sure_of_and_the_overruled_loser_may_appeal)
{
    stop_at(terms_with_komi(6.5), TWO_DEAD_STONES);
    quarrel();
    assert_standing("W+2.5");
    assert_true(may_appeal(TA_BLACK));
    assert_false(may_appeal(TA_WHITE));
    assert_fallback("W+2.5", true);
    table_restart();
    assert_int_equal(decision()->by, TA_DECIDED_BY_ADVISER);
    assert_points(&decision()->dead, "B4 G2");
    assert_points(&decision()->alive, "F5 H5 F4 G4 H4 F3 F2 F1");
}

TEST(a_loser_who_disputed_may_appeal_and_one_who_accepted_the_true_count_has_no_case)
{
    stop_at(terms_with_komi(6.5), TWO_DEAD_STONES);
    mark_the_two_dead_stones();
    agree(TA_BLACK);
    dispute(TA_BLACK);
    both_agree();
    assert_standing("W+2.5");
    assert_true(may_appeal(TA_BLACK));

    stop_at(terms_with_komi(6.5), TWO_DEAD_STONES);
    mark_the_two_dead_stones();
    agree(TA_BLACK);
    wait_ms(MINUTES(3));
    assert_standing("W+2.5");
    assert_false(may_appeal(TA_BLACK));
    assert_false(may_appeal(TA_WHITE));
    ta_result ruled = ta_ruling_result(TA_RULING_BLACK);
    assert_status(ta_game_close_case(table.game, &ruled, NULL), TA_NO_CASE);
}

/* If G2 lived, White would be in seki with it, and have none of the 8 points. */
TEST(a_win_however_the_unsure_groups_fall_is_by_the_smallest_margin_and_anything_else_is_held)
{
    static const struct {
        double komi;
        const char *result;
    } cases[] = {{20.5, "W+8.5"}, {0.5, "B+3.5"}, {6.5, "?"}, {4, "?"}};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        stop_delegating_at(terms_with_komi(cases[i].komi), TWO_DEAD_STONES);
        assert_ok(mark(TA_BLACK, "B4"));
        dispute(TA_WHITE);
        assert_ok(mark(TA_WHITE, "B4"));
        assert_ok(mark(TA_WHITE, "G2"));
        both_agree();
        do_the_work_unsure_of("G2");
        assert_standing(cases[i].result);
        assert_points(&decision()->undecided, "G2");
        if (cases[i].komi == 6.5)
            assert_fallback("W+2.5", true);
    }
}

/* At worst for White, Black takes three stones and has 11, and White has two eyes and the komi. */
TEST(many_groups_in_question_are_still_weighed)
{
    for (int komi = 0; komi <= 50; komi += 50) {
        ta_terms terms = terms_with_komi(komi);
        terms.rules.adviser_rules = false;
        stop_at(terms, DIAGRAM("O . X O . X O . X . X .", /**/
                               "X X X X X X X X X X X X", /**/
                               "O O O O O O O O O O O O", /**/
                               "X . O X . O X . O . O ."));
        dispute(TA_BLACK);
        for (const char *column = "ADG"; *column; column++) {
            assert_ok(mark(TA_BLACK, (char[]){*column, '4', '\0'}));
            assert_ok(mark(TA_WHITE, (char[]){*column, '1', '\0'}));
        }
        both_agree();
        assert_standing(komi ? "W+41" : "?");
    }
}

TEST(a_room_may_send_every_real_disagreement_to_the_panel)
{
    ta_terms terms = terms_with_komi(6.5);
    terms.rules.adviser_rules = false;
    stop_at(terms, TWO_DEAD_STONES);
    quarrel();
    assert_standing("?");
    assert_int_equal(ta_game_result(table.game)->reason, TA_BY_HELD_DISPUTE);
    assert_fallback("W+2.5", true);
    assert_points(&review()->disputed, "F5 H5 B4 F4 G4 H4 F3 F2 G2 F1");
    assert_points(&review()->dead[TA_NONE], "B4 G2");

    terms.rules.lapsed_case_is_unrated = true;
    stop_at(terms, TWO_DEAD_STONES);
    quarrel();
    assert_fallback("W+2.5", false);
}

TEST(a_loser_gains_nothing_by_silence_nor_by_marking_an_idle_winners_stones)
{
    stop_at(terms_with_komi(6.5), TWO_DEAD_STONES);
    mark_the_two_dead_stones();
    agree(TA_WHITE);
    wait_ms(MINUTES(3));
    assert_standing("W+2.5");
    assert_true(ta_game_party(table.game, TA_BLACK).is_silent);
    assert_true(decision()->was_silent[TA_BLACK]);
    assert_true(may_appeal(TA_BLACK));

    stop_at(terms_with_komi(6.5), TWO_DEAD_STONES);
    assert_ok(mark(TA_BLACK, "F1"));
    agree(TA_BLACK);
    wait_ms(MINUTES(3));
    assert_standing("W+2.5");
}

TEST(where_the_adviser_is_unsure_a_silent_player_concedes_nothing_and_keeps_every_claim)
{
    static const char white_group[] = "F5 H5 F4 G4 H4 F3 F2 F1";
    static const struct {
        const char *unsure;
        ta_color marker; /* of White's group; White takes it back */
        const char *result;
    } cases[] = {
        {"G2", TA_NONE, "?"},
        {white_group, TA_NONE, "W+2.5"}, /* silence raises no claim of its own */
        {white_group, TA_BLACK, "?"},
        {white_group, TA_WHITE, "?"},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        stop_delegating_at(terms_with_komi(6.5), TWO_DEAD_STONES);
        do_the_work_unsure_of(cases[i].unsure);
        mark_the_two_dead_stones();
        if (cases[i].marker != TA_NONE)
            assert_ok(mark(cases[i].marker, "F1"));
        if (cases[i].marker == TA_WHITE)
            assert_ok(unmark(TA_WHITE, "F1"));
        dispute(TA_WHITE);
        agree(TA_WHITE);
        wait_ms(MINUTES(2));
        do_the_work_unsure_of(cases[i].unsure);
        assert_standing(cases[i].result);
    }
}

TEST(an_allowance_that_runs_out_is_silence_and_the_other_player_goes_on_alone)
{
    stop_at(terms_with_komi(6.5), TWO_DEAD_STONES);
    drop(TA_WHITE);
    wait_ms(MINUTES(5) - 1);
    assert_int_equal(timing().scene_ms, MINUTES(3));
    wait_ms(1 + SECONDS(30));
    assert_scene("proposals");
    come_back(TA_WHITE);
    assert_status(mark(TA_WHITE, "G2"), TA_PROPOSAL_MADE);
    drop(TA_WHITE); /* which stops nothing now */
    wait_ms(SECONDS(30));
    assert_int_equal(timing().scene_ms, MINUTES(1));
    drop(TA_BLACK);
    wait_ms(MINUTES(2));
    come_back(TA_BLACK);
    wait_ms(SECONDS(5) + MINUTES(1) - 1);
    assert_standing("tidying");
    wait_ms(1);
    assert_standing("W+2.5");
}

TEST(a_game_that_both_leave_after_the_stop_is_counted)
{
    stop_at(terms_with_komi(6.5), TWO_DEAD_STONES);
    EACH_COLOR (color)
        drop(color);
    wait_ms(MINUTES(5));
    assert_standing("W+2.5");
}

TEST(a_case_is_closed_once_and_its_record_keeps_the_ruling)
{
    static const char *const results[] = {"B+", "W+", "0", "Void", "Both lost"};
    ta_terms terms = terms_with_komi(6.5);
    for (ta_ruling ruling = TA_RULING_BLACK; ruling <= TA_RULING_BOTH_LOSE; ruling++) {
        terms.rules.adviser_rules = ruling % 2; /* an appeal, or else a held result */
        stop_at(terms, TWO_DEAD_STONES);
        quarrel();
        table_restart();
        ta_result ruled = ta_ruling_result(ruling);
        assert_ok(ta_game_close_case(table.game, &ruled, NULL));
        table_restart();
        assert_standing(results[ruling]);
        assert_status(ta_game_close_case(table.game, &ruled, NULL), TA_NO_CASE);
    }
}

TEST(a_case_that_nobody_rules_on_shows_the_advisers_count)
{
    ta_terms terms = terms_with_komi(6.5);
    terms.rules.adviser_rules = false;
    stop_at(terms, TWO_DEAD_STONES);
    quarrel();
    assert_status(ta_game_close_case(table.game, ta_game_result(table.game), NULL), TA_NOT_ALLOWED);
    const ta_review *made = review();
    assert_ok(ta_game_close_case(table.game, &made->fallback, &made->tally[TA_NONE]));
    table_restart();
    assert_standing("W+2.5");
    assert_points(&view_of(TA_NONE)->dead, "B4 G2");
    assert_int_equal(view_of(TA_NONE)->tally.count.prisoners[TA_WHITE], 1);
}

TEST(the_files_of_a_case_are_the_game_and_each_proposal)
{
    stop_at(terms_with_komi(6.5), TWO_DEAD_STONES);
    mark_the_two_dead_stones();
    agree(TA_WHITE);
    quarrel();
    table_restart();
    char game[4096], text[4096];
    const ta_sgf_info info = {.name = {"ann", "bob"}};
    ta_sgf_write(table.game, &info, game, sizeof game);
    ta_sgf_write_case(table.game, &info, review(), TA_NONE, text, sizeof text);
    assert_string_equal(text, game);
    ta_sgf_write_case(table.game, &info, review(), TA_WHITE, text, sizeof text);
    assert_string_equal(
        strstr(text, "\nMA"),
        "\nMA[bb][gd]\nTB[aa][ba][ca][ab][bb][cb][ac][bc][cc][ae][ce]\nTW[ga][gc][hc][gd][hd][ge][he]\n"
        "C[White's proposal, with the dead stones crossed. Black has 12. White has 14.5.])\n");
    ta_sgf_write_case(table.game, &info, NULL, TA_BLACK, text, sizeof text);
    assert_string_equal(strstr(text, "\nMA"), "\nMA[fa][ha][bb][fb][gb][hb][fc][fd][fe]\n"
                                              "C[Black's proposal, with the dead stones crossed.])\n");
    assert_memory_equal(text, game, (size_t)(strstr(text, "\nMA") - text));
}

int main(void)
{
    return RUN_ALL(
        RUN(a_proposal_is_hidden_until_the_end),
        RUN(a_proposal_starts_from_own_marks_accepted_ones_and_concessions),
        RUN(a_concession_of_living_stones_is_no_bait),
        RUN(an_overlooked_stone_that_would_hold_the_game_is_warned_of_and_then_named),
        RUN(the_adviser_settles_what_it_is_sure_of_and_the_overruled_loser_may_appeal),
        RUN(a_loser_who_disputed_may_appeal_and_one_who_accepted_the_true_count_has_no_case),
        RUN(a_win_however_the_unsure_groups_fall_is_by_the_smallest_margin_and_anything_else_is_held),
        RUN(many_groups_in_question_are_still_weighed),
        RUN(a_room_may_send_every_real_disagreement_to_the_panel),
        RUN(a_loser_gains_nothing_by_silence_nor_by_marking_an_idle_winners_stones),
        RUN(where_the_adviser_is_unsure_a_silent_player_concedes_nothing_and_keeps_every_claim),
        RUN(an_allowance_that_runs_out_is_silence_and_the_other_player_goes_on_alone),
        RUN(a_game_that_both_leave_after_the_stop_is_counted),
        RUN(a_case_is_closed_once_and_its_record_keeps_the_ruling),
        RUN(a_case_that_nobody_rules_on_shows_the_advisers_count),
        RUN(the_files_of_a_case_are_the_game_and_each_proposal));
}
