/* Time classes, and what an event does to ratings: Elo's in chess, and the EGF's of 2021 in Go. */
#include <math.h>

#include <tachiai/rating.h>

#include "core/tourney/state.h"

ta_ms ta_plan_adjusted_ms(const ta_plan *plan)
{
    const ta_time_control *time = &plan->time;
    ta_ms main_ms = time->main_ms, period_ms = time->period_ms, extra_ms = time->extra_ms;
    switch (time->system) {
    case TA_FISCHER:
        return main_ms + (plan->sport == TA_CHESS ? 60 : 120) * extra_ms;
    case TA_CANADIAN:
        return main_ms + 60 * period_ms / time->count;
    case TA_BYOYOMI:
        return main_ms + 45 * period_ms;
    case TA_NHK:
        return main_ms + time->count * extra_ms + 45 * period_ms;
    default:
        return main_ms;
    }
}

ta_pace ta_plan_pace(const ta_plan *plan)
{
    ta_ms adjusted_ms = ta_plan_adjusted_ms(plan);
    if (plan->time.system == TA_UNTIMED)
        return TA_PACE_UNKNOWN;
    if (adjusted_ms <= MINUTES(5))
        return TA_PACE_BLITZ;
    return adjusted_ms < MINUTES(60) ? TA_PACE_RAPID : TA_PACE_LONG;
}

char ta_plan_egf_class(const ta_plan *plan)
{
    static const struct {
        int main, fischer_main, adjusted;
    } least_minutes[] = {{60, 45, 75}, {40, 30, 50}, {25, 20, 30}};
    bool is_online = *plan->room || plan->is_played_online;
    for (int i = 0; plan->time.system != TA_UNTIMED && i < (int)LENGTH(least_minutes) - is_online; i++) {
        int main_minutes =
            plan->time.system == TA_FISCHER ? least_minutes[i].fischer_main : least_minutes[i].main;
        if (plan->time.main_ms >= MINUTES(main_minutes) &&
            ta_plan_adjusted_ms(plan) >= MINUTES(least_minutes[i].adjusted))
            return (char)(is_online ? 'D' : 'A' + i);
    }
    return 0;
}

double ta_entrant_rating(const ta_plan *plan, const ta_entrant *entrant)
{
    if (entrant->rating)
        return entrant->rating;
    if (plan->sport != TA_GO || !entrant->class_number)
        return TA_NEWCOMER_RATING;
    int ranks_below_class = max_int(0, ta_grade_of_class(entrant->class_number) - ta_entrant_grade(entrant));
    return fmax(ta_rating_start(entrant->class_number).points - 100 * ranks_below_class, TA_LOWEST_RATING);
}

/* FIDE's K: 40 for a newcomer, 10 at the top, and 20 between. */
static double elo_change(const ta_entrant *entrant, double own, double other, double points)
{
    double k = own < 2400 ? 20 : 10;
    return (entrant->rating ? k : 40) * (points - 1 / (1 + exp(log(10) * (other - own) / 400)));
}

static double egf_strength(double rating)
{
    return -7 * log(fmax(3300 - rating, 1));
}

static double egf_change(const ta_pairing *pairing, ta_color color, double own, double other, double points)
{
    double stones = pairing->handicap ? 100 * (pairing->handicap - 0.5) : 0;
    double lead = egf_strength(own + (color == TA_BLACK ? stones : 0)) -
                  egf_strength(other + (color == TA_WHITE ? stones : 0));
    double volatility = exp(1.6 * log((3300 - own) / 200)), bonus = log(1 + exp((2300 - own) / 80)) / 5;
    return volatility * (points - 1 / (1 + exp(-lead))) + bonus;
}

double ta_rating_change(const ta_tourney *tourney, const ta_standing *rows, int player, int rounds)
{
    const ta_plan *plan = &tourney->plan;
    const ta_entrant *entrant = &tourney->cards[player - 1].entrant;
    double own = rows[player - 1].rating_before, change = 0;
    for (int round = 1; round <= rounds; round++) {
        const ta_pairing *pairing = pairing_of(tourney, player, round);
        if (!pairing || pairing->is_unrated ||
            !is_within(pairing->outcome, TA_OUTCOME_WHITE, TA_OUTCOME_DRAW))
            continue;
        double other = rows[opponent_in(pairing, player) - 1].rating_before;
        double points = ta_round_halves(tourney, player, round) / 2.0;
        change += plan->sport == TA_CHESS
                      ? elo_change(entrant, own, other, points)
                      : egf_change(pairing, color_in(pairing, player), own, other, points);
    }
    if (plan->sport == TA_CHESS)
        return change;
    /* The event's own figures are wanted without a class too: in full where the time is not known. */
    bool is_unknown = plan->time.system == TA_UNTIMED && !*plan->room;
    double weight = 1 - 0.25 * ((ta_plan_egf_class(plan) ?: is_unknown ? 'A' : 'D') - 'A');
    return fmax(weight * change, TA_LOWEST_RATING - own);
}
