/* The terms that two players' conditions make. */
#include <stdio.h>
#include <string.h>

#include "contenders.h"

static const int strangers[2] = {TA_NEVER_MET, TA_NEVER_MET};
static ta_match match;

static ta_contender player(int class_number, const char *stored)
{
    ta_contender contender = {class_number};
    assert_ok(ta_conditions_parse(stored, &contender.conditions));
    return contender;
}

static ta_time_control time_of(const char *text)
{
    ta_time_control time;
    assert_ok(ta_time_parse(text, &time));
    return time;
}

static ta_contender seeker(int class_number, int stronger_stones, int weaker_stones, const char *time)
{
    ta_contender contender =
        player(class_number, "board=9/absolute classes=1/1 move=1/1/1 placement=free/absolute");
    assert_ok(ta_contender_seek(&contender, &(ta_seek){19, stronger_stones, weaker_stones, time_of(time)}));
    return contender;
}

/* The first player's colour, the size, the stones, the komi and the time; or the setting in the way. */
static const char *outcome_in(ta_match_rules rules, ta_contender first, ta_contender second)
{
    static char text[128];
    char time[TA_TIME_TEXT_SIZE];
    ta_obstacle obstacle;
    ta_status status = ta_match_decide(&rules, &first, &second, strangers, 1, &match, &obstacle);
    if (status != TA_OK)
        return status == TA_NO_GAME ? ta_setting_about(obstacle.setting)->name : ta_status_name(status);
    snprintf(text, sizeof text, "%c %d %d%s %g %s", "BW"[match.first_color], match.terms.width,
             match.terms.handicap, match.terms.rules.free_placement ? " free" : "", match.terms.komi,
             ta_time_format(&match.terms.time, time));
    return text;
}

#define assert_outcome(first, second, expected)                                                              \
    assert_string_equal(outcome_in(ta_match_rules_default(), first, second), expected)

TEST(newcomers_within_the_range_play_at_once)
{
    assert_outcome(player(TA_NO_CLASS, ""), player(TA_NO_CLASS, ""), "B 19 0 6.5 nhk:30/60/10");
    assert_outcome(player(TA_NO_CLASS, ""), player(82, ""), "W 19 3 0 nhk:30/60/10");
    assert_outcome(player(37, ""), player(1, ""), "B 19 9 0 nhk:30/60/10");
    assert_outcome(player(38, ""), player(1, ""), "classes");
}

TEST(choices_and_wishes_are_settled_as_the_manual_says)
{
    static const char *const cases[][3] = {
        /* class 50, who has priority, and class 40 */
        {"board=9", "board=13", "B 9 0 1 nhk:30/60/10"},
        {"board=9", "board=13/absolute", "B 13 0 -4 nhk:30/60/10"},
        {"board=9/absolute", "board=13/absolute", "board"},
        {"board=9", "classes=9x9/0/4", "B 19 3 0 nhk:30/60/10"},
        {"", "classes=19x19/0/4", "classes"},
        {"time=main", "main=21", "B 19 3 0 byoyomi:1260/30/1"},
        {"move=5/5/5", "time=main", "B 19 3 0 byoyomi:1200/30/1"},
        {"move=5/5/5", "", "move"},
        {"board=9 move=9x9/5/5/5", "time=main", "B 9 0 1 byoyomi:300/30/1"},
        {"move=10/15/60 blocks=0/0/2", "move=10/20/60", "B 19 3 0 nhk:18/60/2"},
        {"handicap=even", "", "B 19 0 6.5 nhk:30/60/10"},
        {"stones=0/0/0", "stones=5/5/9", "stones"},
        {"stones=0/0/0", "stones=5/5/9 handicap=even", "B 19 0 6.5 nhk:30/60/10"},
        {"stones=0/0/0", "stones=1/1/9", "B 19 0 -24 nhk:30/60/10"},
        {"stones=0/1/9", "stones=0/2/9", "B 19 2 -12 nhk:30/60/10"},
        {"placement=free", "", "B 19 3 free 0 nhk:30/60/10"},
        {"", "placement=free", "B 19 3 0 nhk:30/60/10"},
    };
    for (size_t i = 0; i < LENGTH(cases); i++)
        assert_outcome(player(50, cases[i][0]), player(40, cases[i][1]), cases[i][2]);
}

TEST(the_room_and_an_igs_client_have_their_say)
{
    ta_match_rules official = ta_match_rules_default();
    official.allows_even = false;
    official.periods = 3;
    official.game.rated = true;
    ta_contender even = player(50, "handicap=even time=main"),
                 insistent = player(40, "handicap=even/absolute");
    assert_string_equal(outcome_in(official, even, player(40, "handicap=even")),
                        "B 19 3 0 byoyomi:1200/30/3");
    assert_true(match.terms.rules.rated);
    assert_true(match.terms.rules.handicap_is_final);
    assert_string_equal(outcome_in(official, even, insistent), "handicap");
    assert_status(ta_contender_check(&insistent, &official), TA_NO_EVEN_GAMES);
    assert_string_equal(outcome_in(official, even, player(109, "")), "bad_class");
    official.periods = 0;
    assert_string_equal(outcome_in(official, even, even), "bad_time");

    ta_contender client = player(40, "placement=free/absolute");
    client.needs_fixed_stones = true;
    assert_outcome(player(50, "placement=free"), client, "B 19 3 0 nhk:30/60/10");
    assert_outcome(player(50, "placement=free/absolute"), client, "placement");
}

TEST(a_seek_overrides_the_board_the_range_and_the_time)
{
    const char *usual = "canadian:60/600/25";
    assert_outcome(seeker(52, 3, 0, usual), seeker(40, 0, 3, usual), "B 19 3 -6 canadian:60/600/25");
    assert_outcome(seeker(53, 3, 9, usual), seeker(40, 9, 9, usual), "classes");
    assert_outcome(seeker(40, 9, 2, usual), player(49, ""), "classes");
    assert_outcome(seeker(1, 0, INT32_MAX, usual), player(108, "classes=107"),
                   "W 19 9 -213 canadian:60/600/25");
    assert_outcome(seeker(40, 0, 0, usual), seeker(40, 0, 0, "canadian:60/300/25"), "time");
    assert_outcome(seeker(40, 0, 0, "absolute:90"), seeker(40, 0, 0, "absolute:90"),
                   "B 19 0 6.5 absolute:90");

    static const char *const cases[][3] = {
        {"canadian:60/600/25", "board=9", "B 19 0 6.5 canadian:60/600/25"},
        {"canadian:60/600/25", "board=9/absolute", "board"},
        {"canadian:60/600/25", "time=main/absolute", "time"},
        {"canadian:60/600/25", "main=2/5/9", "main"},
        {"canadian:60/610/25", "byoyomi=10/20/24", "byoyomi"},
        {"canadian:60/610/25", "byoyomi=25/25/30", "byoyomi"},
        {"canadian:60/610/25", "byoyomi=24/24/25", "B 19 0 6.5 canadian:60/610/25"},
        {"byoyomi:600/30/3", "time=main/absolute", "B 19 0 6.5 byoyomi:600/30/3"},
        {"nhk:20/60/5", "time=nhk/absolute", "B 19 0 6.5 nhk:20/60/5"},
        {"nhk:20/60/5", "blocks=6/6/6", "blocks"},
        {"untimed", "", "byoyomi"},
    };
    for (size_t i = 0; i < LENGTH(cases); i++)
        assert_outcome(player(40, cases[i][1]), seeker(40, 0, 0, cases[i][0]), cases[i][2]);
    assert_status(ta_match_adjust(&match, &match.longest), TA_NOT_ALLOWED);

    ta_contender contender = player(40, "");
    assert_status(ta_contender_seek(&contender, &(ta_seek){15}), TA_UNLISTED_SIZE);
    assert_status(ta_contender_seek(&contender, &(ta_seek){19, -1}), TA_BAD_HANDICAP);
    assert_status(ta_contender_seek(&contender, &(ta_seek){19, .time = {TA_NHK}}), TA_BAD_TIME);
}

static ta_status adjust(const char *text)
{
    ta_time_control time = time_of(text);
    return ta_match_adjust(&match, &time);
}

TEST(times_are_adjusted_within_the_overlap)
{
    assert_outcome(player(9, "move=20/30/90"), player(9, ""), "B 19 0 6.5 nhk:30/60/10");
    assert_ok(adjust("nhk:20/10/0"));
    assert_ok(adjust("nhk:60/120/20"));
    static const char *const outside[] = {"nhk:19/60/10", "nhk:61/60/10",    "nhk:30/9/10",
                                          "nhk:30/60/21", "nhk:30/60/10/60", "byoyomi:0/30/1"};
    for (size_t i = 0; i < LENGTH(outside); i++)
        assert_status(adjust(outside[i]), TA_OUTSIDE_OVERLAP);
    assert_status(ta_match_adjust(&match, &(ta_time_control){TA_NHK, 0, 30500, 60000, 1}), TA_BAD_TIME);
    assert_int_equal(match.terms.time.period_ms, 60000);
}

TEST(an_obstacle_is_put_in_words)
{
    char text[TA_REASON_TEXT_SIZE];
    assert_string_equal(ta_obstacle_format((ta_obstacle){TA_SETTING_MOVE, TA_9X9}, text),
                        "The setting \"move\" stands in the way on 9x9: your ranges do not overlap.");
    assert_string_equal(ta_obstacle_format((ta_obstacle){TA_SETTING_BOARD}, text),
                        "The setting \"board\" stands in the way: you insist on different boards.");
}

/* Of the values that both accept, the nearest to their mean, and of two the greater. */
static int fairest(ta_wish a, ta_wish b)
{
    int best = -1000;
    for (int value = a.least; value <= a.greatest; value++)
        if (covers(b, value) && abs(2 * value - a.wish - b.wish) <= abs(2 * best - a.wish - b.wish))
            best = value;
    return best;
}

static void assert_fair_time(const ta_board_conditions *a, const ta_board_conditions *b, int time)
{
    ta_time_control expected = {TA_BYOYOMI, fairest(a->main_min, b->main_min) * 60000,
                                fairest(a->byoyomi_s, b->byoyomi_s) * 1000, 0, 1};
    if (time == TA_NHK_TIME)
        expected = (ta_time_control){TA_NHK, 0, fairest(a->move_s, b->move_s) * 1000,
                                     fairest(a->block_s, b->block_s) * 1000, fairest(a->blocks, b->blocks)};
    assert_memory_equal(&match.terms.time, &expected, sizeof expected);
}

static void assert_fair_handicap(const ta_contender *first, const ta_contender *second, int board,
                                 int handicap)
{
    static const double worth[] = {6, 0, 18, 30, 42, 54, 66, 78, 90, 108}, class_points[] = {3, 1, 0.5};
    int weaker_by = first->class_number - second->class_number, stones = match.terms.handicap;
    if (handicap == TA_ALWAYS_EVEN || !weaker_by) {
        assert_int_equal(stones, 0);
        assert_true(match.terms.komi == 6.5);
        return;
    }
    int limit = fairest(first->conditions.on[board].stones, second->conditions.on[board].stones);
    int one_more = stones ? stones + 1 : 2;
    double points = abs(weaker_by) * class_points[board];
    assert_int_equal(match.first_color, weaker_by > 0 ? TA_BLACK : TA_WHITE);
    assert_true(match.terms.komi == worth[stones] - points);
    assert_true(stones == 0 || (stones <= limit && worth[stones] <= points));
    assert_true(one_more > limit || worth[one_more] > points);

    ta_choice own = placement_of(first), other = placement_of(second);
    assert_int_equal(match.terms.rules.free_placement, stones && (other.is_absolute ? other : own).value);
}

/* The first player's own value comes first, and the board is the last thing that they give up. */
static void assert_fair_terms(const ta_match_rules *rules, const ta_contender *first,
                              const ta_contender *second)
{
    const ta_conditions *own = &first->conditions;
    assert_ok(ta_terms_check(&match.terms));
    for (int i = 0; i < TA_BOARD_KINDS * 4; i++) {
        int board = (own->board.value + i / 4) % TA_BOARD_KINDS;
        int time = own->time.value ^ (i / 2 % 2), handicap = own->handicap.value ^ (i % 2);
        if (!is_game(rules, first, second, board, time, handicap))
            continue;
        assert_int_equal(match.terms.width, ((int[]){19, 13, 9})[board]);
        assert_fair_time(&own->on[board], &second->conditions.on[board], time);
        assert_fair_handicap(first, second, board, handicap);
        return;
    }
}

TEST(any_two_players_get_just_the_game_that_the_rules_give_them)
{
    enum { ROUNDS = 30000 };
    int games = 0, obstacles[TA_SETTING_BYOYOMI + 1] = {0};
    for (uint64_t round = 0; round < ROUNDS; round++) {
        uint64_t seed = round;
        ta_match_rules rules = ta_match_rules_default();
        rules.allows_even = round % 3;
        ta_contender first = any_contender(&seed), second = any_contender(&seed);
        int since[2] = {(int)round % 7, (int)round % 11};
        ta_obstacle obstacle;
        ta_status status = ta_match_decide(&rules, &first, &second, since, 0, &match, &obstacle);
        if (status != (have_game(&rules, &first, &second, since) ? TA_OK : TA_NO_GAME))
            fail_msg("seed %d gave %s", (int)round, ta_status_name(status));
        if (status == TA_OK)
            assert_fair_terms(&rules, &first, &second);
        ++*(status == TA_OK ? &games : &obstacles[obstacle.setting]);
    }
    assert_in_range(games, ROUNDS / 10, ROUNDS / 2);
    for (size_t setting = 0; setting < LENGTH(obstacles); setting++)
        assert_true(obstacles[setting] > 100);
}

int main(void)
{
    return RUN_ALL(
        RUN(newcomers_within_the_range_play_at_once), RUN(choices_and_wishes_are_settled_as_the_manual_says),
        RUN(the_room_and_an_igs_client_have_their_say),
        RUN(a_seek_overrides_the_board_the_range_and_the_time), RUN(times_are_adjusted_within_the_overlap),
        RUN(an_obstacle_is_put_in_words), RUN(any_two_players_get_just_the_game_that_the_rules_give_them));
}
