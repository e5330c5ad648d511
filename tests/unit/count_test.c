/* The count of Articles 8 and 10, given the dead stones. */
#include <string.h>

#include "testing.h"

/* Each diagram is both the question and the answer:
 *     X O  alive       x o  dead, and lifted       + -  Black's, White's       .  dame
 *     B W  in seki     b w  dead, left standing    !    a reinforcement        =  a point in seki */
#define COUNTED(...) counted((const char *[]){__VA_ARGS__, NULL})

static ta_board board;
static ta_marks marks;
static ta_tally tally;

static char sign_at(ta_point point)
{
    static const char *const signs[] = {
        [TA_ROLE_STONE] = "XO",    [TA_ROLE_SEKI_STONE] = "BW", [TA_ROLE_PRISONER] = "xo",
        [TA_ROLE_STANDING] = "bw", [TA_ROLE_TERRITORY] = "+-",  [TA_ROLE_REINFORCEMENT] = "!!!",
        [TA_ROLE_DAME] = "...",    [TA_ROLE_SEKI_POINT] = "==="};
    return signs[tally.roles[point]]
                [board.stones[point] == TA_NONE ? tally.count.owner[point] : board.stones[point]];
}

static void set_up(const char *const *rows)
{
    int height = 0;
    while (rows[height])
        height++;
    assert_ok(ta_board_init(&board, height ? (int)(strlen(rows[0]) + 1) / 2 : 0, height));
    marks = (ta_marks){0};
    EACH_POINT (point, &board) {
        char sign = rows[ta_point_row(point)][(size_t)ta_point_column(point) * 2];
        board.stones[point] = strchr("XxBb", sign) ? TA_BLACK : strchr("OoWw", sign) ? TA_WHITE : TA_NONE;
        if (strchr("xobw", sign))
            marks.dead.at[marks.dead.count++] = point;
    }
}

/* Whoever fills the first dame. */
static void counted(const char *const *rows)
{
    set_up(rows);
    EACH_COLOR (first) {
        marks.first = first;
        assert_ok(ta_count_japanese(&board, &marks, &tally));
        for (int row = 0; rows[row]; row++) {
            char text[2 * TA_MAX_SIZE];
            memset(text, ' ', sizeof text);
            for (int column = 0; column < board.width; column++)
                text[(size_t)column * 2] = sign_at(ta_point_at(column, row));
            text[2 * board.width - 1] = '\0';
            assert_string_equal(text, rows[row]);
        }
    }
}

static ta_point at(const char *name)
{
    return ta_point_parse(&board, name);
}

static void assert_score(double black, double white)
{
    assert_float_equal(tally.count.score[TA_BLACK], black, 0);
    assert_float_equal(tally.count.score[TA_WHITE], white, 0);
}

static void fill(ta_color who, const char *name)
{
    assert_int_equal(ta_fill_check(&board, &marks, &tally, who, at(name)), TA_FILL_OK);
    marks.fills[who].at[marks.fills[who].count++] = at(name);
    assert_ok(ta_count_japanese(&board, &marks, &tally));
}

// clang-format off
TEST(a_lifted_stone_is_worth_two_points_and_open_dame_cost_nothing)
{
    COUNTED("+ + X . O - -",
            "+ + X . O - -",
            "+ o X X O x -",
            "+ o X X O - -",
            "+ + X . O - -",
            "+ + X X O - -");
    assert_score(12 + 2, 12 + 1);
    assert_int_equal(tally.dame.count, 3);

    board.prisoners[TA_BLACK] = 3;
    marks = (ta_marks){.dead = {4, {at("B3"), at("F4"), at("A1"), TA_PASS}}, .komi = 6.5};
    assert_ok(ta_count_japanese(&board, &marks, &tally));
    assert_score(12 + 2 + 3, 12 + 1 + 6.5);
}

TEST(a_false_eye_has_to_be_connected)
{
    COUNTED("+ + ! X . O - -",
            "+ + X O O O - -",
            "+ + X O - - - -",
            "+ + X O - - - -");
    assert_int_equal(tally.reinforcements[TA_BLACK].count, 1);
    assert_int_equal(tally.reinforcements[TA_BLACK].at[0], at("C4"));
    assert_score(8, 12);
}

TEST(a_cutting_point_needs_a_stone_only_if_the_cut_would_work)
{
    COUNTED("+ + + + + + +",
            "+ + + + + + +",
            "+ + + + X X X",
            "X X X X O O O",
            "O O O O O - -",
            "- - - - - - -");
    /* One stone at D6 guards both cuts; C6 would guard only one. */
    COUNTED("+ + + + + + +",
            "+ + + + + + +",
            "X X + ! + + +",
            "X O X + + + +",
            "X O O X + X X",
            "O O O . X X O",
            "- - O O O O O",
            "- - - - - - -");
}

TEST(an_open_ko_has_to_be_connected)
{
    COUNTED("+ + + X O O - -",
            "+ + X ! X O - -",
            "+ + + X O O - -",
            "+ + + X O - - -",
            "+ + + X O - - -");
}

TEST(a_dead_stone_at_the_border_is_taken_with_the_dame)
{
    COUNTED("+ + X X O - -",
            "+ X o . O - -",
            "+ + X X O - -",
            "+ + + X O - -",
            "+ + + X O - -");
    assert_score(12 + 1, 10);
}

TEST(dead_stones_that_could_make_a_seki_cost_a_reinforcement)
{
    COUNTED("+ o o ! + X O - -",
            "X X X X X X O - -",
            "O O O O O O O - -",
            "- - - - - - - - -");
}

TEST(so_does_an_invasion_that_could)
{
    COUNTED("+ ! + + X O - - - -",
            "+ + + + X O - - - -",
            "X X X X X O - - - -",
            "O O O O O O - - - -");
    COUNTED("+ + + + + X O - - - -",
            "+ + + + + X O - - - -",
            "X X X X X X O - - - -",
            "O O O O O O O - - - -");
}

TEST(dead_stones_that_would_win_the_race_once_the_dame_are_filled_have_to_be_taken)
{
    COUNTED("! o ! X . O - -",
            "o o X X . O - -",
            "X X X . . O - -",
            ". . . . O O - -",
            "O O O O O - - -");
}

TEST(one_reinforcement_may_do_for_both_a_cut_and_a_seki)
{
    COUNTED("+ + + + + X O - - - -",
            "+ o + ! + X O - - - -",
            "X X X X X O O - - - -",
            "O O O O O O O - - - -",
            "- O - O - - - - - - -");
}

TEST(or_for_two_threats_that_come_one_after_the_other)
{
    /* C1 would answer the filling of the dame, and leave the cut at D3. */
    COUNTED("+ + + X O O O O - -",
            "+ + o X O O . O - -",
            "+ X ! + X X X O - -",
            "+ + o X X X O O - -",
            "+ X + X . . O O - -");
}

TEST(a_reinforcement_that_a_later_one_makes_needless_is_not_deducted)
{
    /* Once D1 is connected, the cut at D4 fails. */
    COUNTED("+ X + X O . O O - -",
            "+ + + + X X X O - -",
            "+ + + X X . O O - -",
            "+ + o X O . O O - -",
            "+ X + ! X X O O - -");
}

TEST(no_reinforcement_is_spared_if_that_leaves_a_threat_some_way_from_it)
{
    /* D1 takes E1, and so saves F1. */
    COUNTED("+ X o o X X X O - -",
            "+ X + X . . O O O -",
            "+ o + + X O O O - -",
            "+ o + o ! X X O O -",
            "+ X o o X + X O - -",
            "+ + o ! o X O O O -");
}

TEST(a_ko_that_dead_stones_would_have_to_start_costs_nothing)
{
    COUNTED("+ o X O O - - -",
            "+ X X X O - - -",
            "o X X O O - - -",
            "+ + X . O - - -");
}

TEST(stones_that_could_never_be_taken_cost_nothing_if_they_are_given_up)
{
    COUNTED("+ o o o + X O - -",
            "X X X X X X O - -",
            "O O O O O O O - -",
            "- - - - - - - - -");
}

TEST(nothing_in_a_seki_counts_but_the_walls_keep_their_territory)
{
    COUNTED("= W = B = B O - -",
            "W W W B B B O - -",
            "X X X O O O O - -",
            "+ + X X O - - - -",
            "+ + + X O - - - -",
            "+ + + X O - - - -",
            "+ + + X O - - - -");
    assert_score(11, 22);
}

TEST(a_dead_stone_inside_a_seki_stays_on_the_board)
{
    COUNTED("b = W = B = w B O -",
            "W W W W B B B B O -",
            "X X X X O O O O O -",
            "+ + + X O - - - - -",
            "+ + + X O - - - - -",
            "+ + + X O - - - - -");
    assert_score(9, 18);
}

TEST(behind_a_wide_gap_all_is_dame_and_the_gap_is_named)
{
    COUNTED("+ X + X O - -",
            "X X X X O - -",
            ". . . . O - -",
            ". . . . O - -",
            ". . . . O - -",
            "X X X X O - -",
            "+ X + X O - -");
    assert_int_equal(tally.open.count, 3);
    assert_int_equal(tally.open.at[0], at("D5"));
}

TEST(a_gap_that_can_be_blocked_is_closed_after_the_opponent_has_stepped_in)
{
    set_up((const char *[]){"+ + + X O - -",
                            "+ + X X O - -",
                            "+ + . . O - -",
                            "+ + X X O - -", NULL});
    EACH_COLOR (first) {
        marks.first = first;
        assert_ok(ta_count_japanese(&board, &marks, &tally));
        assert_int_equal(tally.count.territory[TA_BLACK], 9);
        assert_int_equal(tally.open.count, 1);
    }
}

TEST(so_is_an_area_with_two_such_gaps)
{
    set_up((const char *[]){"+ + + + + X . O - - - - - - - - - - -",
                            "+ + + + + X . O - - - - - - - - - - -",
                            "X + X + X X . O - - - - - - - - - - -",
                            "X . X . X . . O - - - - - - - - - - -",
                            "X O O O O O O O - - - - - - - - - - -",
                            "X O - - - - - - - - - - - - - - - - -",
                            "O O - - - - - - - - - - - - - - - - -",
                            "- - - - - - - - - - - - - - - - - - -", NULL});
    assert_ok(ta_count_japanese(&board, &marks, &tally));
    assert_int_equal(tally.count.territory[TA_BLACK], 10); /* White pushes into both */
    assert_int_equal(tally.open.count, 2);
}

TEST(an_open_board_is_not_filled_so_nothing_on_it_is_cut_off_or_in_seki)
{
    COUNTED("+ X . . . . . . .",
            "X . . . . . . . .",
            ". . . . . . . . .",
            ". . . . . . . . .",
            ". . . . . . . . O",
            ". . . . . . . O -");
}

TEST(fills_take_the_place_of_what_was_deducted)
{
    COUNTED("+ + ! X . O - -",
            "+ + X O O O - -",
            "+ o X O - - - -",
            "+ + X O - - - -",
            "+ + X O - - - -");
    fill(TA_WHITE, "E5");
    fill(TA_BLACK, "C5");
    assert_score(11, 16);
    assert_int_equal(tally.dame.count + tally.reinforcements[TA_BLACK].count, 0);
    fill(TA_WHITE, "H1");
    assert_score(11, 15);
}

TEST(a_fill_may_not_change_what_lives)
{
    COUNTED("= W = B = B O - -",
            "W W W B B B O x -",
            "X X X O O O O O O",
            "+ X X X O - - - -",
            "X X + X O - - - -");
    assert_int_equal(ta_fill_check(&board, &marks, &tally, TA_BLACK, TA_PASS), TA_FILL_OFF_BOARD);
    assert_int_equal(ta_fill_check(&board, &marks, &tally, TA_BLACK, at("D1")), TA_FILL_OCCUPIED);
    assert_int_equal(ta_fill_check(&board, &marks, &tally, TA_BLACK, at("C5")), TA_FILL_IN_SEKI);
    assert_int_equal(ta_fill_check(&board, &marks, &tally, TA_WHITE, at("A2")), TA_FILL_IN_ENEMY_TERRITORY);
    fill(TA_WHITE, "H5");
    assert_int_equal(ta_fill_check(&board, &marks, &tally, TA_WHITE, at("H5")), TA_FILL_OCCUPIED);
    assert_int_equal(ta_fill_check(&board, &marks, &tally, TA_WHITE, at("J4")), TA_FILL_CAPTURES);
    fill(TA_BLACK, "A2");
    assert_int_equal(ta_fill_check(&board, &marks, &tally, TA_BLACK, at("C1")), TA_FILL_SUICIDE);
    assert_int_equal(tally.roles[at("D1")], TA_ROLE_STONE);
    assert_int_equal(tally.roles[at("B5")], TA_ROLE_SEKI_STONE);
}
// clang-format on

TEST(any_position_with_any_marks_is_counted_once_over)
{
    uint64_t seed = 1;
    for (int game = 0; game < 30; game++) {
        assert_ok(ta_board_init(&board, 2 + draw(&seed, 7), 2 + draw(&seed, 7)));
        marks = (ta_marks){0};
        for (int move = draw(&seed, 120); move-- > 0;) {
            ta_point point = ta_point_at(draw(&seed, board.width), draw(&seed, board.height));
            ta_points *list = move % 9 ? NULL : move % 2 ? &marks.dead : &marks.fills[draw(&seed, 2)];
            if (list)
                list->at[list->count++] = point;
            else
                ta_board_play(&board, (ta_color)(move % 2), point, NULL);
        }
        assert_ok(ta_count_japanese(&board, &marks, &tally));
        int score[2] = {board.prisoners[TA_BLACK], board.prisoners[TA_WHITE]};
        EACH_POINT (point, &board) {
            ta_role role = tally.roles[point];
            if (role == TA_ROLE_PRISONER)
                score[ta_opponent(board.stones[point])]++;
            if (tally.count.owner[point] == TA_NONE)
                continue;
            assert_true(role == TA_ROLE_TERRITORY || role == TA_ROLE_PRISONER);
            score[tally.count.owner[point]]++;
        }
        assert_score(score[TA_BLACK], score[TA_WHITE]);
    }
}

int main(void)
{
    return RUN_ALL(
        RUN(a_lifted_stone_is_worth_two_points_and_open_dame_cost_nothing),
        RUN(a_false_eye_has_to_be_connected), RUN(a_cutting_point_needs_a_stone_only_if_the_cut_would_work),
        RUN(an_open_ko_has_to_be_connected), RUN(a_dead_stone_at_the_border_is_taken_with_the_dame),
        RUN(dead_stones_that_could_make_a_seki_cost_a_reinforcement), RUN(so_does_an_invasion_that_could),
        RUN(dead_stones_that_would_win_the_race_once_the_dame_are_filled_have_to_be_taken),
        RUN(one_reinforcement_may_do_for_both_a_cut_and_a_seki),
        RUN(or_for_two_threats_that_come_one_after_the_other),
        RUN(a_reinforcement_that_a_later_one_makes_needless_is_not_deducted),
        RUN(no_reinforcement_is_spared_if_that_leaves_a_threat_some_way_from_it),
        RUN(a_ko_that_dead_stones_would_have_to_start_costs_nothing),
        RUN(stones_that_could_never_be_taken_cost_nothing_if_they_are_given_up),
        RUN(nothing_in_a_seki_counts_but_the_walls_keep_their_territory),
        RUN(a_dead_stone_inside_a_seki_stays_on_the_board),
        RUN(behind_a_wide_gap_all_is_dame_and_the_gap_is_named),
        RUN(a_gap_that_can_be_blocked_is_closed_after_the_opponent_has_stepped_in),
        RUN(so_is_an_area_with_two_such_gaps),
        RUN(an_open_board_is_not_filled_so_nothing_on_it_is_cut_off_or_in_seki),
        RUN(fills_take_the_place_of_what_was_deducted), RUN(a_fill_may_not_change_what_lives),
        RUN(any_position_with_any_marks_is_counted_once_over));
}
