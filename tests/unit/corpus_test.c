/* The board, the referee and the plain count, on public records. */
#include "corpus.h"
#include "testing.h"

static void for_each_row(const char *folder, int at_least, void (*check)(const struct corpus *row))
{
    static struct corpus row;
    int count = 0;
    for (corpus_open(&row, folder); corpus_next(&row); count++) {
        assert_true(row.is_readable);
        assert_int_equal(row.record.move_count, corpus_number(&row, "moves"));
        check(&row);
    }
    assert_true(count >= at_least);
}

/* Plays up to move `last`, counting from 1, on `board`, and also before the referee if it can set the same
 * position up. Old handicap games put their stones elsewhere. */
static ta_status replay(const struct corpus *row, int last, ta_board *board)
{
    const ta_sgf_step *step = row->record.steps;
    ta_terms terms = terms_with("untimed");
    terms.width = terms.height = row->record.width;
    assert_ok(ta_board_init(board, terms.width, terms.height));
    for (; !step->is_move; step++, terms.handicap++)
        board->stones[step->point] = step->color;
    table_start(terms);
    bool is_refereed = memcmp(ta_game_board(table.game)->stones, board->stones, TA_MAX_POINTS) == 0;
    assert_true(is_refereed || terms.handicap);

    ta_status status = TA_OK;
    for (int i = 0; i < last; i++, step++) {
        if (status != TA_OK)
            fail_msg("%s: move %d is refused", row->path, i);
        status = ta_board_play(board, step->color, step->point, NULL);
        if (is_refereed && ta_game_play(table.game, step->color, step->point, table.now) != status)
            fail_msg("%s: the referee differs at move %d", row->path, i + 1);
    }
    return status;
}

static void check_game(const struct corpus *row)
{
    ta_board board, read;
    ta_marks marks;
    assert_ok(replay(row, row->record.move_count, &board));
    assert_int_equal(board.prisoners[TA_BLACK], corpus_number(row, "captured_by_black"));
    assert_int_equal(board.prisoners[TA_WHITE], corpus_number(row, "captured_by_white"));
    corpus_position(row, &read, &marks);
    assert_same_stones(&read, board);

    ta_count count;
    char text[TA_RESULT_TEXT_SIZE];
    ta_count_plain(&board, &marks.dead, marks.komi, &count);
    assert_string_equal(result_of(&count, text), corpus_text(row, "floodfill_result"));
}

static void check_cycle(const struct corpus *row)
{
    ta_board earlier, later;
    assert_ok(replay(row, corpus_number(row, "same_as_after_move"), &earlier));
    assert_ok(replay(row, corpus_number(row, "first_repeat_move"), &later));
    assert_same_stones(&later, earlier);
    assert_int_equal(later.prisoners[TA_BLACK] - earlier.prisoners[TA_BLACK],
                     corpus_number(row, "captured_by_black_in_cycle"));
    assert_int_equal(later.prisoners[TA_WHITE] - earlier.prisoners[TA_WHITE],
                     corpus_number(row, "captured_by_white_in_cycle"));
    assert_ok(replay(row, row->record.move_count, &later));
}

static void check_illegal(const struct corpus *row)
{
    ta_board board;
    ta_sgf_error error;
    int move = corpus_number(row, "first_illegal_move");
    assert_string_equal(ta_status_name(replay(row, move, &board)), corpus_text(row, "reason"));
    assert_string_equal(ta_status_name(ta_sgf_replay(&row->record, &board, &error)),
                        corpus_text(row, "reason"));
    assert_int_equal(strtol(error.message + strlen("move "), NULL, 10), move);
}

TEST(every_game_replays_with_the_right_captures_and_plain_count)
{
    for_each_row("games", 340, check_game);
}

TEST(every_long_cycle_is_legal_and_has_the_right_captures)
{
    for_each_row("games/no-result", 34, check_cycle);
}

TEST(every_illegal_record_is_refused_at_the_stated_move)
{
    for_each_row("games/illegal", 18, check_illegal);
}

int main(void)
{
    if (!getenv("TACHIAI_CORPUS"))
        return puts("1..0 # SKIP TACHIAI_CORPUS is not set") < 0;
    return RUN_ALL(RUN(every_game_replays_with_the_right_captures_and_plain_count),
                   RUN(every_long_cycle_is_legal_and_has_the_right_captures),
                   RUN(every_illegal_record_is_refused_at_the_stated_move));
}
