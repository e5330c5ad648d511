/* The time systems, through the referee. */
#include "testing.h"

/* Black thinks and moves, and White answers at once. */
static void think(ta_ms duration_ms)
{
    int row = ta_game_move_count(table.game) / 2 / 8, column = ta_game_move_count(table.game) / 2 % 8;
    wait_ms(duration_ms);
    assert_ok(ta_game_play(table.game, TA_BLACK, ta_point_at(column, row), table.now));
    assert_ok(ta_game_play(table.game, TA_WHITE, ta_point_at(column, 8 - row), table.now));
}

static void assert_black_loses_after(ta_ms duration_ms)
{
    wait_ms(duration_ms - 1);
    assert_standing("playing");
    wait_ms(1);
    assert_standing("W+T");
    assert_int_equal(ta_clock_remaining_ms(&ta_game_terms(table.game)->time, clock_of(TA_BLACK)), 0);
}

TEST(nhk_spends_a_whole_block_on_reaching_it)
{
    static const struct {
        ta_ms thinking_ms;
        int blocks_spent;
    } cases[] = {{29900, 0}, {29999, 0}, {30000, 1}, {89999, 1}, {90000, 2}, {629999, 10}};
    for (size_t i = 0; i < LENGTH(cases); i++) {
        table_start_midgame(terms_with("nhk:30/60/10"));
        think(cases[i].thinking_ms);
        assert_int_equal(clock_of(TA_BLACK).reserves, 10 - cases[i].blocks_spent);
        assert_int_equal(clock_of(TA_BLACK).period_ms, SECONDS(30));
        assert_int_equal(table.counts[TA_EVENT_PERIOD], cases[i].blocks_spent);
    }
    table_start_midgame(terms_with("nhk:30/60/10"));
    assert_black_loses_after(SECONDS(630));
}

TEST(nhk_blocks_never_return)
{
    table_start_midgame(terms_with("nhk:30/60/2"));
    think(SECONDS(31));
    think(SECONDS(31));
    think(SECONDS(29));
    assert_black_loses_after(SECONDS(30));
}

TEST(byoyomi_periods_follow_main_time_and_start_afresh)
{
    table_start_midgame(terms_with("byoyomi:60/10/3"));
    think(SECONDS(45));
    assert_int_equal(clock_of(TA_BLACK).main_ms, SECONDS(15));
    think(SECONDS(15 + 9));
    assert_int_equal(clock_of(TA_BLACK).reserves, 2);
    think(SECONDS(10));
    assert_int_equal(clock_of(TA_BLACK).reserves, 1);
    assert_black_loses_after(SECONDS(20));
}

TEST(a_canadian_period_is_renewed_by_its_last_stone)
{
    table_start_midgame(terms_with("canadian:10/60/3"));
    think(SECONDS(5));
    assert_int_equal(clock_of(TA_BLACK).stones, 3);
    think(SECONDS(5 + 20));
    think(SECONDS(20));
    assert_int_equal(clock_of(TA_BLACK).stones, 1);
    think(SECONDS(20) - 1);
    assert_int_equal(clock_of(TA_BLACK).stones, 3);
    think(SECONDS(50));
    assert_black_loses_after(SECONDS(10));
}

TEST(absolute_fischer_and_untimed)
{
    table_start_midgame(terms_with("absolute:100"));
    think(SECONDS(40));
    assert_black_loses_after(SECONDS(60));

    table_start_midgame(terms_with("fischer:100/10"));
    think(SECONDS(40));
    assert_black_loses_after(SECONDS(100 + 10 - 40 + 10));

    table_start_midgame(terms_with("untimed"));
    think(HOURS(23));
    assert_black_loses_after(HOURS(24));
}

TEST(a_move_is_credited_with_the_round_trip_up_to_half_a_second)
{
    table_start_midgame(terms_with("absolute:100"));
    ta_game_set_lag(table.game, TA_BLACK, 200);
    think(1000);
    think(50);
    assert_int_equal(clock_of(TA_BLACK).main_ms, 99200);
    ta_game_set_lag(table.game, TA_BLACK, 9000);
    assert_black_loses_after(99200 + 500);
}

TEST(a_host_that_calls_late_gets_the_same_game)
{
    table_start_midgame(terms_with("nhk:30/60/2"));
    assert_status(ta_game_play(table.game, TA_BLACK, point_named("E5"), table.now + HOURS(1)), TA_GAME_OVER);
    assert_standing("W+T");
    assert_int_equal(table.counts[TA_EVENT_PERIOD], 2);
}

TEST(a_missed_first_move_voids_the_game_or_in_a_rated_one_loses_it)
{
    for (int is_rated = 0; is_rated < 2; is_rated++) {
        ta_terms terms = terms_with("absolute:600");
        terms.rules.rated = is_rated;
        table_start(terms);
        wait_ms(SECONDS(59));
        play("E5");
        assert_int_equal(timing().scene_ms, SECONDS(60));
        wait_ms(SECONDS(60) - 1);
        assert_standing("playing");
        wait_ms(1);
        assert_standing(is_rated ? "B+F" : "Void");
    }
}

TEST(a_time_control_is_read_and_written_as_text)
{
    static const char *const good[] = {
        "untimed",     "absolute:1",      "fischer:300/0", "canadian:0/600/25", "byoyomi:604800/86400/100",
        "nhk:30/60/0", "nhk:30/60/10/600"};
    static const char *const bad[] = {"",
                                      "nhk",
                                      "nhk:",
                                      "nhk:30/60",
                                      "nhk:0/60/1",
                                      "nhk:1/1/1/1/1",
                                      "absolute:0",
                                      "absolute:604801",
                                      "absolute:-5",
                                      "absolute:1.5",
                                      "untimed:1",
                                      "byoyomi:60/30/0",
                                      "canadian:1/1/101",
                                      "fischer:1/",
                                      "nh:30/60/10",
                                      "absolute:99999999999999999999"};
    ta_time_control control;
    char text[TA_TIME_TEXT_SIZE];
    for (size_t i = 0; i < LENGTH(good); i++) {
        assert_ok(ta_time_parse(good[i], &control));
        assert_string_equal(ta_time_format(&control, text), good[i]);
    }
    for (size_t i = 0; i < LENGTH(bad); i++)
        assert_status(ta_time_parse(bad[i], &control), TA_BAD_TIME);
}

int main(void)
{
    return RUN_ALL(RUN(nhk_spends_a_whole_block_on_reaching_it), RUN(nhk_blocks_never_return),
                   RUN(byoyomi_periods_follow_main_time_and_start_afresh),
                   RUN(a_canadian_period_is_renewed_by_its_last_stone), RUN(absolute_fischer_and_untimed),
                   RUN(a_move_is_credited_with_the_round_trip_up_to_half_a_second),
                   RUN(a_host_that_calls_late_gets_the_same_game),
                   RUN(a_missed_first_move_voids_the_game_or_in_a_rated_one_loses_it),
                   RUN(a_time_control_is_read_and_written_as_text));
}
