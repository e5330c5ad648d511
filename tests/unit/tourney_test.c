/* Tournaments without the corpus: worked examples, the desk, and properties of seeded events. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "testing.h"
#include "vectors.h"

enum { MOST_PLAYERS = 64 };

static ta_tourney *tourney;
static ta_standing rows[MOST_PLAYERS];

/* `settings` are keys and values in turn. A lower number wins the lot. */
#define BEGIN(player_count, ...) begin(player_count, (const char *[]){__VA_ARGS__ __VA_OPT__(, ) NULL})

static void begin(int player_count, const char *const *settings)
{
    ta_plan plan = ta_plan_default();
    for (; *settings; settings += 2)
        assert_ok(ta_plan_set(&plan, settings[0], settings[1]));
    ta_tourney_free(tourney);
    assert_ok(ta_tourney_new(&tourney, &plan));
    for (int player = 1; player <= player_count; player++)
        assert_ok(ta_tourney_enter(tourney, &(ta_entrant){.name = "a 100% b"}, (uint32_t)player));
}

/* Pairs a round, and gives each board a result: w, b or =. */
static void play_round(const char *results)
{
    assert_ok(ta_tourney_pair(tourney));
    int round = ta_tourney_paired_rounds(tourney);
    assert_int_equal(ta_tourney_board_count(tourney, round), strlen(results));
    for (int board = 1; *results; board++, results++)
        assert_ok(ta_tourney_set_outcome(tourney, round, board,
                                         TA_OUTCOME_WHITE + (unsigned)strcspn("wb=", (char[]){*results, 0})));
}

/* The numbers from first to last, as "2 1 4". */
static const char *order(void)
{
    static char text[4 * MOST_PLAYERS];
    ta_tourney_standings(tourney, ta_tourney_scored_rounds(tourney), rows);
    for (int i = 0, length = 0; i < ta_tourney_player_count(tourney); i++)
        length += snprintf(text + length, sizeof text - length, i ? " %d" : "%d", rows[i].player);
    return text;
}

static const ta_standing *row_of(int player)
{
    order();
    const ta_standing *row = rows;
    while (row->player != player)
        row++;
    return row;
}

static void set(const char *key, const char *value)
{
    ta_plan plan = *ta_tourney_plan(tourney);
    assert_ok(ta_plan_set(&plan, key, value));
    assert_ok(ta_tourney_set_plan(tourney, &plan));
}

static void describe(int player, const char *key, const char *value)
{
    ta_entrant entrant = *ta_tourney_entrant(tourney, player);
    assert_ok(ta_entrant_set(&entrant, key, value));
    assert_ok(ta_tourney_amend(tourney, player, &entrant));
}

TEST(seven_players_are_ranked_by_each_tie_break)
{
    BEGIN(7);
    play_round("www");
    play_round("=wb");
    play_round("wbw");
    play_round("bww");
    assert_string_equal(order(), "2 1 4 7 3 6 5");
    /* Number 7 had a bye, beat 6 (2 points), and lost to 2 (3.5) and 3 (2). Their SOS are 5.5, 8.5 and 7.5.
     */
    const double *ties = row_of(7)->ties;
    assert_float_equal(ties[TA_TIE_QUALITY], 7.5, 0);
    assert_float_equal(ties[TA_TIE_VIRTUAL], 7.5, 0);
    assert_float_equal(ties[TA_TIE_SOS_CUT2], 5.5, 0);
    assert_float_equal(ties[TA_TIE_SOSOS], 21.5, 0);
    assert_float_equal(ties[TA_TIE_SODOS], 2, 0);
    assert_float_equal(row_of(2)->ties[TA_TIE_SODOS], 3 + 2.5 / 2 + 2 + 1, 0);

    set("tiebreaks", "quality,direct"); /* 3 beat 7 */
    assert_string_equal(order(), "2 1 4 3 7 6 5");
    set("tiebreaks", "direct"); /* but 3 and 6 have not met, so the lot decides among the three */
    assert_string_equal(order(), "2 1 4 3 6 7 5");
}

TEST(a_round_waits_for_results_and_is_taken_back_only_without_them)
{
    BEGIN(4, "rounds", "2");
    assert_status(ta_tourney_unpair(tourney), TA_NO_ROUND);
    assert_ok(ta_tourney_pair(tourney));
    assert_status(ta_tourney_pair(tourney), TA_RESULTS_MISSING);
    assert_status(ta_tourney_set_stage(tourney, TA_STAGE_CLOSED), TA_RESULTS_MISSING);
    assert_ok(ta_tourney_set_outcome(tourney, 1, 1, TA_OUTCOME_WHITE_BY_FORFEIT));
    assert_status(ta_tourney_unpair(tourney), TA_ROUND_HAS_RESULTS);
    assert_ok(ta_tourney_set_outcome(tourney, 1, 1, TA_OUTCOME_PENDING));
    assert_ok(ta_tourney_unpair(tourney));
    play_round("ww");
    play_round("ww");
    assert_status(ta_tourney_pair(tourney), TA_ALL_ROUNDS_PAIRED);

    ta_card_line published = ta_tourney_card_line(tourney, 2, 2);
    assert_ok(ta_tourney_set_outcome(tourney, 1, 1, TA_OUTCOME_BLACK));
    ta_card_line corrected = ta_tourney_card_line(tourney, 2, 2);
    assert_int_equal(corrected.pile, published.pile);
    assert_int_equal(corrected.opponent, published.opponent);
    assert_float_equal(corrected.score, published.score - 1, 0);
}

TEST(a_round_that_cannot_be_paired_changes_nothing)
{
    BEGIN(2);
    play_round("w");
    ta_tourney_take_changes(tourney);
    assert_status(ta_tourney_pair(tourney), TA_UNPAIRABLE);
    assert_string_equal(ta_tourney_take_changes(tourney), "");
    set("repeats", "yes");
    play_round("w");
    assert_int_equal(ta_tourney_card_line(tourney, 1, 2).color, TA_WHITE);
}

TEST(in_double_berger_all_meet_with_each_colour_and_none_has_one_thrice_running)
{
    for (int count = 6; count <= 14; count += 2) {
        BEGIN(count, "system", "double-berger");
        for (int round = 1; round <= 2 * (count - 1); round++)
            play_round(&"======="[7 - count / 2]);
        for (int player = 1; player <= count; player++) {
            uint32_t met[2] = {0}, colors = 0;
            for (int round = 1; round <= 2 * (count - 1); round++) {
                ta_card_line line = ta_tourney_card_line(tourney, player, round);
                met[line.color] |= 1U << line.opponent;
                colors = (colors << 1 | line.color) & 7;
                assert_true(round < 3 || (colors != 0 && colors != 7));
            }
            assert_int_equal(met[TA_BLACK], (2U << count) - 2 - (1U << player));
            assert_int_equal(met[TA_WHITE], met[TA_BLACK]);
        }
    }
}

TEST(in_berger_the_odd_one_sits_out_and_a_leaver_forfeits)
{
    BEGIN(3, "system", "berger");
    play_round("w");
    assert_int_equal(ta_tourney_card_line(tourney, 1, 1).sitting, TA_SIT_IDLE);
    assert_float_equal(row_of(1)->score, 0, 0);
    assert_ok(ta_tourney_enter(tourney, &(ta_entrant){.name = "late"}, 0));
    assert_status(ta_tourney_enter(tourney, &(ta_entrant){.name = "later"}, 0), TA_FIELD_FULL);
    assert_ok(ta_tourney_withdraw(tourney, 3, true));
    assert_ok(ta_tourney_pair(tourney));
    assert_int_equal(ta_tourney_board(tourney, 2, 1)->outcome, TA_OUTCOME_WHITE_BY_FORFEIT);
    assert_ok(ta_tourney_unpair(tourney));
}

TEST(penalties_take_effect_and_can_be_lifted)
{
    BEGIN(4);
    assert_status(ta_tourney_penalize(tourney, &(ta_penalty){TA_PENALTY_GAME_LOST, 1}), TA_NO_BOARD);
    assert_ok(ta_tourney_pair(tourney));
    assert_ok(ta_tourney_penalize(tourney, &(ta_penalty){TA_PENALTY_GAME_LOST, 1, 1}));
    assert_int_equal(ta_tourney_board(tourney, 1, 1)->outcome, TA_OUTCOME_WHITE);
    assert_ok(ta_tourney_penalize(tourney, &(ta_penalty){TA_PENALTY_GAME_LOST, 2, 1}));
    assert_int_equal(ta_tourney_board(tourney, 1, 1)->outcome, TA_OUTCOME_BOTH_LOSE);
    assert_ok(ta_tourney_penalize(tourney, &(ta_penalty){TA_PENALTY_EXCLUSION, 4, 1}));
    assert_status(ta_tourney_withdraw(tourney, 4, false), TA_PLAYER_EXCLUDED);
    assert_ok(ta_tourney_penalize(tourney, &(ta_penalty){TA_PENALTY_POINTS, 3, 1, .amount = 1}));
    assert_float_equal(row_of(3)->score, 0.5, 0);
    assert_float_equal(row_of(4)->ties[TA_TIE_SOS], 1, 0);

    assert_ok(ta_tourney_lift(tourney, 3));
    assert_ok(ta_tourney_lift(tourney, 4));
    assert_status(ta_tourney_lift(tourney, 4), TA_NO_ENTRY);
    assert_int_equal(ta_tourney_presence(tourney, 4), TA_PRESENT);
    assert_float_equal(row_of(3)->score, 1, 0);
    for (int i = 0; i <= 10; i++)
        assert_status(ta_tourney_protest(tourney, 1, 1, "No."), i < 10 ? TA_OK : TA_DESK_FULL);
}

TEST(a_lost_game_gives_nothing_to_one_who_forfeited_and_outlives_its_report)
{
    BEGIN(6);
    assert_ok(ta_tourney_pair(tourney));
    assert_ok(ta_tourney_set_outcome(tourney, 1, 1, TA_OUTCOME_BLACK_BY_FORFEIT));
    assert_ok(ta_tourney_set_outcome(tourney, 1, 2, TA_OUTCOME_WHITE_BY_FORFEIT));
    assert_ok(ta_tourney_report_game(tourney, 1, 3, 9, TA_OUTCOME_PENDING));
    for (int black = 1; black <= 5; black += 2)
        assert_ok(ta_tourney_penalize(tourney, &(ta_penalty){TA_PENALTY_GAME_LOST, black, 1}));
    assert_ok(ta_tourney_report_game(tourney, 1, 3, 9, TA_OUTCOME_NONE));
    assert_int_equal(ta_tourney_board(tourney, 1, 1)->outcome, TA_OUTCOME_BOTH_FORFEIT);
    assert_int_equal(ta_tourney_board(tourney, 1, 2)->outcome, TA_OUTCOME_WHITE_BY_FORFEIT);
    assert_int_equal(ta_tourney_board(tourney, 1, 3)->outcome, TA_OUTCOME_WHITE);

    assert_ok(ta_tourney_set_scoresheet(tourney, 1, 1, true, TA_OUTCOME_DRAW));
    for (int board = 1; board <= 3; board++)
        assert_ok(ta_tourney_set_outcome(tourney, 1, board, TA_OUTCOME_PENDING));
    assert_ok(ta_tourney_unpair(tourney));
}

TEST(a_round_that_all_but_one_sit_out_is_still_a_round)
{
    BEGIN(2);
    assert_ok(ta_tourney_excuse(tourney, 1, 1, TA_SIT_ABSENT));
    play_round("");
    play_round("w");
    assert_ok(ta_tourney_withdraw(tourney, 1, true));
    assert_status(ta_tourney_pair(tourney), TA_TOO_FEW_PLAYERS);
}

TEST(a_scoresheet_follows_the_result_and_a_correction_by_hand_outlives_an_old_report)
{
    BEGIN(2, "time", "absolute:3600");
    play_round("w");
    assert_true(ta_tourney_lacks_scoresheet(tourney, 1, 1));
    assert_ok(ta_tourney_set_scoresheet(tourney, 1, 1, true, TA_OUTCOME_BLACK));
    assert_int_equal(ta_tourney_board(tourney, 1, 1)->scoresheet, TA_SCORESHEET_FAULTY);
    assert_ok(ta_tourney_report_game(tourney, 1, 1, 5, TA_OUTCOME_BLACK));
    assert_int_equal(ta_tourney_board(tourney, 1, 1)->scoresheet, TA_SCORESHEET_SOUND);
    assert_ok(ta_tourney_set_outcome(tourney, 1, 1, TA_OUTCOME_DRAW));
    assert_ok(ta_tourney_report_game(tourney, 1, 1, 5, TA_OUTCOME_BLACK));
    assert_int_equal(ta_tourney_board(tourney, 1, 1)->outcome, TA_OUTCOME_DRAW);
}

TEST(ratings_match_the_worked_examples)
{
    BEGIN(2, "game", "chess");
    describe(2, "rating", "1350");
    play_round("b");
    assert_float_equal(row_of(1)->rating_after, 1180.39, 0.005);
    assert_ok(ta_tourney_set_outcome(tourney, 1, 1, TA_OUTCOME_BLACK_BY_FORFEIT));
    assert_float_equal(row_of(1)->rating_after, 1150, 0);

    BEGIN(2);
    describe(1, "rating", "2100");
    describe(2, "rating", "2000");
    play_round("b");
    assert_float_equal(row_of(1)->rating_after, 2106.91, 0.005);
    assert_float_equal(row_of(2)->rating_after, 1993.49, 0.005);
    set("time", "absolute:1800");
    assert_float_equal(row_of(1)->rating_after, 2103.455, 0.005);

    BEGIN(2, "max-stones", "9", "handicap-reduction", "1");
    describe(1, "rating", "1362");
    describe(1, "rank", "8k");
    describe(2, "rating", "500");
    describe(2, "rank", "16k");
    play_round("b");
    assert_int_equal(ta_tourney_board(tourney, 1, 1)->handicap, 7);
    assert_float_equal(row_of(2)->rating_after, 550.47, 0.005);
    assert_float_equal(row_of(2)->ties[TA_TIE_BLACKS], 0, 0);
}

TEST(time_classes_have_their_edges)
{
    static const struct {
        const char *game, *time, *pace;
        char egf_class;
    } cases[] = {
        {"chess", "absolute:300", "blitz", 0},     {"chess", "fischer:180/3", "rapid", 0},
        {"chess", "fischer:1800/30", "long", 'B'}, {"go", "absolute:3599", "rapid", 'B'},
        {"go", "byoyomi:3600/20/3", "long", 'A'},  {"go", "canadian:1500/300/25", "rapid", 'C'},
        {"go", "fischer:2700/15", "long", 'A'},    {"go", "untimed", "unknown", 0},
    };
    for (size_t i = 0; i < LENGTH(cases); i++) {
        BEGIN(0, "game", cases[i].game, "time", cases[i].time);
        assert_string_equal(ta_pace_name(ta_plan_pace(ta_tourney_plan(tourney))), cases[i].pace);
        assert_int_equal(ta_plan_egf_class(ta_tourney_plan(tourney)), cases[i].egf_class);
    }
}

TEST(bad_details_are_refused_and_times_are_read_in_their_zones)
{
    static const char *const bad[][2] = {
        {"rounds", "0"},
        {"rounds", "101"},
        {"rounds", "7x"},
        {"system", "knockout"},
        {"komi", "6.25"},
        {"title", "a\nb"},
        {"tiebreaks", "sos,sos"},
        {"tiebreaks", "sos,zebra"},
        {"tiebreaks", ""},
        {"starts", "2027-02-29T10:00"},
        {"starts", "2027-01-01"},
        {"starts", "2027-01-01T24:00"},
        {"starts", "2027-01-01T10:00+9"},
        {"starts", "1970-01-01T00:00+01:00"},
        {"zebra", "1"},
    };
    ta_plan plan = ta_plan_default();
    for (size_t i = 0; i < LENGTH(bad); i++)
        assert_status(ta_plan_set(&plan, bad[i][0], bad[i][1]), TA_BAD_DETAIL);
    assert_ok(ta_plan_set(&plan, "starts", "2028-03-01 08:59:30+09:00"));
    assert_int_equal(plan.starts_unix_s, 1835481570);
    char text[TA_DETAIL_SIZE];
    int index = 0;
    while (strcmp(ta_plan_detail(index)->key, "starts") != 0)
        index++;
    assert_string_equal(ta_plan_format(&plan, index, text), "2028-02-29T23:59:30Z");
}

TEST(a_day_that_is_typed_must_be_a_date_but_any_that_was_stored_is_read_back)
{
    static const char *const bad[] = {"tomorrow",   "17.05.2026", "2026-5-17",       "2027-02-29",
                                      "2026-13-01", "2026-05-00", "2026-05-17T10:00"};
    ta_plan plan = ta_plan_default();
    assert_ok(ta_plan_set_strictly(&plan, "first-day", "1952-02-29"));
    assert_ok(ta_plan_set_strictly(&plan, "last-day", ""));
    assert_ok(ta_plan_set_strictly(&plan, "title", "tomorrow"));
    for (size_t i = 0; i < LENGTH(bad); i++) {
        assert_status(ta_plan_set_strictly(&plan, "first-day", bad[i]), TA_BAD_DETAIL);
        assert_status(ta_plan_set_strictly(&plan, "last-day", bad[i]), TA_BAD_DETAIL);
    }
    assert_string_equal(plan.first_day, "1952-02-29");

    ta_tourney *stored = NULL;
    assert_ok(ta_tourney_replay(&stored, "plan first-day=17.05.2026\n"));
    assert_string_equal(ta_tourney_plan(stored)->first_day, "17.05.2026");
    ta_tourney_free(stored);
}

/* ---- Properties ---- */

// NOLINTNEXTLINE(misc-no-recursion): the way that it is done by hand
static bool pair_by_undoing(const struct pile_case *test, bool *is_taken, int *paired, int left)
{
    int top = 1;
    while (left && is_taken[top])
        top++;
    for (int other = top + 1; left && other <= test->pile.count; other++) {
        if (is_taken[other] || test->met[top][other])
            continue;
        is_taken[paired[0] = top] = is_taken[paired[1] = other] = true;
        if (pair_by_undoing(test, is_taken, paired + 2, left - 2))
            return true;
        is_taken[top] = is_taken[other] = false;
    }
    return !left;
}

TEST(matching_pairs_a_pile_as_undoing_does)
{
    static struct pile_case test;
    int counts[2] = {0};
    for (uint64_t seed = 1, trial = 0; trial < 3000; trial++) {
        pile_case_begin(&test, 2 + 2 * draw(&seed, 7));
        for (int one = 2, percent = draw(&seed, 90); one <= test.pile.count; one++)
            for (int other = 1; other < one; other++)
                if (draw(&seed, 100) < percent)
                    pile_case_meet(&test, one, other);
        int paired[MAX_PILE];
        bool is_pairable = pair_by_undoing(&test, (bool[MAX_PILE]){0}, test.expected, test.pile.count);
        assert_status(ta_pile_pair(&test.pile, paired), is_pairable ? TA_OK : TA_UNPAIRABLE);
        if (is_pairable)
            assert_memory_equal(paired, test.expected, (size_t)test.pile.count * sizeof *paired);
        counts[is_pairable]++;
    }
    assert_true(counts[false] > 200);
    assert_true(counts[true] > 200);
}

static ta_status change_at_random(uint64_t *seed)
{
    int player = draw(seed, ta_tourney_player_count(tourney) + 2), round = ta_tourney_paired_rounds(tourney);
    int board = 1 + draw(seed, ta_tourney_board_count(tourney, round) + 1);
    ta_outcome outcome = draw(seed, TA_OUTCOME_COUNT + 1);
    ta_penalty penalty = {draw(seed, TA_PENALTY_COUNT), player, round, draw(seed, 2), .reason = "5 % = %20"};
    switch (draw(seed, 40)) {
    case 0:
        return ta_tourney_enter(tourney, &(ta_entrant){.name = "名 前", .rating = -5, .class_number = player},
                                7);
    case 1:
        return ta_tourney_strike(tourney, player);
    case 2:
        return ta_tourney_draw(tourney, *seed);
    case 3:
        return ta_tourney_withdraw(tourney, player, draw(seed, 2));
    case 4:
        return ta_tourney_excuse(tourney, player, round + draw(seed, 2), draw(seed, TA_SIT_IDLE + 1));
    case 5:
        return ta_tourney_unpair(tourney);
    case 6:
        return ta_tourney_penalize(tourney, &penalty);
    case 7:
        return ta_tourney_lift(tourney, board);
    case 8:
        return ta_tourney_protest(tourney, player, round, penalty.reason);
    case 9:
        return ta_tourney_settle(tourney, board, draw(seed, 3), "");
    case 10:
        return ta_tourney_set_scoresheet(tourney, round, board, draw(seed, 2), outcome);
    case 11:
        return ta_tourney_report_game(tourney, round, board, (uint64_t)player, outcome);
    case 12 ... 17:
        return ta_tourney_pair(tourney);
    default:
        return ta_tourney_set_outcome(tourney, round, board, outcome);
    }
}

static char *summary_of(const ta_tourney *of)
{
    struct buffer text = {0};
    ta_tourney_standings(of, ta_tourney_paired_rounds(of), rows);
    buffer_print(&text, "%d\n", ta_tourney_is_fresh(of));
    for (const ta_standing *row = rows; row < rows + ta_tourney_player_count(of); row++) {
        buffer_print(&text, "%d %s %g %g %d", row->player, ta_tourney_entrant(of, row->player)->name,
                     row->score, row->rating_after, ta_tourney_presence(of, row->player));
        for (int round = 1; round <= ta_tourney_paired_rounds(of); round++) {
            ta_card_line line = ta_tourney_card_line(of, row->player, round);
            const ta_pairing *pairing = ta_tourney_board(of, round, line.board) ?: &(ta_pairing){0};
            buffer_print(&text, " %d/%d/%d/%d/%g/%d/%d", line.pile, line.opponent, line.color, line.outcome,
                         line.score, pairing->scoresheet, pairing->handicap);
        }
    }
    for (int i = 1; ta_tourney_penalty(of, i); i++)
        buffer_print(&text, "%d %s", ta_tourney_penalty(of, i)->player, ta_tourney_penalty(of, i)->reason);
    for (int i = 1; ta_tourney_protest_at(of, i); i++)
        buffer_print(&text, "%d %s", ta_tourney_protest_at(of, i)->state,
                     ta_tourney_protest_at(of, i)->complaint);
    return text.bytes;
}

TEST(the_record_gives_the_same_tournament_and_a_refusal_leaves_no_trace)
{
    int rounds = 0;
    for (uint64_t seed = 1, trial = 0; trial < 60; trial++) {
        ta_tourney *copy = NULL;
        BEGIN(draw(&seed, 10), "system", trial % 3 ? "monrad" : "berger", "repeats", "yes", "max-stones",
              "4");
        assert_ok(ta_tourney_replay(&copy, ta_tourney_take_changes(tourney)));
        for (int step = 0; step < 200; step++) {
            ta_status status = change_at_random(&seed);
            const char *changes = ta_tourney_take_changes(tourney);
            assert_true(status == TA_OK || !*changes);
            assert_ok(ta_tourney_replay(&copy, changes));
        }
        char *texts[] = {summary_of(tourney), summary_of(copy)};
        assert_string_equal(texts[0], texts[1]);
        rounds += ta_tourney_paired_rounds(copy);
        free(texts[0]);
        free(texts[1]);
        ta_tourney_free(copy);
    }
    assert_true(rounds > 200);
}

TEST(a_damaged_record_is_refused)
{
    static const char *const lines[] = {
        "novelty 1\n",
        "result 1 1 white\n",
        "enter 5\n",
        "enter 5 name=a b=c\n",
        "draw 1 1\n",
        "round pending=1/1/0/0\n",
        "round bye=1\n",
        "round zebra=1/2/0/0\n",
        "withdraw 1 2\n",
        "stage late\n",
        "penalty 1 0 deduct 0 x\n",
        "plan rounds=0\n",
    };
    for (size_t i = 0; i < LENGTH(lines); i++) {
        BEGIN(2);
        assert_status(ta_tourney_replay(&tourney, lines[i]), TA_BAD_RECORD);
    }
}

int main(void)
{
    int failures = RUN_ALL(
        RUN(seven_players_are_ranked_by_each_tie_break),
        RUN(a_round_waits_for_results_and_is_taken_back_only_without_them),
        RUN(a_round_that_cannot_be_paired_changes_nothing),
        RUN(in_double_berger_all_meet_with_each_colour_and_none_has_one_thrice_running),
        RUN(in_berger_the_odd_one_sits_out_and_a_leaver_forfeits),
        RUN(penalties_take_effect_and_can_be_lifted),
        RUN(a_scoresheet_follows_the_result_and_a_correction_by_hand_outlives_an_old_report),
        RUN(a_lost_game_gives_nothing_to_one_who_forfeited_and_outlives_its_report),
        RUN(a_round_that_all_but_one_sit_out_is_still_a_round), RUN(ratings_match_the_worked_examples),
        RUN(time_classes_have_their_edges), RUN(bad_details_are_refused_and_times_are_read_in_their_zones),
        RUN(a_day_that_is_typed_must_be_a_date_but_any_that_was_stored_is_read_back),
        RUN(matching_pairs_a_pile_as_undoing_does),
        RUN(the_record_gives_the_same_tournament_and_a_refusal_leaves_no_trace),
        RUN(a_damaged_record_is_refused));
    ta_tourney_free(tourney);
    return failures;
}
