/* Made-up McMahon and Swiss events, and their best rounds by LEMON. For the tests and the benchmark. */
#pragma once

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "../support/lemon.h"
#include "core/tourney/lineup.h"

static inline int field_draw(uint64_t *seed, int count)
{
    return (int)(next_random(seed) % (uint64_t)count);
}

/* Like a congress: ranks thin out towards 7d, a fifth are from the host country, and clubs have about six. */
static inline ta_entrant field_entrant(uint64_t *seed, int player_count)
{
    ta_entrant entrant = {0};
    int grade = TA_GRADE_1D + 6 - abs(field_draw(seed, 20) + field_draw(seed, 20) - 8);
    int club = field_draw(seed, player_count / 6 + 1), country = club % 5 ? club % 23 : 0;
    for (int i = 0, length = 9 + field_draw(seed, 6); i < length; i++)
        entrant.name[i] = (char)(i == 4 ? ' ' : (i % 5 ? 'a' : 'A') + field_draw(seed, 26));
    snprintf(entrant.club, sizeof entrant.club, "c%d", club);
    snprintf(entrant.country, sizeof entrant.country, "X%c", 'A' + country);
    ta_entrant_set_grade(&entrant, grade);
    entrant.rating = 2050 + 100 * (grade - TA_GRADE_1D) + field_draw(seed, 100);
    return entrant;
}

/* The higher rating wins more often. */
static inline void field_play_round(ta_tourney *tourney, uint64_t *seed)
{
    int round = ta_tourney_paired_rounds(tourney);
    const ta_pairing *game;
    for (int board = 1; (game = ta_tourney_board(tourney, round, board)); board++) {
        int lead = ta_tourney_entrant(tourney, game->players[TA_WHITE])->rating - 100 * game->handicap -
                   ta_tourney_entrant(tourney, game->players[TA_BLACK])->rating;
        bool wins = field_draw(seed, 1000) < 1000 / (1 + exp(-lead / 200.0));
        ta_tourney_set_outcome(tourney, round, board, wins ? TA_OUTCOME_WHITE : TA_OUTCOME_BLACK);
    }
    ta_tourney_take_changes(tourney);
}

static inline ta_lineup field_lineup(const ta_tourney *tourney, int round)
{
    ta_draft draft;
    ta_lineup lineup;
    if (!ta_draft_init(&draft, tourney))
        abort();
    ta_draft_read(&draft, tourney, round);
    if (!ta_lineup_init(&lineup, tourney, round, draft.sittings))
        abort();
    ta_draft_free(&draft);
    return lineup;
}

/* Of a round's boards. */
static inline int64_t field_total(const ta_tourney *tourney, int round)
{
    ta_lineup lineup = field_lineup(tourney, round);
    int64_t total = 0, terms[TA_TERM_COUNT];
    const ta_pairing *game;
    for (int board = 1; (game = ta_tourney_board(tourney, round, board)); board++)
        total += ta_pair_weight(&lineup, ta_lineup_find(&lineup, game->players[0]),
                                ta_lineup_find(&lineup, game->players[1]), terms);
    ta_lineup_free(&lineup);
    return total;
}

/* Of those at its boards, however they were paired. */
static inline int64_t field_best_total(const ta_tourney *tourney, int round, double *cpu_ms)
{
    ta_lineup lineup = field_lineup(tourney, round);
    size_t count = 0;
    for (int i = 0; i < lineup.count; i++)
        if (seat_of(tourney, lineup.rivals[i].player, round).board)
            lineup.rivals[count++] = lineup.rivals[i];
    int64_t *weights = calloc(count * count + 1, sizeof *weights), terms[TA_TERM_COUNT];
    for (size_t i = 0; i < count; i++)
        for (size_t j = 0; j < i; j++)
            weights[i * count + j] = weights[j * count + i] =
                ta_pair_weight(&lineup, &lineup.rivals[i], &lineup.rivals[j], terms);
    int64_t best = lemon_best_total((int)count, weights, cpu_ms);
    free(weights);
    ta_lineup_free(&lineup);
    return best;
}
