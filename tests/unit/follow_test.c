/* A game that another referee decides. */
#include <tachiai/follow.h>

#include "testing.h"

#define FOLLOW(event_kind, color, ...) follow((ta_event){.kind = (event_kind), .who = (color), __VA_ARGS__})

static void start_following(const char *time)
{
    ta_terms terms = terms_with(time);
    table_clear(NULL);
    table.now = HOURS(1);
    assert_ok(ta_game_new_follower(&table.game, &terms, table.now));
}

/* With the clocks as they stand. */
static ta_status follow(ta_event event)
{
    event.timing = timing();
    return ta_game_follow(table.game, &event, table.now);
}

static ta_status move(ta_color who, const char *point)
{
    return FOLLOW(TA_EVENT_MOVE, who, .point = point_named(point));
}

TEST(it_shows_moves_and_captures_and_takes_them_back)
{
    start_following("untimed");
    assert_ok(move(TA_BLACK, "A2"));
    assert_ok(move(TA_WHITE, "A1"));
    assert_ok(move(TA_BLACK, "B1"));
    assert_int_equal(ta_game_board(table.game)->stones[point_named("A1")], TA_NONE);
    assert_ok(FOLLOW(TA_EVENT_UNDO, TA_NONE));
    assert_int_equal(ta_game_board(table.game)->stones[point_named("A1")], TA_WHITE);
    assert_int_equal(ta_game_turn(table.game), TA_BLACK);
    assert_int_equal(ta_game_move_count(table.game), 2);
}

TEST(it_enforces_nothing)
{
    start_following("absolute:10");
    assert_status(ta_game_play(table.game, TA_BLACK, point_named("E5"), table.now), TA_NOT_ALLOWED);
    assert_status(ta_game_resign(table.game, TA_BLACK, table.now), TA_NOT_ALLOWED);
    assert_status(ta_game_offer(table.game, TA_BLACK, TA_OFFER_ADJOURN, 0, table.now), TA_NOT_ALLOWED);
    assert_status(ta_game_rule(table.game, &(ta_result){TA_NONE, TA_BY_RULING}, table.now), TA_NOT_ALLOWED);
    ta_game_drop(table.game, TA_BLACK, table.now, table.now);
    assert_false(timing().away[TA_BLACK]);
    assert_true(ta_game_deadline(table.game) == TA_NEVER);
    assert_int_equal(timing().scene_ms, 0);

    table.now += DAYS(1);
    ta_game_expire(table.game, table.now);
    assert_standing("playing");
    assert_int_equal(clock_of(TA_BLACK).main_ms, 0);
    assert_ok(move(TA_BLACK, "E5"));
}

TEST(its_clocks_run_on_from_the_last_readings)
{
    start_following("absolute:600");
    ta_event event = {.kind = TA_EVENT_MOVE, .who = TA_BLACK, .point = point_named("E5")};
    event.timing.clock[TA_BLACK].main_ms = SECONDS(500);
    event.timing.clock[TA_WHITE].main_ms = SECONDS(900);
    table.now += SECONDS(3);
    assert_ok(ta_game_follow(table.game, &event, table.now));
    table.now += SECONDS(7);
    assert_int_equal(clock_of(TA_BLACK).main_ms, SECONDS(500));
    assert_int_equal(clock_of(TA_WHITE).main_ms, SECONDS(893));
}

TEST(an_undo_brings_its_own_readings_too)
{
    start_following("absolute:600");
    table.now += SECONDS(40);
    assert_ok(move(TA_BLACK, "E5"));
    ta_event undo = {.kind = TA_EVENT_UNDO, .who = TA_NONE};
    undo.timing.clock[TA_BLACK].main_ms = SECONDS(600);
    undo.timing.clock[TA_WHITE].main_ms = SECONDS(590);
    assert_ok(ta_game_follow(table.game, &undo, table.now));
    assert_int_equal(clock_of(TA_BLACK).main_ms, SECONDS(600));
    assert_int_equal(clock_of(TA_WHITE).main_ms, SECONDS(590));
}

TEST(passes_stop_play_only_when_it_is_told_and_an_undo_takes_play_up_again)
{
    start_following("untimed");
    assert_ok(move(TA_BLACK, "E5"));
    assert_ok(move(TA_WHITE, "pass"));
    assert_ok(move(TA_BLACK, "pass"));
    assert_standing("playing");
    assert_ok(FOLLOW(TA_EVENT_STOP, TA_NONE));
    assert_ok(FOLLOW(TA_EVENT_MARK, TA_WHITE, .point = point_named("E5")));
    assert_ok(FOLLOW(TA_EVENT_ACCEPT, TA_WHITE));
    assert_ok(FOLLOW(TA_EVENT_ACCEPT, TA_BLACK));
    assert_standing("tidying");

    assert_ok(FOLLOW(TA_EVENT_UNDO, TA_NONE));
    assert_standing("playing");
    assert_int_equal(ta_game_marked_by(table.game, point_named("E5")), TA_NONE);
    assert_ok(FOLLOW(TA_EVENT_END, TA_NONE, .result = {TA_WHITE, TA_BY_COUNT, {3, 10.5}}));
    assert_standing("W+7.5");
    assert_status(move(TA_BLACK, "A1"), TA_BAD_RECORD);
}

TEST(what_cannot_happen_is_refused)
{
    start_following("untimed");
    assert_status(FOLLOW(TA_EVENT_UNDO, TA_NONE), TA_BAD_RECORD);
    assert_status(FOLLOW(TA_EVENT_HANDICAP, TA_BLACK, .amount = 99), TA_BAD_RECORD);
    assert_status(FOLLOW(TA_EVENT_KOMI, TA_NONE, .komi = 0.3), TA_BAD_RECORD);
    assert_status(FOLLOW(TA_EVENT_REFUSAL, TA_BLACK), TA_BAD_RECORD);
    assert_status(FOLLOW(TA_EVENT_DROP, TA_BLACK), TA_BAD_RECORD);
    assert_status(FOLLOW(TA_EVENT_OFFER, TA_BLACK, .offer = (ta_offer)77), TA_BAD_RECORD);
    assert_status(FOLLOW(TA_EVENT_END, TA_NONE, .result = {(ta_color)77}), TA_BAD_RECORD);
    assert_status(FOLLOW(TA_EVENT_END, TA_NONE, .result = {TA_BLACK, (ta_reason)77}), TA_BAD_RECORD);
    assert_status(FOLLOW(TA_EVENT_ADJOURN, (ta_color)77), TA_BAD_RECORD);
    assert_status(FOLLOW(TA_EVENT_MOVE, TA_BLACK, .point = TA_NO_POINT), TA_BAD_RECORD);
    assert_status(move(TA_NONE, "E5"), TA_BAD_RECORD);
    assert_ok(move(TA_BLACK, "E5"));
    assert_status(move(TA_WHITE, "E5"), TA_BAD_RECORD);
    assert_status(FOLLOW(TA_EVENT_MARK, TA_WHITE, .point = point_named("E5")), TA_BAD_RECORD);
    assert_status(FOLLOW(TA_EVENT_HANDICAP, TA_BLACK, .amount = 2), TA_BAD_RECORD);
    assert_int_equal(ta_game_move_count(table.game), 1);

    table_start(terms_with("untimed"));
    assert_status(move(TA_BLACK, "E5"), TA_NOT_ALLOWED);
}

TEST(any_events_in_any_order_leave_a_game_that_can_be_read)
{
    int applied = 0;
    for (uint64_t game = 1; game <= 200; game++) {
        uint64_t seed = game;
        start_following("canadian:60/60/25");
        for (int step = 0; step < 300; step++) {
            ta_event event = {
                .kind = draw(&seed, 2) ? TA_EVENT_MOVE : (ta_event_kind)draw(&seed, TA_EVENT_PLACE + 2),
                .who = (ta_color)draw(&seed, 3),
                .point = ta_point_at(draw(&seed, 10), draw(&seed, 10)),
                .offer = (ta_offer)draw(&seed, 4),
                .amount = draw(&seed, 12),
                .komi = draw(&seed, 20) / 2.0,
            };
            int before = ta_game_move_count(table.game);
            table.now += draw(&seed, 5000);
            if (follow(event) == TA_OK)
                applied++;
            else
                assert_int_equal(ta_game_move_count(table.game), before);
            assert_true(ta_sgf_write(table.game, &(ta_sgf_info){0}, NULL, 0) > 0);
            assert_true(ta_game_deadline(table.game) == TA_NEVER);
        }
    }
    assert_true(applied > 1000);
}

int main(void)
{
    return RUN_ALL(RUN(it_shows_moves_and_captures_and_takes_them_back), RUN(it_enforces_nothing),
                   RUN(its_clocks_run_on_from_the_last_readings), RUN(an_undo_brings_its_own_readings_too),
                   RUN(passes_stop_play_only_when_it_is_told_and_an_undo_takes_play_up_again),
                   RUN(what_cannot_happen_is_refused),
                   RUN(any_events_in_any_order_leave_a_game_that_can_be_read));
}
