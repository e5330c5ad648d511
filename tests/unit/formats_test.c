/* GIB, NGF, UGF and the dialects of SGF: what each becomes in FF[4], and what is said about it. */
#include <stdio.h>
#include <string.h>

#include "testing.h"

static char sgf[4096], notes[2048];
static ta_sgf_error error;

/* Leaves the SGF without its line breaks between nodes. */
static ta_status convert(const char *text)
{
    ta_tree *tree;
    size_t offset = 0;
    ta_status status = ta_tree_read(text, strlen(text), &offset, TA_WHOLE_TREE, &tree, &error);
    if (status != TA_OK)
        return status;
    assert_true(ta_tree_write(tree, sgf, sizeof sgf) < sizeof sgf);
    char *end = sgf;
    for (const char *byte = sgf; *byte; byte++)
        if (*byte != '\n' || !strchr(";(", byte[1]))
            *end++ = *byte;
    *end = *notes = '\0';
    for (int i = 0; ta_tree_note(tree, i); i++)
        snprintf(notes + strlen(notes), sizeof notes - strlen(notes), "%s\n", ta_tree_note(tree, i));
    ta_tree_free(tree);
    return TA_OK;
}

struct example {
    const char *text, *in_sgf;
    const char *in_notes; /* NULL if there must be none */
};

static void assert_examples(const struct example *examples, size_t count)
{
    for (const struct example *example = examples; example < examples + count; example++) {
        if (convert(example->text) != TA_OK)
            fail_msg("%s is refused: %s", example->text, error.message);
        if (!strstr(sgf, example->in_sgf))
            fail_msg("%s gives %s, which lacks %s", example->text, sgf, example->in_sgf);
        if (example->in_notes ? !strstr(notes, example->in_notes) : *notes)
            fail_msg("%s has the notes \"%s\"", example->text, notes);
    }
}

#define EXAMPLES(...)                                                                                        \
    assert_examples((const struct example[]){__VA_ARGS__}, LENGTH(((const struct example[]){__VA_ARGS__})))

static void assert_refused(const char *text, const char *culprit, const char *words)
{
    assert_status(convert(text), TA_BAD_RECORD);
    if (strncmp(text + error.offset, culprit, strlen(culprit)) != 0 || !strstr(error.message, words))
        fail_msg("\"%s\" is said of %s", error.message, text + error.offset);
}

TEST(komi_is_put_into_points_with_a_note_and_real_ones_stay)
{
    EXAMPLES({"(;KM[750])", "KM[7.5]", "750 is taken to be in hundredths"},
             {"(;KM[-550])", "KM[-5.5]", "hundredths"}, {"(;KM[325])", "KM[6.5]", "Chinese stone"},
             {"(;KM[3.75])", "KM[7.5]", "Chinese stones"}, {"(;SZ[9]KM[350])", "KM[3.5]", "hundredths"},
             {"(;KM[50]AP[foxwq])", "KM[0.5]", "hundredths"}, {"(;KM[-315])", "KM[-315]"},
             {"(;SZ[9]KM[213])", "KM[213]"}, {"(;KM[750]PC[Tachiai])", "KM[750]"},
             {"(;KM[750.0])", "KM[750.0]"}, {"(;KM[65])", "KM[65]", "taken as written"},
             {"(;KM[6,5])", "KM[6.5]"}, {"(KO[黒6目半])", "]KM[6.5])", "KO is taken"},
             {"(;KM[0]AP[foxwq])", "KM[6.5]", "Fox"}, {"(;KM[0]RU[Chinese]AP[foxwq])", "KM[7.5]", "Fox"},
             {"(;KM[0]HA[1]AP[foxwq])", "KM[0]"}, {"(;KM[0]AP[foxwq];AB[dd][pp])", "KM[0]"},
             {"(;KM[0])", "KM[0]"});
}

TEST(any_komi_of_our_own_games_is_read_back)
{
    static ta_sgf_record record;
    for (int komi = -TA_MAX_KOMI; komi <= TA_MAX_KOMI; komi++) {
        ta_terms terms = terms_with("untimed");
        terms.komi = komi;
        table_start(terms);
        size_t offset = 0, length = ta_sgf_write(table.game, &(ta_sgf_info){0}, sgf, sizeof sgf);
        assert_ok(ta_sgf_read(sgf, length, &offset, &record, &error));
        assert_int_equal((int)record.komi, komi);
    }
}

TEST(a_handicap_without_stones_is_placed_only_if_white_begins)
{
    EXAMPLES({"(;HA[2];W[aa])", "AB[pd][dp];W", "star points"},
             {"(;HA[3];W[pp])", "AB[dd][pd][dp]", "star points"},
             {"(;HA[3];W[dd])", "AB[pd][dp][pp]", "star points"},
             {"(;HA[2]W[aa])", "AB[pd][dp]W[aa]", "star points"},
             {"(;HA[2];B[aa];W[bb])", "HA[2];B", "White does not begin"},
             {"(;HA[12];W[aa])", "HA[12];W", "no fixed places"}, {"(;HA[2];B[aa];B[bb];W[cc])", "HA[2];B"},
             {"(;HA[2];AB[aa][bb];W[cc])", "HA[2];AB"});
}

TEST(slips_of_syntax_are_read_with_a_note)
{
    EXAMPLES({"(;US[Tove[2k]]KM[1])", "US[Tove[2k\\]]KM[1]", "unescaped ] in US"},
             {"(;C[Tove [2k]: see [1] (or [2]) now];B[aa])", "[2\\]) now];B[aa]", "unescaped ]"},
             {"(;PB[[AB]Tove]PW[x])", "PB[[AB\\]Tove]PW[x]", "unescaped ]"},
             {"(;C[ha :] ha])", "C[ha :\\] ha]", "unescaped ]"}, {"(;C[a[b]KM[1])", "C[a[b]KM[1]"},
             {"(;SZ[])", "SZ[19]", "SZ is empty"},
             {"(;B[aa]W[bb]B[cc])", "B[aa];W[bb];B[cc]", "several moves"},
             {"(;B[aa]);W[bb])", "B[aa])", "left out"},
             {"(;PB[x\\]KM[6.5])", "PB[x\\]KM[6.5]", "swallowed the KM"}, {"(;B[tt];W[pass])", "B[];W[]"},
             {"(;FF[3]L[aa][bb]M[cc])", "LB[aa:a][bb:b]MA[cc])"});
    assert_refused("(;PB[a[b]?;B[aa])", "?", "must be escaped");
}

TEST(results_are_written_only_in_the_forms_of_ff4)
{
    static const char *const forms[][2] = {{"Jigo", "0"},
                                           {"b+r", "B+R"},
                                           {"W+3,5", "W+3.5"},
                                           {"B+ 2.5", "B+2.5"},
                                           {"White wins by  resign!", "W+R"},
                                           {"White resigned", "B+R"},
                                           {"White loses on time", "B+T"},
                                           {"Black wins by 34win >> White(58):Black(92)", "B+34"},
                                           {"257手完, 黒中押し勝ち", "B+R"},
                                           {"232手完、黒2目半勝ち", "B+2.5"},
                                           {"白半目勝ち", "W+0.5"},
                                           {"白時間切れ負け", "B+T"},
                                           {"흑 1.5집 승", "B+1.5"},
                                           {"백 불계승", "W+R"},
                                           {"白11目胜", "W+11"},
                                           {"白棋12子 >> 白方(94):黑方(82)", "W+12"},
                                           {"黑胜3/4子", "B+1.5"},
                                           {"黑胜1又3/4子", "B+3.5"},
                                           {"白胜2.5子", "W+5"},
                                           {"白胜2 1/4子", "W+4.5"},
                                           {"白胜半子", "W+1"},
                                           {"黑胜1子半", "B+3"},
                                           {"黑185子胜", "B+"},
                                           {"黑胜二又3/4子", "B+"},
                                           {"黑胜3/0子", "B+"},
                                           {"Both lost", "Void"},
                                           {"Unfinished", "Void"},
                                           {"Progressing!", "?"}};
    for (size_t i = 0; i < LENGTH(forms); i++) {
        char text[128], expected[128];
        snprintf(text, sizeof text, "(;RE[%s])", forms[i][0]);
        snprintf(expected, sizeof expected, "RE[%s]GC[%s]", forms[i][1],
                 strcmp(forms[i][0], "Both lost") ? forms[i][0] : TA_SGF_BOTH_LOST);
        EXAMPLES({text, expected, "comment"});
    }
    EXAMPLES({"(;RE[B+13.50])", "RE[B+13.50])"}, {"(;RE[W+Resign])", "RE[W+Resign])"},
             {"(;RE[])", "SZ[19])"});
}

#define GIB(header, commands) "\\HS\r\n" header "\\HE\r\n\\GS\r\n2 1 0\r\n" commands "\\GE\r\n"
#define MAIN(items) "\\[GAMEINFOMAIN=" items "\\]\r\n"

TEST(gib_is_read_from_whichever_entries_it_has)
{
    EXAMPLES({GIB(MAIN("GTIME:600-30-3,GRLT:3,GONGJE:65,LINE:9"),
                  "INI 0 1 0 &4\nSTO 0 2 1 8 0\nSKI 0 3\nSKI 0 4\n"),
              "SZ[9]KM[6.5]TM[600]OT[3x30 byo-yomi]RE[B+R];B[ia];W[];B[])"},
             {GIB("\\[GAMETAG=G-55,W1,Z5,C2026:01:18:16:38,I:oskar,L:19,M:mira,N:11\\]\n", ""),
              "KM[-5.5]PB[mira]BR[7K]PW[oskar]WR[2D]DT[2026-01-18]RE[W+0.5]"},
             {GIB("\\[GAMEBLACKNAME=a (b) c(3段)\\]\n\\[GAMERESULT=white wins by time\\]\n", ""),
              "PB[a (b) c]BR[3段]RE[W+T]"},
             {GIB("", "INI 0 1 3 &4\nSKI 0 2\n"), "HA[3]AB[dd][pd][dp];W[]", "star points"},
             {GIB(MAIN("DUM:5,GONGJE:0,GRLT:255"), ""), "KM[0])", "reverse komi"},
             {GIB("", "XYZ 0 2\n"), "SZ[19])", "XYZ"},
             {"\\HS\n\\HE\n\\GS\nSTO 0 2 1 3 3", ";B[dd])", "cut short"});
    assert_refused(GIB("", "STO 0 2 1 19 0\n"), "STO", "no point of a board of 19x19");
    assert_refused(GIB("", "STO 0 2 3 1 1\n"), "STO", "colour 1 or 2");
    assert_refused(GIB("", "INI 0 1 10\n"), "INI", "10 handicap stones");
    assert_refused("\\HS\n\\[GAME", "\\HS", "cut short");
}

#define NGF(size, handicap, count, moves)                                                                    \
    "Cup\n" size "\nOskar Berg  3D*\nMira\nLund\n" handicap                                                  \
    "\n0\n6\n20260307 [19:05]\n20\nBlack wins by 0.5!\n" count "\n" moves

TEST(ngf_is_read_with_its_passes_and_its_half_point)
{
    EXAMPLES(
        {NGF("9", "0", "2", "PMABBJBBJ\rPMACWAAAA\r"),
         "SZ[9]KM[6.5]PB[Mira]PW[Oskar Berg]WR[3D*]DT[2026-03-07]GN[Cup]PC[Lund]TM[1200]RE[B+0.5];B[ia];W[])",
         "6 is read as 6.5"},
        {"\n\nSent by Tove\n" NGF("19", "1", "1", "\nPMABBREER\n\n"), "KM[6]PB[Mira]"},
        {NGF("19", "2", "0", ""), "HA[2]AB[pd][dp])", "star points"},
        {NGF("19", "1", "9", "PMABBREER\n"), ";B[qd])", "announces 9 moves, but there are 1"},
        {"GICup\nGIa 初段\nGIb 五段\nGI\nGI\nGI2026-3-7\nGI19\nGI0\nGI0\nGI6\nGI1\nPMABBREER\nGI1\nIDB[1] 黑中盘胜[EndTxt]\n",
         "PB[b]BR[五段]PW[a]WR[初段]DT[2026-03-07]GN[Cup]RE[B+R];B[qd]C[黑中盘胜]", "from the comment"});
    assert_refused(NGF("9", "0", "1", "PMABBREER\n"), "PMAB", "no point");
    assert_refused(NGF("19", "0", "2", "PMABBREER\nPMACWE"), "PMAC", "a move must be");
    assert_refused(NGF("26", "0", "1", "PMABBREER\n"), "26", "from 2 to 25");
    assert_refused("Cup\n19\nPMABBREER\n", "Cup", "12 lines");
}

#define UGF(header, rest) "[Header]\r\nSize=9\r\nCoordinateType=IGS\r\n" header "[Data]\r\n" rest

TEST(ugf_is_read_with_its_rows_stones_and_results)
{
    EXAMPLES({UGF("Hdcp=2,-5.50\nWinner=W,C\nPlayerB=Mira,1k,,m@example.org\n",
                  "GG,B1,0,0\nCC,B1,0,0\nIA,W2,1,4\nYA,B1,2,0\nYZ,MK,3,0\n"),
              "HA[2]KM[-5.5]PB[Mira]BR[1k]RE[W+R]AB[gc][cg];W[ii];B[];W[])"},
             {"# a remark\n[Header]\nSize=9\n[Data]\nAB,B1,1,0\n", ";B[ab])", "from the top"},
             {UGF("Hdcp=2,0\n", "AA,W1,1,0\n"), "AB[gc][cg];W[ai]", "star points"},
             {UGF("Winner=B,F2\n", ""), "RE[B+F]"}, {UGF("Winner=D,0\n", ""), "RE[0]"},
             {UGF("Winner=N1,E\n", ""), "RE[Void]"}, {UGF("Winner=P,\n", ""), "SZ[9])"},
             {UGF("Winner=O,\n", ""), "GC[" TA_SGF_BOTH_LOST "]RE[Void]", "both lose"},
             {UGF("Winner=B,X\n", ""), "RE[B+]GC[B,X]", "not known"},
             {UGF("", "[Files]\nphoto=FFD8\n"), "SZ[9])", "[Files]"});
    assert_refused(UGF("Crypt=1,ABC\n", ""), "1,ABC", "enciphered");
    assert_refused(UGF("", "AJ,B1,1,0\n"), "AJ", "no point");
    assert_refused(UGF("", "hello\n"), "hello", "a move must be");
    assert_refused("xx-lh5-xxxx", "xx", "unpack");
}

#define TWO_MOVES "EE,B1,1,0\nCC,W1,2,0\n"
#define REVIEW                                                                                                                \
    "[ReviewNode]\nNODE,1,0,0,0\nNODE,2,1,5,5\n VARIATION,\n NODE,5,2,7,7\n  VARIATION,\n  NODE,7,1,20,20\n  VARIATIONEND,\n" \
    " NODE,6,1,3,3\n VARIATIONEND,\nNODE,3,2,3,3\nNODE,4,1,1,1\n[ReviewComment]\n.Comment,5\nOr here.\n\n[sic]\n\n"

TEST(ugf_has_variations_and_comments_which_never_lengthen_the_game)
{
    EXAMPLES(
        {UGF("", TWO_MOVES REVIEW), ";B[ee](;W[cg](;)(;B[ai]))(;W[gc]C[Or here.\n\n[sic\\]](;B[cg])(;B[])))"},
        {UGF("", REVIEW), ";B[ee](;W[cg];B[ai])(;W[gc]"},
        {UGF("", TWO_MOVES "[Figure]\n.Text,2\nSlow.\n.#,1,1,A\n.EndText\n"
                           ".Fig,2,1,1,9,9,Better,1,0\nEE,B1,0,0\nGG,W1,1,0\n.Text\nSo.\n.EndText\n.EndFig\n"
                           ".Fig,2,1,1,9,9,Shape,2,0\nEE,B1,0,0\nAA,B1,0,0\n.EndFig\n"),
         ";B[ee](;W[cg]C[Slow.]LB[ai:A](;)(;AE[cg]AB[ai]N[Shape]))(;W[gc]C[So.]N[Better]))"});
}

TEST(several_games_in_one_text_are_read_in_turn_in_every_format)
{
    static const char *const texts[] = {GIB("", "STO 0 2 1 3 3\n") GIB("", "STO 0 2 1 3 3\n"),
                                        NGF("19", "0", "1", "PMABBREER\n") NGF("19", "0", "1", "PMABBREER\n"),
                                        UGF("", "AA,B1,1,0\n") UGF("", "AA,B1,1,0\n")};
    static ta_sgf_record record;
    for (size_t i = 0; i < LENGTH(texts); i++) {
        size_t offset = 0, length = strlen(texts[i]);
        for (int game = 0; game < 2; game++) {
            assert_ok(ta_sgf_read(texts[i], length, &offset, &record, &error));
            assert_int_equal(record.move_count, 1);
        }
        assert_int_equal(ta_sgf_find(texts[i], length, offset), length);
    }
}

int main(void)
{
    return RUN_ALL(
        RUN(komi_is_put_into_points_with_a_note_and_real_ones_stay),
        RUN(any_komi_of_our_own_games_is_read_back),
        RUN(a_handicap_without_stones_is_placed_only_if_white_begins),
        RUN(slips_of_syntax_are_read_with_a_note), RUN(results_are_written_only_in_the_forms_of_ff4),
        RUN(gib_is_read_from_whichever_entries_it_has), RUN(ngf_is_read_with_its_passes_and_its_half_point),
        RUN(ugf_is_read_with_its_rows_stones_and_results),
        RUN(ugf_has_variations_and_comments_which_never_lengthen_the_game),
        RUN(several_games_in_one_text_are_read_in_turn_in_every_format));
}
