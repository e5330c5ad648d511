/* A league's divisions, in seeded seasons. */
#include <stdlib.h>

#include "testing.h"

enum { MOST_PLAYERS = 40, SEASONS = 150 };

/* The lower number is the stronger. */
static ta_tourney *league_of(int count, int size, int promoted)
{
    ta_plan plan = ta_plan_default();
    plan.system = TA_BERGER;
    plan.division_size = size;
    plan.promoted = promoted;
    ta_tourney *league;
    assert_ok(ta_tourney_new(&league, &plan));
    for (int player = 1; player <= count; player++)
        assert_ok(ta_tourney_enter(league, &(ta_entrant){"a", .rating = 2500 - player}, (uint32_t)player));
    assert_ok(ta_league_form_divisions(league));
    return league;
}

static int division_of(const ta_tourney *league, int player)
{
    return ta_tourney_entrant(league, player)->division;
}

static void play_out(ta_tourney *league, uint64_t *seed)
{
    for (int round = 1; round <= ta_tourney_planned_rounds(league); round++) {
        assert_ok(ta_tourney_pair(league));
        for (int board = 1; board <= ta_tourney_board_count(league, round); board++)
            assert_ok(
                ta_tourney_set_outcome(league, round, board, TA_OUTCOME_WHITE + (unsigned)draw(seed, 3)));
    }
}

static int count_meetings(const ta_tourney *league, int player, int other)
{
    int count = 0;
    for (int round = 1; round <= ta_tourney_paired_rounds(league); round++)
        count += ta_tourney_card_line(league, player, round).opponent == other;
    return count;
}

TEST(divisions_go_by_strength_are_even_and_play_all_among_themselves)
{
    uint64_t seed = 1;
    for (int season = 0; season < SEASONS; season++) {
        int count = 2 + draw(&seed, MOST_PLAYERS - 1), size = 3 + draw(&seed, 8);
        ta_tourney *league = league_of(count, size, 1), *replayed = NULL;
        play_out(league, &seed);
        assert_ok(ta_tourney_replay(&replayed, ta_tourney_take_changes(league)));
        for (int player = 1; player <= count; player++) {
            int own = division_of(replayed, player), own_size = ta_league_division_size(replayed, own);
            assert_in_range(own_size, 2, size);
            assert_in_range(ta_league_division_size(replayed, 1) - own_size, 0, 1);
            for (int other = 1; other < player; other++) {
                assert_true(division_of(replayed, other) <= own);
                assert_int_equal(count_meetings(replayed, player, other),
                                 division_of(replayed, other) == own);
            }
        }
        ta_tourney_free(league);
        ta_tourney_free(replayed);
    }
}

/* The next divisions of a league in which nobody has played, so that the lots put all in order. */
static const char *next_season(int count, int size, int promoted, int leaver)
{
    static char text[MOST_PLAYERS + 1];
    ta_standing rows[MOST_PLAYERS];
    int divisions[MOST_PLAYERS];
    ta_tourney *league = league_of(count, size, promoted);
    if (leaver)
        assert_ok(ta_tourney_withdraw(league, leaver, true));
    ta_tourney_standings(league, 0, rows);
    ta_league_next_divisions(league, rows, divisions);
    for (int i = 0; i < count; i++)
        text[rows[i].player - 1] = (char)('0' + divisions[i]);
    text[count] = '\0';
    ta_tourney_free(league);
    return text;
}

TEST(the_best_change_places_with_the_last_and_a_gap_is_filled_from_below)
{
    assert_string_equal(next_season(12, 4, 1, 0), "111212232333");
    assert_string_equal(next_season(12, 4, 2, 0), "112211332233");
    assert_string_equal(next_season(6, 3, 3, 0), "112122");
    assert_string_equal(next_season(8, 4, 0, 0), "11112222");
    assert_string_equal(next_season(12, 4, 1, 2), "101112222333");
}

int main(void)
{
    return RUN_ALL(RUN(divisions_go_by_strength_are_even_and_play_all_among_themselves),
                   RUN(the_best_change_places_with_the_last_and_a_gap_is_filled_from_below));
}
