/* Broken invariants. Each test plays the bug itself, by writing where only the library should. */
#include "core/referee/referee.h"
#include "testing.h"

static const ta_result annulled = {TA_NONE, TA_BY_RULING};

static void break_by_a_move(void)
{
    table_start_midgame(terms_with("absolute:60"));
    table.game->board.prisoners[TA_BLACK]++;
    assert_null(ta_game_fault(table.game));
    assert_status(ta_game_play(table.game, TA_BLACK, point_named("E5"), table.now), TA_BROKEN);
}

TEST(a_broken_game_says_what_broke_and_does_nothing_more)
{
    break_by_a_move();
    assert_string_equal(ta_game_fault(table.game),
                        "the stones on the board and the prisoners are not those that were played");
    assert_int_equal(ta_game_deadline(table.game), TA_NEVER);
    assert_status(ta_game_resign(table.game, TA_WHITE, table.now), TA_BROKEN);
    assert_status(ta_game_rule(table.game, &(ta_result){TA_BLACK, TA_BY_COUNT}, table.now), TA_BROKEN);
    ta_game_drop(table.game, TA_WHITE, table.now, table.now);
    ta_game_suspend(table.game, table.now);
    ta_game_expire(table.game, table.now + DAYS(1));
    assert_int_equal(table.last.number, 2);
}

TEST(a_broken_game_goes_on_from_its_record)
{
    break_by_a_move();
    table_restart();
    EACH_COLOR (color)
        ta_game_return(table.game, color, table.now);
    play("E5");
    assert_null(ta_game_fault(table.game));
    assert_int_equal(ta_game_move_count(table.game), 3);
}

TEST(the_host_can_end_a_broken_game_and_its_record_is_read_back)
{
    for (int is_found_first = 0; is_found_first < 2; is_found_first++) {
        table_start_midgame(terms_with("absolute:60"));
        table.game->seats[TA_WHITE].clock.main_ms = -5;
        if (is_found_first)
            assert_status(ta_game_resign(table.game, TA_BLACK, table.now), TA_BROKEN);
        assert_standing("playing");
        assert_ok(ta_game_rule(table.game, &annulled, table.now));
        assert_string_equal(ta_game_fault(table.game), "a clock shows what its time system cannot");
        assert_int_equal(table.counts[TA_EVENT_END], 1);
        table_restart();
        assert_standing("Void");
    }
}

TEST(time_that_runs_during_an_absence_is_a_fault_and_no_loss)
{
    table_start_midgame(terms_with("absolute:60"));
    ta_game_drop(table.game, TA_BLACK, table.now, table.now);
    stopwatch_start(&table.game->watch, table.now, 0);
    wait_ms(MINUTES(2));
    assert_string_equal(ta_game_fault(table.game), "time runs while a player is away");
    assert_standing("playing");
}

TEST(a_broken_game_hands_out_no_work)
{
    table_start_midgame(terms_with("untimed"));
    ta_game_delegate(table.game);
    play("pass pass");
    table.game->board.ko = point_named("J9");
    assert_status(ta_game_accept(table.game, TA_BLACK, table.now), TA_BROKEN);
    assert_string_equal(ta_game_fault(table.game), "the point of the ko is not empty");
    assert_false(ta_game_wants_work(table.game));
}

TEST(a_broken_queue_pairs_nobody_and_keeps_its_list)
{
    ta_queue *queue;
    ta_match_rules rules = ta_match_rules_default();
    ta_waiter waiter = {.contender = {.class_number = 40, .conditions = ta_conditions_default()}};
    assert_ok(ta_queue_new(&queue, &rules, NULL, 1));
    for (waiter.id = 1; waiter.id <= 2; waiter.id++)
        assert_ok(ta_queue_add(queue, &waiter));
    ((ta_waiter *)ta_queue_at(queue, 1))->id = 1;

    ta_pair pair;
    ta_queue_budget budget = ta_queue_budget_default();
    assert_int_equal(ta_queue_serve(queue, &budget, &pair), TA_QUEUE_SETTLED);
    assert_string_equal(ta_queue_fault(queue), "a player is paired with themselves");
    assert_status(ta_queue_add(queue, &waiter), TA_BROKEN);
    assert_int_equal(ta_queue_count(queue), 2);
    ta_queue_free(queue);
}

TEST(a_broken_tournament_changes_no_more_and_goes_on_from_its_record)
{
    ta_tourney *tourney, *replayed = NULL;
    ta_plan plan = ta_plan_default();
    assert_ok(ta_tourney_new(&tourney, &plan));
    for (uint32_t lot = 0; lot < 4; lot++)
        assert_ok(ta_tourney_enter(tourney, &(ta_entrant){.name = "Ada"}, lot));
    assert_ok(ta_tourney_pair(tourney));
    for (int board = 1; board <= 2; board++)
        assert_ok(ta_tourney_set_outcome(tourney, 1, board, TA_OUTCOME_DRAW));
    ((ta_pairing *)ta_tourney_board(tourney, 1, 1))->players[TA_BLACK] = 4;

    assert_status(ta_tourney_pair(tourney), TA_BROKEN);
    assert_string_equal(ta_tourney_fault(tourney), "a board names a player who sits elsewhere");
    assert_status(ta_tourney_withdraw(tourney, 1, true), TA_BROKEN);
    assert_ok(ta_tourney_replay(&replayed, ta_tourney_take_changes(tourney)));
    assert_ok(ta_tourney_pair(replayed));
    ta_tourney_free(tourney);
    ta_tourney_free(replayed);
}

int main(void)
{
    return RUN_ALL(RUN(a_broken_game_says_what_broke_and_does_nothing_more),
                   RUN(a_broken_game_goes_on_from_its_record),
                   RUN(the_host_can_end_a_broken_game_and_its_record_is_read_back),
                   RUN(time_that_runs_during_an_absence_is_a_fault_and_no_loss),
                   RUN(a_broken_game_hands_out_no_work), RUN(a_broken_queue_pairs_nobody_and_keeps_its_list),
                   RUN(a_broken_tournament_changes_no_more_and_goes_on_from_its_record));
}
