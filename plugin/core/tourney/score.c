/* Points, and the cards that they are written on. */
#include "core/tourney/state.h"

static const uint8_t outcome_halves[TA_OUTCOME_COUNT][2] = {
    [TA_OUTCOME_WHITE] = {[TA_WHITE] = 2},
    [TA_OUTCOME_BLACK] = {[TA_BLACK] = 2},
    [TA_OUTCOME_DRAW] = {1, 1},
    [TA_OUTCOME_NONE] = {1, 1},
    [TA_OUTCOME_HELD] = {1, 1},
    [TA_OUTCOME_WHITE_BY_FORFEIT] = {[TA_WHITE] = 2},
    [TA_OUTCOME_BLACK_BY_FORFEIT] = {[TA_BLACK] = 2},
    [TA_OUTCOME_BOTH_WIN] = {2, 2},
};

static const uint8_t sitting_halves[TA_SIT_IDLE + 1] = {
    [TA_SIT_BYE] = 2, [TA_SIT_ABSENT_HALF] = 1, [TA_SIT_ABSENT_FULL] = 2};

double ta_outcome_points(ta_outcome outcome, ta_color color)
{
    return outcome_halves[outcome][color] / 2.0;
}

bool ta_outcome_is_forfeit(ta_outcome outcome)
{
    return is_within(outcome, TA_OUTCOME_WHITE_BY_FORFEIT, TA_OUTCOME_BOTH_FORFEIT);
}

int ta_tourney_start_score(const ta_tourney *tourney, int player)
{
    const ta_weighting *rules = &tourney->plan.weighting;
    return tourney->plan.system == TA_MCMAHON
               ? ta_start_grade(rules, &tourney->cards[player - 1].entrant) - rules->zero
               : 0;
}

/* What the plan gives for sitting out, or NULL where that is fixed. */
static const ta_allowance *allowance_for(const ta_plan *plan, ta_sitting sitting)
{
    if ((sitting != TA_SIT_BYE && sitting != TA_SIT_ABSENT) || !ta_plan_is_weighted(plan))
        return NULL;
    return sitting == TA_SIT_BYE ? &plan->weighting.bye : &plan->weighting.absence;
}

/* McMahon keeps two counts: its score, and the wins. Swiss goes by the wins. */
static inline int halves_in(const ta_tourney *tourney, int player, int round, bool counts_wins)
{
    const ta_pairing *pairing = pairing_of(tourney, player, round);
    if (pairing)
        return outcome_halves[pairing->outcome][color_in(pairing, player)];
    ta_sitting sitting = seat_of(tourney, player, round).sitting;
    const ta_allowance *allowance = allowance_for(&tourney->plan, sitting);
    if (!allowance)
        return sitting_halves[sitting];
    return counts_wins ? allowance->wins_halves : allowance->score_halves;
}

int ta_round_halves(const ta_tourney *tourney, int player, int round)
{
    return halves_in(tourney, player, round, tourney->plan.system != TA_MCMAHON);
}

/* Allowances are rounded down as a sum. A jigo's half is never lost. */
static inline int add_round(const ta_tourney *tourney, int player, int round, bool counts_wins,
                            ta_running_score *running)
{
    const ta_plan *plan = &tourney->plan;
    int halves = halves_in(tourney, player, round, counts_wins);
    if (allowance_for(plan, seat_of(tourney, player, round).sitting) && !plan->weighting.keeps_halves)
        running->rounded += halves;
    else
        running->exact += halves;
    return running->exact + running->rounded / 2 * 2;
}

int ta_score_next_round(const ta_tourney *tourney, int player, int round, ta_running_score *running)
{
    return 2 * ta_tourney_start_score(tourney, player) +
           add_round(tourney, player, round, tourney->plan.system != TA_MCMAHON, running);
}

static int add_rounds(const ta_tourney *tourney, int player, int last, bool counts_wins)
{
    ta_running_score running = {0};
    int halves = 0;
    for (int round = 1; round <= last; round++)
        halves = add_round(tourney, player, round, counts_wins, &running);
    return halves;
}

int ta_halves_until(const ta_tourney *tourney, int player, int round)
{
    return 2 * ta_tourney_start_score(tourney, player) +
           add_rounds(tourney, player, round, tourney->plan.system != TA_MCMAHON);
}

int ta_wins_halves(const ta_tourney *tourney, int player, int round)
{
    return add_rounds(tourney, player, round, true);
}

static int deducted_halves(const ta_tourney *tourney, int player, int round)
{
    int deducted = tourney->cards[player - 1].deducted_halves;
    for (int i = 0; deducted && i < tourney->penalty_count; i++) {
        const ta_penalty *penalty = &tourney->penalties[i];
        if (penalty->player == player && penalty->kind == TA_PENALTY_POINTS && !penalty->is_lifted &&
            penalty->round > round)
            deducted -= penalty->amount;
    }
    return deducted;
}

double ta_tourney_deduction(const ta_tourney *tourney, int player, int round)
{
    return deducted_halves(tourney, player, round) / 2.0;
}

int ta_score_halves(const ta_tourney *tourney, int player, int round)
{
    return ta_halves_until(tourney, player, round) - deducted_halves(tourney, player, round);
}

ta_card_line ta_tourney_card_line(const ta_tourney *tourney, int player, int round)
{
    ta_seat seat = seat_of(tourney, player, round);
    const ta_pairing *pairing = pairing_of(tourney, player, round);
    return (ta_card_line){
        .sitting = seat.sitting,
        .pile = seat.pile,
        .board = seat.board,
        .opponent = pairing ? opponent_in(pairing, player) : 0,
        .color = pairing ? color_in(pairing, player) : TA_NONE,
        .outcome = pairing ? pairing->outcome : TA_OUTCOME_PENDING,
        .points = ta_round_halves(tourney, player, round) / 2.0,
        .score = ta_score_halves(tourney, player, round) / 2.0,
    };
}
