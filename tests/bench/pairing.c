/* What pairing costs, in the thread's CPU. Monrad: a field of 10,000 beside sorting its cards, and the piles
 * on which undoing pairs by hand takes longest. McMahon and Swiss: beside LEMON's matching of the same
 * weights. */
#include <math.h>

#include "../unit/fields.h"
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

enum { WEIGHTED_ROUNDS = 5, FIELDS = 3, MOST_FOR_LEMON = 2000 };

struct cost {
    double last_ms, slowest_ms, lemon_ms; /* the first and the last are of the last round */
};

static void add_event(ta_system system, int player_count, uint64_t seed, struct cost *cost)
{
    ta_plan plan = ta_plan_default();
    ta_tourney *tourney;
    ta_plan_adopt_system(&plan, system);
    require_ok(ta_tourney_new(&tourney, &plan));
    for (int i = 0; i < player_count; i++) {
        ta_entrant entrant = field_entrant(&seed, player_count);
        require_ok(ta_tourney_enter(tourney, &entrant, 0));
    }
    double spent_ms = 0, lemon_ms = 0;
    for (int round = 1; round <= WEIGHTED_ROUNDS; round++) {
        double began_ms = cpu_ms();
        require_ok(ta_tourney_pair(tourney));
        spent_ms = cpu_ms() - began_ms;
        cost->slowest_ms = fmax(cost->slowest_ms, spent_ms);
        field_play_round(tourney, &seed);
    }
    if (player_count <= MOST_FOR_LEMON)
        require(field_total(tourney, WEIGHTED_ROUNDS) ==
                    field_best_total(tourney, WEIGHTED_ROUNDS, &lemon_ms),
                "LEMON finds another total");
    cost->last_ms += spent_ms / FIELDS;
    cost->lemon_ms += lemon_ms / FIELDS;
    ta_tourney_free(tourney);
}

static void measure_weighted(ta_system system, const char *name)
{
    static const int sizes[] = {1000, MOST_FOR_LEMON, PLAYERS};
    struct cost costs[LENGTH(sizes)] = {0};
    printf("%s, round %d with its weights, the mean of %d fields:\n", name, WEIGHTED_ROUNDS, FIELDS);
    for (size_t i = 0; i < LENGTH(sizes); i++) {
        for (uint64_t seed = 1; seed <= FIELDS; seed++)
            add_event(system, sizes[i], seed, &costs[i]);
        printf("%d players: %.1f ms, ", sizes[i], costs[i].last_ms);
        if (sizes[i] <= MOST_FOR_LEMON)
            printf("%.3f of LEMON's %.0f ms for the same total (the target is 0.333).",
                   costs[i].last_ms / costs[i].lemon_ms, costs[i].lemon_ms);
        else
            printf("%.1f times the %d (the target is 15).", costs[i].last_ms / costs[0].last_ms, sizes[0]);
        printf(" The slowest of any round: %.0f ms.\n", costs[i].slowest_ms);
    }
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
    measure_weighted(TA_MCMAHON, "McMahon");
    measure_weighted(TA_SWISS, "Swiss");
    return EXIT_SUCCESS;
}
