/* Reading the lines of the server upstream. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "server/hall/call.h"
#include "server/upstream/lines.h"
#include "server/upstream/report.h"
#include "testing.h"

static const struct example {
    enum report_kind kind;
    const char *line;
} examples[] = {
    {REPORT_NOISE, ""},
    {REPORT_PROMPT, "1 5"},
    {REPORT_YES, "9 yes"},
    {REPORT_TEXT, "9 yes, he said"},
    {REPORT_ERROR, "5 It is not your move."},
    {REPORT_FILE_EDGE, "8 File"},
    {REPORT_DONE, "9 1 7"},
    {REPORT_TEXT, "9 The player bob is now in byo-yomi.9 You have 25 stones and 1 minutes."},
    {REPORT_OWN_RANK, "9 Rating:      3k*  23"},
    {REPORT_GAME_ROW, "7 [ 7]       alice [ 2d*] vs.         bob [ 3k*] (  1    9  3 -5.5 10 FI) (  0)"},
    {REPORT_NOISE, "7 [##]  white name [ rk ]      black name [ rk ] (Move size H Komi BY FR) (###)"},
    {REPORT_WHO, "27  Q  --    5 nick        0s     NR  |   X --   -- alice       5m     2d*"},
    {REPORT_ARRIVAL, "21 {alice [ 2d*] has connected.}"},
    {REPORT_DEPARTURE, "21 {alice has disconnected}"},
    {REPORT_GAME_BEGAN, "21 {Match 6: bob [ 3k*] vs. alice [ 2d*] }"},
    {REPORT_GAME_ENDED, "9 {Game 2: frank vs erin : White forfeits on time.}"},
    {REPORT_GAME_ENDED, "22 {Game 7: bob vs alice : Black resigns. W 6.5 B 0.0}"},
    {REPORT_INVITATION, "9 Use <match alice W 9 10 10> or <decline alice> to respond."},
    {REPORT_HEADER, "15 Game 6 I: bob (0 599 -1) vs alice (1 598 -1)"},
    {REPORT_HANDICAP, "15   0(B): Handicap 3"},
    {REPORT_MOVE, "15   2(B): B1 A1"},
    {REPORT_NOISE, "15  -1(W): @0"},
    {REPORT_NOISE, "15 TIME:6:bob(W): 0 599/600 0/600 25/25 0/0 0/0 0/0"},
    {REPORT_UNDO, "28 Undo in game 6: bob vs alice:  E5"},
    {REPORT_KOMI, "9 Komi set to -3.0 in match 4"},
    {REPORT_REMOVAL, "49 Game 6 alice is removing @ C3"},
    {REPORT_UNOBSERVED, "9 Removing game 6 from observation list."},
    {REPORT_BOARD_COLUMN, "22  0: 555555505"},
    {REPORT_SCORE, "9 (Japanese) White: 3.5, Black: 79.0"},
    {REPORT_KIBITZER, "11 Kibitz carol [ 3d*]: Game bob vs alice [6]"},

    /* What somebody says is never taken for what the server says. */
    {REPORT_KIBITZ, "11 File"},
    {REPORT_KIBITZ, "11 Kibitz admin [ 9d*]: Game bob vs alice [6] (12)"},
    {REPORT_SHOUT, "21 alice -->> {Game 1: a vs b : White resigns.}"},
    {REPORT_SAY, "19 alice 9 yes"},
    {REPORT_TELL, "24 *alice*: *SYSTEM*: bob requests undo."},
    {REPORT_TEXT, " 9 yes"},

    /* Nor is a field that does not fit. */
    {REPORT_TEXT, "21 {elevenchars has disconnected}"},
    {REPORT_TEXT, "9 Use <match alice W 99999999999999999999 10 10> or"},
    {REPORT_TEXT, "9 Komi is now set to nan"},
    {REPORT_TEXT, "99999999999999999999 yes"},
};

/* Also checks what holds for every report, whatever the line. */
static struct report report_of(const char *line)
{
    struct report report;
    report_read(&report, line);
    for (size_t i = 0; i < LENGTH(report.numbers); i++)
        assert_true(fabs(report.numbers[i]) <= LARGEST_REPORTED_NUMBER);
    for (int i = 0; i < 2; i++) {
        assert_true(!*report.names[i] || name_is_valid(report.names[i]));
        assert_in_range(report_account(&report, i).class_number, TA_NO_CLASS, TA_WEAKEST_CLASS);
    }
    struct who_entry entries[2];
    for (int i = 0, count = report.kind == REPORT_WHO ? report_read_who(&report, entries) : 0; i < count;
         i++) {
        assert_true(name_is_valid(entries[i].account.name));
        assert_true(entries[i].idle_ms >= 0);
    }
    return report;
}

static const char *result_of(const char *line)
{
    static char text[TA_RESULT_TEXT_SIZE];
    struct report report = report_of(line);
    ta_result result;
    return report_read_result(&report, &result) ? ta_result_format(&result, text) : "none";
}

TEST(each_line_is_of_its_kind)
{
    for (size_t i = 0; i < LENGTH(examples); i++)
        if (report_of(examples[i].line).kind != examples[i].kind)
            fail_msg("\"%s\" is of kind %d", examples[i].line, report_of(examples[i].line).kind);
}

TEST(a_row_gives_its_fields_with_white_first)
{
    struct report row = report_of("7 [107] abcdefghij [12k?] vs. bob [ NR ] (250   19  3 -5.5 10 FI) ( 12)");
    const double numbers[] = {107, 250, 19, 3, -5.5, 10, 12};
    assert_memory_equal(row.numbers, numbers, sizeof numbers);
    assert_string_equal(row.names[0], "abcdefghij");
    assert_string_equal(row.words[0], "FI");
    assert_int_equal(report_account(&row, 0).class_number, ta_rank_parse("12k"));
    assert_int_equal(report_account(&row, 1).class_number, TA_NO_CLASS);
}

TEST(a_rank_beyond_our_scale_keeps_its_label_and_gets_the_nearest_class)
{
    struct report row = report_of("7 [1] weak [30k*] vs. strong [ 9p*] (0 19 0 6.5 10 I) (0)");
    assert_string_equal(report_account(&row, 0).rank.text, "30k");
    assert_int_equal(report_account(&row, 0).class_number, 108);
    assert_int_equal(report_account(&row, 1).class_number, 1);
}

TEST(a_line_of_who_has_two_players_or_one_or_none)
{
    struct who_entry entries[2];
    struct report line =
        report_of("27  Q! --    5 nick        0s     NR  |   X  3   -- alice       5m     2d*");
    assert_int_equal(report_read_who(&line, entries), 2);
    assert_true(entries[0].account.toggles & TOGGLE_LOOKING);
    assert_true(entries[0].account.toggles & TOGGLE_OPEN);
    assert_string_equal(entries[1].account.name, "alice");
    assert_false(entries[1].account.toggles & TOGGLE_OPEN);
    assert_int_equal(entries[1].idle_ms, MINUTES(5));

    line = report_of("27  Q  --    4 gb          1s     NR  |");
    assert_int_equal(report_read_who(&line, entries), 1);
    line = report_of("27  Info       Name       Idle   Rank |  Info       Name       Idle   Rank");
    assert_int_equal(report_read_who(&line, entries), 0);
    line = report_of("27                 ********   3 Players 1 Total Games ********");
    assert_int_equal(report_read_who(&line, entries), 0);
}

TEST(a_count_is_read_from_its_scores_however_it_is_worded)
{
    assert_string_equal(result_of("9 {Game 6: bob vs alice : White resigns. W 6.5 B 81.0}"), "B+74.5");
    assert_string_equal(result_of("21 {Game 6: bob vs alice : W 6.5 B  3.0}"), "W+3.5");
    assert_string_equal(result_of("9 {Game 6: bob vs alice : White resigns. W 7.0 B 7.0}"), "0");
    assert_string_equal(result_of("21 {Game 6: W vs B : Black resigns.}"), "W+R");
    assert_string_equal(result_of("9 {Game 6: bob vs alice : White forfeits on time.}"), "B+T");
    assert_string_equal(result_of("21 {Game 6: bob vs alice : has adjourned.}"), "none");
    assert_string_equal(result_of("21 {Game 6: bob vs alice has adjourned.}"), "none");
}

/* Each is allocated at its exact length, so that ASan sees any reading past its end. */
TEST(damaged_lines_are_read_safely)
{
    static const char letters[] = " 0123456789-.:[](){}*|kdBW%\x80";
    uint64_t seed = 1;
    for (int round = 0; round < 100000; round++) {
        const char *example = examples[draw(&seed, (int)LENGTH(examples))].line;
        char *line = strndup(example, (size_t)draw(&seed, 2 * (int)strlen(example) + 1));
        for (int changes = *line ? draw(&seed, 4) : 0; changes > 0; changes--) {
            int at = draw(&seed, (int)strlen(line)), length = draw(&seed, 4) ? 1 : draw(&seed, 30);
            memset(line + at, letters[draw(&seed, (int)strlen(letters))], strnlen(line + at, (size_t)length));
        }
        if (report_of(line).kind == REPORT_GAME_ENDED)
            assert_true(*result_of(line));
        free(line);
    }
}

static struct buffer pieces;

static void keep_piece(struct lines *lines, char *piece)
{
    (void)lines;
    buffer_print(&pieces, "%s\n", piece);
}

TEST(a_long_line_is_cut_between_characters_and_only_if_it_does_not_fit)
{
    static const char *const characters[] = {"a", "å", "碁", "𠮷"};
    for (size_t i = 0; i < LENGTH(characters); i++) {
        for (int room = 0; room <= 4; room++) {
            struct buffer sent = {0}, expected = {0};
            buffer_print(&sent, "%0*d%s\n", MAX_UPSTREAM_LINE_BYTES - room, 0, characters[i]);
            buffer_print(&expected, "%0*d%s%s\n", MAX_UPSTREAM_LINE_BYTES - room, 0,
                         (int)strlen(characters[i]) > room ? "\n " : "", characters[i]);
            struct lines lines;
            lines_init(&lines, "", keep_piece);
            assert_true(lines_feed(&lines, sent.bytes, sent.length));
            assert_string_equal(pieces.bytes, expected.bytes);
            lines_free(&lines);
            buffer_free(&pieces);
            buffer_free(&expected);
            buffer_free(&sent);
        }
    }
}

int main(void)
{
    return RUN_ALL(RUN(each_line_is_of_its_kind), RUN(a_row_gives_its_fields_with_white_first),
                   RUN(a_rank_beyond_our_scale_keeps_its_label_and_gets_the_nearest_class),
                   RUN(a_line_of_who_has_two_players_or_one_or_none),
                   RUN(a_count_is_read_from_its_scores_however_it_is_worded),
                   RUN(damaged_lines_are_read_safely),
                   RUN(a_long_line_is_cut_between_characters_and_only_if_it_does_not_fit));
}
