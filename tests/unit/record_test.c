/* A game's record, and its SGF. */
#include <stdlib.h>
#include <string.h>

#include "core/referee/ending.h"
#include "testing.h"

/* Random boards take long to count, and a record has to keep any answer. */
static void answer_at_random(uint64_t *seed)
{
    for (ta_work taken; ta_game_take_work(table.game, &taken);) {
        struct work *work = work_inside(&taken);
        ta_tally_plainly(&work->question.board, &work->question.marks, &work->answer.tally);
        for (int point = 0; point < TA_MAX_POINTS && work->kind != TA_WORK_COUNT; point++)
            work->answer.advice.verdicts[point] =
                (ta_verdict){0, (uint8_t)draw(seed, 3), (uint8_t)draw(seed, 3), draw(seed, 2)};
        work->answer.is_given = true;
        work->answer.is_decided = draw(seed, 2);
        ta_game_give_work(table.game, &taken, table.now);
    }
}

static void start_delegating(ta_terms terms)
{
    table_start(terms);
    ta_game_delegate(table.game);
    table.delegates = true;
}

static void act_at_random(uint64_t *seed)
{
    ta_game *game = table.game;
    ta_color anyone = (ta_color)draw(seed, 2), mover = ta_game_turn(game);
    ta_point point = ta_point_at(draw(seed, 7), draw(seed, 7));
    ta_ms now = table.now, lately = now - draw(seed, 4000);
    // clang-format off
    switch (draw(seed, 30)) {
    case 0: ta_game_play(game, mover, TA_PASS, now); break;
    case 1: ta_game_hold(game, mover, point, now); break;
    case 2: ta_game_press(game, anyone, (ta_button)draw(seed, 2), now); break;
    case 3: ta_game_release(game, anyone, now); break;
    case 4: case 5: ta_game_offer(game, anyone, (ta_offer)(1 + draw(seed, 3)), draw(seed, 2) - 0.5, now); break;
    case 6: ta_game_refuse(game, anyone, ta_game_open_offer(game).offer, now); break;
    case 7: ta_game_set_handicap(game, anyone, 2, now); break;
    case 8: ta_game_give_time(game, anyone, draw(seed, 3000), now); break;
    case 27: ta_game_rule_time(game, anyone, draw(seed, 6000) - 3000, now); break;
    case 28: ta_game_force_stop(game, anyone, now); break;
    case 29: ta_game_set_waiting(game, draw(seed, 3) == 0, now); break;
    case 9: ta_game_reconvene(game, now); break;
    case 10: for (int i = 0; i < 2; i++) ta_game_mark(game, anyone, point, draw(seed, 3), now); break;
    case 11: ta_game_accept(game, anyone, now); break;
    case 12: ta_game_doubt(game, anyone, lately); break;
    case 13: ta_game_drop(game, anyone, lately, now); break;
    case 14: case 15: case 16: ta_game_return(game, anyone, now); break;
    case 17: ta_game_set_lag(game, anyone, draw(seed, 900)); break;
    case 18: wait_ms(draw(seed, 9000)); break;
    case 19: for (int i = 0; i < 2; i++) ta_game_fill(game, anyone, point, draw(seed, 2), now); break;
    case 20: (draw(seed, 4) ? ta_game_resume : ta_game_dispute)(game, anyone, now); break;
    case 21: (draw(seed, 2) ? ta_game_declare_unsettled : ta_game_adjudicate)(game, anyone, now); break;
    default: ta_game_play(game, mover, point, now);
    }
    // clang-format on
    answer_at_random(seed);
}

static char *sgf_of(const ta_game *game, const ta_sgf_info *info)
{
    size_t size = ta_sgf_write(game, info, NULL, 0) + 1;
    char *text = test_malloc(size);
    assert_int_equal(ta_sgf_write(game, info, text, size), size - 1);
    return text;
}

static void assert_record_gives_the_same_game(void)
{
    ta_game *copy;
    assert_ok(ta_game_restore(&copy, table.record.bytes));
    char *expected = sgf_of(table.game, &(ta_sgf_info){0}), *restored = sgf_of(copy, &(ta_sgf_info){0});
    assert_string_equal(restored, expected);
    assert_same_stones(ta_game_board(copy), *ta_game_board(table.game));
    assert_int_equal(ta_game_phase(copy), ta_game_phase(table.game));
    assert_int_equal(ta_game_turn(copy), ta_game_turn(table.game));
    ta_timing kept = ta_game_timing(copy, 0);
    if (table.last.number) {
        assert_memory_equal(kept.clock, table.last.timing.clock, sizeof kept.clock);
        assert_memory_equal(kept.allowance_ms, table.last.timing.allowance_ms, sizeof kept.allowance_ms);
    }
    test_free(expected);
    test_free(restored);
    ta_game_free(copy);
}

TEST(whatever_players_do_the_record_gives_the_same_game_and_the_game_ends)
{
    static const char *const times[] = {"nhk:3/4/3",    "byoyomi:10/4/2", "canadian:10/20/5",
                                        "fischer:15/1", "absolute:40",    "untimed"};
    int kinds_seen[LENGTH(table.counts)] = {0};
    for (uint64_t game = 0; game < 600; game++) {
        uint64_t seed = game;
        ta_terms terms = terms_with(times[game % LENGTH(times)]);
        terms.width = terms.height = 7;
        terms.rules.allowance_ms = SECONDS(40);
        terms.rules.passes_to_stop = 1;
        terms.rules.free_placement = game % 5 < 2;
        terms.rules.placement_ms = SECONDS(6);
        terms.handicap = game % 5 == 0 ? 4 : 0;
        start_delegating(terms);
        EACH_COLOR (color) /* at random, a move would nearly always come first */
            ta_game_offer(table.game, color, TA_OFFER_KOMI, draw(&seed, 3), table.now);
        for (int step = 1; step <= 400 && ta_game_phase(table.game) != TA_OVER; step++) {
            act_at_random(&seed);
            assert_string_equal(ta_game_fault(table.game) ?: "", "");
            if (step % 100 == 0)
                assert_record_gives_the_same_game();
            if (step == 150 && game % 2)
                table_restart();
        }
        ta_game_set_waiting(table.game, false, table.now);
        EACH_COLOR (color) /* the host's part: neither a wait nor doubt lasts */
            ta_game_return(table.game, color, table.now);
        for (ta_ms until = table.now + DAYS(31); ta_game_deadline(table.game) <= until;) {
            answer_at_random(&seed);
            wait_ms(min_ms(ta_game_deadline(table.game), until) - table.now);
        }
        if (ta_game_phase(table.game) != TA_OVER)
            fail_msg("the game of seed %d waits for ever", (int)game);
        ta_result ruled = ta_ruling_result((ta_ruling)draw(&seed, 5));
        ta_game_close_case(table.game, &ruled, NULL);
        assert_record_gives_the_same_game();
        assert_int_equal(table.counts[TA_EVENT_END], 1);
        for (size_t kind = 0; kind < LENGTH(kinds_seen); kind++)
            kinds_seen[kind] += table.counts[kind];
    }
    for (size_t kind = 0; kind < LENGTH(kinds_seen); kind++)
        if (!kinds_seen[kind])
            fail_msg("no game had the event %s", ta_event_name((ta_event_kind)kind));
}

TEST(a_damaged_record_is_refused_or_read_but_never_a_crash)
{
    uint64_t seed = 7;
    start_delegating(terms_with("nhk:30/60/10"));
    for (int step = 0; step < 120; step++)
        act_at_random(&seed);
    int refused = 0;
    for (int round = 0; round < 3000; round++) {
        char *damaged = strdup(table.record.bytes);
        damaged[draw(&seed, (int)table.record.length)] = "0159 =/\nBWaz-"[draw(&seed, 14)];
        ta_game *game = NULL;
        refused += ta_game_restore(&game, damaged) == TA_BAD_RECORD;
        if (game) {
            ta_game_delegate(game);
            ta_game_suspend(game, 0);
            ta_game_expire(game, DAYS(400));
        }
        ta_game_free(game);
        free(damaged);
    }
    assert_true(refused > 1000);
}

TEST(the_longest_terms_fit_their_buffer)
{
    static const char longest[] =
        "size=25/25 handicap=9 time=nhk:86400/86400/100/604800 komi=-998.5 rated=1 undo=1 adjourn=1 "
        "allowance_ms=31622400000 grace_ms=31622400000 free_returns=2147483647 together_ms=31622400000 "
        "restart_ms=31622400000 first_move_ms=31622400000 button_ms=31622400000 offer_ms=31622400000 "
        "adjourned_ms=31622400000 tidy_ms=31622400000 tidy_change_ms=31622400000 tidy_limit_ms=31622400000 "
        "hold_ms=31622400000 hold_total_ms=31622400000 lag_ms=31622400000 handicap_is_final=1 "
        "free_placement=1 placement_ms=31622400000 passes_to_stop=2147483647 accept_guard_ms=31622400000 "
        "resumptions=2147483647 resume_grace_ms=31622400000 proposal_ms=31622400000 adviser_rules=0 "
        "advice_nodes=2147483647 work_ms=31622400000 case_ms=31622400000 lapsed_case_is_unrated=1";
    ta_terms read;
    char text[TA_TERMS_TEXT_SIZE];
    assert_ok(ta_terms_parse(longest, &read));
    assert_string_equal(ta_terms_format(&read, text), longest);
    assert_int_equal(read.rules.case_ms, DAYS(366));
    assert_false(read.rules.adviser_rules);
    assert_true(read.komi == -998.5);
    assert_status(ta_terms_parse("", &read), TA_BAD_RECORD);
}

TEST(sgf_has_the_terms_the_times_and_names_that_stay_text)
{
    ta_terms terms = terms_with("canadian:10/60/5");
    terms.height = 7;
    terms.handicap = 2;
    terms.komi = -0.5;
    table_start(terms);
    wait_ms(1500);
    play("A7");
    wait_ms(12000);
    play("pass");
    assert_ok(ta_game_resign(table.game, TA_WHITE, table.now));
    char *text = sgf_of(
        table.game, &(ta_sgf_info){.name = {"a]RE[W+R\\", "秀\n策"}, .rank = {"3k"}, .date = "2026-01-31"});
    assert_string_equal(text, "(;GM[1]FF[4]CA[UTF-8]RU[Japanese]SZ[9:7]KM[-0.5]TM[10]OT[5/60 Canadian]\n"
                              "PB[a\\]RE[W+R\\\\]BR[3k]PW[秀 策]DT[2026-01-31]RE[B+R]HA[2]AB[gc][ce]\n"
                              ";W[aa]WL[8.500]\n"
                              ";B[]BL[58.000]OB[4])\n");
    test_free(text);
}

int main(void)
{
    return RUN_ALL(RUN(whatever_players_do_the_record_gives_the_same_game_and_the_game_ends),
                   RUN(a_damaged_record_is_refused_or_read_but_never_a_crash),
                   RUN(the_longest_terms_fit_their_buffer),
                   RUN(sgf_has_the_terms_the_times_and_names_that_stay_text));
}
