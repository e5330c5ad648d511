/* Reading SGF. The encodings are tested through the program, in tests/wire/score.test.js. */
#include <stdlib.h>
#include <string.h>

#include "testing.h"

static ta_sgf_record record;
static ta_sgf_error error;
static ta_board board;

/* From a buffer without a NUL, so that ASan sees a read past its end. */
static ta_status load_bytes(const char *text, size_t length)
{
    char *exact = malloc(length + !length);
    assert_non_null(exact);
    memcpy(exact, text, length);
    size_t offset = 0;
    ta_status status = ta_sgf_read(exact, length, &offset, &record, &error);
    free(exact);
    assert_true(offset <= length);
    return status == TA_OK ? ta_sgf_replay(&record, &board, &error) : status;
}

static ta_status load(const char *text)
{
    return load_bytes(text, strlen(text));
}

/* `culprit` is the text from the error on. */
static void assert_refused(const char *text, const char *culprit, const char *words)
{
    assert_int_not_equal(load(text), TA_OK);
    assert_string_equal(text + error.offset, culprit);
    if (!strstr(error.message, words))
        fail_msg("\"%s\" lacks \"%s\"", error.message, words);
}

TEST(the_main_line_is_the_first_variation_at_every_fork)
{
    assert_ok(load("(;SZ[3];B[aa](;W[bb](;B[cc])(;B[ca];W[ac]))(;W[ab]C[not (this;) \\] one]))"));
    assert_same_stones(&board, DIAGRAM("X . .", ". O .", ". . X"));
    assert_int_equal(record.move_count, 3);
    assert_int_equal(record.to_move, TA_WHITE);
}

TEST(set_up_stones_come_singly_in_blocks_and_in_any_node)
{
    assert_ok(load("(;AB[aa:bb] [da]SZ[4:3];AE[ab]AW[dc]PL[W])"));
    assert_same_stones(&board, DIAGRAM("X X . X", ". X . .", ". . . O"));
    assert_int_equal(record.to_move, TA_WHITE);
}

TEST(old_names_and_a_root_without_its_semicolon_are_read)
{
    assert_ok(load(
        "From: a friend (who plays)\n(\r\nSiZe[3]CoPyright[x]PlayerBlack[ Ann\nLee ]MULTIGOGM[1];Black[bb];)"));
    assert_same_stones(&board, DIAGRAM(". . .", ". X .", ". . ."));
    assert_string_equal(record.name[TA_BLACK], "Ann Lee");
}

TEST(tt_is_a_pass_only_where_it_is_no_point)
{
    assert_ok(load("(;SZ[19];B[tt];W[])"));
    assert_int_equal(record.steps[0].point, TA_PASS);
    assert_int_equal(record.steps[1].point, TA_PASS);
    assert_ok(load("(;SZ[21];B[tt])"));
    assert_int_equal(board.stones[ta_point_at(19, 19)], TA_BLACK);
}

TEST(komi_is_read_as_each_server_writes_it)
{
    static const struct {
        const char *text;
        double komi;
    } cases[] = {
        {"(;)", 0},
        {"(;KM[])", 0},
        {"(;KM[6.50])", 6.5},
        {"(;KM[6,5])", 6.5},
        {"(;KM[.5])", 0.5},
        {"(;KM[5.500000])", 5.5},
        {"(;KM[-315])", -315},
        {"(;KM[3.75])", 7.5},
        {"(;KM[-2.75])", -5.5},
        {"(;KM[650]AP[foxwq])", 6.5},
        {"(;KM[375]AP[foxwq])", 7.5},
        {"(;KO[黒6目半])", 6.5},
        {"(;KM[5.5];B[aa]KO[])", 5.5},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        assert_ok(load(cases[i].text));
        if (record.is_komi_unreadable || record.komi != cases[i].komi)
            fail_msg("%s gives %g", cases[i].text, record.komi);
    }
    static const char *const unreadable[] = {"(;KM[six])", "(;KM[6.3])", "(;KM[6.501])",
                                             "(;KM[99999999999999])"};
    for (size_t i = 0; i < LENGTH(unreadable); i++) {
        assert_ok(load(unreadable[i]));
        assert_true(record.is_komi_unreadable);
    }
}

TEST(a_collection_is_read_game_by_game_even_past_a_bad_one)
{
    const char *text = "(;PB[one])\n(;SZ[99];B[aa]) and then (;PB[three])\n";
    size_t offset = 0, length = strlen(text);
    assert_ok(ta_sgf_read(text, length, &offset, &record, &error));
    assert_status(ta_sgf_read(text, length, &offset, &record, &error), TA_BAD_RECORD);
    assert_ok(ta_sgf_read(text, length, &offset, &record, &error));
    assert_string_equal(record.name[TA_BLACK], "three");
    assert_int_equal(ta_sgf_find(text, length, offset), length);
}

TEST(an_error_names_its_cause_and_its_place)
{
    assert_refused("hello", "hello", "no game");
    assert_refused("(;B[aa];W[b", "[b", "never closed");
    assert_refused("(;B[aa]", "", "cut short");
    assert_refused("(;B;W[aa])", "B;W[aa])", "needs a value");
    assert_refused("(;b[aa])", "b[aa])", "capitals");
    assert_refused("(;[aa])", "[aa])", "no property name");
    assert_refused("(;B[aa]?)", "?)", "expected a property");
    assert_refused("(;SZ[26])", "[26])", "from 2 to 25");
    assert_refused("(;GM[3])", "[3])", "not a game of Go");
    assert_refused("(;B[Q16])", "[Q16])", "move 1 must be");
    assert_refused("(;SZ[9];B[aj])", "[aj])", "aj is not on a board of 9x9");
    assert_refused("(;AB[cc:aa])", "[cc:aa])", "block");
    assert_refused("(;SZ[9];B[aa];W[aa])", "[aa])", "move 2, White at A9");
    assert_refused("(;SZ[2]AB[aa]AW[ab][ba])", "[ba])", "A2 without a liberty");
}

static ta_status load_repeated(const char *start, const char *middle, const char *end, int times)
{
    struct buffer text = {0};
    buffer_print(&text, "(;%s", start);
    for (int i = 0; i < 2 * times; i++)
        buffer_print(&text, "%s", i < times ? middle : end);
    buffer_print(&text, "%s)", *start ? "]" : "");
    ta_status status = load(text.bytes);
    buffer_free(&text);
    return status;
}

TEST(nesting_and_length_have_their_stated_limits)
{
    assert_ok(load_repeated("", "(;", ")", TA_SGF_MAX_DEPTH - 1));
    assert_status(load_repeated("", "(;", ")", TA_SGF_MAX_DEPTH), TA_BAD_RECORD);
    assert_non_null(strstr(error.message, "nested more than 10000"));
    assert_ok(load_repeated("", ";B[]", "", TA_SGF_MAX_STEPS));
    assert_status(load_repeated("", ";B[]", "", TA_SGF_MAX_STEPS + 1), TA_BAD_RECORD);
    assert_non_null(strstr(error.message, "more than 4096 moves"));
}

TEST(a_long_name_is_cut_between_characters)
{
    assert_ok(load_repeated("PB[", "碁", "", 100));
    assert_int_equal(strlen(record.name[TA_BLACK]), (TA_SGF_TEXT_SIZE - 1) / 3 * 3);
}

TEST(damaged_records_are_read_or_refused_within_their_bytes)
{
    static const char sound[] =
        "(;FF[4]SZ[9]KM[6.5]PB[a\\]b\\\r\n]AB[aa:bb][cc](;W[dd];B[tt]C[\\\\])(;W[ee]))";
    static const char bytes[] = "()[];\\:BWAatz9\0\xE7";
    uint64_t seed = 1;
    int refused = 0;
    for (int i = 0; i < 20000; i++) {
        char text[sizeof sound];
        memcpy(text, sound, sizeof text);
        for (int damage = draw(&seed, 4); damage-- > 0;)
            text[draw(&seed, sizeof text)] = bytes[draw(&seed, sizeof bytes)];
        size_t length = i % 4 ? sizeof text - 1 : (size_t)draw(&seed, sizeof text);
        if (load_bytes(text, length) != TA_OK) {
            assert_true(error.offset <= length);
            assert_true(*error.message);
            refused++;
        }
    }
    assert_in_range(refused, 5000, 15000);
}

int main(void)
{
    return RUN_ALL(RUN(the_main_line_is_the_first_variation_at_every_fork),
                   RUN(set_up_stones_come_singly_in_blocks_and_in_any_node),
                   RUN(old_names_and_a_root_without_its_semicolon_are_read),
                   RUN(tt_is_a_pass_only_where_it_is_no_point), RUN(komi_is_read_as_each_server_writes_it),
                   RUN(a_collection_is_read_game_by_game_even_past_a_bad_one),
                   RUN(an_error_names_its_cause_and_its_place),
                   RUN(nesting_and_length_have_their_stated_limits),
                   RUN(a_long_name_is_cut_between_characters),
                   RUN(damaged_records_are_read_or_refused_within_their_bytes));
}
