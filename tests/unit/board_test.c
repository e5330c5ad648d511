#include <string.h>

#include "testing.h"

// clang-format off

static ta_status put(ta_board *board, ta_color who, const char *point)
{
    return ta_board_play(board, who, ta_point_parse(board, point), NULL);
}

TEST(a_stone_takes_every_string_that_it_leaves_without_a_liberty)
{
    ta_board board = DIAGRAM("O O X",
                             ". X .",
                             "O X O");
    ta_points captured;
    assert_ok(ta_board_play(&board, TA_BLACK, ta_point_parse(&board, "A2"), &captured));
    assert_int_equal(captured.count, 3);
    assert_int_equal(board.prisoners[TA_BLACK], 3);
    assert_same_stones(&board, DIAGRAM(". . X",
                                       "X X .",
                                       ". X O"));
}

TEST(suicide_is_refused_for_one_stone_or_many)
{
    const ta_board before = DIAGRAM(". X . X .",
                                    "X X X X O",
                                    ". . . X O",
                                    ". . . . X");
    ta_board board = before;
    assert_status(put(&board, TA_WHITE, "A4"), TA_SUICIDE);
    assert_status(put(&board, TA_WHITE, "E4"), TA_SUICIDE);
    assert_status(put(&board, TA_WHITE, "B4"), TA_OCCUPIED);
    assert_status(ta_board_play(&board, TA_WHITE, ta_point_at(5, 0), NULL), TA_OFF_BOARD);
    assert_same_stones(&board, before);
}

TEST(a_ko_is_closed_for_one_turn_and_to_one_player)
{
    ta_board board = DIAGRAM(". X O .",
                             "X O . O",
                             ". X O .",
                             ". . . .");
    assert_ok(put(&board, TA_BLACK, "C3"));
    assert_status(put(&board, TA_WHITE, "B3"), TA_KO);
    assert_ok(ta_board_check(&board, TA_BLACK, ta_point_parse(&board, "B3")));
    assert_ok(ta_board_play(&board, TA_WHITE, TA_PASS, NULL));
    assert_ok(put(&board, TA_BLACK, "A1"));
    assert_ok(put(&board, TA_WHITE, "B3"));
}

TEST(a_snapback_is_no_ko)
{
    ta_board board = DIAGRAM(". X O X",
                             "O O O X",
                             "X X X .");
    assert_ok(put(&board, TA_WHITE, "A3"));
    assert_ok(put(&board, TA_BLACK, "B3"));
    assert_int_equal(board.prisoners[TA_BLACK], 5);
}

TEST(sending_two_and_returning_one_is_legal)
{
    ta_board board = DIAGRAM(". X . X .",
                             "O O X X .",
                             ". . . . .");
    const ta_board first = board;
    assert_ok(put(&board, TA_BLACK, "A3"));
    assert_ok(put(&board, TA_WHITE, "C3"));
    assert_ok(put(&board, TA_BLACK, "B3"));
    assert_same_stones(&board, first);
}

TEST(handicap_stones_go_where_igs_clients_put_them)
{
    static const struct { int width, height, stones; const char *points; } cases[] = {
        {19, 19, 2, "Q16 D4 "},
        {19, 19, 3, "D16 Q16 D4 "},
        {19, 19, 5, "D16 Q16 K10 D4 Q4 "},
        {19, 19, 6, "D16 Q16 D10 Q10 D4 Q4 "},
        {19, 19, 7, "D16 Q16 D10 K10 Q10 D4 Q4 "},
        {19, 19, 8, "D16 K16 Q16 D10 Q10 D4 K4 Q4 "},
        {19, 19, 9, "D16 K16 Q16 D10 K10 Q10 D4 K4 Q4 "},
        {13, 13, 4, "D10 K10 D4 K4 "},
        {9, 9, 3, "C7 G7 C3 "},
        {25, 9, 5, "D7 W7 N5 D3 W3 "},
        {19, 19, 1, NULL}, {19, 19, 10, NULL}, {10, 10, 5, NULL}, {6, 19, 2, NULL},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        ta_board board;
        char name[TA_POINT_TEXT_SIZE];
        struct buffer placed = {0};
        assert_ok(ta_board_init(&board, cases[i].width, cases[i].height));
        assert_status(ta_board_place_handicap(&board, cases[i].stones), cases[i].points ? TA_OK : TA_BAD_HANDICAP);
        EACH_POINT (point, &board)
            if (board.stones[point] == TA_BLACK)
                buffer_print(&placed, "%s ", ta_point_format(&board, point, name));
        assert_string_equal(placed.length ? placed.bytes : "", cases[i].points ? cases[i].points : "");
        buffer_free(&placed);
    }
}

TEST(a_plain_count_lifts_the_dead_and_leaves_dame_to_nobody)
{
    ta_board board = DIAGRAM(". X . O .",
                             "O X . O .",
                             ". X O O .");
    board.prisoners[TA_WHITE] = 2;
    ta_count count;
    ta_count_plain(&board, &(ta_points){1, {ta_point_parse(&board, "A2")}}, -0.5, &count);
    assert_int_equal(count.territory[TA_BLACK], 3);
    assert_int_equal(count.owner[ta_point_parse(&board, "C2")], TA_NONE);
    assert_true(count.score[TA_BLACK] == 3 + 1); assert_true(count.score[TA_WHITE] == 3 + 2 - 0.5);
}

// clang-format on

TEST(every_point_of_the_largest_board_has_a_name_and_nothing_else_does)
{
    ta_board board;
    char name[TA_POINT_TEXT_SIZE];
    assert_status(ta_board_init(&board, 26, 19), TA_BAD_SIZE);
    assert_status(ta_board_init(&board, 19, 1), TA_BAD_SIZE);
    assert_ok(ta_board_init(&board, 25, 25));
    EACH_POINT (point, &board)
        assert_int_equal(ta_point_parse(&board, ta_point_format(&board, point, name)), point);
    assert_string_equal(name, "Z1");

    assert_ok(ta_board_init(&board, 9, 13));
    assert_int_equal(ta_point_parse(&board, "j13"), ta_point_at(8, 0));
    static const char *const strangers[] = {
        "", "A", "A0", "A14", "I5", "K5", "5A", "A1 ", "A-1", "A1/2", "A99999999999999999999"};
    for (size_t i = 0; i < LENGTH(strangers); i++)
        assert_int_equal(ta_point_parse(&board, strangers[i]), TA_NO_POINT);
}

static bool has_liberty(const ta_board *board, ta_point point)
{
    ta_points string;
    ta_point around[4];
    ta_board_string(board, point, &string);
    for (int k = 0; k < string.count; k++)
        for (int i = ta_board_neighbors(board, string.at[k], around); i-- > 0;)
            if (board->stones[around[i]] == TA_NONE)
                return true;
    return false;
}

/* Ko is judged by shape; this checks it against its purpose, which is not to restore the last position. */
TEST(random_games_conserve_stones_and_bar_exactly_the_immediate_repetition)
{
    int kos = 0;
    for (uint64_t game = 1; game <= 40; game++) {
        uint64_t seed = game;
        ta_board board;
        assert_ok(ta_board_init(&board, 2 + draw(&seed, 6), 2 + draw(&seed, 6)));
        ta_board previous = board;
        ta_color who = TA_BLACK;
        int played = 0;
        for (int tries = 0; tries < 1500; tries++) {
            ta_point point = ta_point_at(draw(&seed, board.width), draw(&seed, board.height));
            ta_board next = board;
            next.ko = TA_NO_POINT;
            if (ta_board_play(&next, who, point, NULL) != TA_OK)
                continue;
            bool repeats = memcmp(next.stones, previous.stones, sizeof next.stones) == 0;
            assert_status(ta_board_check(&board, who, point), repeats ? TA_KO : TA_OK);
            kos += repeats;
            if (repeats)
                continue;
            previous = board;
            board = next;
            who = ta_opponent(who);
            int accounted = board.prisoners[TA_BLACK] + board.prisoners[TA_WHITE];
            EACH_POINT (each, &board) {
                accounted += board.stones[each] != TA_NONE;
                assert_true(board.stones[each] == TA_NONE || has_liberty(&board, each));
            }
            assert_int_equal(accounted, ++played);
        }
    }
    assert_true(kos > 50);
}

TEST(four_classes_make_a_rank)
{
    static const struct {
        int class_number;
        const char *rank;
    } cases[] = {{0, "NR"},  {1, "9d"},    {4, "9d"},    {33, "1d"}, {36, "1d"},
                 {37, "1k"}, {105, "18k"}, {108, "18k"}, {109, "NR"}};
    char text[TA_RANK_TEXT_SIZE];
    for (size_t i = 0; i < LENGTH(cases); i++)
        assert_string_equal(ta_rank_format(cases[i].class_number, text), cases[i].rank);
}

int main(void)
{
    return RUN_ALL(RUN(a_stone_takes_every_string_that_it_leaves_without_a_liberty),
                   RUN(suicide_is_refused_for_one_stone_or_many),
                   RUN(a_ko_is_closed_for_one_turn_and_to_one_player), RUN(a_snapback_is_no_ko),
                   RUN(sending_two_and_returning_one_is_legal),
                   RUN(handicap_stones_go_where_igs_clients_put_them),
                   RUN(a_plain_count_lifts_the_dead_and_leaves_dame_to_nobody),
                   RUN(every_point_of_the_largest_board_has_a_name_and_nothing_else_does),
                   RUN(random_games_conserve_stones_and_bar_exactly_the_immediate_repetition),
                   RUN(four_classes_make_a_rank));
}
