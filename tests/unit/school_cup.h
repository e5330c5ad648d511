/* A small tournament in which most things have happened, for the tests of what is written about one. */
#pragma once

#include <string.h>

#include "testing.h"

static inline ta_tourney *tourney_of(const ta_plan *plan, const ta_entrant *entrants, size_t count)
{
    ta_tourney *tourney;
    assert_ok(ta_tourney_new(&tourney, plan));
    for (size_t i = 0; i < count; i++)
        assert_ok(ta_tourney_enter(tourney, &entrants[i], (uint32_t)i));
    return tourney;
}

static inline void play_round(ta_tourney *tourney, const ta_outcome outcomes[3])
{
    assert_ok(ta_tourney_pair(tourney));
    int round = ta_tourney_paired_rounds(tourney);
    for (int board = 1; board <= ta_tourney_board_count(tourney, round) && board <= 3; board++)
        assert_ok(ta_tourney_set_outcome(tourney, round, board, outcomes[board - 1]));
}

/* Round 1: 2-1 1:0, 4-3 drawn, 5 has the bye. Round 2: 3-2 0:1 by forfeit, 5-4 0:1, 1 has the bye. */
static inline ta_tourney *school_cup(ta_sport sport)
{
    static const ta_entrant entrants[] = {
        {"Åsa Öberg", "Lund", "Lund 1", "SE", "1700001", .birth_year = 2014, .rating = 1350},
        {"山田 太郎", "表参道", .birth_year = 2013, .class_number = 46},
        {"Ek, Bo", .team = "Lund 1", .country = "swe", .birth_year = 2012},
        {"=<b>&\"x\"", "a;@b", .rating = 2149},
        {"Zoë"},
    };
    ta_plan plan = ta_plan_default();
    plan.sport = sport;
    plan.rounds = 3;
    plan.keeps_order = true;
    assert_ok(ta_plan_set(&plan, "title", "Cup [<2026>]"));
    assert_ok(ta_plan_set(&plan, "first-day", "2026-05-17"));
    assert_ok(ta_plan_set(&plan, "time", "fischer:1800/10"));
    ta_tourney *tourney = tourney_of(&plan, entrants, LENGTH(entrants));
    play_round(tourney, (ta_outcome[3]){TA_OUTCOME_WHITE, TA_OUTCOME_DRAW});
    play_round(tourney, (ta_outcome[3]){TA_OUTCOME_BLACK_BY_FORFEIT, TA_OUTCOME_BLACK});
    return tourney;
}

#define assert_holds(text, part)                                                                             \
    do {                                                                                                     \
        const char *whole = text;                                                                            \
        if (!strstr(whole, part))                                                                            \
            assert_string_equal(whole, part);                                                                \
    } while (0)
