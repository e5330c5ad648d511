/* Saved conditions, as a player types them and as they are stored. */
#include <string.h>

#include "contenders.h"

static const char *shown(const ta_conditions *conditions, const char *name, ta_board_kind board)
{
    static char text[TA_SETTING_TEXT_SIZE];
    return ta_setting_format(conditions, ta_setting_find(name), board, text);
}

TEST(a_setting_is_changed_in_a_players_words)
{
    static const char *const cases[][4] = {
        /* name, value, then on 19x19 and on 9x9 */
        {"board", "9 absolute", "9 absolute", "9 absolute"},
        {"Board", "13X13", "13 preferred", "13 preferred"},
        {"time", "  MAIN   preferred ", "main preferred", "main preferred"},
        {"handicap", "even/absolute", "even absolute", "even absolute"},
        {"placement", "free", "free preferred", "free preferred"},
        {"gap", "500", "500", "500"},
        {"classes", "4 107", "4 107", "4 107"},
        {"classes", "9x9 8", "0 36", "0 8"},
        {"stones", "0/0/0", "0 0 0", "0 0 0"},
        {"move", "19x19 5 6 7", "5 6 7", "10 30 60"},
        {"move", "20", "10 20 60", "10 20 60"},
        {"block", "300", "10 300 300", "10 300 300"},
        {"byoyomi", "5", "5 5 60", "5 5 60"},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        ta_conditions conditions = ta_conditions_default();
        char reason[TA_REASON_TEXT_SIZE];
        assert_ok(ta_conditions_set(&conditions, cases[i][0], cases[i][1], reason));
        assert_string_equal(shown(&conditions, cases[i][0], TA_19X19), cases[i][2]);
        assert_string_equal(shown(&conditions, cases[i][0], TA_9X9), cases[i][3]);
    }
}

TEST(a_mistake_changes_nothing_and_is_told_what_was_expected)
{
    static const char *const cases[][3] = {
        {"colour", "black",
         "They are board, time, handicap, placement, gap, classes, stones, move, block, blocks, main, byoyomi, and rules."},
        {"", "", "no such setting"},
        {"board", "15", "board 19|13|9 [absolute|preferred]"},
        {"board", "", "19|13|9"},
        {"time", "nhk always", "[absolute|preferred]"},
        {"time", "nhk absolute now", "nhk|main"},
        {"gap", "501", "a whole number from 0 to 500"},
        {"gap", "9x9 5", "gap GAMES"},
        {"gap", "-1", "from 0 to 500"},
        {"classes", "9 3", "in rising order"},
        {"stones", "10", "from 0 to 9"},
        {"move", "0 30 60", "from 1 to 3600"},
        {"move", "10 30", "LEAST WISH GREATEST"},
        {"move", "9x9", "LEAST WISH GREATEST"},
        {"move", "7x7 1 2 3", "[19x19|13x13|9x9]"},
        {"move", "9x9 1 2 3 4", "LEAST WISH GREATEST"},
        {"main", "1.5", "whole numbers"},
        {"main", "99999999999999999999999", "from 0 to 1440"},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        ta_conditions conditions = ta_conditions_default(), before;
        memcpy(&before, &conditions, sizeof before);
        char reason[TA_REASON_TEXT_SIZE];
        assert_status(ta_conditions_set(&conditions, cases[i][0], cases[i][1], reason), TA_BAD_CONDITIONS);
        if (!strstr(reason, cases[i][2]))
            fail_msg("%s %s: %s", cases[i][0], cases[i][1], reason);
        assert_memory_equal(&conditions, &before, sizeof before);
    }
}

TEST(every_setting_has_help_that_fits_and_reads_what_it_writes)
{
    uint64_t seed = 3;
    ta_conditions conditions = any_contender(&seed).conditions, copy = ta_conditions_default();
    char reason[TA_REASON_TEXT_SIZE], text[TA_SETTING_TEXT_SIZE];
    int count = 0;
    for (const ta_setting_info *info; (info = ta_setting_about(count)); count++) {
        assert_int_equal(ta_setting_find(info->name), count);
        assert_status(ta_conditions_set(&copy, info->name, "?", reason), TA_BAD_CONDITIONS);
        assert_non_null(strstr(reason, info->help));
        assert_ok(ta_conditions_set(&copy, info->name, ta_setting_format(&conditions, count, TA_9X9, text),
                                    reason));
        assert_string_equal(shown(&copy, info->name, TA_13X13), text);
    }
    assert_true(count > TA_SETTING_BYOYOMI);
}

TEST(stored_conditions_read_back)
{
    char text[TA_CONDITIONS_TEXT_SIZE], again[TA_CONDITIONS_TEXT_SIZE];
    ta_conditions read;
    for (uint64_t seed = 0, round = 0; round < 200; round++) {
        ta_conditions conditions = any_contender(&seed).conditions;
        assert_ok(ta_conditions_check(&conditions));
        assert_ok(ta_conditions_parse(ta_conditions_format(&conditions, text), &read));
        assert_string_equal(ta_conditions_format(&read, again), text);
        assert_memory_equal(read.on, conditions.on, sizeof read.on);
        text[draw(&seed, (int)strlen(text))] = "09 =/x\n-"[draw(&seed, 8)];
        if (ta_conditions_parse(text, &read) == TA_OK)
            assert_ok(ta_conditions_check(&read));
    }
    assert_ok(ta_conditions_parse("board=9/absolute gap=5 classes=13x13/2/8 main=9x9/1/2/3\nmore", &read));
    assert_int_equal(read.board.value, TA_9X9);
    assert_true(read.board.is_absolute);
    assert_int_equal(read.gap, 5);
    assert_int_equal(read.on[TA_13X13].classes.least, 2);
    assert_int_equal(read.on[TA_9X9].main_min.wish, 2);
    assert_int_equal(read.on[TA_19X19].classes.greatest, 36);
    assert_status(ta_conditions_parse("colour=black", &read), TA_BAD_CONDITIONS);

    assert_ok(ta_conditions_parse("gap=500 classes=107/107 move=3600/3600/3600 block=3600/3600/3600 "
                                  "blocks=100/100/100 main=1440/1440/1440 byoyomi=3600/3600/3600",
                                  &read));
    assert_in_range(strlen(ta_conditions_format(&read, text)), 1, sizeof text - 2);
    read.on[TA_9X9].stones.wish = 10;
    assert_status(ta_conditions_check(&read), TA_BAD_CONDITIONS);
}

int main(void)
{
    return RUN_ALL(RUN(a_setting_is_changed_in_a_players_words),
                   RUN(a_mistake_changes_nothing_and_is_told_what_was_expected),
                   RUN(every_setting_has_help_that_fits_and_reads_what_it_writes),
                   RUN(stored_conditions_read_back));
}
