/* The estimate, on boards whose outcome anybody can see. ./run bench estimate measures it on real games. */
#include "endings.h"

static ta_estimate estimate_of(ta_board board, ta_rule_set rule_set, double komi)
{
    ta_estimate estimate;
    assert_ok(ta_estimate_board(&board, &(ta_estimate_options){komi, TA_BLACK, rule_set}, &estimate));
    return estimate;
}

static int owner_percent(const ta_estimate *estimate, ta_board board, const char *point)
{
    return estimate->owner_percent[ta_point_parse(&board, point)];
}

TEST(a_finished_board_gets_its_count)
{
    ta_estimate estimate = estimate_of(TWO_DEAD_STONES, TA_JAPANESE, 0.5);
    assert_true(estimate.is_counted);
    assert_float_equal(estimate.lead, 3.5, 0);
    assert_int_equal(owner_percent(&estimate, TWO_DEAD_STONES, "B4"), 100);
    assert_int_equal(owner_percent(&estimate, TWO_DEAD_STONES, "G2"), -100);
    assert_int_equal(owner_percent(&estimate, TWO_DEAD_STONES, "E3"), 0);
}

/* Black will have three columns and White two, give or take the three between the walls. In four columns
 * an invasion could live. */
#define TWO_WALLS                                                                                            \
    DIAGRAM(". . . X . . . O . .", /**/ ". . . X . . . O . .", /**/ ". O . X . . . O . .", /**/              \
            ". . . X . . . O . .", /**/ ". . . X . . . O . .", /**/ ". . . X . . . O . .")

TEST(an_open_board_is_shared_along_its_walls)
{
    ta_estimate estimate = estimate_of(TWO_WALLS, TA_JAPANESE, 0);
    assert_false(estimate.is_counted);
    assert_float_equal(estimate.lead, 7, 3);
    assert_int_equal(owner_percent(&estimate, TWO_WALLS, "B4"), 100);
    assert_int_equal(owner_percent(&estimate, TWO_WALLS, "K1"), -100);
}

TEST(komi_and_prisoners_move_the_lead_point_for_point_but_prisoners_not_by_area)
{
    ta_board board = TWO_WALLS;
    double by_territory = estimate_of(board, TA_JAPANESE, 0).lead,
           by_area = estimate_of(board, TA_CHINESE, 0).lead;
    board.prisoners[TA_WHITE] = 10;
    assert_float_equal(estimate_of(board, TA_JAPANESE, 6.5).lead, (by_territory - 16.5), 0);
    assert_float_equal(estimate_of(board, TA_CHINESE, 7.5).lead, (by_area - 7.5), 0);
}

TEST(an_empty_board_is_about_even_at_any_size)
{
    for (int size = TA_MIN_SIZE; size <= TA_MAX_SIZE; size += 6) {
        ta_board board;
        ta_board_init(&board, size, size);
        assert_float_equal(estimate_of(board, TA_JAPANESE, 0).lead, 0, size);
    }
}

int main(void)
{
    return RUN_ALL(RUN(a_finished_board_gets_its_count), RUN(an_open_board_is_shared_along_its_walls),
                   RUN(komi_and_prisoners_move_the_lead_point_for_point_but_prisoners_not_by_area),
                   RUN(an_empty_board_is_about_even_at_any_size));
}
