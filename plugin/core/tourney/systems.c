/* What sets the systems apart in a plan. */
#include "core/tourney/state.h"

bool ta_plan_is_weighted(const ta_plan *plan)
{
    return plan->system == TA_MCMAHON || plan->system == TA_SWISS;
}

bool ta_plan_is_all_play_all(const ta_plan *plan)
{
    return plan->system == TA_BERGER || plan->system == TA_DOUBLE_BERGER;
}

/* OpenGotha's, but that clubs are compared by their whole names. */
ta_weighting ta_weighting_for(ta_system system)
{
    bool is_swiss = system == TA_SWISS;
    return (ta_weighting){
        .weights = {[TA_TERM_NEW] = 500000000000000,
                    [TA_TERM_SCORE] = 100000000000,
                    [TA_TERM_HOME] = is_swiss ? 0 : 100000000000,
                    [TA_TERM_FLOAT] = 100000000,
                    [TA_TERM_SEED] = 5000000,
                    [TA_TERM_COLOR] = 1000000,
                    [TA_TERM_CATEGORY] = 20000000000000},
        .seedings = {is_swiss ? TA_SEED_SLIP : TA_SEED_RANDOM, TA_SEED_SLIP},
        .early_rounds = 2,
        .seeds_by_rating = {true, is_swiss},
        .makes_up_floats = true,
        .bar = is_swiss ? TA_GRADE_9D : TA_GRADE_1D + 3,
        .floor = is_swiss ? TA_GRADE_30K : TA_GRADE_1D - 20,
        .zero = TA_GRADE_30K,
        .handicap_bar = is_swiss ? TA_GRADE_9D : TA_GRADE_1D,
        .handicaps_by_rank = is_swiss,
        .bye = {.score_halves = 2, .wins_halves = 2},
        .absence = {.score_halves = 1},
        .club_gap = 3,
        .country_gap = 1,
        .exempt_grade = TA_GRADE_1D,
        .exempts_top_group = true,
    };
}

void ta_plan_adopt_system(ta_plan *plan, ta_system system)
{
    bool was_weighted = ta_plan_is_weighted(plan);
    plan->system = system;
    if (!was_weighted && !ta_plan_is_weighted(plan))
        return;
    plan->weighting = ta_weighting_for(system);
    plan->keeps_order = ta_plan_is_weighted(plan); /* start numbers have no say there */
    plan->max_stones = system == TA_MCMAHON ? 9 : 0;
    plan->handicap_reduction = system == TA_MCMAHON;
}

int ta_start_grade(const ta_weighting *rules, const ta_entrant *entrant)
{
    return max_int(rules->floor, min_int(ta_entrant_strength(entrant), rules->bar)) + entrant->correction;
}

int ta_category_of(const ta_weighting *rules, int strength)
{
    int category = 0;
    while (category < (int)LENGTH(rules->categories) && strength < rules->categories[category])
        category++;
    return category;
}
