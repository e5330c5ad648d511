/* No result by repetition. */
#include <stdlib.h>

#include "corpus.h"
#include "endings.h"

#define CYCLE "C6 G6 C2 B6 H6 B2"

static void set_up_three_kos(void)
{
    set_up(terms_with_komi(6.5), DIAGRAM(". X O . . . X O .", /**/
                                         "X O . O . X . X O", /**/
                                         ". X O . . . X O .", /**/
                                         ". . . . . . . . .", /**/
                                         ". X O . . . . . .", /**/
                                         "X O . O . . . . .", /**/
                                         ". X O . . . . . ."));
}

static ta_status adjudicate(ta_color who)
{
    bool may = ta_game_may_adjudicate(table.game, who);
    ta_status status = ta_game_adjudicate(table.game, who, table.now);
    assert_int_equal(may, status == TA_OK);
    return status;
}

TEST(a_repeated_position_has_no_result_if_both_agree)
{
    set_up_three_kos();
    play("C6 G6 C2 B6 H6");
    assert_status(adjudicate(TA_WHITE), TA_NO_REPETITION);
    play("B2");
    assert_int_equal(ta_game_cycle_length(table.game), 6);
    assert_ok(adjudicate(TA_BLACK));
    assert_status(adjudicate(TA_BLACK), TA_ALREADY_OFFERED);
    play("C6");
    assert_ok(adjudicate(TA_WHITE));
    assert_standing("Void");
    assert_int_equal(ta_game_result(table.game)->reason, TA_BY_REPETITION);
}

TEST(after_a_refusal_the_game_is_held_when_the_position_comes_round_again)
{
    set_up_three_kos();
    play(CYCLE);
    assert_ok(adjudicate(TA_WHITE));
    assert_ok(ta_game_refuse(table.game, TA_BLACK, TA_OFFER_NO_RESULT, table.now));
    assert_status(adjudicate(TA_WHITE), TA_ALREADY_OFFERED);
    play("C6 G6");
    assert_ok(adjudicate(TA_WHITE)); /* another position, so only another offer */
    play("C2");
    assert_int_equal(table.counts[TA_EVENT_REFUSAL], 2);
    table_restart();
    EACH_COLOR (color)
        come_back(color);
    play("B6 H6 B2");
    assert_ok(adjudicate(TA_WHITE));
    assert_standing("?");
    assert_fallback("Void", false);

    char text[4096];
    table_restart();
    ta_sgf_write_case(table.game, &(ta_sgf_info){0}, NULL, TA_NONE, text, sizeof text);
    assert_non_null(strstr(
        text, ";B[cb]BL[100.000]C[Move 1 of a cycle of 6, which repeats the position after move 28.]"));
    assert_string_equal(strstr(text, "\nTR"), "\nTR[bb][cb][gb][hb][bf][cf])\n");
}

TEST(the_player_who_refused_can_still_offer_and_leaving_the_cycle_ends_an_offer)
{
    set_up_three_kos();
    play(CYCLE);
    assert_ok(adjudicate(TA_WHITE));
    play(CYCLE);
    assert_ok(adjudicate(TA_BLACK));
    assert_standing("playing");
    play("E4");
    assert_int_equal(ta_game_open_offer(table.game).offer, TA_OFFER_NONE);
    assert_status(adjudicate(TA_WHITE), TA_NO_REPETITION);
}

TEST(the_button_times_it_at_the_press)
{
    set_up_three_kos();
    assert_status(ta_game_press(table.game, TA_BLACK, TA_BUTTON_ADJUDICATE, table.now), TA_NO_REPETITION);
    play(CYCLE);
    wait_ms(SECONDS(2));
    assert_ok(ta_game_press(table.game, TA_BLACK, TA_BUTTON_ADJUDICATE, table.now));
    wait_ms(SECONDS(9));
    assert_ok(adjudicate(TA_BLACK));
    wait_ms(SECONDS(1));
    assert_int_equal(clock_of(TA_BLACK).main_ms, SECONDS(97));
}

TEST(passes_make_no_repetition)
{
    set_up_three_kos();
    play("C6 G6 pass B6 H6 pass");
    assert_status(adjudicate(TA_BLACK), TA_NO_REPETITION);
    ta_game_delegate(table.game);
    play("pass");
    assert_ok(ta_game_resume(table.game, TA_WHITE, table.now));
    assert_status(adjudicate(TA_BLACK), TA_NO_REPETITION);
}

TEST(sending_two_and_returning_one_is_no_repetition)
{
    ta_board board = DIAGRAM(". . .", /**/
                             "X . .", /**/
                             ". X .", /**/
                             "X O .", /**/
                             ". O .", /**/
                             "O O .");
    set_up(terms_with_komi(6.5), board);
    for (int round = 0; round < 3; round++) {
        play("A2 A4 A3");
        assert_same_stones(ta_game_board(table.game), board);
        assert_status(adjudicate(TA_WHITE), TA_NO_REPETITION);
        play("pass");
        assert_status(adjudicate(TA_BLACK), TA_NO_REPETITION);
    }
}

static void replay_to_the_first_repeat(const struct corpus *corpus)
{
    const ta_sgf_record *record = &corpus->record;
    ta_terms terms = terms_with("untimed");
    terms.width = terms.height = record->width;
    terms.handicap = record->step_count - record->move_count;
    terms.rules.free_placement = true;
    table_start(terms);
    for (const ta_sgf_step *step = record->steps;
         ta_game_move_count(table.game) < corpus_number(corpus, "first_repeat_move"); step++) {
        EACH_COLOR (color)
            if (adjudicate(color) != TA_NO_REPETITION)
                fail_msg("%s: allowed after move %d", corpus->path, ta_game_move_count(table.game));
        assert_ok(ta_game_play(table.game, step->color, step->point, table.now));
    }
}

TEST(every_professional_cycle_is_refused_before_the_stated_move_and_accepted_at_it)
{
    if (!getenv("TACHIAI_CORPUS"))
        skip();
    static struct corpus corpus;
    int count = 0;
    for (corpus_open(&corpus, "games/no-result"); corpus_next(&corpus); count++) {
        replay_to_the_first_repeat(&corpus);
        assert_int_equal(ta_game_cycle_length(table.game), corpus_number(&corpus, "cycle_length"));
        EACH_COLOR (color)
            assert_ok(adjudicate(color));
        assert_standing("Void");
    }
    assert_true(count >= 34);
}

int main(void)
{
    return RUN_ALL(RUN(a_repeated_position_has_no_result_if_both_agree),
                   RUN(after_a_refusal_the_game_is_held_when_the_position_comes_round_again),
                   RUN(the_player_who_refused_can_still_offer_and_leaving_the_cycle_ends_an_offer),
                   RUN(the_button_times_it_at_the_press), RUN(passes_make_no_repetition),
                   RUN(sending_two_and_returning_one_is_no_repetition),
                   RUN(every_professional_cycle_is_refused_before_the_stated_move_and_accepted_at_it));
}
