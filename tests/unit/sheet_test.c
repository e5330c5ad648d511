/* A tournament's lists as text, CSV and HTML. */
#include <stdio.h>

#include "school_cup.h"
#include "server/sheet/sheet.h"
#include "server/text/roster.h"

/* The sheet, or why there is none. Valid until the next call. */
#define SHEET(tourney, ...) sheet_of(tourney, (struct sheet_request){__VA_ARGS__})

static const char *sheet_of(const ta_tourney *tourney, struct sheet_request request)
{
    static struct buffer text;
    static struct failure failure;
    text.length = 0;
    if (sheet_write(tourney, &request, &text, &failure))
        return text.bytes;
    assert_int_equal(text.length, 0);
    return failure.text;
}

TEST(text_lines_up_whatever_the_script)
{
    ta_tourney *cup = school_cup(TA_CHESS);
    assert_string_equal(SHEET(cup, SHEET_PAIRINGS),
                        "Cup [<2026>]\nPairings, round 2\n\n"
                        "Board  No.  White      Pts  Result  No.  Black      Rank  Pts  Remark\n"
                        "    1    3  Ek, Bo     0.5   0-1      2  山田 太郎    3k    1  forfeit\n"
                        "    2    5  Zoë          1   0-1      4  =<b>&\"x\"         0.5\n"
                        "         1  Åsa Öberg    0    1                                bye\n");
    assert_string_equal(
        SHEET(cup, SHEET_STANDINGS, .max_rows = 2),
        "Cup [<2026>]\nStandings after round 2\n\n"
        "Place  No.  Name       Club    Rank  Score  Quality  Blacks  Wins  Rating  Change\n"
        "    1    2  山田 太郎  表参道    3k      2        1       0     2    1180     +30\n"
        "    2    4  =<b>&\"x\"   a;@b            1.5        1       1     1    2139     -10\n"
        "1-2 of 5\n");
    assert_string_equal(SHEET(cup, SHEET_CARDS, .player = 1, .is_private = true),
                        "Cup [<2026>]\nCards after round 2\n\n"
                        "Start number: 1   Name: Åsa Öberg\n"
                        "Club: Lund   Team: Lund 1   Born: 2014   Rating: 1350\n"
                        "Round  Pile  Board  No.  Opponent   Colour  Result  Total  Opp. pts\n"
                        "  1     1      1      2  山田 太郎  Black     0       0       2\n"
                        "  2     5                bye                  1       1\n"
                        "  3\n"
                        "Place: 3   Score: 1   Quality: 2   Blacks: 1   Wins: 1   New rating: 1335\n");
    assert_holds(SHEET(cup, SHEET_CROSSTABLE),
                 "    5    3  Ek, Bo     4b=  2w-    0.5        2       1     0\n");
    assert_holds(SHEET(cup, SHEET_STANDINGS, .language = language_find("ja"), .round = 1),
                 "順位表（第1回戦終了時）\n");
    ta_tourney_free(cup);
}

TEST(the_heading_says_how_far_the_event_has_come)
{
    ta_tourney *cup = school_cup(TA_CHESS);
    assert_ok(ta_tourney_pair(cup));
    assert_holds(SHEET(cup, SHEET_STANDINGS), "\nStandings after round 2\n");
    assert_ok(ta_tourney_set_outcome(cup, 3, 1, TA_OUTCOME_DRAW));
    assert_holds(SHEET(cup, SHEET_STANDINGS), "\nStandings during round 3\n");
    assert_ok(ta_tourney_set_outcome(cup, 3, 2, TA_OUTCOME_HELD));
    assert_holds(SHEET(cup, SHEET_STANDINGS), "\nFinal standings\n");
    assert_string_equal(SHEET(cup, SHEET_PAIRINGS, .round = 4), "Round 4 has not been paired.");
    assert_string_equal(SHEET(cup, SHEET_CARDS, .player = 6), "No player has the number 6.");
    assert_string_equal(SHEET(cup, SHEET_PLAYERS, .first_row = 5), "There are only 5 rows.");
    ta_tourney_free(cup);
}

TEST(each_language_has_its_own_alphabet)
{
    ta_tourney *cup = school_cup(TA_CHESS);
    const char *seats = SHEET(cup, SHEET_SEATS);
    assert_non_null(strstr(seats, "\nÅsa"));
    assert_true(strstr(seats, "\nÅsa") < strstr(seats, "\nEk"));
    seats = SHEET(cup, SHEET_SEATS, .language = language_find("sv"));
    assert_non_null(strstr(seats, "\nZoë"));
    assert_true(strstr(seats, "\nZoë") < strstr(seats, "\nÅsa"));
    ta_tourney_free(cup);
}

TEST(all_play_all_is_a_grid)
{
    ta_plan plan = ta_plan_default();
    plan.system = TA_BERGER;
    ta_tourney *tourney = tourney_of(&plan, (ta_entrant[]){{"Ada"}, {"Bo"}, {"Cy"}}, 3);
    play_round(tourney, (ta_outcome[3]){TA_OUTCOME_BLACK});
    play_round(tourney, (ta_outcome[3]){TA_OUTCOME_DRAW});
    const char *grid = SHEET(tourney, SHEET_CROSSTABLE);
    assert_holds(grid, "Place  No.  Name  3   2    1   Score");
    assert_holds(grid, "    3    1  Ada      0.5   x     0.5");
    assert_holds(grid, "    2    2  Bo    0   x   0.5    0.5");
    ta_tourney_free(tourney);
}

TEST(a_spreadsheet_gets_numbers_and_no_formula)
{
    ta_tourney *cup = school_cup(TA_CHESS);
    assert_holds(SHEET(cup, SHEET_PAIRINGS, SHEET_CSV, .round = 1),
                 "\r\n2,4,\"'=<b>&\"\"x\"\"\",0.5,3,\"Ek, Bo\",0.5,,\r\n");
    assert_holds(SHEET(cup, SHEET_PLAYERS, SHEET_CSV), ",\"a;'@b\",");
    assert_holds(SHEET(cup, SHEET_STANDINGS, SHEET_CSV, language_find("sv")),
                 ";\"a;@b\";;;1,5;;1;1;1;2139;-10;\r\n");
    assert_memory_equal(SHEET(cup, SHEET_CARDS, SHEET_CSV), "\uFEFF\"Start number\",", 18);
    static const char *const formulas[] = {"+1", "-1", "@a", " =1", "＝1", "'=1"};
    for (size_t i = 0; i < LENGTH(formulas); i++) {
        ta_entrant entrant = {0};
        char expected[32];
        assert_ok(ta_entrant_set(&entrant, "name", formulas[i]));
        assert_ok(ta_tourney_amend(cup, 5, &entrant));
        snprintf(expected, sizeof expected, "\n5,\"'%s\",", formulas[i]);
        assert_holds(SHEET(cup, SHEET_PLAYERS, SHEET_CSV), expected);
    }
    ta_tourney_free(cup);
}

TEST(the_list_of_players_is_a_roster_in_every_language)
{
    ta_tourney *cup = school_cup(TA_GO);
    assert_ok(ta_tourney_amend(cup, 4, &(ta_entrant){"=1+1", "'@home", .rating = -100}));
    for (const struct language *language = languages; language->code; language++) {
        const char *csv = SHEET(cup, SHEET_PLAYERS, SHEET_CSV, language, .is_private = true);
        struct roster roster;
        assert_true(roster_read(csv, strlen(csv), NULL, &roster, &(struct failure){0}));
        assert_int_equal(roster.count, 5);
        char read[TA_DETAIL_SIZE], held[TA_DETAIL_SIZE];
        for (int player = 1; player <= 5; player++)
            for (int i = 0; ta_entrant_detail(i); i++)
                assert_string_equal(ta_entrant_format(&roster.entrants[player - 1], i, read),
                                    ta_entrant_format(ta_tourney_entrant(cup, player), i, held));
        roster_free(&roster);
    }
    ta_tourney_free(cup);
}

#define HOSTILE "<x y=\"\xC2\x9B\u202E\u202C\xFF"

static ta_tourney *hostile_cup(void)
{
    ta_tourney *cup = school_cup(TA_GO);
    ta_plan plan = *ta_tourney_plan(cup);
    static const char *const keys[] = {"title", "place", "country", "arbiter", "first-day", "time-note"};
    for (size_t i = 0; i < LENGTH(keys); i++)
        assert_ok(ta_plan_set(&plan, keys[i], HOSTILE));
    assert_ok(ta_tourney_set_plan(cup, &plan));
    assert_ok(ta_tourney_amend(cup, 4, &(ta_entrant){HOSTILE, HOSTILE, HOSTILE, HOSTILE, HOSTILE}));
    assert_ok(
        ta_tourney_penalize(cup, &(ta_penalty){TA_PENALTY_POINTS, 4, 2, 1, .reason = "secret" HOSTILE}));
    assert_ok(ta_tourney_protest(cup, 4, 2, "secret" HOSTILE));
    return cup;
}

TEST(no_sheet_lets_out_markup_controls_or_what_is_private)
{
    ta_tourney *cup = hostile_cup();
    int language_count = 0;
    while (languages[language_count].code)
        language_count++;
    for (int i = 0; i < SHEET_KINDS * SHEET_FORMATS * language_count * 2; i++) {
        struct sheet_request request = {i % SHEET_KINDS,
                                        i / SHEET_KINDS % SHEET_FORMATS,
                                        &languages[i / SHEET_KINDS / SHEET_FORMATS % language_count],
                                        HOSTILE,
                                        .is_live = true,
                                        .is_private = i >= SHEET_KINDS * SHEET_FORMATS * language_count};
        const char *text = sheet_of(cup, request);
        assert_false(strstr(text, "\xC2\x9B"));
        assert_false(strstr(text, "\u202E\u202C"));
        assert_false(strchr(text, '\xFF'));
        assert_false(request.format == SHEET_HTML && (strstr(text, "<x") || strstr(text, "y=\"\x20")));
        assert_false(!request.is_private && (strstr(text, "2014") || strstr(text, "secret")));
    }
    assert_holds(SHEET(cup, SHEET_PLAYERS, SHEET_HTML, .is_private = true), "<td>2014</td>");
    assert_holds(SHEET(cup, SHEET_PENALTIES, .is_private = true), "points deducted       0.5  secret");
    assert_holds(SHEET(cup, SHEET_PROTESTS, .is_private = true), "open    secret");
    assert_holds(SHEET(cup, SHEET_STANDINGS), "Deducted");
    ta_tourney_free(cup);
}

TEST(an_event_without_players_or_rounds_has_sheets_too)
{
    ta_plan plan = ta_plan_default();
    plan.system = TA_BERGER;
    for (size_t count = 0; count < 2; count++) {
        ta_tourney *tourney = tourney_of(&plan, &(ta_entrant){"Ada"}, count);
        for (enum sheet_kind kind = SHEET_PLAYERS; kind <= SHEET_CARDS; kind++) {
            bool needs_round = kind == SHEET_PAIRINGS || kind == SHEET_SEATS;
            for (enum sheet_format format = count ? SHEET_CSV : SHEET_HTML; format <= SHEET_HTML; format++)
                assert_holds(SHEET(tourney, kind, format), needs_round ? "No round has been"
                                                           : count     ? "Ada"
                                                                       : "Nothing yet.");
        }
        ta_tourney_free(tourney);
    }
}

int main(void)
{
    return RUN_ALL(RUN(text_lines_up_whatever_the_script), RUN(the_heading_says_how_far_the_event_has_come),
                   RUN(each_language_has_its_own_alphabet), RUN(all_play_all_is_a_grid),
                   RUN(a_spreadsheet_gets_numbers_and_no_formula),
                   RUN(the_list_of_players_is_a_roster_in_every_language),
                   RUN(no_sheet_lets_out_markup_controls_or_what_is_private),
                   RUN(an_event_without_players_or_rounds_has_sheets_too));
}
