/* Tie-breaks by the games among those who are still tied. */
#include <stdlib.h>

#include "core/tourney/state.h"

/* Whether `player` has met every other one of the tied, and if so the points from those games. */
static bool points_among(const ta_tourney *tourney, int rounds, const ta_standing *tied, int count,
                         int player, double *points)
{
    for (const ta_standing *other = tied; other < tied + count; other++) {
        bool has_met = other->player == player;
        for (int round = 1; round <= rounds; round++) {
            const ta_pairing *pairing = pairing_of(tourney, player, round);
            if (pairing && pairing->outcome != TA_OUTCOME_PENDING &&
                opponent_in(pairing, player) == other->player) {
                has_met = true;
                *points += ta_round_halves(tourney, player, round) / 2.0;
            }
        }
        if (!has_met)
            return false;
    }
    return true;
}

/* Wins less losses against one opponent, at the board. */
static int lead_over(const ta_tourney *tourney, int rounds, int player, int opponent)
{
    int lead = 0;
    for (int round = 1; round <= rounds; round++) {
        const ta_pairing *pairing = pairing_of(tourney, player, round);
        if (pairing && opponent_in(pairing, player) == opponent &&
            is_within(pairing->outcome, TA_OUTCOME_WHITE, TA_OUTCOME_BLACK))
            lead += ta_round_halves(tourney, player, round) - 1;
    }
    return lead;
}

/* The same as Go has it: every pair must have a winner. */
static bool wins_among(const ta_tourney *tourney, int rounds, const ta_standing *tied, int count, int player,
                       double *wins)
{
    for (const ta_standing *other = tied; other < tied + count; other++) {
        int lead = lead_over(tourney, rounds, player, other->player);
        if (!lead && other->player != player)
            return false;
        *wins += lead > 0;
    }
    return true;
}

void ta_add_up_direct(const ta_tourney *tourney, int rounds, ta_standing *tied, int count)
{
    bool have_all_met = true;
    for (int i = 0; i < count && have_all_met; i++)
        have_all_met = (ta_plan_is_weighted(&tourney->plan) ? wins_among : points_among)(
            tourney, rounds, tied, count, tied[i].player, &tied[i].ties[TA_TIE_DIRECT]);
    for (int i = 0; i < count && !have_all_met; i++)
        tied[i].ties[TA_TIE_DIRECT] = 0;
}

/* ---- Direct confrontation ----
 * The wins among the tied are a graph. A circle of wins says nothing, so each is merged into one knot. */

struct node {
    int visit, lowest_visit, below_on_stack; /* for Tarjan's search; visits count from 1 */
    int knot;                                /* one of its nodes, or -1 until it is known */
    bool is_placed;
    bool has_unplaced, is_held_up; /* of a knot. It is held up while a knot that it beat has unplaced nodes */
};

struct confrontation {
    const ta_tiebreak *later;
    ta_standing *tied;
    struct node *nodes;
    int *beaten; /* for each node and round, a node or -1 */
    int count, rounds, visits, stack;
};

static int beaten_in(const struct confrontation *graph, int node, int round)
{
    return graph->beaten[node * graph->rounds + round];
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the longest chain of wins among the tied
static void find_knots(struct confrontation *graph, int at)
{
    struct node *node = &graph->nodes[at];
    *node = (struct node){.visit = ++graph->visits, .below_on_stack = graph->stack, .knot = -1};
    node->lowest_visit = node->visit;
    graph->stack = at;
    for (int round = 0; round < graph->rounds; round++) {
        int loser = beaten_in(graph, at, round);
        if (loser >= 0 && !graph->nodes[loser].visit)
            find_knots(graph, loser);
        if (loser >= 0 && graph->nodes[loser].knot < 0)
            node->lowest_visit = min_int(node->lowest_visit, graph->nodes[loser].lowest_visit);
    }
    while (node->lowest_visit == node->visit && node->knot < 0) {
        graph->nodes[graph->stack].knot = at;
        graph->stack = graph->nodes[graph->stack].below_on_stack;
    }
}

static double later_lead(const struct confrontation *graph, int one, int other)
{
    double lead = 0;
    for (const ta_tiebreak *tiebreak = graph->later; lead == 0 && *tiebreak != TA_TIE_LOT; tiebreak++)
        lead = graph->tied[one].ties[*tiebreak] - graph->tied[other].ties[*tiebreak];
    return lead;
}

static bool is_placeable(const struct confrontation *graph, int node)
{
    return !graph->nodes[node].is_placed && !graph->nodes[graph->nodes[node].knot].is_held_up;
}

/* Of those who beat nobody who is left, the worst by the later tie-breaks. */
static int next_from_below(const struct confrontation *graph)
{
    struct node *nodes = graph->nodes;
    for (int i = 0; i < graph->count; i++)
        nodes[i].has_unplaced = nodes[i].is_held_up = false;
    for (int i = 0; i < graph->count; i++)
        nodes[nodes[i].knot].has_unplaced |= !nodes[i].is_placed;
    for (int i = 0; i < graph->count; i++) {
        for (int round = 0; round < graph->rounds; round++) {
            int loser = beaten_in(graph, i, round);
            nodes[nodes[i].knot].is_held_up |=
                loser >= 0 && nodes[nodes[loser].knot].has_unplaced && nodes[loser].knot != nodes[i].knot;
        }
    }
    int worst = -1;
    for (int i = 0; i < graph->count; i++)
        if (is_placeable(graph, i) && (worst < 0 || later_lead(graph, i, worst) < 0))
            worst = i;
    return worst;
}

/* The value is how many places a player stands above the last. Equals share the best of their places. */
static void place_all(struct confrontation *graph)
{
    for (int i = 0; i < graph->count; i++)
        if (!graph->nodes[i].visit)
            find_knots(graph, i);
    for (int placed = 0, last_count = 0, worst; (worst = next_from_below(graph)) >= 0;) {
        for (int i = 0; i < graph->count; i++)
            placed += is_placeable(graph, i) && later_lead(graph, i, worst) == 0;
        last_count = last_count ?: placed;
        for (int i = 0; i < graph->count; i++) {
            if (is_placeable(graph, i) && later_lead(graph, i, worst) == 0) {
                graph->nodes[i].is_placed = true;
                graph->tied[i].ties[TA_TIE_CONFRONTATION] = placed - last_count;
            }
        }
    }
}

static int index_of(const ta_standing *tied, int count, int player)
{
    int first = 0;
    while (count - first > 1) {
        int middle = (first + count) / 2;
        *(player < tied[middle].player ? &count : &first) = middle;
    }
    return tied[first].player == player ? first : -1;
}

void ta_add_up_confrontation(const ta_tourney *tourney, int rounds, ta_standing *tied, int count,
                             const ta_tiebreak *later)
{
    struct confrontation graph = {
        .later = later,
        .tied = tied,
        .nodes = calloc((size_t)count, sizeof *graph.nodes),
        .beaten = calloc((size_t)count * (size_t)rounds + 1, sizeof *graph.beaten),
        .count = count,
        .rounds = rounds,
    };
    if (graph.nodes && graph.beaten) {
        for (int i = 0; i < count * rounds; i++) {
            int player = tied[i / rounds].player;
            const ta_pairing *pairing = pairing_of(tourney, player, i % rounds + 1);
            int opponent = pairing ? opponent_in(pairing, player) : 0;
            graph.beaten[i] = opponent && lead_over(tourney, rounds, player, opponent) > 0
                                  ? index_of(tied, count, opponent)
                                  : -1;
        }
        place_all(&graph);
    }
    free(graph.nodes);
    free(graph.beaten);
}
