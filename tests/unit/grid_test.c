/* The board for reading ahead must agree with the plain one, over many random games. */
#include "core/count/grid.h"
#include "testing.h"

static void assert_same_strings(const struct grid *grid, const ta_board *board)
{
    struct grid fresh;
    ta_grid_init(&fresh, board);
    assert_int_equal(grid->hash, fresh.hash);
    EACH_POINT (point, board) {
        int cell = cell_of(point);
        assert_int_equal(color_at(grid, cell), board->stones[point]);
        if (head_of(grid, cell) != cell)
            continue;
        ta_points string;
        cell_set expected = {0};
        ta_board_string(board, point, &string);
        for (int i = 0; i < string.count; i++)
            EACH_NEIGHBOR (next, cell_of(string.at[i]))
                if (color_at(grid, next) == EMPTY)
                    set_add(&expected, next);
        cell_list liberties;
        list_clear(&liberties);
        ta_grid_list_liberties(grid, cell, &liberties);
        assert_memory_equal(&liberties.members, &expected, sizeof expected);
        assert_int_equal(liberties_of(grid, cell), liberties.count);
        assert_int_equal(string_at(grid, cell)->size, string.count);
    }
}

static void play_both(struct grid *grid, ta_board *board, ta_color who, ta_point point)
{
    int cell = cell_of(point);
    struct outcome outcome = ta_grid_foresee(grid, who, cell);
    ta_points captured;
    board->ko = TA_NO_POINT;
    bool is_played = ta_board_play(board, who, point, &captured) == TA_OK;
    assert_int_equal(is_legal(grid, who, cell), is_played);
    assert_int_equal(outcome.liberties > 0, is_played);
    if (!is_played)
        return;
    ta_grid_play(grid, who, cell, NULL);
    assert_same_strings(grid, board);
    int liberties = liberties_of(grid, cell);
    assert_int_equal(outcome.liberties, liberties < OUTCOME_LIBERTIES ? liberties : OUTCOME_LIBERTIES);
    assert_int_equal(outcome.size, string_at(grid, cell)->size);
    assert_int_equal(outcome.captures, captured.count);
    assert_int_equal(outcome.hash, grid->hash);
    assert_int_equal(outcome.ko, grid->ko);
    assert_int_equal(grid->ko, board->ko == TA_NO_POINT ? NO_CELL : cell_of(board->ko));
}

TEST(strings_liberties_and_foresight_agree_with_the_plain_board)
{
    static const int sizes[][2] = {{2, 2}, {3, 5}, {7, 7}, {9, 9}, {25, 2}, {2, 25}, {25, 25}};
    uint64_t seed = 1;
    for (size_t i = 0; i < LENGTH(sizes); i++) {
        ta_board board;
        struct grid grid;
        assert_ok(ta_board_init(&board, sizes[i][0], sizes[i][1]));
        ta_grid_init(&grid, &board);
        for (int move = 0; move < 4000; move++) {
            ta_point point = ta_point_at(draw(&seed, board.width), draw(&seed, board.height));
            if (board.stones[point] == TA_NONE)
                play_both(&grid, &board, (ta_color)draw(&seed, 2), point);
        }
    }
}

int main(void)
{
    return RUN_ALL(RUN(strings_liberties_and_foresight_agree_with_the_plain_board));
}
