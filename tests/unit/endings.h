/* What the tests of the ending share: positions, and the players' commands at the table. */
#pragma once

#include <string.h>

#include "core/referee/work.h"
#include "testing.h"

/* B4 and G2 are dead, and column E is dame. Black has 12 and White 8. Black's group is unconditionally alive,
 * and White's is not. */
#define TWO_DEAD_STONES                                                                                      \
    DIAGRAM(". . . X . O . O", /**/                                                                          \
            ". O . X . O O O", /**/                                                                          \
            ". . . X . O . .", /**/                                                                          \
            "X X X X . O X .", /**/                                                                          \
            ". X . X . O . .")

/* B5 and D5 live in seki, with an eye each. Black has 6 and White 2. */
#define SEKI                                                                                                 \
    DIAGRAM(". X . O . O X . X", /**/                                                                        \
            "X X O O O O X X X", /**/                                                                        \
            "O O X X X X X . X", /**/                                                                        \
            ". O O O X X X X X", /**/                                                                        \
            "O O . O X . . . .")

/* Once E3 is filled, Black has to connect at C3. So Black has 2, not 3, and White 5. */
#define REINFORCEMENT                                                                                        \
    DIAGRAM(". X . X . O . O", /**/                                                                          \
            "X X X O O O O O", /**/                                                                          \
            ". X X O . . . .")

/* J2 is dead, and White has 12. Black has 10 once F3 and F2 are closed, and 2 until then. So with this komi
 * Black wins by 1.5, or loses by 6.5. */
#define OPEN_BORDER                                                                                          \
    DIAGRAM(". X . X X X O . O .", /**/                                                                      \
            "X X X X X X O O O O", /**/                                                                      \
            "X . . . . . O . . .", /**/                                                                      \
            "X . . . . . O . X .", /**/                                                                      \
            "X X X X X X O . . .")
#define OPEN_BORDER_KOMI (-3.5)

static inline ta_terms terms_with_komi(double komi)
{
    ta_terms terms = terms_with("absolute:100");
    terms.komi = komi;
    terms.rules.rated = true;
    return terms;
}

static inline ta_point next_missing_stone(const ta_board *board, ta_color color)
{
    EACH_POINT (point, board)
        if (board->stones[point] == color && ta_game_board(table.game)->stones[point] == TA_NONE)
            return point;
    return TA_PASS;
}

/* Plays the stones of a position, and leaves Black to move. Whoever has fewer passes meanwhile. */
static inline void set_up(ta_terms terms, ta_board board)
{
    terms.width = board.width;
    terms.height = board.height;
    table_start(terms);
    while (next_missing_stone(&board, TA_BLACK) != TA_PASS || next_missing_stone(&board, TA_WHITE) != TA_PASS)
        EACH_COLOR (color)
            assert_ok(ta_game_play(table.game, color, next_missing_stone(&board, color), table.now));
}

static inline void pass_to_the_stop(void)
{
    while (ta_game_phase(table.game) == TA_PLAYING)
        play("pass");
    assert_standing("tidying");
}

static inline void stop_at(ta_terms terms, ta_board board)
{
    set_up(terms, board);
    pass_to_the_stop();
}

/* The same, but nothing is counted until the test does the work. */
static inline void stop_delegating_at(ta_terms terms, ta_board board)
{
    set_up(terms, board);
    ta_game_delegate(table.game);
    pass_to_the_stop();
}

static inline ta_status mark(ta_color who, const char *point)
{
    return ta_game_mark(table.game, who, point_named(point), true, table.now);
}

static inline ta_status unmark(ta_color who, const char *point)
{
    return ta_game_mark(table.game, who, point_named(point), false, table.now);
}

static inline ta_status fill(ta_color who, const char *point)
{
    return ta_game_fill(table.game, who, point_named(point), true, table.now);
}

static inline ta_status done(ta_color who)
{
    return ta_game_accept(table.game, who, table.now);
}

/* After a look at the board. */
static inline void agree(ta_color who)
{
    wait_ms(timing().guard_ms[who]);
    assert_ok(done(who));
}

static inline void both_agree(void)
{
    agree(TA_BLACK);
    agree(TA_WHITE);
}

static inline void mark_the_two_dead_stones(void)
{
    assert_ok(mark(TA_BLACK, "B4"));
    assert_ok(mark(TA_WHITE, "G2"));
}

static inline void dispute(ta_color who)
{
    assert_ok(ta_game_dispute(table.game, who, table.now));
}

static inline void drop(ta_color who)
{
    ta_game_drop(table.game, who, table.now, table.now);
}

static inline void come_back(ta_color who)
{
    ta_game_return(table.game, who, table.now);
}

/* Valid until the next call. */
static inline const ta_view *view_of(ta_color viewer)
{
    static ta_view view;
    ta_game_view(table.game, viewer, &view);
    return &view;
}

static inline void assert_points(const ta_points *points, const char *expected)
{
    struct buffer names = {0};
    char name[TA_POINT_TEXT_SIZE];
    for (int i = 0; i < points->count; i++)
        buffer_print(&names, "%s%s", i ? " " : "",
                     ta_point_format(ta_game_board(table.game), points->at[i], name));
    assert_string_equal(points->count ? names.bytes : "", expected);
    buffer_free(&names);
}

#define assert_scene(expected) assert_string_equal(ta_scene_name(timing().scene), expected)

static inline void do_the_work(void)
{
    for (ta_work work; ta_game_take_work(table.game, &work);) {
        ta_work_run(&work);
        ta_game_give_work(table.game, &work, table.now);
    }
}

/* Does the work that waits, with an adviser that is unsure of these stones. */
static inline void do_the_work_unsure_of(const char *points)
{
    for (ta_work work; ta_game_take_work(table.game, &work);) {
        ta_work_run(&work);
        EACH_POINT (point, ta_game_board(table.game)) {
            char name[TA_POINT_TEXT_SIZE];
            if (strstr(points, ta_point_format(ta_game_board(table.game), point, name)))
                work_inside(&work)->answer.advice.verdicts[point].is_sure = false;
        }
        ta_game_give_work(table.game, &work, table.now);
    }
}

static inline bool may_appeal(ta_color who)
{
    return ta_game_result(table.game)->may_appeal[who];
}

/* Valid until the next call. */
static inline const ta_decision *decision(void)
{
    static ta_decision made;
    assert_true(ta_game_decision(table.game, &made));
    return &made;
}

/* Of the game as restored from its record. Valid until the next call. */
static inline const ta_review *review(void)
{
    static ta_review made;
    ta_game *copy;
    assert_ok(ta_game_restore(&copy, table.record.bytes));
    assert_ok(ta_game_review(copy, &made));
    ta_game_free(copy);
    return &made;
}

static inline void assert_fallback(const char *expected, bool is_rated)
{
    char text[TA_RESULT_TEXT_SIZE];
    const ta_review *made = review();
    assert_string_equal(ta_result_format(&made->fallback, text), expected);
    assert_int_equal(made->is_rated, is_rated);
}
