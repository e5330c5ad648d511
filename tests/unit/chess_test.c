/* The rules of chess, and the checking of scoresheets. */
#include "perft.h"
#include "testing.h"

#define FEN(fen) "[SetUp \"1\"] [FEN \"" fen "\"] "
#define CASTLES FEN("r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1")
#define PROMOTES FEN("3r3k/4P3/8/8/8/8/7p/K7 w - - 0 1")
#define SCHOLARS_MATE "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#"
#define THERE_AND_BACK "Nf3 Nf6 Ng1 Ng8 "

static ta_chess_report check(const char *pgn)
{
    ta_chess_report report, next;
    size_t offset = 0;
    assert_true(ta_chess_check(pgn, strlen(pgn), &offset, &report));
    if (ta_chess_check(pgn, strlen(pgn), &offset, &next))
        fail_msg("%s was read as two games", pgn);
    return report;
}

static void assert_says(const char *pgn, const ta_chess_report *report, const char *words)
{
    if (!strstr(report->explanation, words))
        fail_msg("%s: \"%s\" lacks \"%s\"", pgn, report->explanation, words);
}

static void assert_reaches(const char *pgn, const char *expected)
{
    char fen[TA_CHESS_FEN_SIZE];
    ta_chess_report report = check(pgn);
    assert_says(pgn, &report, "Every move is legal");
    assert_true(report.is_legal);
    assert_false(report.is_contradicted);
    assert_string_equal(ta_chess_format(&report.position, fen), expected);
}

static void assert_refused(const char *pgn, int plies, const char *words)
{
    ta_chess_report report = check(pgn);
    assert_says(pgn, &report, words);
    assert_false(report.is_legal);
    assert_int_equal(report.plies, plies);
}

static void assert_ending(const char *pgn, const char *ending, bool is_contradicted, const char *words)
{
    ta_chess_report report = check(pgn);
    assert_says(pgn, &report, words);
    assert_true(report.is_legal);
    assert_string_equal(ta_chess_ending_name(report.ending), ending);
    assert_int_equal(report.is_contradicted, is_contradicted);
}

TEST(the_published_counts_of_move_paths_are_matched)
{
    enum { MOST_PATHS = 1000000 }; /* the benchmark has the rest */
    ta_chess_position start = ta_chess_start();
    assert_int_equal(perft(&start, 3), 8902);
    FILE *file = perft_open();
    if (!file) {
        puts("# SKIP perft.tsv: TACHIAI_CORPUS is not set");
        return;
    }
    int rows = 0;
    for (struct perft_row row; perft_next(file, &row);)
        if (row.paths <= MOST_PATHS) {
            assert_int_equal(perft(&row.position, row.depth), row.paths);
            rows++;
        }
    fclose(file);
    assert_true(rows >= 20);
}

TEST(a_game_reads_the_same_however_it_is_written)
{
    static const char *const spellings[] = {
        "1. e4 Nf6 2. e5 d5 3. exd6 Qxd6 4. Bb5+ Bd7 5. Nf3 Rg8 6. O-O",
        "1.e4 Sf6 2.e5 d5 3.exd6 e.p. Dxd6 4.Lb5+ Ld7 5.Sf3 Tg8 6.0-0",
        "Be4 Sf6 Be5 Bd5 Bxd6ep Dd6 Lb5 schack Ld7 Sf3 Tg8 00",
        "e4 Sf6 e5 d5 ed D:d6 Bb5 Bd7 Nf3 Tg8 o-o",
        "1. e2-e4 Ng8-f6 2. e4-e5 d7-d5 3. e5xd6e.p. Qd8xd6 4. Bf1-b5+ Bc8-d7 5. Ng1-f3 Rh8-g8 6. Ke1-g1",
        "e2e4 g8f6 e4e5 d7d5 e5d6 d8d6 f1b5 c8d7 g1f3 h8g8 e1g1",
        "1) E4, NF6 2) E5, D7-D5 3) EXD6, qxd6 4) BB5, BD7 5) nf3, rg8 6) O-O.",
        "\uFEFF1.\u00A0e4 ♞f6 2. e5 d5 3. e×d6 ♛×d6 4. ♗b5† ♝d7 5. ♘f3 5…♜g8 ± 6. 0–0\r\n\032",
        ("% escaped\n1. e4! {best (by test} 1... Nf6?! $6 (1... e5 {)} (1... c5 ; )\n) 2. f4 1-0) 2. e5 (=) d5\r"
         "3. exd6 ; taken\r Qxd6 +- 4. Bb5+!? Bd7 = 5. Nf3 Rg8 6. O-O * {the end}"),
    };
    for (size_t i = 0; i < LENGTH(spellings); i++)
        assert_reaches(spellings[i], "rn2kbr1/pppbpppp/3q1n2/1B6/8/5N2/PPPP1PPP/RNBQ1RK1 b q - 5 6");
    assert_reaches(CASTLES "O-O-O 0-0", "r4rk1/8/8/8/8/8/8/2KR3R w - - 2 2");
}

TEST(a_promotion_has_many_spellings)
{
    static const char *const queens[] = {PROMOTES "exd8=Q+", PROMOTES "exd8Q", PROMOTES "exd8(Q)+",
                                         PROMOTES "exd8/Q",  PROMOTES "e7d8q", PROMOTES "exd8D",
                                         PROMOTES "ed=D",    PROMOTES "Bxd8=D"};
    for (size_t i = 0; i < LENGTH(queens); i++)
        assert_reaches(queens[i], "3Q3k/8/8/8/8/8/7p/K7 b - - 0 1");
    assert_reaches(PROMOTES "e8=S h1=L", "3rN2k/8/8/8/8/8/8/K6b w - - 0 2");
    assert_reaches(PROMOTES "e7e8n h2h1b", "3rN2k/8/8/8/8/8/8/K6b w - - 0 2");
}

TEST(b_is_a_bishop_unless_the_letters_are_swedish)
{
    assert_refused("1. Bc4", 0, "the bishop on f1 is blocked by the pawn on e2");
    assert_reaches("Be4 Be5 Sf3", "rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2");
    assert_refused("e4 Sf6 d3 e6 Lg5 Bb4", 5, "among Swedish letters B is a pawn");
    assert_reaches("b4 e6 b5 c6 bxc6 Bc5", "rnbqk1nr/pp1p1ppp/2P1p3/2b5/8/8/P1PPPPPP/RNBQKBNR w KQkq - 1 4");
}

TEST(the_first_illegal_move_is_named_with_its_reason)
{
    const char *pgn = "1. e4 e5 2. Nc3 Bb4 3. d3 a6 4. Nd5 Ke3";
    ta_chess_report report = check(pgn);
    assert_string_equal(report.explanation, "White's move 4. Nd5 is illegal: the knight on c3 is pinned, and "
                                            "moving it leaves the king in check from the bishop on b4.");
    assert_string_equal(report.illegal_move, "Nd5");
    assert_string_equal(pgn + report.offset, "Nd5 Ke3");

    assert_refused("e4 f5 Qh5+ a6", 3,
                   "2... a6 is illegal: it leaves the king in check from the queen on h5");
    assert_refused("e4 f5 Qh5+ Kf7", 3, "the king would be in check from the queen on h5");
    assert_refused("d4 d5 Nf3 Nf6 Nd2", 4, "ambiguous, since both the knight on b1 and the knight on f3");
    assert_refused("Nf4", 0, "no knight of White's can reach f4");
    assert_refused("e5", 0, "the pawn on e2 cannot move to e5");
    assert_refused("Ne2", 0, "the knight on g1 is blocked by the pawn on e2");
    assert_refused("e4 e5 e5", 2, "the pawn on e4 is blocked by the pawn on e5");
    assert_refused("Nf3 a6 f4", 2, "the pawn on f2 is blocked by the knight on f3");
    assert_refused("e4 e5 exd5", 2, "there is nothing on d5 for the pawn to capture");
    assert_refused("e4 d5 d5", 2, "the pawn on d2 cannot move to d5");
    assert_refused(CASTLES "Qd4", 0, "White has no queen.");
    assert_refused("Ncf3", 0, "White has no knight on the c-file");
    assert_refused("e3-e4", 0, "White has no piece on e3");
    assert_refused(PROMOTES "e8", 0, "the new piece is not named");
    assert_refused(PROMOTES "e8=K", 0, "promoted to a queen, rook, bishop or knight");
    assert_refused("e4=Q", 0, "only a pawn that reaches the last rank is promoted");
    assert_refused(SCHOLARS_MATE " Kxf7", 7, "already ended in checkmate");
    assert_refused("e4 Zf6", 1, "Black's move 1... Zf6 cannot be read");
    assert_refused("e4 --", 1, "1... -- cannot be read");
    assert_refused("e4 e9", 1, "1... e9 cannot be read");
}

TEST(a_pinned_piece_makes_no_move_ambiguous)
{
    assert_reaches("e4 e5 Nc3 Bb4 d3 a6 Ne2",
                   "rnbqk1nr/1ppp1ppp/p7/4p3/1b2P3/2NP4/PPP1NPPP/R1BQKB1R b KQkq - 1 4");
}

TEST(each_condition_of_castling_is_told_apart)
{
    assert_refused(CASTLES "Ke2 Ke7 Ke1 Ke8 O-O", 4, "the king has already moved");
    assert_refused(CASTLES "Rh2 Rb8 Rh1 Ra8 O-O", 4, "the rook on h1 has already moved");
    assert_refused(CASTLES "Rb1 Rb8 O-O-O", 2, "White has no rook on a1");
    assert_refused("O-O", 0, "the bishop on f1 stands between");
    assert_refused(FEN("4k3/8/8/8/8/8/8/RN2K3 w Q -") "O-O-O", 0, "the knight on b1 stands between");
    assert_refused(FEN("4k3/8/8/8/8/8/8/R3K2R w Q -") "O-O", 0, "no right to castle");
    assert_refused(FEN("k3r3/8/8/8/8/8/8/4K2R w K -") "O-O", 0, "out of check, and the rook on e8");
    assert_refused(FEN("k4r2/8/8/8/8/8/8/4K2R w K -") "e1g1", 0,
                   "through check, and the rook on f8 attacks f1");
    assert_refused(FEN("k5r1/8/8/8/8/8/8/4K2R w K -") "O-O", 0, "into check, and the rook on g8 attacks g1");
    assert_reaches(FEN("rr2k3/8/8/8/8/8/8/R3K3 w Q -") "O-O-O", "rr2k3/8/8/8/8/8/8/2KR4 b - - 1 1");
}

TEST(en_passant_is_at_once_or_never)
{
    assert_refused("e4 a6 e5 d5 a3 a5 exd6", 6, "en passant only right after a double step");
    assert_refused(FEN("7k/2p5/8/KP5r/8/8/8/8 b - -") "c5 bxc6", 1, "in check from the rook on h5");
    assert_reaches("e4 a6 e5 d5", "rnbqkbnr/1pp1pppp/p7/3pP3/8/8/PPPP1PPP/RNBQKBNR w KQkq d6 0 3");
}

TEST(a_result_is_held_against_the_final_position)
{
#define STALEMATES FEN("7k/8/5K2/6Q1/8/8/8/8 w - -") "Qg6"
    assert_ending(SCHOLARS_MATE " 1-0", "checkmate", false, "White wins by checkmate after 4. Qxf7#.");
    assert_ending("f3 e5 g4 Dh4 matt 0 – 1", "checkmate", false, "Black wins by checkmate");
    assert_ending(SCHOLARS_MATE " 0-1", "checkmate", true, "The result 0-1 contradicts the final position");
    assert_ending("[Result \"1/2-1/2\"] " SCHOLARS_MATE, "checkmate", true, "White wins by checkmate");
    assert_ending(STALEMATES " ½–½", "stalemate", false, "drawn by stalemate");
    assert_ending(STALEMATES "# 1-0", "stalemate", true, "marked # and does not mate");
    assert_ending("e4 e5 remi", "agreement", false, "drawn by agreement");
    assert_ending("e4 e5 0-1", "resignation", false, "Black wins by resignation");
    assert_ending("e4 e5 *", "unfinished", false, "unfinished");
    assert_ending("[Result \"1-0\"] e4 0-1", "resignation", true, "contradicts the Result tag");
    assert_ending(FEN("7k/8/8/8/8/8/8/KQ6 w - -") "0-1", "resignation", true, "Black has too little");
    assert_int_equal(check(SCHOLARS_MATE).forced, TA_CHESS_WHITE_WINS);
    assert_int_equal(check(SCHOLARS_MATE).stated, TA_CHESS_NO_RESULT);
}

TEST(three_repetitions_may_be_claimed_and_five_end_the_game)
{
#define TWICE THERE_AND_BACK THERE_AND_BACK
    assert_ending(THERE_AND_BACK "1/2-1/2", "agreement", false, "by agreement");
    assert_ending(TWICE, "threefold_repetition", false, "a draw can be claimed");
    assert_ending(TWICE "1/2", "threefold_repetition", false, "drawn by threefold repetition");
    assert_ending(TWICE THERE_AND_BACK "1-0", "resignation", false, "White wins");
    assert_ending(TWICE TWICE SCHOLARS_MATE " 1-0", "fivefold_repetition", true,
                  "after 8... Ng8, and the later");
    /* A lost right makes another position; a double step that nobody can take does not. */
    assert_ending(CASTLES "Rb1 Rb8 Ra1 Ra8 Rb1 Rb8 Ra1 Ra8", "unfinished", false, "unfinished");
    assert_ending("e4 a6 e5 d5 " TWICE, "unfinished", false, "unfinished");
    assert_ending("e4 e5 " TWICE, "threefold_repetition", false, "claimed");
}

TEST(fifty_quiet_moves_may_be_claimed_and_seventy_five_end_the_game)
{
#define QUIET(plies) FEN("7k/8/6K1/8/8/8/P7/1R6 w - - " #plies " 90")
    assert_ending(QUIET(98) "Rc1", "unfinished", false, "unfinished");
    assert_ending(QUIET(99) "Rc1", "fifty_moves", false, "a draw can be claimed by the 50-move rule");
    assert_ending(QUIET(148) "Rc1 1-0", "resignation", false, "White wins");
    assert_ending(QUIET(149) "Rc1 1-0", "seventy_five_moves", true, "75-move rule after 90. Rc1");
    assert_ending(QUIET(149) "a3", "unfinished", false, "unfinished");
    assert_ending(QUIET(149) "Rb8# 1-0", "checkmate", false, "White wins");
}

TEST(a_position_is_dead_when_neither_side_has_the_material_to_mate)
{
    assert_ending(FEN("7k/8/8/8/8/8/q7/K7 w - -") "Kxa2 1-0", "dead_position", true, "insufficient material");
    assert_ending(FEN("7k/8/8/8/8/8/8/KN6 w - -"), "dead_position", false, "drawn");
    assert_ending(FEN("6bk/8/8/8/8/8/8/KB6 w - -"), "dead_position", false, "drawn");
    assert_ending(FEN("5b1k/8/8/8/8/8/8/KB6 w - -"), "unfinished", false, "unfinished");
    assert_ending(FEN("6nk/8/8/8/8/8/8/KN6 w - -"), "unfinished", false, "unfinished");
    assert_ending(FEN("7k/8/8/8/8/8/8/KNN5 w - -"), "unfinished", false, "unfinished");
    assert_ending(FEN("6rk/8/8/8/8/8/8/KN6 w - -") "1-0", "resignation", false, "White wins");
    assert_ending(FEN("6rk/8/8/8/8/8/8/KB6 w - -") "1-0", "resignation", true, "too little");
}

TEST(a_broken_record_says_what_is_wrong)
{
    assert_refused(FEN("8/8/8/8/8/8/8/K7 w - -"), 0, "exactly one king");
    assert_refused(FEN("k8/8/8/8/8/8/8/K7 w - -"), 0, "8 ranks of 8 squares");
    assert_refused(FEN("k6P/8/8/8/8/8/8/K7 w - -"), 0, "a pawn stands on");
    assert_refused(FEN("k7/8/8/8/8/8/8/K7 w K -"), 0, "castling must be");
    assert_refused(FEN("k7/8/8/8/8/8/8/K7 w - e6"), 0, "en passant must be");
    assert_refused(FEN("k7/8/8/8/8/8/8/K7 w - - 0 99999999999"), 0, "two numbers");
    assert_refused(FEN("k6R/8/8/8/8/8/8/K7 w - -"), 0, "not to move is in check");
    assert_refused("[Variant \"Chess960\"] e4", 0, "other than standard chess");
    assert_refused(FEN("nrbkqbrn/pppppppp/8/8/8/8/PPPPPPPP/NRBKQBRN w KQkq -") "[Variant \"Chess960\"] e4", 0,
                   "Variant tag");
    assert_refused(FEN("nrbkqbrn/pppppppp/8/8/8/8/PPPPPPPP/NRBKQBRN w GBgb -"), 0,
                   "only standard chess is known");
    assert_refused("[Result \"2-0\"] e4", 0, "The Result tag must be");
    assert_refused("[White Ann]\n[Black \"Bo\"] e4", 0, "a tag must be written like");
    assert_refused("e4 {e5 1-0", 1, "a comment has no closing }");
    assert_refused("e4 (d4 1-0", 1, "a variation has no closing )");
    assert_refused("e4 ) e5", 1, "never opened");

    struct buffer endless = {0};
    for (int plies = 0; plies <= TA_CHESS_MAX_PLIES; plies += 4)
        buffer_print(&endless, THERE_AND_BACK);
    assert_refused(endless.bytes, TA_CHESS_MAX_PLIES, "longer than 10000 moves");
    buffer_free(&endless);
}

TEST(games_are_told_apart_and_a_broken_one_spoils_no_other)
{
    const char *pgn =
        "The club's games, round 1\n\n"
        "[Event \"a\"]\n[White \"Åsa \\\"Q\\\" \\\\\"]\n[Black \"Bo \"B\" Ek\"]\n\n1. e4 {open\n"
        "[Event \"no moves\"]\n\n"
        "[Event \"no result\"]\n\n1. e4 e5\n\n"
        "1. d4 d5 2. c4 1-0 e4 Ke7 Nf3 0-1 1. Sf3 * {nothing more}\n";
    static const int plies[] = {1, 0, 2, 3, 1, 1};
    static const bool is_legal[] = {false, true, true, true, false, true};
    ta_chess_report report;
    size_t offset = 0;
    for (size_t i = 0; i < LENGTH(plies); i++) {
        assert_true(ta_chess_check(pgn, strlen(pgn), &offset, &report));
        assert_int_equal(report.plies, plies[i]);
        assert_int_equal(report.is_legal, is_legal[i]);
        assert_string_equal(report.name[TA_WHITE], i ? "" : "Åsa \"Q\" \\");
        assert_string_equal(report.name[TA_BLACK], i ? "" : "Bo \"B\" Ek");
    }
    assert_false(ta_chess_check(pgn, strlen(pgn), &offset, &report));
}

int main(void)
{
    return RUN_ALL(
        RUN(the_published_counts_of_move_paths_are_matched), RUN(a_game_reads_the_same_however_it_is_written),
        RUN(a_promotion_has_many_spellings), RUN(b_is_a_bishop_unless_the_letters_are_swedish),
        RUN(the_first_illegal_move_is_named_with_its_reason), RUN(a_pinned_piece_makes_no_move_ambiguous),
        RUN(each_condition_of_castling_is_told_apart), RUN(en_passant_is_at_once_or_never),
        RUN(a_result_is_held_against_the_final_position),
        RUN(three_repetitions_may_be_claimed_and_five_end_the_game),
        RUN(fifty_quiet_moves_may_be_claimed_and_seventy_five_end_the_game),
        RUN(a_position_is_dead_when_neither_side_has_the_material_to_mate),
        RUN(a_broken_record_says_what_is_wrong), RUN(games_are_told_apart_and_a_broken_one_spoils_no_other));
}
