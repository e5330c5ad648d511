/* Resuming play, and forcing the stop. */
#include "endings.h"

static ta_status resume(ta_color who)
{
    return ta_game_resume(table.game, who, table.now);
}

static ta_status force_stop(ta_color who)
{
    return ta_game_force_stop(table.game, who, table.now);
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

TEST(ten_passes_running_allow_a_player_to_force_the_stop)
{
    table_start_midgame(terms_with("absolute:100"));
    ta_game_delegate(table.game);
    play("pass A1 A9 A2 pass A3 pass A4 pass A5 pass A6 pass A7 pass B1 pass B2 pass B3 pass B4");
    assert_status(force_stop(TA_BLACK), TA_TOO_FEW_PASSES);
    play("pass");
    assert_true(ta_game_may_force_stop(table.game, TA_BLACK));
    assert_status(force_stop(TA_WHITE), TA_TOO_FEW_PASSES);
    play("B5");
    wait_ms(SECONDS(4));
    assert_ok(force_stop(TA_BLACK));
    assert_standing("tidying");
    assert_int_equal(table.last.who, TA_BLACK);
    assert_int_equal(clock_of(TA_BLACK).main_ms, SECONDS(96));
    assert_status(force_stop(TA_BLACK), TA_NOT_IN_PLAY);
    assert_ok(resume(TA_WHITE));
    assert_status(force_stop(TA_BLACK), TA_TOO_FEW_PASSES);
}

int main(void)
{
    return RUN_ALL(RUN(the_other_player_moves_first_on_a_clean_board_with_the_clocks_of_the_stop),
                   RUN(it_takes_two_new_passes_to_stop_again_and_each_player_resumes_three_times),
                   RUN(resuming_needs_both_players_and_a_drop_does_not_shorten_its_grace),
                   RUN(undo_and_the_sgf_follow_a_colour_that_moves_twice_running),
                   RUN(ten_passes_running_allow_a_player_to_force_the_stop));
}
