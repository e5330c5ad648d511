/* What no command can bring about: a game or a queue that is broken, and a game that ignores absence. */
#include "actors.h"
#include "server/hall/play/play.h"

static struct actor *black, *white, *third, *fourth;
static struct buffer errors;

PRINTF_LIKE(2) static void keep_errors(enum log_level level, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    if (level == LEVEL_ERROR)
        buffer_vprint(&errors, format, arguments);
    va_end(arguments);
}

static void open_hall(void)
{
    stage_open(NULL);
    stage.hall->setup.ports.log = keep_errors;
    buffer_add(&errors, "", 0);
    black = enter("black", "member");
    white = enter("white", "member");
    third = enter("third", "member");
    fourth = enter("fourth", "member");
}

static void close_hall(void)
{
    stage_close();
    buffer_free(&errors);
}

/* Game 1 has two moves, and the third player watches it from game 2. */
static struct game *open_games(void)
{
    open_hall();
    start_game(black, white);
    assert_true(
        ask(third, "\"challenge\",\"name\":\"fourth\",\"size\":9,\"color\":\"black\",\"handicap\":0"));
    assert_true(ask(fourth, "\"accept\",\"name\":\"third\""));
    assert_true(ask(third, "\"observe\",\"game\":1"));
    return map_get(&stage.hall->games_by_id, 1);
}

static void assert_only_game_1_is_lost(void)
{
    assert_non_null(strstr(errors.bytes, "game 1 has met an internal error"));
    assert_true(has_heard(black, "\"broken_game\""));
    assert_true(has_heard(white, "\"broken_game\""));
    assert_true(has_heard(third, "\"broken_game\""));
    assert_false(has_heard(fourth, "\"broken_game\""));
    assert_null(hall_game(stage.hall, 1));
    assert_true(ask(third, "\"play\",\"point\":\"E5\""));

    assert_true(ask(white, "\"sgf\",\"record\":1"));
    assert_true(has_heard(white, "RE[Void]"));
    assert_true(has_heard(white, "B[cg]"));
    assert_true(has_heard(white, "W[gc]"));
    assert_false(has_heard(white, "B[ee]"));
    start_game(black, white);
}

TEST(a_broken_referee_costs_its_own_game_whose_record_is_kept)
{
    struct game *game = open_games();
    ((ta_board *)ta_game_board(game->referee))->prisoners[TA_BLACK]++;
    assert_false(ask(black, "\"play\",\"point\":\"E5\""));
    assert_only_game_1_is_lost();
    close_hall();
}

TEST(so_does_a_broken_invariant_of_the_hall_even_while_nobody_moves)
{
    struct game *game = open_games();
    stage_forget();
    assert_false(GAME_ASSERT(game, game->audience.count == 0));
    game_set_timer(game);
    stage_wait(1);
    assert_non_null(strstr(errors.bytes, "game->audience.count == 0"));
    assert_only_game_1_is_lost();
    close_hall();
}

TEST(a_broken_follower_of_a_remote_game_stands_still_and_can_still_end)
{
    open_hall();
    struct player *players[2] = {remote_player_meet(stage.hall, &(struct account){.name = "far"}),
                                 remote_player_meet(stage.hall, &(struct account){.name = "away"})};
    ta_terms terms = terms_with("untimed");
    struct game *game = remote_game_new(stage.hall, 7, players, &terms);
    remote_game_open(game);
    ((ta_board *)ta_game_board(game->referee))->prisoners[TA_BLACK]++;
    ta_event move = {
        .kind = TA_EVENT_MOVE, .who = TA_BLACK, .point = ta_point_parse(ta_game_board(game->referee), "E5")};
    assert_status(remote_game_follow(game, &move), TA_BROKEN);
    assert_ptr_equal(hall_remote_game(stage.hall, 7), game);

    remote_game_adjourn(game);
    assert_null(hall_remote_game(stage.hall, 7));
    assert_null(player_live_game(players[TA_BLACK]));
    assert_non_null(strstr(errors.bytes, "game 7 of the old server has met an internal error"));
    remote_clear(stage.hall);
    close_hall();
}

TEST(those_in_a_broken_queue_are_paired_after_the_next_arrival)
{
    open_hall();
    assert_true(ask(black, "\"queue\""));
    ta_queue *queue = stage.hall->rooms[0]->queue;
    ta_waiter *first = (ta_waiter *)ta_queue_at(queue, 0), twin = *first;
    twin.id++;
    twin.since++;
    assert_ok(ta_queue_add(queue, &twin));
    ((ta_waiter *)ta_queue_at(queue, 1))->id--;
    ta_queue_budget budget = ta_queue_budget_default();
    ta_queue_serve(queue, &budget, &(ta_pair){0});
    assert_non_null(ta_queue_fault(queue));

    assert_true(ask(white, "\"queue\""));
    stage_wait(1);
    assert_non_null(strstr(errors.bytes, "a player is paired with themselves"));
    assert_true(ask(black, "\"confirm\""));
    assert_true(ask(white, "\"confirm\""));
    assert_non_null(hall_game(stage.hall, 1));
    close_hall();
}

static ta_color clock_running_after_drop(enum absence absence)
{
    struct game *game = open_games();
    game->absence = absence;
    stage_hang_up(black);
    stage_wait(SECONDS(1));
    ta_color running = ta_game_timing(game->referee, hall_now(stage.hall)).running;
    close_hall();
    return running;
}

TEST(a_game_says_whether_absence_stops_its_clocks)
{
    assert_int_equal(clock_running_after_drop(ABSENCE_STOPS_CLOCKS), TA_NONE);
    assert_int_equal(clock_running_after_drop(ABSENCE_IS_IGNORED), TA_BLACK);
}

int main(void)
{
    return RUN_ALL(RUN(a_broken_referee_costs_its_own_game_whose_record_is_kept),
                   RUN(so_does_a_broken_invariant_of_the_hall_even_while_nobody_moves),
                   RUN(a_broken_follower_of_a_remote_game_stands_still_and_can_still_end),
                   RUN(those_in_a_broken_queue_are_paired_after_the_next_arrival),
                   RUN(a_game_says_whether_absence_stops_its_clocks));
}
