/* What the referee costs, against a bare board playing the same moves in the same run. */
#include <malloc.h>

#include "bench.h"
#include "server/base/buffer.h"

enum { MOVES = 250, GAMES = 2000, THINKING_MS = 7000 };

static ta_point moves[MOVES];
static struct buffer record;

static ta_board empty_board(void)
{
    ta_board board;
    ta_board_init(&board, 19, 19);
    return board;
}

/* Legal moves at random, the same in every run. */
static void choose_moves(void)
{
    ta_board board = empty_board();
    unsigned short seed[3] = {1, 2, 3};
    for (int i = 0; i < MOVES;) {
        moves[i] = ta_point_at((int)(nrand48(seed) % 19), (int)(nrand48(seed) % 19));
        i += ta_board_play(&board, (ta_color)(i % 2), moves[i], NULL) == TA_OK;
    }
}

static void write_line(void *context, const ta_event *event)
{
    (void)context;
    char line[TA_EVENT_TEXT_SIZE];
    buffer_print(&record, "%s\n", ta_event_format(event, line));
}

static ta_game *referee_game(ta_rule_set rule_set, ta_listener *listener)
{
    ta_terms terms = ta_terms_default();
    ta_terms_set_rule_set(&terms, rule_set);
    char line[TA_TERMS_TEXT_SIZE];
    ta_game *game;
    require_ok(ta_game_new(&game, &terms, 0));
    ta_game_listen(game, listener, NULL);
    if (listener) {
        record.length = 0;
        buffer_print(&record, "%s\n", ta_terms_format(&terms, line));
    }
    for (int i = 0; i < MOVES; i++)
        require_ok(ta_game_play(game, (ta_color)(i % 2), moves[i], (ta_ms)i * THINKING_MS));
    return game;
}

static void on_bare_board(void)
{
    ta_board board = empty_board();
    for (int i = 0; i < MOVES; i++)
        require_ok(ta_board_play(&board, (ta_color)(i % 2), moves[i], NULL));
}

static void refereed(void)
{
    ta_game_free(referee_game(TA_JAPANESE, NULL));
}

static void refereed_with_superko(void)
{
    ta_game_free(referee_game(TA_CHINESE, NULL));
}

static void refereed_and_written(void)
{
    ta_game_free(referee_game(TA_JAPANESE, write_line));
}

static void read_back(void)
{
    ta_game *game;
    require_ok(ta_game_restore(&game, record.bytes));
    ta_game_free(game);
}

static double ns_per_move(void (*play_game)(void))
{
    clock_t began = clock();
    for (int i = 0; i < GAMES; i++)
        play_game();
    return (double)(clock() - began) * 1e9 / CLOCKS_PER_SEC / GAMES / MOVES;
}

static void report(const char *what, double ns, double baseline_ns)
{
    printf("%-36s %6.0f ns  %5.1fx\n", what, ns, ns / baseline_ns);
}

int main(void)
{
    choose_moves();
    printf("CPU for a move, over %d games of %d moves on 19x19\n", GAMES, MOVES);
    double baseline_ns = ns_per_move(on_bare_board);
    report("on a bare board", baseline_ns, baseline_ns);
    report("refereed", ns_per_move(refereed), baseline_ns);
    report("refereed, with superko", ns_per_move(refereed_with_superko), baseline_ns);
    report("refereed, and its line written", ns_per_move(refereed_and_written), baseline_ns);
    report("read back from the record", ns_per_move(read_back), baseline_ns);

    static ta_game *games[GAMES];
    size_t before_bytes = mallinfo2().uordblks;
    for (int i = 0; i < GAMES; i++)
        games[i] = referee_game(TA_JAPANESE, NULL);
    size_t game_bytes = (mallinfo2().uordblks - before_bytes) / GAMES;
    printf("Such a game takes %zu bytes of memory (%.1f boards), and its record %zu bytes.\n", game_bytes,
           (double)game_bytes / sizeof(ta_board), record.length);
    for (int i = 0; i < GAMES; i++)
        ta_game_free(games[i]);
    buffer_free(&record);
    return EXIT_SUCCESS;
}
