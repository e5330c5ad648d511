/* Resuming play. */
#include "endings.h"

static ta_status resume(ta_color who)
{
    return ta_game_resume(table.game, who, table.now);
}

TEST(the_other_player_moves_first_on_a_clean_board_with_the_clocks_of_the_stop)
{
    EACH_COLOR (asker) {
        ta_color other = ta_opponent(asker);
        set_up(terms_with_komi(0.5), TWO_DEAD_STONES);
        wait_ms(SECONDS(7));
        pass_to_the_stop();
        ta_timing at_stop = timing();
        mark_the_two_dead_stones();
        assert_ok(fill(TA_BLACK, "E1"));
        agree(other);
        assert_ok(resume(asker));
        assert_standing("playing");
        assert_int_equal(ta_game_turn(table.game), other);
        assert_int_equal(view_of(asker)->dead.count + view_of(asker)->fills[TA_BLACK].count, 0);
        assert_false(ta_game_has_accepted(table.game, other));
        wait_ms(SECONDS(20));
        assert_memory_equal(timing().clock, at_stop.clock, sizeof at_stop.clock);
        wait_ms(1);
        assert_int_equal(clock_of(other).main_ms, at_stop.clock[other].main_ms - 1);
        table_restart();
        assert_int_equal(ta_game_turn(table.game), other);
    }
}

TEST(it_takes_two_new_passes_to_stop_again_and_each_player_resumes_three_times)
{
    stop_delegating_at(terms_with_komi(0.5), TWO_DEAD_STONES);
    EACH_COLOR (color) {
        for (int left = 3; left > 0; left--) {
            assert_int_equal(ta_game_party(table.game, color).resumptions_left, left);
            assert_ok(resume(color));
            play("pass");
            assert_standing("playing");
            play("pass");
            assert_standing("tidying");
        }
        assert_status(resume(color), TA_NO_RESUMPTIONS);
    }
}

TEST(resuming_needs_both_players_and_a_drop_does_not_shorten_its_grace)
{
    stop_at(terms_with_komi(0.5), TWO_DEAD_STONES);
    drop(TA_WHITE);
    assert_status(resume(TA_BLACK), TA_OPPONENT_AWAY);
    come_back(TA_WHITE);
    assert_ok(resume(TA_BLACK));
    wait_ms(SECONDS(2));
    drop(TA_BLACK);
    come_back(TA_BLACK);
    assert_int_equal(timing().grace_ms, SECONDS(18));
    wait_ms(SECONDS(17));
    drop(TA_BLACK);
    come_back(TA_BLACK);
    assert_int_equal(timing().grace_ms, SECONDS(5));
}

TEST(undo_and_the_sgf_follow_a_colour_that_moves_twice_running)
{
    stop_at(terms_with_komi(0.5), TWO_DEAD_STONES);
    ta_color last = ta_game_move(table.game, ta_game_move_count(table.game) - 1).who;
    assert_ok(resume(ta_opponent(last)));
    assert_status(ta_game_offer(table.game, last, TA_OFFER_UNDO, 0, table.now), TA_NOTHING_TO_UNDO);
    play("E1");
    EACH_COLOR (color)
        assert_ok(ta_game_offer(table.game, color, TA_OFFER_UNDO, 0, table.now));
    assert_same_stones(ta_game_board(table.game), TWO_DEAD_STONES);
    assert_int_equal(ta_game_turn(table.game), last);
    play("E5");
    char text[4096];
    ta_sgf_write(table.game, &(ta_sgf_info){0}, text, sizeof text);
    assert_non_null(strstr(text, last == TA_BLACK ? ";B[]BL[100.000]\n;B[ea]" : ";W[]WL[100.000]\n;W[ea]"));
}

TEST(a_dispute_gives_up_only_the_disputers_right_and_a_proposal_the_others)
{
    stop_at(terms_with_komi(0.5), TWO_DEAD_STONES);
    dispute(TA_WHITE);
    assert_status(resume(TA_WHITE), TA_DISPUTED);
    agree(TA_WHITE);
    table_restart();
    EACH_COLOR (color)
        come_back(color);
    assert_int_equal(ta_game_party(table.game, TA_BLACK).resumptions_left, 3);
    assert_ok(resume(TA_BLACK));
    pass_to_the_stop();
    assert_int_equal(ta_game_party(table.game, TA_WHITE).resumptions_left, 3);

    mark_the_two_dead_stones();
    dispute(TA_WHITE);
    agree(TA_BLACK);
    assert_status(resume(TA_BLACK), TA_PROPOSAL_MADE);
}

TEST(a_loser_does_not_win_on_time_by_resuming_when_the_winner_has_left)
{
    enum { IDLE, GONE, BOTH_GONE, WAYS };
    for (int way = IDLE; way < WAYS; way++) {
        stop_at(terms_with_komi(0.5), TWO_DEAD_STONES);
        assert_ok(resume(TA_WHITE));
        if (way != IDLE)
            drop(TA_BLACK);
        if (way == BOTH_GONE)
            drop(TA_WHITE);
        wait_ms(way == IDLE ? SECONDS(120) : MINUTES(5));
        assert_int_equal(ta_game_no_show(table.game), TA_BLACK);
        assert_int_equal(ta_game_party(table.game, TA_WHITE).resumptions_left, 0);
        table_restart();
        wait_ms(MINUTES(15));
        assert_standing("B+3.5");
    }
}

TEST(but_once_the_winner_has_moved_the_clock_counts)
{
    stop_at(terms_with_komi(0.5), TWO_DEAD_STONES);
    assert_ok(resume(TA_WHITE));
    play("E1 E2");
    wait_ms(MINUTES(3));
    assert_standing("W+T");
}

TEST(nor_does_a_loser_keep_a_border_open_by_staying_away)
{
    for (int disputes = 0; disputes < 2; disputes++) {
        stop_at(terms_with_komi(OPEN_BORDER_KOMI), OPEN_BORDER);
        if (disputes)
            dispute(TA_WHITE);
        assert_ok(resume(TA_BLACK));
        wait_ms(MINUTES(5));
        assert_standing(disputes ? "B+T" : "?");
        assert_fallback(disputes ? "B+T" : "B+1.5", true);
    }
}

TEST(a_disputer_who_stays_away_from_a_doubtful_group_forfeits_unless_provoked)
{
    for (int is_provoked = 0; is_provoked < 2; is_provoked++) {
        stop_delegating_at(terms_with_komi(6.5), TWO_DEAD_STONES);
        if (is_provoked)
            assert_ok(mark(TA_BLACK, "F1"));
        do_the_work();
        dispute(TA_WHITE);
        assert_ok(resume(TA_BLACK));
        wait_ms(MINUTES(2));
        do_the_work_unsure_of("B4");
        assert_standing(is_provoked ? "tidying" : "B+T");
    }
}

TEST(a_player_whose_fills_are_dropped_has_accepted_nothing_and_may_resume)
{
    stop_at(terms_with_komi(OPEN_BORDER_KOMI), OPEN_BORDER);
    assert_ok(mark(TA_WHITE, "J2"));
    assert_ok(fill(TA_BLACK, "F3"));
    assert_ok(fill(TA_BLACK, "F2"));
    agree(TA_BLACK);
    wait_ms(MINUTES(3));
    assert_scene("proposals");
    assert_false(ta_game_has_accepted(table.game, TA_BLACK));
    assert_ok(resume(TA_BLACK));
}

TEST(whoever_resumed_in_vain_may_appeal)
{
    stop_at(terms_with_komi(0.5), TWO_DEAD_STONES);
    assert_ok(resume(TA_WHITE));
    wait_ms(MINUTES(2));
    assert_ok(mark(TA_WHITE, "B4"));
    assert_ok(mark(TA_WHITE, "G2"));
    agree(TA_WHITE);
    assert_standing("B+3.5");
    assert_true(may_appeal(TA_WHITE));
}

TEST(nobody_escapes_an_unfinished_game_by_disputing_and_leaving)
{
    table_start(terms_with_komi(6.5));
    play("E5 pass pass");
    dispute(TA_WHITE);
    drop(TA_WHITE);
    assert_status(resume(TA_BLACK), TA_OPPONENT_AWAY);
    wait_ms(MINUTES(5));
    assert_ok(resume(TA_BLACK));
    assert_standing("B+F");
    assert_int_equal(decision()->by, TA_LOST_BY_NO_SHOW);
    assert_true(may_appeal(TA_WHITE));
}

int main(void)
{
    return RUN_ALL(RUN(the_other_player_moves_first_on_a_clean_board_with_the_clocks_of_the_stop),
                   RUN(it_takes_two_new_passes_to_stop_again_and_each_player_resumes_three_times),
                   RUN(resuming_needs_both_players_and_a_drop_does_not_shorten_its_grace),
                   RUN(undo_and_the_sgf_follow_a_colour_that_moves_twice_running),
                   RUN(a_dispute_gives_up_only_the_disputers_right_and_a_proposal_the_others),
                   RUN(a_loser_does_not_win_on_time_by_resuming_when_the_winner_has_left),
                   RUN(but_once_the_winner_has_moved_the_clock_counts),
                   RUN(nor_does_a_loser_keep_a_border_open_by_staying_away),
                   RUN(a_disputer_who_stays_away_from_a_doubtful_group_forfeits_unless_provoked),
                   RUN(a_player_whose_fills_are_dropped_has_accepted_nothing_and_may_resume),
                   RUN(whoever_resumed_in_vain_may_appeal),
                   RUN(nobody_escapes_an_unfinished_game_by_disputing_and_leaving));
}
