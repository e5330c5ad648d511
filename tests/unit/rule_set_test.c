/* Rule sets: what each allows, how each counts, and how two players come to one. */
#include "endings.h"

static const ta_rule_set no_rule_set = (ta_rule_set)99;

TEST(a_rule_set_is_found_by_its_name)
{
    assert_int_equal(ta_rule_set_find("japanese"), TA_JAPANESE);
    assert_int_equal(ta_rule_set_find("New Zealand"), TA_NEW_ZEALAND);
    assert_int_equal(ta_rule_set_find("GOE"), TA_ING);
    assert_int_equal(ta_rule_set_find("TrompTaylor"), TA_TROMP_TAYLOR);
    assert_int_equal(ta_rule_set_find("Chinese rules"), TA_CHINESE);
    assert_int_equal(ta_rule_set_find("中国规则"), TA_CHINESE);
    assert_int_equal(ta_rule_set_find("中国"), TA_CHINESE);
    assert_int_equal(ta_rule_set_find("应氏"), TA_ING);
    assert_int_equal(ta_rule_set_find("日本ルール"), TA_JAPANESE);
    assert_int_equal(ta_rule_set_find("한국 룰"), TA_KOREAN);
    assert_int_equal(ta_rule_set_find("koPOSITIONALscoreAREAtaxNONEsui1"), TA_ING);
    assert_int_equal(ta_rule_set_find("koSIMPLEscoreAREAtaxNONEsui0whbN"), TA_CHINESE);
    assert_int_equal(ta_rule_set_find("koSIMPLEscoreTERRITORYtaxSEKIsui0"), TA_JAPANESE);
    assert_int_equal(ta_rule_set_find("rules"), -1);
    assert_int_equal(ta_rule_set_find("chinese checkers"), -1);
    assert_int_equal(ta_rule_set_find(""), -1);
    assert_string_equal(ta_rule_set_name(no_rule_set), "unknown");
}

TEST(terms_are_japanese_unless_they_say_otherwise)
{
    ta_terms terms;
    char line[TA_TERMS_TEXT_SIZE];
    assert_ok(ta_terms_parse("size=9/9 time=untimed rule_set=japanese", &terms));
    assert_string_equal(ta_terms_format(&terms, line), "size=9/9 handicap=0 time=untimed komi=6.5");
    assert_status(ta_terms_parse("size=9/9 rule_set=tibetan", &terms), TA_BAD_RECORD);
}

TEST(what_is_no_rule_set_is_refused_everywhere)
{
    ta_terms terms = ta_terms_default();
    terms.rule_set = no_rule_set;
    assert_status(ta_terms_check(&terms), TA_BAD_RULES);
    ta_board board = DIAGRAM(". X", ". X");
    ta_tally tally;
    assert_status(ta_rule_set_play(no_rule_set, &board, TA_BLACK, 0, NULL), TA_BAD_RULES);
    assert_status(ta_count_by_rules(&board, &(ta_marks){.rule_set = no_rule_set}, &tally), TA_BAD_RULES);
}

#define ONE_DEAD_STONE DIAGRAM(". . X O .", ". . X O .", ". . X O X", ". . X O .", ". . X O .")

static double black_lead(ta_rule_set rule_set, ta_board board, const char *dead, double komi)
{
    ta_marks marks = {.dead = {dead != NULL, {(ta_point)(dead ? ta_point_parse(&board, dead) : 0)}},
                      .komi = komi,
                      .rule_set = rule_set};
    ta_tally tally;
    assert_ok(ta_count_by_rules(&board, &marks, &tally));
    return tally.count.score[TA_BLACK] - tally.count.score[TA_WHITE];
}

TEST(one_board_has_a_result_for_each_rule_set)
{
    static const struct {
        double even, two_stones;
    } leads[] = {
        [TA_JAPANESE] = {-2.5, 3.5},     [TA_KOREAN] = {-2.5, 3.5},  [TA_CHINESE] = {-2.5, 2.5},
        [TA_AGA] = {-2.5, 3.5},          [TA_NEW_ZEALAND] = {-2, 5}, [TA_ING] = {-2.5, 4.5},
        [TA_TROMP_TAYLOR] = {3.5, 10.5},
    };
    for (ta_rule_set rule_set = 0; ta_rule_set_about(rule_set); rule_set++) {
        double komi = ta_rule_set_komi(rule_set, 2) + ta_rule_set_compensation(rule_set, 2);
        assert_float_equal(black_lead(rule_set, ONE_DEAD_STONE, "E3", ta_rule_set_komi(rule_set, 0)),
                           leads[rule_set].even, 0);
        assert_float_equal(black_lead(rule_set, ONE_DEAD_STONE, "E3", komi), leads[rule_set].two_stones, 0);
    }
}

TEST(eyes_in_seki_score_only_by_area)
{
    for (ta_rule_set rule_set = 0; ta_rule_set_about(rule_set); rule_set++)
        assert_float_equal(black_lead(rule_set, DIAGRAM(". X . O . X .", "X X X O X X X"), NULL, 0),
                           rule_set <= TA_KOREAN ? 0 : 8, 0);
}

static ta_terms terms_by(ta_rule_set rule_set)
{
    ta_terms terms = terms_with("untimed");
    ta_terms_set_rule_set(&terms, rule_set);
    return terms;
}

static void assert_last_move(ta_rule_set rule_set, const char *moves, const char *last, ta_status expected)
{
    table_start(terms_by(rule_set));
    play(moves);
    assert_status(ta_game_check_move(table.game, ta_game_turn(table.game), point_named(last)), expected);
}

TEST(no_rule_set_lets_a_ko_be_taken_back_at_once)
{
    for (ta_rule_set rule_set = 0; ta_rule_set_about(rule_set); rule_set++)
        assert_last_move(rule_set, "A2 B2 B1 C1 E5 A1", "B1", TA_KO);
}

TEST(sending_two_and_taking_one_repeats_the_board_but_not_the_turn)
{
    assert_last_move(TA_JAPANESE, "A2 B1 B2 C2 B3 D1 A3 A1 C1", "B1", TA_OK);
    assert_last_move(TA_AGA, "A2 B1 B2 C2 B3 D1 A3 A1 C1", "B1", TA_OK);
    assert_last_move(TA_CHINESE, "A2 B1 B2 C2 B3 D1 A3 A1 C1", "B1", TA_SUPERKO);
}

TEST(a_board_that_was_left_by_a_pass_before_a_resumption_cannot_come_again)
{
    table_start(terms_by(TA_AGA));
    play("A2 B1 B2 C2 B3 D1 A3 pass pass");
    assert_ok(ta_game_resume(table.game, TA_BLACK, table.now));
    play("A1 C1");
    table_restart();
    assert_status(ta_game_check_move(table.game, TA_WHITE, point_named("B1")), TA_SUPERKO);
}

TEST(an_undone_board_may_come_again)
{
    table_start(terms_by(TA_CHINESE));
    play("A2 B1");
    EACH_COLOR (color)
        assert_ok(ta_game_offer(table.game, ta_opponent(color), TA_OFFER_UNDO, 0, table.now));
    assert_ok(ta_game_check_move(table.game, TA_WHITE, point_named("B1")));
}

TEST(three_rule_sets_allow_suicide_and_one_that_of_a_single_stone)
{
    for (ta_rule_set rule_set = 0; ta_rule_set_about(rule_set); rule_set++) {
        assert_last_move(rule_set, "A2 A1 B2 E5 C1", "B1", rule_set >= TA_NEW_ZEALAND ? TA_OK : TA_SUICIDE);
        assert_last_move(rule_set, "A2 E5 B1", "A1", rule_set == TA_NEW_ZEALAND ? TA_OK : TA_SUICIDE);
    }
}

TEST(a_suicide_is_kept_in_the_record_and_in_sgf)
{
    table_start(terms_by(TA_ING));
    play("A2 A1 B2 E5 C1 B1");
    table_restart();
    assert_int_equal(ta_game_move(table.game, 5).stones_lost, 2);
    assert_int_equal(ta_game_board(table.game)->prisoners[TA_BLACK], 2);

    static ta_sgf_record record;
    char text[1024];
    ta_board board;
    size_t length = ta_sgf_write(table.game, &(ta_sgf_info){0}, text, sizeof text);
    assert_ok(ta_sgf_read(text, length, &(size_t){0}, &record, &(ta_sgf_error){0}));
    assert_ok(ta_sgf_replay(&record, &board, &(ta_sgf_error){0}));
    assert_same_stones(&board, *ta_game_board(table.game));
}

TEST(under_tromp_taylor_two_passes_end_the_game_with_every_stone_alive)
{
    set_up(terms_by(TA_TROMP_TAYLOR), ONE_DEAD_STONE);
    play("pass");
    assert_standing("B+3.5");
    assert_false(ta_game_result(table.game)->may_appeal[TA_WHITE]);
}

TEST(by_area_a_fill_is_refused_and_the_stored_count_has_the_stones)
{
    stop_at(terms_by(TA_CHINESE), TWO_DEAD_STONES);
    assert_status(fill(TA_BLACK, "E3"), TA_NOT_ALLOWED);
    assert_ok(mark(TA_BLACK, "B4"));
    assert_ok(mark(TA_WHITE, "G2"));
    both_agree();
    assert_standing("W+2.5");
    table_restart();
    ta_count count;
    ta_game_count(table.game, &count);
    assert_int_equal(count.stones[TA_BLACK], 9);
    assert_float_equal(count.score[TA_WHITE], 22.5, 0);
}

TEST(by_area_a_dispute_is_played_out_until_the_resumptions_are_spent)
{
    stop_at(terms_by(TA_AGA), TWO_DEAD_STONES);
    for (int i = 0; i < 3; i++) {
        assert_ok(ta_game_dispute(table.game, TA_BLACK, table.now));
        assert_standing("playing");
        assert_int_equal(ta_game_turn(table.game), TA_WHITE);
        pass_to_the_stop();
    }
    assert_ok(ta_game_dispute(table.game, TA_BLACK, table.now));
    wait_ms(MINUTES(3));
    assert_standing("W+2.5");
}

static const char *rules_between(const char *first, const char *second, ta_rule_set room, bool has_igs_client)
{
    ta_match_rules rules = ta_match_rules_default();
    rules.rule_set = room;
    rules.table.even_komi = ta_rule_set_komi(room, 0);
    ta_contender sides[] = {{40, ta_conditions_default()}, {40, ta_conditions_default(), has_igs_client}};
    char reason[TA_REASON_TEXT_SIZE];
    assert_ok(ta_conditions_set(&sides[0].conditions, "rules", first, reason));
    assert_ok(ta_conditions_set(&sides[1].conditions, "rules", second, reason));
    ta_match match;
    ta_obstacle obstacle;
    if (ta_match_decide(&rules, &sides[0], &sides[1], (int[]){TA_NEVER_MET, TA_NEVER_MET}, 0, &match,
                        &obstacle) != TA_OK)
        return obstacle.setting == TA_SETTING_RULES ? "none" : "another obstacle";
    assert_float_equal(match.terms.komi, ta_rule_set_komi(match.terms.rule_set, 0), 0);
    return ta_rule_set_name(match.terms.rule_set);
}

TEST(the_rules_are_a_condition_and_nobody_is_given_risky_ones_unasked)
{
    assert_string_equal(rules_between("room", "room", TA_AGA, false), "aga");
    assert_string_equal(rules_between("chinese", "room", TA_JAPANESE, false), "chinese");
    assert_string_equal(rules_between("chinese", "room absolute", TA_JAPANESE, false), "japanese");
    assert_string_equal(rules_between("room", "nz absolute", TA_AGA, false), "nz");
    assert_string_equal(rules_between("aga absolute", "nz absolute", TA_AGA, false), "none");
    assert_string_equal(rules_between("nz", "room", TA_JAPANESE, true), "japanese");
    assert_string_equal(rules_between("tromp-taylor absolute", "room", TA_JAPANESE, false), "none");
    assert_string_equal(rules_between("tromp-taylor", "room", TA_TROMP_TAYLOR, true), "tromp-taylor");
}

int main(void)
{
    return RUN_ALL(RUN(a_rule_set_is_found_by_its_name), RUN(terms_are_japanese_unless_they_say_otherwise),
                   RUN(what_is_no_rule_set_is_refused_everywhere),
                   RUN(one_board_has_a_result_for_each_rule_set), RUN(eyes_in_seki_score_only_by_area),
                   RUN(no_rule_set_lets_a_ko_be_taken_back_at_once),
                   RUN(sending_two_and_taking_one_repeats_the_board_but_not_the_turn),
                   RUN(a_board_that_was_left_by_a_pass_before_a_resumption_cannot_come_again),
                   RUN(an_undone_board_may_come_again),
                   RUN(three_rule_sets_allow_suicide_and_one_that_of_a_single_stone),
                   RUN(a_suicide_is_kept_in_the_record_and_in_sgf),
                   RUN(under_tromp_taylor_two_passes_end_the_game_with_every_stone_alive),
                   RUN(by_area_a_fill_is_refused_and_the_stored_count_has_the_stones),
                   RUN(by_area_a_dispute_is_played_out_until_the_resumptions_are_spent),
                   RUN(the_rules_are_a_condition_and_nobody_is_given_risky_ones_unasked));
}
