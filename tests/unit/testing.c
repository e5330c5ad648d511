#include "testing.h"

#include <stdio.h>
#include <string.h>

struct table table;

ta_board diagram(const char *const *rows)
{
    int height = 0;
    while (rows[height])
        height++;
    ta_board board;
    assert_ok(ta_board_init(&board, height ? (int)(strlen(rows[0]) + 1) / 2 : 0, height));
    for (int row = 0; row < height; row++)
        for (int column = 0; column < board.width; column++)
            if (rows[row][(size_t)column * 2] != '.')
                board.stones[ta_point_at(column, row)] =
                    rows[row][(size_t)column * 2] == 'X' ? TA_BLACK : TA_WHITE;
    return board;
}

void assert_same_stones(const ta_board *board, ta_board expected)
{
    assert_memory_equal(board->stones, expected.stones, sizeof expected.stones);
}

int draw(uint64_t *seed, int count)
{
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (int)((*seed >> 33) % (uint64_t)count);
}

static void on_event(void *context, const ta_event *event)
{
    (void)context;
    char line[TA_EVENT_TEXT_SIZE];
    table.last = *event;
    table.counts[event->kind]++;
    if (event->number)
        buffer_print(&table.record, "%s\n", ta_event_format(event, line));
}

ta_terms terms_with(const char *time)
{
    ta_terms terms = ta_terms_default();
    terms.width = terms.height = 9;
    terms.rules.undo = terms.rules.adjourn = true;
    assert_ok(ta_time_parse(time, &terms.time));
    return terms;
}

int table_clear(void **state)
{
    (void)state;
    ta_game_free(table.game);
    buffer_free(&table.record);
    table = (struct table){0};
    return 0;
}

void table_start(ta_terms terms)
{
    char line[TA_TERMS_TEXT_SIZE];
    table_clear(NULL);
    table.now = HOURS(1000); /* the host's clock may start anywhere */
    assert_ok(ta_game_new(&table.game, &terms, table.now));
    ta_game_listen(table.game, on_event, NULL);
    buffer_print(&table.record, "%s\n", ta_terms_format(&terms, line));
}

void table_start_midgame(ta_terms terms)
{
    table_start(terms);
    play("J9 J1");
}

void table_restart(void)
{
    ta_game_free(table.game);
    table.game = NULL;
    table.now = 5;
    assert_ok(ta_game_restore(&table.game, table.record.bytes));
    ta_game_listen(table.game, on_event, NULL);
    if (table.delegates)
        ta_game_delegate(table.game);
    ta_game_suspend(table.game, table.now);
}

void wait_ms(ta_ms duration_ms)
{
    ta_ms until = table.now + duration_ms;
    while (ta_game_deadline(table.game) <= until) {
        table.now = max_ms(table.now, ta_game_deadline(table.game));
        ta_game_expire(table.game, table.now);
    }
    table.now = until;
}

ta_point point_named(const char *name)
{
    return (ta_point)(strcmp(name, "pass") == 0 ? TA_PASS : ta_point_parse(ta_game_board(table.game), name));
}

void play(const char *points)
{
    char name[8];
    for (int length; sscanf(points, "%7s%n", name, &length) == 1; points += length)
        assert_ok(ta_game_play(table.game, ta_game_turn(table.game), point_named(name), table.now));
}

ta_timing timing(void)
{
    return ta_game_timing(table.game, table.now);
}

ta_clock clock_of(ta_color who)
{
    return timing().clock[who];
}

const char *standing(void)
{
    static char text[TA_RESULT_TEXT_SIZE];
    const ta_result *result = ta_game_result(table.game);
    return result ? ta_result_format(result, text) : ta_phase_name(ta_game_phase(table.game));
}
