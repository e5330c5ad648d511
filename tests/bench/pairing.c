/* What Monrad costs: a field of 10,000, and the piles on which undoing pairs by hand takes longest. Times are
 * the thread's CPU, and the baseline is sorting the same cards. */
#include <math.h>

#include "../unit/vectors.h"
#include "bench.h"

enum { PLAYERS = TA_MAX_ENTRANTS, ROUNDS = 15, TARGET_MS = 50 };

static int compare_ints(const void *left, const void *right)
{
    return *(const int *)left - *(const int *)right;
}

static double sorting_ms(void)
{
    static int cards[PLAYERS];
    for (int i = 0; i < PLAYERS; i++)
        cards[i] = (int)lrand48();
    double began_ms = cpu_ms();
    qsort(cards, PLAYERS, sizeof *cards, compare_ints);
    return cpu_ms() - began_ms;
}

static void measure_field(int player_count)
{
    static ta_standing rows[PLAYERS];
    ta_plan plan = ta_plan_default();
    ta_tourney *tourney;
    plan.rounds = ROUNDS;
    require_ok(ta_tourney_new(&tourney, &plan));
    for (int i = 0; i < player_count; i++)
        require_ok(ta_tourney_enter(tourney, &(ta_entrant){.name = "player"}, (uint32_t)lrand48()));
    double worst_ms = 0;
    for (int round = 1; round <= ROUNDS; round++) {
        ta_tourney_take_changes(tourney);
        double began_ms = cpu_ms();
        require_ok(ta_tourney_pair(tourney));
        worst_ms = fmax(worst_ms, cpu_ms() - began_ms);
        for (int board = 1; board <= player_count / 2; board++)
            require_ok(ta_tourney_set_outcome(tourney, round, board, TA_OUTCOME_WHITE + lrand48() % 3));
    }
    double began_ms = cpu_ms();
    ta_tourney_standings(tourney, ROUNDS, rows);
    double standings_ms = cpu_ms() - began_ms;
    printf("%d players, the slowest of %d rounds: %.1f ms, %.1f times a sort. The standings: %.1f ms.\n",
           player_count, ROUNDS, worst_ms, worst_ms / sorting_ms(), standings_ms);
    ta_tourney_free(tourney);
}

static void measure_piles(void)
{
    static struct vectors vectors;
    static struct pile_case test;
    int count = 0, paired[MAX_PILE];
    double worst_ms = 0;
    for (vectors_open(&vectors, "monrad/piles.txt"); pile_case_next(&vectors, &test); count++) {
        double began_ms = cpu_ms();
        require((ta_pile_pair(&test.pile, paired) == TA_OK) == test.is_pairable, "a pile is misjudged");
        worst_ms = fmax(worst_ms, cpu_ms() - began_ms);
    }
    printf("The slowest of %d hard piles: %.3f ms.\n", count, worst_ms);
}

int main(void)
{
    printf("Pairing by Monrad. The target is %d ms for each.\n", TARGET_MS);
    measure_field(PLAYERS);
    measure_field(PLAYERS - 1);
    if (getenv("TACHIAI_CORPUS"))
        measure_piles();
    else
        printf("The hard piles are skipped, since TACHIAI_CORPUS is not set.\n");
    return EXIT_SUCCESS;
}
