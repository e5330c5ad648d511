/* Free placement of handicap stones. */
#include <string.h>

#include "testing.h"

static void start_placing(int stones)
{
    ta_terms terms = terms_with("nhk:10/10/1");
    terms.handicap = stones;
    terms.komi = -3;
    terms.rules.free_placement = true;
    table_start(terms);
}

static void assert_scene(ta_scene scene, ta_ms left_ms, ta_color turn)
{
    assert_named(ta_scene_name, timing().scene, scene);
    assert_int_equal(timing().scene_ms, left_ms);
    assert_int_equal(ta_game_turn(table.game), turn);
}

static void assert_placed(const char *expected)
{
    ta_point stones[TA_MAX_HANDICAP];
    char name[TA_POINT_TEXT_SIZE];
    struct buffer names = {0};
    buffer_print(&names, "%s", "");
    for (int i = 0; i < ta_game_placed_stones(table.game, stones); i++) {
        buffer_print(&names, "%s%s", i ? " " : "",
                     ta_point_format(ta_game_board(table.game), stones[i], name));
        assert_int_equal(ta_game_board(table.game)->stones[stones[i]], TA_BLACK);
    }
    assert_string_equal(names.bytes, expected);
    buffer_free(&names);
}

static void assert_sgf_has(const char *expected)
{
    char text[512];
    ta_sgf_write(table.game, &(ta_sgf_info){0}, text, sizeof text);
    if (!strstr(text, expected))
        fail_msg("%s", text);
}

static void both_return(void)
{
    EACH_COLOR (color)
        ta_game_return(table.game, color, table.now);
    wait_ms(SECONDS(5));
}

static void agree(ta_offer offer)
{
    EACH_COLOR (color)
        assert_ok(ta_game_offer(table.game, color, offer, 0, table.now));
}

TEST(black_places_under_one_countdown_and_no_clock_and_then_white_moves)
{
    start_placing(3);
    assert_scene(TA_SCENE_PLACING, SECONDS(60), TA_BLACK);
    assert_int_equal(timing().running, TA_NONE);
    wait_ms(SECONDS(40));
    play("A1 B2");
    assert_scene(TA_SCENE_PLACING, SECONDS(20), TA_BLACK);
    assert_status(ta_game_play(table.game, TA_WHITE, point_named("E5"), table.now), TA_NOT_YOUR_TURN);
    assert_status(ta_game_play(table.game, TA_BLACK, point_named("B2"), table.now), TA_OCCUPIED);
    assert_status(ta_game_play(table.game, TA_BLACK, TA_NO_POINT, table.now), TA_OFF_BOARD);
    assert_status(ta_game_play(table.game, TA_BLACK, TA_PASS, table.now), TA_STILL_PLACING);
    assert_status(ta_game_press(table.game, TA_BLACK, TA_BUTTON_PASS, table.now), TA_STILL_PLACING);
    assert_status(ta_game_offer(table.game, TA_BLACK, TA_OFFER_UNDO, 0, table.now), TA_NOTHING_TO_UNDO);
    wait_ms(SECONDS(20) - 1);
    play("J9");
    assert_scene(TA_SCENE_FIRST_MOVE, SECONDS(60), TA_WHITE);
    assert_int_equal(timing().running, TA_WHITE);
    EACH_COLOR (color) {
        assert_int_equal(clock_of(color).period_ms, SECONDS(10));
        assert_int_equal(clock_of(color).reserves, 1);
    }
    play("E5");
    assert_scene(TA_SCENE_FIRST_MOVE, SECONDS(60), TA_BLACK);
    assert_sgf_has("HA[3]AB[ia][bh][ai]\n;W[ee]");

    agree(TA_OFFER_UNDO);
    assert_placed("A1 B2 J9");
    assert_int_equal(ta_game_turn(table.game), TA_WHITE);
    assert_int_equal(ta_game_board(table.game)->stones[point_named("C3")], TA_NONE);
}

TEST(at_the_deadline_a_held_stone_is_placed_and_the_rest_go_on_free_star_points)
{
    start_placing(6);
    play("G7 A1");
    wait_ms(SECONDS(59));
    assert_ok(ta_game_hold(table.game, TA_BLACK, point_named("B1"), table.now));
    wait_ms(999);
    assert_placed("G7 A1");
    wait_ms(1);
    assert_placed("G7 A1 B1 C3 C7 G3");
    assert_int_equal(table.last.who, TA_NONE);
    assert_scene(TA_SCENE_FIRST_MOVE, SECONDS(60), TA_WHITE);
}

TEST(a_black_who_places_nothing_gets_the_fixed_stones)
{
    for (int stones = 2; stones <= TA_MAX_HANDICAP; stones++) {
        start_placing(stones);
        wait_ms(SECONDS(55));
        assert_ok(ta_game_press(table.game, TA_BLACK, TA_BUTTON_RESIGN, table.now)); /* buys no time */
        wait_ms(SECONDS(5));
        ta_board fixed;
        assert_ok(ta_board_init(&fixed, 9, 9));
        assert_ok(ta_board_place_handicap(&fixed, stones));
        assert_same_stones(ta_game_board(table.game), fixed);
    }
}

TEST(a_drop_a_restart_and_an_adjournment_keep_the_stones_and_stop_the_countdown)
{
    start_placing(4);
    wait_ms(SECONDS(10));
    play("A1");
    wait_ms(SECONDS(45));
    ta_ms last_seen = table.now;
    ta_game_doubt(table.game, TA_BLACK, last_seen);
    wait_ms(SECONDS(7));
    ta_game_drop(table.game, TA_BLACK, last_seen, table.now);
    wait_ms(MINUTES(2));
    both_return();
    assert_scene(TA_SCENE_PLACING, SECONDS(5), TA_BLACK);
    wait_ms(SECONDS(1));
    play("B1");

    table_restart();
    wait_ms(MINUTES(2));
    both_return();
    assert_scene(TA_SCENE_PLACING, SECONDS(4), TA_BLACK);
    agree(TA_OFFER_ADJOURN);
    wait_ms(DAYS(1));
    table_restart();
    assert_ok(ta_game_reconvene(table.game, table.now));
    assert_scene(TA_SCENE_PLACING, SECONDS(60), TA_BLACK);
    wait_ms(SECONDS(65));
    table_restart();
    assert_placed("A1 B1 G7 C3");
    assert_scene(TA_SCENE_FIRST_MOVE, SECONDS(60), TA_WHITE);
}

TEST(a_game_resigned_while_placing_has_only_the_stones_that_were_down)
{
    start_placing(5);
    play("A9");
    assert_ok(ta_game_resign(table.game, TA_WHITE, table.now));
    assert_int_equal(timing().scene, TA_SCENE_NONE);
    assert_int_equal(ta_game_deadline(table.game), TA_NEVER);
    table_restart();
    assert_sgf_has("RE[B+R]HA[5]AB[aa])");
}

TEST(a_handicap_that_is_set_later_is_placed_freely_too)
{
    start_placing(0);
    assert_scene(TA_SCENE_FIRST_MOVE, SECONDS(60), TA_BLACK);
    assert_ok(ta_game_set_handicap(table.game, TA_WHITE, 2, table.now));
    assert_scene(TA_SCENE_PLACING, SECONDS(60), TA_BLACK);
    play("A1 A2 A3");
    assert_placed("A1 A2");
}

TEST(a_record_must_place_just_the_stones_of_its_terms)
{
#define TERMS "size=9/9 handicap=2 time=untimed komi=0"
#define CLOCKS " B=0/1/0/0/1 W=0/1/0/0/1\n"
#define ONE_PLACED TERMS " free_placement=1\n1 place at=aa" CLOCKS
    static const char *const damaged[] = {
        TERMS "\n1 place at=aa" CLOCKS,         ONE_PLACED "2 place at=aa" CLOCKS,
        ONE_PLACED "2 place at=pass" CLOCKS,    ONE_PLACED "2 place at=jj" CLOCKS,
        ONE_PLACED "2 move who=W at=bb" CLOCKS, ONE_PLACED "2 place at=bb" CLOCKS "3 place at=cc" CLOCKS,
    };
    ta_game *game;
    for (size_t i = 0; i < LENGTH(damaged); i++)
        assert_status(ta_game_restore(&game, damaged[i]), TA_BAD_RECORD);
    assert_ok(ta_game_restore(&game, ONE_PLACED "2 place at=bb" CLOCKS "3 move who=W at=cc" CLOCKS));
    ta_game_free(game);
}

int main(void)
{
    return RUN_ALL(RUN(black_places_under_one_countdown_and_no_clock_and_then_white_moves),
                   RUN(at_the_deadline_a_held_stone_is_placed_and_the_rest_go_on_free_star_points),
                   RUN(a_black_who_places_nothing_gets_the_fixed_stones),
                   RUN(a_drop_a_restart_and_an_adjournment_keep_the_stones_and_stop_the_countdown),
                   RUN(a_game_resigned_while_placing_has_only_the_stones_that_were_down),
                   RUN(a_handicap_that_is_set_later_is_placed_freely_too),
                   RUN(a_record_must_place_just_the_stones_of_its_terms));
}
