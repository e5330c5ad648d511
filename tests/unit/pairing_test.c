/* Monrad and Berger against tables that were made independently. */
#include "testing.h"
#include "vectors.h"

static struct vectors vectors;

static int number(int index)
{
    return vectors_number(&vectors, index);
}

static double points(int index)
{
    return strtod(vectors.words[index], NULL);
}

TEST(each_pile_is_paired_as_by_hand)
{
    static struct pile_case test;
    int case_count = 0, paired[MAX_PILE];
    for (vectors_open(&vectors, "monrad/piles.txt"); pile_case_next(&vectors, &test); case_count++) {
        assert_status(ta_pile_pair(&test.pile, paired), test.is_pairable ? TA_OK : TA_UNPAIRABLE);
        if (test.is_pairable)
            assert_memory_equal(paired, test.expected, (size_t)test.pile.count * sizeof *paired);
    }
    assert_true(case_count > 60);
}

static struct {
    ta_tourney *tourney;
    uint32_t lots[MAX_WORDS];
    ta_standing rows[MAX_WORDS];
    int round, board, places_checked;
    ta_status pairing;
} event;

static void enter(int player)
{
    assert_ok(ta_tourney_enter(event.tourney, &(ta_entrant){.name = "x"}, event.lots[player]));
    assert_int_equal(ta_tourney_player_count(event.tourney), player);
}

static void begin_event(void)
{
    ta_plan plan = ta_plan_default();
    plan.rounds = number(2);
    assert_ok(ta_plan_set(&plan, "order", strchr(vectors.words[3], '=') + 1));
    assert_ok(ta_plan_set(&plan, "repeats", strchr(vectors.words[4], '=') + 1));
    assert_ok(ta_tourney_new(&event.tourney, &plan));
    for (int player = 1; player <= number(1); player++)
        enter(player);
}

static void check_pile(void)
{
    event.pairing = ta_tourney_pair(event.tourney);
    event.board = 0;
    for (int place = 1; event.pairing == TA_OK && place < vectors.count; place++)
        assert_int_equal(ta_tourney_card_line(event.tourney, number(place), event.round).pile, place);
}

static void check_game(void)
{
    static const char *const codes[TA_OUTCOME_COUNT] = {"", "10", "01", "==", "", "", "00", "+-", "-+", "--"};
    const ta_pairing *pairing = ta_tourney_board(event.tourney, event.round, ++event.board);
    assert_non_null(pairing);
    assert_int_equal(pairing->players[TA_WHITE], number(1));
    assert_int_equal(pairing->players[TA_BLACK], number(2));
    ta_outcome outcome = 0;
    while (strcmp(codes[outcome], (char[]){*vectors.words[3], *vectors.words[4], '\0'}) != 0)
        outcome++;
    assert_ok(ta_tourney_set_outcome(event.tourney, event.round, event.board, outcome));
}

/* Of the tournament as it is read back from its record. */
static void work_out_standings(void)
{
    ta_tourney *copy = NULL;
    assert_ok(ta_tourney_replay(&copy, ta_tourney_take_changes(event.tourney)));
    ta_tourney_standings(copy, ta_tourney_scored_rounds(copy), event.rows);
    ta_tourney_free(copy);
}

static void check_place(void)
{
    const ta_standing *row = &event.rows[event.places_checked++];
    assert_int_equal(row->place, number(1));
    assert_int_equal(row->player, number(2));
    assert_float_equal(row->score, points(3), 0);
    assert_float_equal(row->ties[TA_TIE_QUALITY], points(4), 0);
    assert_float_equal(row->ties[TA_TIE_BLACKS], points(5), 0);
    assert_float_equal(row->ties[TA_TIE_WINS], points(6), 0);
    assert_float_equal(row->ties[TA_TIE_VIRTUAL], points(7), 0);
}

static void follow_line(void)
{
    if (vectors_is(&vectors, "event"))
        begin_event();
    else if (vectors_is(&vectors, "round"))
        event.round = number(1);
    else if (vectors_is(&vectors, "enter"))
        enter(number(1));
    else if (vectors_is(&vectors, "deduct"))
        assert_ok(ta_tourney_penalize(event.tourney, &(ta_penalty){TA_PENALTY_POINTS, number(1),
                                                                   event.round - 1, (int)(2 * points(2))}));
    else if (vectors_is(&vectors, "absent"))
        assert_ok(ta_tourney_excuse(event.tourney, number(1), event.round,
                                    *vectors.words[2] == 'H' ? TA_SIT_ABSENT_HALF : TA_SIT_ABSENT));
    else if (vectors_is(&vectors, "pile"))
        check_pile();
    else if (vectors_is(&vectors, "game"))
        check_game();
    else if (vectors_is(&vectors, "bye"))
        assert_int_equal(ta_tourney_card_line(event.tourney, number(1), event.round).sitting, TA_SIT_BYE);
    else if (vectors_is(&vectors, "unpairable"))
        assert_status(event.pairing, TA_UNPAIRABLE);
    else if (vectors_is(&vectors, "lot"))
        work_out_standings();
    else
        check_place();
}

TEST(each_event_has_its_piles_pairings_and_standings)
{
    static const char *const names[] = {"all-tiebreaks-40x7", "blowup-40x25", "bye-moves-up-9x7",
                                        "dead-ends-12x7",     "large-1000x9", "messy-101x9",
                                        "messy-23x7",         "repeats-5x8",  "small-7x4",
                                        "start-order-21x7",   "stuck-6x5"};
    for (size_t i = 0; i < LENGTH(names); i++) {
        char path[64];
        snprintf(path, sizeof path, "monrad/%s.txt", names[i]);
        memset(&event, 0, sizeof event);
        for (vectors_open(&vectors, path); vectors_next(&vectors);)
            for (int place = 1; vectors_is(&vectors, "lot") && place < vectors.count; place++)
                event.lots[number(place)] = (uint32_t)place;
        for (vectors_open(&vectors, path); vectors_next(&vectors);)
            follow_line();
        assert_int_equal(event.places_checked, ta_tourney_player_count(event.tourney));
        ta_tourney_free(event.tourney);
    }
}

static ta_tourney *played_berger(int player_count)
{
    ta_plan plan = ta_plan_default();
    plan.system = TA_BERGER;
    assert_ok(ta_tourney_new(&event.tourney, &plan));
    for (int player = 1; player <= player_count; player++)
        enter(player);
    for (int round = 1; ta_tourney_pair(event.tourney) == TA_OK; round++)
        for (int board = 1; board <= player_count / 2; board++)
            assert_ok(ta_tourney_set_outcome(event.tourney, round, board, TA_OUTCOME_DRAW));
    return event.tourney;
}

TEST(berger_follows_the_tables)
{
    ta_tourney *tourney = NULL;
    int row_count = 0;
    vectors_open(&vectors, "berger.tsv");
    for (vectors_next(&vectors); vectors_next(&vectors); row_count++) {
        if (!tourney || ta_tourney_player_count(tourney) != number(0)) {
            ta_tourney_free(tourney);
            tourney = played_berger(number(0));
        }
        const ta_pairing *pairing = ta_tourney_board(tourney, number(1), number(2));
        assert_non_null(pairing);
        assert_int_equal(pairing->players[TA_WHITE], number(3));
        assert_int_equal(pairing->players[TA_BLACK], number(4));
    }
    ta_tourney_free(tourney);
    assert_true(row_count > 500);
}

int main(void)
{
    if (!getenv("TACHIAI_CORPUS"))
        return puts("1..0 # SKIP TACHIAI_CORPUS is not set") < 0;
    return RUN_ALL(RUN(each_pile_is_paired_as_by_hand), RUN(each_event_has_its_piles_pairings_and_standings),
                   RUN(berger_follows_the_tables));
}
