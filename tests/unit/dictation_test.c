/* What is typed upstream to mirror a game. */
#include <string.h>

#include <tachiai/follow.h>

#include "server/upstream/dictation.h"
#include "testing.h"

static struct dictation dictation;
static struct game game = {.card.sides = {[TA_BLACK] = {"black"}, [TA_WHITE] = {"white"}}};

#define OPENING "B match white B 9 0 0, W match black W 9 0 0, B free"

/* Brings the dictation up to date. Its lines are each after their seat, without those that only wait. */
static void assert_typed(const char *expected)
{
    struct buffer lines = {0};
    buffer_print(&lines, "%s", "");
    dictation_update(&dictation, &game);
    for (const struct cue *cue; (cue = dictation_next(&dictation));) {
        if (*cue->line)
            buffer_print(&lines, "%s%c %s", lines.length ? ", " : "", cue->seat == TA_BLACK ? 'B' : 'W',
                         cue->line);
        if (strcmp(cue->line, "score") == 0) /* whose answer is the test's to give */
            break;
    }
    assert_string_equal(lines.bytes, expected);
    buffer_free(&lines);
}

static void start_dictation(void)
{
    dictation_free(&dictation);
    game.referee = table.game;
    dictation_init(&dictation, &game);
}

static void start_even(void)
{
    table_start(terms_with("untimed"));
    start_dictation();
    assert_typed(OPENING ", B komi 6.5, W komi 6.5");
}

/* A follower takes moves in any order, as a game has them that is resumed after two passes. */
static void start_resumable(void)
{
    ta_terms terms = terms_with("untimed");
    table_clear(NULL);
    assert_ok(ta_game_new_follower(&table.game, &terms, table.now));
    start_dictation();
    assert_typed(OPENING ", B komi 6.5, W komi 6.5");
}

static ta_status follow(ta_event_kind kind, ta_color who, ta_point point)
{
    return ta_game_follow(table.game, &(ta_event){.kind = kind, .who = who, .point = point}, table.now);
}

static void move(ta_color who, const char *point)
{
    assert_ok(follow(TA_EVENT_MOVE, who, point_named(point)));
}

static void agree(ta_offer offer)
{
    EACH_COLOR (color)
        assert_ok(ta_game_offer(table.game, color, offer, 0, table.now));
}

static void accept_count(void)
{
    table.now += ta_game_terms(table.game)->rules.accept_guard_ms;
    EACH_COLOR (color)
        assert_ok(ta_game_accept(table.game, color, table.now));
}

TEST(a_rated_game_is_not_made_free_and_komi_follows_the_handicap_that_resets_it)
{
    ta_terms terms = terms_with("untimed");
    terms.rules.rated = true;
    terms.handicap = 3;
    terms.komi = -2;
    table_start(terms);
    start_dictation();
    play("E5");
    assert_typed("B match white B 9 0 0, W match black W 9 0 0, B handicap 3, B komi -2, W komi -2, W E5");
}

TEST(free_stones_are_moves_with_passes_between)
{
    ta_terms terms = terms_with("untimed");
    terms.handicap = 3;
    terms.komi = 0.5;
    terms.rules.free_placement = true;
    table_start(terms);
    start_dictation();
    play("A1");
    assert_typed(OPENING ", B komi 0.5, W komi 0.5, B A1");
    play("B2 C3 E5");
    assert_typed("W pass, B B2, W pass, B C3, W E5");
}

TEST(an_undo_comes_from_the_seat_whose_turn_it_is_and_only_for_what_was_typed)
{
    start_even();
    play("E5 C3");
    assert_typed("B E5, W C3");
    agree(TA_OFFER_UNDO);
    play("D4 F6");
    agree(TA_OFFER_UNDO);
    assert_typed("B undo, W D4");
}

TEST(a_count_that_upstream_shares_is_played_out_with_one_stone_of_each_dead_string)
{
    start_even();
    play("E5 A1 E6 A2 pass pass");
    assert_typed("B E5, W A1, B E6, W A2, B pass");
    assert_ok(ta_game_mark(table.game, TA_BLACK, point_named("A1"), true, table.now));
    assert_typed("");
    accept_count();
    assert_typed("B kibitz From Tachiai: The result is B+74.5 (count)., W pass, B A2, B score");
    dictation.upstream_white_lead = -74.5;
    assert_typed("B done, W done");
    assert_int_equal(dictation.stage, DICTATION_FINISHED);
}

TEST(the_loser_resigns_if_upstream_counts_otherwise_or_not_at_all)
{
    for (int answers = 0; answers < 2; answers++) {
        start_even();
        play("E5 pass pass");
        accept_count();
        assert_typed("B E5, W pass, B kibitz From Tachiai: The result is B+73.5 (count)., B pass, B score");
        if (answers)
            dictation.upstream_white_lead = -72.5;
        assert_typed("W resign");
    }
}

TEST(a_game_without_a_winner_is_adjourned_and_so_is_a_mirror_that_is_given_up)
{
    start_even();
    agree(TA_OFFER_ADJOURN);
    assert_typed("B kibitz From Tachiai: The game is adjourned., B adjourn, W adjourn");

    start_even();
    play("E5");
    dictation_abandon(&dictation);
    assert_ok(ta_game_resign(table.game, TA_WHITE, table.now));
    assert_typed("B withdraw white, B adjourn, W adjourn");
}

TEST(either_colour_can_resume_after_two_passes)
{
    for (int resumer = 0; resumer < 2; resumer++) {
        start_resumable();
        move(TA_BLACK, "E5");
        move(TA_WHITE, "pass");
        move(TA_BLACK, "pass");
        assert_typed("B E5, W pass");
        move((ta_color)resumer, "C3");
        assert_typed(resumer == TA_BLACK ? "B C3" : "B undo, W C3");
        move(ta_opponent((ta_color)resumer), "pass");
        move((ta_color)resumer, "pass");
        assert_typed(resumer == TA_BLACK ? "W pass" : "B pass");
    }
}

/* Upstream: strictly in turn, and in its count after two passes in a row. */
static void type_into(ta_point *moves, int *count)
{
    for (const struct cue *cue; (cue = dictation_next(&dictation));) {
        assert_int_equal(cue->seat, *count % 2 ? TA_WHITE : TA_BLACK);
        if (strcmp(cue->line, "undo") == 0)
            --*count;
        else
            moves[(*count)++] = point_named(cue->line);
        assert_true(*count >= 0);
        assert_false(*count >= 2 && moves[*count - 1] == TA_PASS && moves[*count - 2] == TA_PASS);
    }
}

TEST(however_far_it_lags_upstream_gets_the_same_stones_in_the_same_order)
{
    enum { STEPS = 120 };
    for (uint64_t round = 1; round <= 200; round++) {
        uint64_t seed = round;
        ta_point moves[2 * STEPS];
        int count = 0, next = 0;
        start_resumable();
        for (int step = 1; step <= STEPS; step++) {
            ta_point point =
                (ta_point)(draw(&seed, 3) ? ta_point_at(draw(&seed, 9), draw(&seed, 9)) : TA_PASS);
            follow(draw(&seed, 5) ? TA_EVENT_MOVE : TA_EVENT_UNDO, (ta_color)draw(&seed, 2), point);
            dictation_update(&dictation, &game);
            if (step == STEPS || draw(&seed, 3) == 0)
                type_into(moves, &count);
        }
        for (int i = 0; i < ta_game_move_count(table.game); i++) {
            ta_move wanted = ta_game_move(table.game, i);
            if (wanted.point == TA_PASS)
                continue;
            next += next < count && moves[next] == TA_PASS;
            assert_true(next < count);
            assert_int_equal(moves[next], wanted.point);
            assert_int_equal(wanted.who, next++ % 2 ? TA_WHITE : TA_BLACK);
        }
        assert_true(next == count || (next == count - 1 && moves[next] == TA_PASS));
    }
}

int main(void)
{
    int failures = RUN_ALL(RUN(a_rated_game_is_not_made_free_and_komi_follows_the_handicap_that_resets_it),
                           RUN(free_stones_are_moves_with_passes_between),
                           RUN(an_undo_comes_from_the_seat_whose_turn_it_is_and_only_for_what_was_typed),
                           RUN(a_count_that_upstream_shares_is_played_out_with_one_stone_of_each_dead_string),
                           RUN(the_loser_resigns_if_upstream_counts_otherwise_or_not_at_all),
                           RUN(a_game_without_a_winner_is_adjourned_and_so_is_a_mirror_that_is_given_up),
                           RUN(either_colour_can_resume_after_two_passes),
                           RUN(however_far_it_lags_upstream_gets_the_same_stones_in_the_same_order));
    dictation_free(&dictation);
    return failures;
}
