/* What the C tests share: cmocka, diagrams, and a game on a fake clock. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <tachiai/tachiai.h>

#include "common/util.h"
#include "server/base/buffer.h"

/* Last, because it makes a macro of `fail`. */
#include <cmocka.h>

#define TEST(name) static void name(__attribute__((unused)) void **state)
#define RUN(name) cmocka_unit_test(name)

/* One group for each program, or `prove` would see two plans. */
#define RUN_ALL(...)                                                                                         \
    ({                                                                                                       \
        const struct CMUnitTest tests[] = {__VA_ARGS__};                                                     \
        cmocka_set_message_output(CM_OUTPUT_TAP);                                                            \
        cmocka_run_group_tests(tests, NULL, table_clear);                                                    \
    })

#define assert_ok(status) assert_status(status, TA_OK)
#define assert_status(status, expected) assert_named(ta_status_name, status, expected)

/* Compares two enumerators. Their names are only for the message, since two values may share one. */
#define assert_named(name_of, value, expected)                                                               \
    do {                                                                                                     \
        unsigned found_value = (value), expected_value = (expected);                                         \
        if (found_value != expected_value)                                                                   \
            fail_msg("%s (%u) is not %s", name_of(found_value), found_value, name_of(expected_value));       \
    } while (0)

/* Rows of X, O and dots, with blanks between the points. */
#define DIAGRAM(...) diagram((const char *[]){__VA_ARGS__, NULL})
ta_board diagram(const char *const *rows);
void assert_same_stones(const ta_board *board, ta_board expected);

/* Seeded, and the same on every machine. From 0 to `count` - 1. */
int draw(uint64_t *seed, int count);

/* The game under test, its fake time, and what it has announced. */
extern struct table {
    ta_game *game;
    ta_ms now;
    bool delegates; /* after a restart too */
    ta_event last;
    int counts[TA_EVENT_WAIT + 1];
    struct buffer record;
} table;

/* 9x9 with undo and adjournment, and `time` in its text form. */
ta_terms terms_with(const char *time);
void table_start(ta_terms terms);

/* Also makes both first moves, at once, so that their countdown is out of the way. Black is to play. */
void table_start_midgame(ta_terms terms);

/* Throws the game away and rebuilds it from its record, as after a crash. */
void table_restart(void);
int table_clear(void **state);

/* Lets time pass as a host does, waking the game at its deadlines and at no other time. */
void wait_ms(ta_ms duration_ms);

ta_point point_named(const char *name);

/* For whoever is to play; points are separated by blanks. */
void play(const char *points);

ta_timing timing(void);
ta_clock clock_of(ta_color who);

/* "playing" and so on, or once it is over a result such as "W+T". */
const char *standing(void);
#define assert_standing(expected) assert_string_equal(standing(), expected)
