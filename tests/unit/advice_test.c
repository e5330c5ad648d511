/* Life and death by Article 7. */
#include <string.h>

#include "core/count/trial.h"
#include "testing.h"

/* X and O are alive, x and o dead, B and W in seki. */
#define JUDGED(...) judged((const char *[]){__VA_ARGS__, NULL})

static ta_board board;
static ta_advice advice;

static void judged(const char *const *rows)
{
    int height = 0;
    while (rows[height])
        height++;
    assert_ok(ta_board_init(&board, height ? (int)(strlen(rows[0]) + 1) / 2 : 0, height));
    EACH_POINT (point, &board) {
        char sign = rows[ta_point_row(point)][(size_t)ta_point_column(point) * 2];
        board.stones[point] = sign == '.' ? TA_NONE : strchr("XxB", sign) ? TA_BLACK : TA_WHITE;
    }
    assert_ok(ta_advise(&board, NULL, &advice));
    for (int row = 0; row < height; row++) {
        char text[2 * TA_MAX_SIZE];
        memcpy(text, rows[row], strlen(rows[row]) + 1);
        for (int column = 0; column < board.width; column++) {
            static const char *const signs[] = {[TA_ALIVE] = "XO.", [TA_DEAD] = "xo.", [TA_SEKI] = "BW."};
            ta_point point = ta_point_at(column, row);
            text[(size_t)column * 2] = signs[advice.verdicts[point].life][board.stones[point]];
        }
        assert_string_equal(text, rows[row]);
    }
}

static ta_verdict verdict_on(const char *name)
{
    return advice.verdicts[ta_point_parse(&board, name)];
}

static void assert_sure(const char *name, ta_ground ground)
{
    assert_true(verdict_on(name).is_sure);
    assert_string_equal(ta_ground_name(verdict_on(name).ground), ta_ground_name(ground));
}

// clang-format off
TEST(two_real_eyes_are_unconditional_and_a_false_one_is_not)
{
    JUDGED(". X o . X O . x . x O",
           "X X X X X O x x x O O",
           "O O O O O O O O O O .",
           ". O . O . . . . . . .");
    assert_sure("B4", TA_BY_BENSON);
    assert_sure("C4", TA_BY_BENSON);
    assert_int_equal(verdict_on("A4").group, -1);

    bool is_alive[TA_MAX_POINTS];
    ta_unconditionally_alive(&board, is_alive);
    EACH_POINT (point, &board)
        assert_int_equal(is_alive[point], board.stones[point] != TA_NONE && advice.verdicts[point].life == TA_ALIVE);
}

TEST(bent_four_in_the_corner_is_dead_as_it_stands)
{
    JUDGED("O O O . x O . O .",
           ". x x x x O O O O",
           "x x O O O O . . .",
           "O O O . . . . . .");
    assert_sure("B3", TA_BY_SEARCH);

    /* It survives four playouts in five, so with some seeds the census takes it for a wall. */
    for (uint64_t seed = 1; seed <= 20; seed++) {
        assert_ok(ta_advise(&board, &(ta_advice_options){.seed = seed}, &advice));
        assert_int_equal(verdict_on("B3").life, TA_DEAD);
    }
}

TEST(stones_whose_capture_would_kill_the_captor_are_in_seki)
{
    JUDGED(". W W W . B O . O .",
           "B B B B B B O O O O",
           "O O O O O O O . . .");
    assert_sure("B3", TA_BY_SEARCH);
    assert_sure("A2", TA_BY_SEARCH);
}

TEST(a_snapback_stone_is_alive)
{
    JUDGED("x x O O . O .",
           "x . O O O O O",
           "x O X X X X X",
           "O X X . X . X",
           "O O X X X X X",
           ". O O O O O O",
           "O O . O . . .");
}

TEST(one_eye_and_a_ko_are_dead)
{
    JUDGED(". o . o X . X .",
           "o o o X X X X X",
           "X X X X . . . .");
    assert_true(verdict_on("A2").is_sure);
}

TEST(stones_that_live_or_die_by_who_begins_are_unsure)
{
    JUDGED(". . . X O . O .",
           "X X X X O O O O",
           "O O O O O . . .");
    assert_false(verdict_on("A2").is_sure);
    assert_true(verdict_on("A1").is_sure);
}

/* Black could take them by moving first, but random play seldom finds how. */
TEST(a_seki_that_is_hard_to_break_stands_however_many_points_it_leaves_to_nobody)
{
    JUDGED("W . W . B O . O .",
           ". . . . B O O O O",
           "B B B B B O O O O",
           "O O O O O O O O O");
    assert_false(verdict_on("A4").is_sure);
}

TEST(a_seki_of_random_play_is_none_if_the_tree_search_breaks_it)
{
    JUDGED("o o o . . X O . O .",
           "o . . . . X O O O O",
           "o X . . . . O O O O",
           "X X X X X . O O O O",
           "O O O O O O O O O O");
    assert_false(verdict_on("A5").is_sure);
    assert_int_equal(verdict_on("A5").ground, TA_BY_PLAYOUTS);
}

TEST(a_stone_is_not_reprieved_for_what_it_could_do_to_a_group_that_is_judged_alive)
{
    JUDGED(". . . X . O . .",
           ". . X O O O . .",
           ". o X O . . . .",
           ". . X O . . . .",
           ". . X O . . . .");
}

TEST(loose_stones_on_an_open_board_are_unsure)
{
    JUDGED(". . . . . . . . .",
           ". . . . . . . . .",
           ". . X X . . . . .",
           ". . X X . . . . .",
           ". . X . . . O . .",
           ". . . . . O O . .",
           ". . . . . O O . .",
           ". . . . . . . . .",
           ". . . . . . . . .");
    assert_false(verdict_on("C7").is_sure);
    assert_false(verdict_on("G3").is_sure);
    JUDGED(". . . . . . .",
           ". . . . . . .",
           ". . . X . . .",
           ". . . X . . .",
           ". . . X . . .",
           ". . . . . . .",
           ". . . . . . .");
    assert_false(verdict_on("D4").is_sure);
}

TEST(a_race_between_long_strings_is_read_out)
{
    JUDGED("x x x x x x x x x x x x x x x x O . O",
           "x x x x x x x x x x x x x x x x O O O",
           "x x x x x x x x x x x x x x x x O . O",
           "x x x x x x x x x x x x x x x x O O O",
           "x x x x x x x x x x x x x x x x O . .",
           ". x x x x x x x x x x x x x x . . O .",
           "x x O O O O O O O O O O O O O O O O .");
    assert_true(verdict_on("A7").is_sure);
}

/* The playouts can take such a string for a wall, so here the trial is told that it is one. */
TEST(stones_are_not_saved_by_connecting_to_a_string_that_would_fall_with_them)
{
    JUDGED(". x x . x . x O . O .",
           "O O O x x x x O O O O",
           "O . O O O O O O . . .");
    static struct grid grid;
    static struct trial trial;
    int stone = cell_of(ta_point_parse(&board, "B3"));
    cell_set walls = {0};
    cell_list area;
    ta_grid_init(&grid, &board);
    EACH_CELL (cell, &grid)
        if (head_of(&grid, cell) == cell && cell != head_of(&grid, stone))
            set_add(&walls, cell);
    ta_trial_enclose(&grid, stone, &walls, &area);
    assert_int_equal(ta_trial_run(&trial, (struct charge){&grid, &area, stone, .max_nodes = 1000}), CAPTURABLE);
}

TEST(the_same_seed_gives_the_same_advice_and_few_nodes_give_less_certainty)
{
    JUDGED(". . X O . .",
           ". . X O . .",
           ". o X O . .",
           ". . X O x .",
           ". . X O . .",
           ". . X O . .",
           ". . X O . .",
           ". . X O . .",
           ". . X O . .",
           ". . X O . .",
           ". . X O . .",
           ". . X O . .");
    assert_sure("B10", TA_BY_PLAYOUTS);
    assert_int_equal(advice.group_count, 4);

    static ta_advice again;
    assert_ok(ta_advise(&board, &(ta_advice_options){0}, &again));
    assert_int_equal(again.nodes, advice.nodes);
    assert_ok(ta_advise(&board, &(ta_advice_options){.seed = 1}, &again));
    assert_int_not_equal(again.nodes, advice.nodes);

    assert_ok(ta_advise(&board, &(ta_advice_options){.max_nodes = 1}, &advice));
    assert_true(advice.nodes < again.nodes / 2);
    assert_false(verdict_on("B10").is_sure);
}
// clang-format on

TEST(an_empty_board_has_no_groups)
{
    assert_ok(ta_board_init(&board, 2, 2));
    assert_ok(ta_advise(&board, NULL, &advice));
    assert_int_equal(advice.group_count + advice.dead.count, 0);
}

TEST(little_is_spent_on_an_open_board_where_nothing_could_be_sure)
{
    assert_ok(ta_board_init(&board, 19, 19));
    for (int i = 0; i < 12; i++)
        board.stones[ta_point_at(2 + i % 4 * 5, 2 + i / 4 * 7)] = i % 2 ? TA_WHITE : TA_BLACK;
    assert_ok(ta_advise(&board, NULL, &advice));
    assert_in_range(advice.nodes, 1, TA_ADVICE_NODES / 30);
}

/* Tries random moves down to a depth, and checks the way back. */
// NOLINTNEXTLINE(misc-no-recursion)
static void try_and_undo(struct grid *grid, uint64_t *seed, int depth)
{
    int cell = cell_of(ta_point_at(draw(seed, board.width), draw(seed, board.height))), color = draw(seed, 2);
    if (depth == 0)
        return;
    if (color_at(grid, cell) != EMPTY || !is_legal(grid, color, cell)) {
        try_and_undo(grid, seed, depth - 1);
        return;
    }
    struct grid before = *grid;
    struct undo undo;
    ta_grid_try(grid, color, cell, &undo);
    EACH_NEIGHBOR (next, cell)
        assert_true(sides_of(grid, cell, color_at(grid, next)) >> next_turn & 1);
    EACH_DIAGONAL (next, cell)
        assert_true(corners_of(grid, cell, color_at(grid, next)) >> next_turn & 1);
    grid->cells[head_of(grid, cell)].is_vital |= depth % 7 == 0;
    try_and_undo(grid, seed, depth - 1);
    ta_grid_undo(grid, &undo);
    assert_memory_equal(grid, &before, sizeof before);
}

TEST(the_searches_take_back_their_moves_exactly)
{
    static struct grid grid;
    uint64_t seed = 1;
    for (int game = 0; game < 40; game++) {
        assert_ok(ta_board_init(&board, 2 + game % 4, 2 + game % 5));
        ta_grid_init(&grid, &board);
        try_and_undo(&grid, &seed, 150);
    }
}

int main(void)
{
    return RUN_ALL(
        RUN(two_real_eyes_are_unconditional_and_a_false_one_is_not),
        RUN(bent_four_in_the_corner_is_dead_as_it_stands),
        RUN(stones_whose_capture_would_kill_the_captor_are_in_seki), RUN(a_snapback_stone_is_alive),
        RUN(one_eye_and_a_ko_are_dead), RUN(stones_that_live_or_die_by_who_begins_are_unsure),
        RUN(a_seki_that_is_hard_to_break_stands_however_many_points_it_leaves_to_nobody),
        RUN(a_seki_of_random_play_is_none_if_the_tree_search_breaks_it),
        RUN(a_stone_is_not_reprieved_for_what_it_could_do_to_a_group_that_is_judged_alive),
        RUN(loose_stones_on_an_open_board_are_unsure), RUN(a_race_between_long_strings_is_read_out),
        RUN(stones_are_not_saved_by_connecting_to_a_string_that_would_fall_with_them),
        RUN(the_same_seed_gives_the_same_advice_and_few_nodes_give_less_certainty),
        RUN(an_empty_board_has_no_groups), RUN(little_is_spent_on_an_open_board_where_nothing_could_be_sure),
        RUN(the_searches_take_back_their_moves_exactly));
}
