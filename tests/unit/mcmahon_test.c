/* McMahon and weighted Swiss: against OpenGotha's figures, against LEMON, and in the director's hands. */
#include "fields.h"
#include "gotha_files.h"
#include "vectors.h"

/* ---- Real events ---- */

enum { EVENTS_WITH_WEIGHTS = 6 };

static struct vectors vectors;

static struct real_event {
    ta_tourney *tourney;
    char *keys[1000];
} real;

static void open_real(const char *name)
{
    struct buffer text = corpus_xml("mcmahon", name);
    real.tourney = read_gotha(text.bytes, NULL);
    buffer_free(&text);
    EACH_PLAYER (player, real.tourney) {
        ta_name_parts parts = ta_entrant_name_parts(ta_tourney_entrant(real.tourney, player));
        real.keys[player] = gotha_key(parts.surname, parts.given);
    }
}

static void close_real(void)
{
    EACH_PLAYER (player, real.tourney)
        free(real.keys[player]);
    ta_tourney_free(real.tourney);
}

static int keyed(const char *key)
{
    EACH_PLAYER (player, real.tourney)
        if (strcmp(real.keys[player], key) == 0)
            return player;
    fail_msg("nobody is %s", key);
    return 0;
}

/* Past its header. */
static void open_table(const char *event, const char *kind)
{
    char path[80];
    snprintf(path, sizeof path, "mcmahon/%s%s.tsv", event, kind);
    vectors_open(&vectors, path);
    assert_true(vectors_next(&vectors));
}

static int64_t large_at(int index)
{
    return strtoll(vectors.words[index], NULL, 10);
}

TEST(every_weight_is_opengothas)
{
    skip_without_corpus();
    int count = 0;
    for (int event = 0; event < EVENTS_WITH_WEIGHTS; event++) {
        open_real(mcmahon_events[event]);
        ta_lineup lineup = field_lineup(real.tourney, 1);
        for (open_table(mcmahon_events[event], ".weights"); vectors_next(&vectors); count++) {
            if (vectors_number(&vectors, 0) != lineup.played + 1) {
                ta_lineup_free(&lineup);
                lineup = field_lineup(real.tourney, vectors_number(&vectors, 0));
            }
            int64_t terms[TA_TERM_COUNT];
            int64_t weight = ta_pair_weight(&lineup, ta_lineup_find(&lineup, keyed(vectors.words[1])),
                                            ta_lineup_find(&lineup, keyed(vectors.words[2])), terms);
            for (int term = 0; term <= TA_TERM_COLOR; term++)
                if (terms[term] != large_at(3 + term))
                    fail_msg("%s, round %s, %s-%s: term %d is %jd, not %s", mcmahon_events[event],
                             vectors.words[0], vectors.words[1], vectors.words[2], term,
                             (intmax_t)terms[term], vectors.words[3 + term]);
            assert_int_equal(weight, large_at(9));
        }
        ta_lineup_free(&lineup);
        close_real();
    }
    assert_int_equal(count, 14028);
}

/* The event as it stood before that round, with the same players sitting it out. */
static ta_tourney *before_round(const ta_tourney *whole, int round)
{
    ta_tourney *part = NULL;
    assert_ok(ta_tourney_new(&part, &whole->plan));
    EACH_PLAYER (player, whole)
        assert_ok(ta_tourney_enter(part, ta_tourney_entrant(whole, player), 0));
    ta_draft draft;
    assert_true(ta_draft_init(&draft, whole));
    for (int earlier = 1; earlier < round; earlier++) {
        ta_draft_read(&draft, whole, earlier);
        assert_ok(ta_tourney_add_round(part, draft.boards, draft.board_count, draft.sittings));
    }
    ta_draft_read(&draft, whole, round);
    EACH_PLAYER (player, whole)
        assert_ok(ta_tourney_withdraw(part, player, draft.sittings[player - 1] > TA_SIT_BYE));
    ta_draft_free(&draft);
    return part;
}

static void assert_same_colors_and_handicaps(const ta_tourney *tourney, int round)
{
    ta_lineup lineup = field_lineup(tourney, round);
    const ta_pairing *theirs;
    for (int board = 1; (theirs = ta_tourney_board(tourney, round, board)); board++) {
        ta_pairing ours = ta_board_for(&lineup, ta_lineup_find(&lineup, theirs->players[0]),
                                       ta_lineup_find(&lineup, theirs->players[1]));
        assert_int_equal(ours.players[TA_WHITE], theirs->players[TA_WHITE]);
        assert_int_equal(ours.handicap, theirs->handicap);
    }
    ta_lineup_free(&lineup);
}

TEST(every_real_round_gets_its_best_total_its_bye_and_its_colors)
{
    skip_without_corpus();
    int count = 0;
    for (open_table("optimum", ""); vectors_next(&vectors); count++) {
        int round = vectors_number(&vectors, 1);
        open_real(vectors.words[0]);
        ta_tourney *tourney = before_round(real.tourney, round);
        assert_ok(ta_tourney_pair(tourney));
        assert_int_equal(2 * ta_tourney_board_count(tourney, round), vectors_number(&vectors, 2));
        assert_int_equal(field_total(tourney, round), large_at(3));
        if (*vectors.words[4] != '-')
            assert_int_equal(seat_of(tourney, keyed(vectors.words[4]), round).sitting, TA_SIT_BYE);
        assert_same_colors_and_handicaps(real.tourney, round);
        ta_tourney_free(tourney);
        close_real();
    }
    assert_int_equal(count, 34);
}

static void assert_figure(const char *event, int column, double ours)
{
    if (ours != strtod(vectors.words[column], NULL))
        fail_msg("%s, %s, column %d: %g is not %s", event, vectors.words[2], column + 1, ours,
                 vectors.words[column]);
}

static void assert_standings(const char *event)
{
    enum { START = 3, MMS, FIRST_TIE, SOSM_CUT1 = FIRST_TIE + 2 };
    static const ta_tiebreak columns[] = {
        TA_TIE_WINS,   TA_TIE_SOS,           TA_TIE_SOS_CUT1,  TA_TIE_SOS_CUT2,  TA_TIE_SODOS,
        TA_TIE_SOSOS,  TA_TIE_SOSW,          TA_TIE_SOSW_CUT1, TA_TIE_SOSW_CUT2, TA_TIE_SODOSW,
        TA_TIE_SOSOSW, TA_TIE_CONFRONTATION, TA_TIE_DIRECT};
    static ta_standing rows[1000], by_mms[1000];
    int count = 0;
    for (open_table(event, ".standings"); vectors_next(&vectors); count++) {
        if (!count) { /* the table has the McMahon figures of Swiss events too */
            ta_tourney_standings(real.tourney, vectors_number(&vectors, 0), rows);
            real.tourney->plan.system = TA_MCMAHON;
            ta_tally_standings(real.tourney, vectors_number(&vectors, 0), by_mms);
        }
        int player = rows[count].player;
        assert_string_equal(real.keys[player], vectors.words[2]);
        assert_figure(event, START, ta_tourney_start_score(real.tourney, player));
        bool is_swiss = strncmp(event, "swiss", 5) == 0;
        assert_figure(event, is_swiss ? FIRST_TIE : MMS, rows[count].score);
        assert_figure(event, MMS, by_mms[player - 1].score);
        for (int i = 0; i < (int)LENGTH(columns); i++) {
            const ta_standing *row = is_swiss && is_within(i, 1, 5) ? &by_mms[player - 1] : &rows[count];
            if (FIRST_TIE + i != SOSM_CUT1 || strcmp(event, "bosp-71x2") != 0) /* OpenGotha's bug: all 0 */
                assert_figure(event, FIRST_TIE + i, row->ties[columns[i]]);
        }
    }
    assert_int_equal(count, real.tourney->card_count);
}

TEST(every_real_standing_is_opengothas)
{
    skip_without_corpus();
    for (size_t event = 0; event < LENGTH(mcmahon_events); event++) {
        open_real(mcmahon_events[event]);
        assert_standings(mcmahon_events[event]);
        close_real();
    }
}

/* ---- Made-up events ---- */

static ta_tourney *event_of(ta_system system, const char *const settings[][2], const char *const *ranks)
{
    ta_plan plan = ta_plan_default();
    ta_tourney *tourney = NULL;
    ta_plan_adopt_system(&plan, system);
    for (; settings && **settings; settings++)
        assert_ok(ta_plan_set(&plan, (*settings)[0], (*settings)[1]));
    assert_ok(ta_tourney_new(&tourney, &plan));
    for (int i = 0; ranks && ranks[i]; i++) {
        ta_entrant entrant = {.name = {(char)('A' + i)}};
        assert_ok(ta_entrant_set(&entrant, "rank", ranks[i]));
        assert_ok(ta_tourney_enter(tourney, &entrant, (uint32_t)i));
    }
    return tourney;
}

#define SETTINGS(...) ((const char *const[][2]){__VA_ARGS__, {NULL}})
#define RANKS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* "A-B C-D:3 E": White first, any handicap, and the bye. Valid until the next call. */
static const char *last_round(const ta_tourney *tourney)
{
    static char text[200];
    ta_pen pen = {text, sizeof text};
    const ta_pairing *game;
    for (int board = 1; (game = ta_tourney_board(tourney, tourney->round_count, board)); board++)
        ta_pen_print(&pen, "%s%c-%c%s%.0d", board > 1 ? " " : "", '@' + game->players[TA_WHITE],
                     '@' + game->players[TA_BLACK], game->handicap ? ":" : "", game->handicap);
    EACH_PLAYER (player, tourney)
        if (seat_of(tourney, player, tourney->round_count).sitting == TA_SIT_BYE)
            ta_pen_print(&pen, " %c", '@' + player);
    return text;
}

static void assert_replays(ta_tourney *tourney)
{
    ta_tourney *again = NULL;
    char before[200];
    COPY_TEXT(before, last_round(tourney));
    assert_ok(ta_tourney_replay(&again, ta_tourney_take_changes(tourney)));
    assert_string_equal(last_round(again), before);
    assert_int_equal(again->wish_count, tourney->wish_count);
    assert_memory_equal(&again->plan.weighting, &tourney->plan.weighting,
                        offsetof(ta_weighting, ranks_by_category));
    ta_tourney_free(again);
    ta_tourney_free(tourney);
}

static void vary_settings(ta_tourney *tourney, uint64_t *seed)
{
    static const char *const options[][2] = {{"seeding", "fold"},
                                             {"seeding", "slip"},
                                             {"later-seeding", "fold"},
                                             {"later-seeding", "random"},
                                             {"float-down", "bottom"},
                                             {"float-up", "top"},
                                             {"make-up-floats", "no"},
                                             {"bar", "2k"},
                                             {"floor", "8k"},
                                             {"exempt-rank", "5k"},
                                             {"exempt-winners", "yes"},
                                             {"categories", "1d,10k"},
                                             {"club-gap", "0"},
                                             {"max-stones", "3"},
                                             {"weight-handicap", "20000000000000"},
                                             {"weight-home", "20000000000000"},
                                             {"zero", "1d"},
                                             {"tiebreaks", "dc,sos"}};
    ta_plan plan = tourney->plan;
    for (size_t i = 0; i < LENGTH(options); i++)
        if (!field_draw(seed, 4))
            assert_ok(ta_plan_set(&plan, options[i][0], options[i][1]));
    assert_ok(ta_tourney_set_plan(tourney, &plan));
}

TEST(events_of_any_settings_are_paired_as_well_as_lemon_can)
{
    for (uint64_t trial = 0; trial < 60; trial++) {
        uint64_t seed = trial;
        ta_tourney *tourney = event_of(trial % 2 ? TA_SWISS : TA_MCMAHON, NULL, NULL);
        vary_settings(tourney, &seed);
        int count = 3 + field_draw(&seed, trial % 6 < 2 ? 150 : 40);
        for (int i = 0; i < count; i++) {
            ta_entrant entrant = field_entrant(&seed, count);
            assert_ok(ta_tourney_enter(tourney, &entrant, 0));
        }
        assert_ok(ta_tourney_wish(tourney, &(ta_pair_wish){0, 1, 2 + field_draw(&seed, count - 1)}));
        for (int round = 1; round <= 6; round++) {
            assert_ok(ta_tourney_excuse(tourney, 1 + field_draw(&seed, count), round, TA_SIT_ABSENT));
            assert_ok(ta_tourney_pair(tourney));
            assert_int_equal(field_total(tourney, round), field_best_total(tourney, round, &(double){0}));
            field_play_round(tourney, &seed);
        }
        ta_tourney_free(tourney);
    }
}

TEST(a_start_score_is_the_rank_between_floor_and_bar_with_its_correction)
{
    ta_tourney *tourney =
        event_of(TA_MCMAHON, SETTINGS({"floor", "25k"}), RANKS("2p", "4d", "1k", "24k", "30k", ""));
    ta_entrant corrected = *ta_tourney_entrant(tourney, 2);
    assert_ok(ta_entrant_set(&corrected, "correction", "+1"));
    assert_ok(ta_tourney_amend(tourney, 2, &corrected));
    static const int expected[] = {33, 34, 29, 6, 5, 5};
    EACH_PLAYER (player, tourney)
        assert_int_equal(ta_tourney_start_score(tourney, player), expected[player - 1]);
    ta_tourney_free(tourney);
}

TEST(two_absences_make_a_point_and_a_jigo_keeps_its_half)
{
    ta_tourney *tourney = event_of(TA_MCMAHON, NULL, RANKS("1k", "1k", "1k"));
    for (int round = 1; round <= 3; round++) {
        assert_ok(ta_tourney_excuse(tourney, 3, round, TA_SIT_ABSENT));
        assert_ok(ta_tourney_pair(tourney));
        assert_ok(ta_tourney_set_outcome(tourney, round, 1, TA_OUTCOME_DRAW));
        assert_int_equal(2 * ta_tourney_card_line(tourney, 1, round).score, 58 + round);
        assert_int_equal(ta_tourney_card_line(tourney, 3, round).score, round == 1 ? 29 : 30);
    }
    ta_tourney_free(tourney);
}

TEST(the_suggested_bar_gives_the_top_group_more_players_than_rounds)
{
    ta_tourney *tourney =
        event_of(TA_MCMAHON, SETTINGS({"rounds", "3"}), RANKS("6d", "3d", "3d", "1k", "1k", "2k", "9k"));
    assert_int_equal(ta_tourney_suggest_bar(tourney), ta_grade_parse("1k"));
    assert_ok(ta_tourney_withdraw(tourney, 1, true));
    assert_ok(ta_tourney_withdraw(tourney, 2, true));
    assert_int_equal(ta_tourney_suggest_bar(tourney), ta_grade_parse("2k"));
    ta_tourney_free(tourney);
}

TEST(wishes_and_fixed_tables_are_honoured_and_survive_renumbering)
{
    ta_tourney *tourney =
        event_of(TA_MCMAHON, NULL, RANKS("9d", "1k", "3k", "6k", "9k", "14k", "17k", "20k"));
    assert_ok(ta_tourney_wish(tourney, &(ta_pair_wish){0, 1, 2}));
    assert_ok(ta_tourney_wish(tourney, &(ta_pair_wish){0, 2, 3}));
    assert_ok(ta_tourney_wish(tourney, &(ta_pair_wish){1, 6, 7}));
    assert_ok(ta_tourney_wish(tourney, &(ta_pair_wish){1, 6, 8})); /* in place of the last */
    assert_ok(ta_tourney_wish(tourney, &(ta_pair_wish){1, 7, 0}));
    assert_ok(ta_tourney_strike(tourney, 1));
    assert_int_equal(tourney->wish_count, 3);
    ta_entrant seated = *ta_tourney_entrant(tourney, 7);
    seated.table = 1;
    assert_ok(ta_tourney_amend(tourney, 7, &seated));
    assert_ok(ta_tourney_pair(tourney));
    assert_string_equal(last_round(tourney), "E-G:5 A-C:4 B-D:5 F");
    assert_status(ta_tourney_wish(tourney, &(ta_pair_wish){1, 1, 2}), TA_ROUNDS_BEGUN);
    assert_status(ta_tourney_wish(tourney, &(ta_pair_wish){2, 1, 1}), TA_BAD_DETAIL);
    assert_replays(tourney);
}

TEST(the_last_round_can_be_changed_where_it_has_no_result)
{
    ta_tourney *tourney = event_of(TA_MCMAHON, NULL, RANKS("1k", "3k", "6k", "9k", "12k", "15k", "20k"));
    assert_ok(ta_tourney_pair(tourney));
    assert_string_equal(last_round(tourney), "A-B:1 C-D:2 E-F:2 G");
    assert_ok(ta_tourney_set_outcome(tourney, 1, 1, TA_OUTCOME_WHITE));
    assert_status(ta_tourney_swap(tourney, 2, 3), TA_ROUND_HAS_RESULTS);
    assert_status(ta_tourney_move_board(tourney, 1, 2), TA_ROUND_HAS_RESULTS);
    assert_ok(ta_tourney_swap(tourney, 3, 7));
    assert_string_equal(last_round(tourney), "A-B:1 D-G:9 E-F:2 C");
    assert_ok(ta_tourney_enter(tourney, &(ta_entrant){.name = "late"}, 0));
    assert_status(ta_tourney_set_board(tourney, 8, 4, 0), TA_NO_BOARD);
    assert_ok(ta_tourney_set_board(tourney, 8, 3, 0));
    assert_ok(ta_tourney_set_board(tourney, 6, 5, 4));
    assert_ok(ta_tourney_move_board(tourney, 4, 2));
    assert_string_equal(last_round(tourney), "A-B:1 H-C F-E:4 D-G:9");
    assert_int_equal(ta_tourney_board(tourney, 1, 1)->outcome, TA_OUTCOME_WHITE);

    ta_grounds grounds;
    assert_ok(ta_tourney_weigh(tourney, 1, 4, 7, &grounds));
    assert_true(grounds.is_by_hand);
    assert_ok(ta_tourney_weigh(tourney, 1, 1, 2, &grounds));
    assert_false(grounds.is_by_hand);
    assert_int_equal(grounds.profiles[1].score, 27);
    assert_replays(tourney);
}

/* All have one point. A beat B, B beat C and C beat A; D beat A; and E had a bye. */
TEST(a_circle_of_wins_says_nothing_in_a_direct_confrontation)
{
    ta_tourney *tourney = event_of(TA_SWISS, SETTINGS({"tiebreaks", "dc,start-rank"}, {"absent-wins", "0"}),
                                   RANKS("3k", "2k", "1k", "9k", "5k"));
    static const int games[][2] = {{1, 2}, {2, 3}, {3, 1}, {4, 1}};
    for (size_t i = 0; i < LENGTH(games); i++) {
        ta_sitting sittings[5] = {TA_SIT_ABSENT, TA_SIT_ABSENT, TA_SIT_ABSENT, TA_SIT_ABSENT,
                                  i ? TA_SIT_ABSENT : TA_SIT_BYE};
        ta_pairing game = {{[TA_WHITE] = games[i][0], [TA_BLACK] = games[i][1]}, .outcome = TA_OUTCOME_WHITE};
        assert_ok(ta_tourney_add_round(tourney, &game, 1, sittings));
    }
    ta_standing rows[5];
    ta_tourney_standings(tourney, 4, rows);
    static const int expected[] = {4, 3, 2, 1, 5};
    for (int i = 0; i < 5; i++)
        assert_int_equal(rows[i].player, expected[i]);
    ta_tourney_free(tourney);
}

TEST(a_copy_is_paired_without_touching_the_tournament)
{
    ta_tourney *tourney = event_of(TA_MCMAHON, NULL, RANKS("1k", "3k", "6k")), *copy = NULL;
    assert_ok(ta_tourney_copy(tourney, &copy));
    assert_status(ta_tourney_adopt_round(tourney, copy), TA_BAD_DETAIL);
    assert_ok(ta_tourney_pair(copy));
    assert_int_equal(ta_tourney_paired_rounds(tourney), 0);
    assert_ok(ta_tourney_adopt_round(tourney, copy));
    assert_ok(ta_tourney_enter(copy, &(ta_entrant){.name = "late"}, 0));
    ta_tourney_free(copy);
    assert_string_equal(last_round(tourney), "A-B:1 C");
    assert_replays(tourney);
}

int main(void)
{
    return RUN_ALL(
        RUN(every_weight_is_opengothas), RUN(every_real_round_gets_its_best_total_its_bye_and_its_colors),
        RUN(every_real_standing_is_opengothas), RUN(events_of_any_settings_are_paired_as_well_as_lemon_can),
        RUN(a_start_score_is_the_rank_between_floor_and_bar_with_its_correction),
        RUN(two_absences_make_a_point_and_a_jigo_keeps_its_half),
        RUN(the_suggested_bar_gives_the_top_group_more_players_than_rounds),
        RUN(wishes_and_fixed_tables_are_honoured_and_survive_renumbering),
        RUN(the_last_round_can_be_changed_where_it_has_no_result),
        RUN(a_circle_of_wins_says_nothing_in_a_direct_confrontation),
        RUN(a_copy_is_paired_without_touching_the_tournament));
}
