/* Rule sets: what the Japanese one says, and that no other value is taken. */
#include "testing.h"

static const ta_rule_set no_rule_set = (ta_rule_set)99;

TEST(a_rule_set_is_found_by_its_name)
{
    assert_int_equal(ta_rule_set_find("japanese"), TA_JAPANESE);
    assert_int_equal(ta_rule_set_find("chinese"), -1);
    assert_string_equal(ta_rule_set_name(no_rule_set), "unknown");
}

TEST(terms_are_japanese_unless_they_say_otherwise)
{
    ta_terms terms;
    char line[TA_TERMS_TEXT_SIZE];
    assert_ok(ta_terms_parse("size=9/9 time=untimed rule_set=japanese", &terms));
    assert_string_equal(ta_terms_format(&terms, line), "size=9/9 handicap=0 time=untimed komi=6.5");
    assert_status(ta_terms_parse("size=9/9 rule_set=chinese", &terms), TA_BAD_RECORD);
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

TEST(the_japanese_count_is_of_territory_and_prisoners)
{
    ta_board board = DIAGRAM(". . X O .", ". . X O .", ". . X O X", ". . X O .", ". . X O .");
    ta_marks marks = {.dead = {1, {ta_point_parse(&board, "E3")}}, .komi = 6.5, .rule_set = TA_JAPANESE};
    ta_tally tally;
    assert_ok(ta_count_by_rules(&board, &marks, &tally));
    assert_float_equal(tally.count.score[TA_BLACK], 10, 0);
    assert_float_equal(tally.count.score[TA_WHITE], 12.5, 0);
}

TEST(the_japanese_rules_forbid_suicide_and_simple_ko_but_no_longer_cycle)
{
    table_start(terms_with("untimed"));
    play("A2 A1 B2 E5 C1");
    assert_status(ta_game_check_move(table.game, TA_WHITE, point_named("B1")), TA_SUICIDE);

    table_start(terms_with("untimed"));
    play("A2 B2 B1 C1 E5 A1");
    assert_status(ta_game_check_move(table.game, TA_BLACK, point_named("B1")), TA_KO);

    /* White sends two stones and takes one back, which repeats a position. */
    table_start(terms_with("untimed"));
    play("A2 B1 B2 C2 B3 D1 A3 A1 C1");
    assert_ok(ta_game_check_move(table.game, TA_WHITE, point_named("B1")));
}

int main(void)
{
    return RUN_ALL(RUN(a_rule_set_is_found_by_its_name), RUN(terms_are_japanese_unless_they_say_otherwise),
                   RUN(what_is_no_rule_set_is_refused_everywhere),
                   RUN(the_japanese_count_is_of_territory_and_prisoners),
                   RUN(the_japanese_rules_forbid_suicide_and_simple_ko_but_no_longer_cycle));
}
