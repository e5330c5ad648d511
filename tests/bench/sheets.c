/* What the largest event's files and pages cost, against working out its standings in the same run. Times are
 * CPU, and the best of five. */
#include <math.h>

#include "bench.h"
#include "server/base/memory.h"
#include "server/sheet/sheet.h"
#include "server/text/roster.h"

enum { PLAYERS = TA_TRF_MAX_PLAYERS, ROUNDS = 9, TRIES = 5 };

#define BEST_MS(work)                                                                                        \
    ({                                                                                                       \
        double best_ms = INFINITY;                                                                           \
        for (int try = 0; try < TRIES; try++) {                                                              \
            clock_t began = clock();                                                                         \
            work;                                                                                            \
            best_ms = fmin(best_ms, 1000.0 * (double)(clock() - began) / CLOCKS_PER_SEC);                    \
        }                                                                                                    \
        best_ms;                                                                                             \
    })

static struct failure failure;

static ta_tourney *play(const struct roster *roster)
{
    ta_plan plan = ta_plan_default();
    plan.rounds = ROUNDS;
    ta_tourney *tourney;
    require_ok(ta_tourney_new(&tourney, &plan));
    for (int i = 0; i < roster->count; i++)
        require_ok(ta_tourney_enter(tourney, &roster->entrants[i], (uint32_t)lrand48()));
    for (int round = 1; round <= ROUNDS; round++) {
        require_ok(ta_tourney_pair(tourney));
        for (int board = 1; board <= ta_tourney_board_count(tourney, round); board++)
            require_ok(ta_tourney_set_outcome(tourney, round, board, TA_OUTCOME_WHITE + lrand48() % 3));
    }
    return tourney;
}

int main(void)
{
    static const struct {
        const char *label;
        struct sheet_request request;
    } sheets[] = {
        {"a page of 500 boards", {SHEET_PAIRINGS, SHEET_HTML, .max_rows = 500}},
        {"a page of 500 in the cross-table", {SHEET_CROSSTABLE, SHEET_HTML, .max_rows = 500}},
        {"the cross-table as CSV", {SHEET_CROSSTABLE, SHEET_CSV}},
        {"EGF", {.format = SHEET_EGF}},
        {"TRF", {.format = SHEET_TRF}},
    };
    struct buffer text = {0};
    buffer_print(&text, "namn;klubb;född;rating\n");
    for (int i = 1; i <= PLAYERS; i++)
        buffer_print(&text, "Åsa Öberg %d;Växjö;2014-03-25;%d\n", i, 1000 + i % 900);
    struct roster roster = {0};
    double roster_ms =
        BEST_MS((roster_free(&roster),
                 require(roster_read(text.bytes, text.length, NULL, &roster, &failure), failure.text)));
    ta_tourney *tourney = play(&roster);
    ta_standing *rows = allocate(PLAYERS * sizeof *rows);
    double base_ms = BEST_MS(ta_tourney_standings(tourney, ROUNDS, rows));

    static const char row[] = "%-34s %6.1f ms %5.1f times %6zu KiB\n";
    printf("Sheets of %d players after %d rounds; the standings alone take %.1f ms\n", PLAYERS, ROUNDS,
           base_ms);
    printf(row, "reading the roster", roster_ms, roster_ms / base_ms, text.length >> 10);
    for (size_t i = 0; i < sizeof sheets / sizeof *sheets; i++) {
        double ms =
            BEST_MS((text.length = 0,
                     require(sheet_write(tourney, &sheets[i].request, &text, &failure), failure.text)));
        printf(row, sheets[i].label, ms, ms / base_ms, text.length >> 10);
    }
    double ms =
        BEST_MS((ta_tourney_free(tourney),
                 require(sheet_read_trf(text.bytes, text.length, 1, &tourney, &failure), failure.text)));
    printf(row, "reading that TRF", ms, ms / base_ms, text.length >> 10);
    ta_tourney_free(tourney);
    roster_free(&roster);
    buffer_free(&text);
    free(rows);
    return 0;
}
