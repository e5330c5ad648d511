/* What a pair weighs. The arithmetic follows OpenGotha's down to its rounding, so that an event which moves
 * between the two programs is paired by the same measure. docs/mcmahon.md gives the formulas. */
#include <math.h>
#include <stdlib.h>

#include <tachiai/handicap.h>

#include "core/tourney/lineup.h"

enum { FLOAT_STEPS = 5 }; /* four for the two players' past, and one for their places */

#define APART_PENALTY (2 * TA_MAX_WEIGHT) /* worse than to meet again */

/* All of the weight at no distance and none at 1. It falls ever faster, so two small gaps beat a large one.
 */
static int64_t tapered(int64_t weight, double distance)
{
    double left = (double)weight * (1 - distance) * (1 + distance / 2);
    return left > -TA_MAX_WEIGHT ? (int64_t)left : -TA_MAX_WEIGHT;
}

/* From 0 to `most`. Chance, but the same for the same two names. */
static int64_t name_hash(int64_t most, const ta_rival *first, const ta_rival *second)
{
    int64_t sum =
        first->placed_letter_sum + second->placed_letter_sum + first->letter_count * second->letter_sum;
    return sum * 1234567 % (most + 1);
}

bool ta_have_met(const ta_lineup *lineup, const ta_rival *one, const ta_rival *other)
{
    bool have_met = false;
    for (int i = 0; i < lineup->played; i++)
        have_met |= one->opponents[i] == other->player;
    return have_met;
}

bool ta_are_kept_apart(const ta_lineup *lineup, const ta_rival *one, const ta_rival *other)
{
    const ta_tourney *tourney = lineup->tourney;
    for (int i = 0; one->is_kept_from_some && other->is_kept_from_some && i < tourney->wish_count; i++) {
        const ta_pair_wish *wish = &tourney->wishes[i];
        if (!wish->round && names_player(wish, one->player) && names_player(wish, other->player))
            return true;
    }
    return false;
}

/* ---- Handicap and colours ---- */

static int stones_between(const ta_lineup *lineup, const ta_rival *one, const ta_rival *other)
{
    const ta_plan *plan = &lineup->tourney->plan;
    int cap = lineup->rules->handicap_bar;
    int gap = abs(min_int(one->handicap_level, cap) - min_int(other->handicap_level, cap));
    return plan->sport == TA_GO ? max_int(0, min_int(gap - plan->handicap_reduction, plan->max_stones)) : 0;
}

ta_pairing ta_board_for(const ta_lineup *lineup, const ta_rival *one, const ta_rival *other)
{
    const ta_plan *plan = &lineup->tourney->plan;
    const ta_rival *first = one->key_order < other->key_order ? one : other,
                   *second = first == one ? other : one;
    int stones = stones_between(lineup, one, other);
    bool is_first_white = stones                              ? first->handicap_level > second->handicap_level
                          : first->balance != second->balance ? first->balance < second->balance
                                                              : name_hash(1, first, second) == 0;
    if (*plan->room) /* the server must be able to place them */
        stones = min_int(stones, max_int(1, ta_handicap_limit(plan->size, plan->size)));
    return (ta_pairing){{[TA_WHITE] = (is_first_white ? first : second)->player,
                         [TA_BLACK] = (is_first_white ? second : first)->player},
                        stones};
}

/* ---- The terms ---- */

static int64_t score_term(const ta_lineup *lineup, int gap)
{
    int64_t weight = lineup->rules->weights[TA_TERM_SCORE];
    return gap ? tapered(weight, (double)gap / lineup->score_range) : weight;
}

static int64_t category_term(const ta_lineup *lineup, int gap)
{
    int count = lineup->category_count;
    return count > 1 ? tapered(lineup->rules->weights[TA_TERM_CATEGORY], (double)gap / count) : 0;
}

static int64_t handicap_term(const ta_lineup *lineup, const ta_rival *one, const ta_rival *other)
{
    int64_t weight = lineup->rules->weights[TA_TERM_HANDICAP];
    if (!weight)
        return 0;
    bool is_mcmahon = lineup->tourney->plan.system == TA_MCMAHON;
    int top = lineup->rules->bar + 2 + lineup->played;
    int gap =
        abs((one->is_exempt ? top : one->handicap_level) - (other->is_exempt ? top : other->handicap_level));
    return tapered(weight, (double)gap / (lineup->rank_range - !is_mcmahon));
}

/* To be from different places is worth as much as a gap of some groups costs. */
static int64_t plain_home_term(const ta_lineup *lineup, bool countries_differ, int kinship)
{
    const ta_weighting *rules = lineup->rules;
    double range = lineup->score_range, club_gap = rules->club_gap;
    double country = countries_differ ? fmin(rules->country_gap / range, 1) : 0;
    double club = fmin((kinship == TA_STRANGERS     ? club_gap * 1.2
                        : kinship == TA_SAME_REGION ? club_gap / 2
                                                    : 0) /
                           range,
                       1);
    double distance = fmax(country, club) + fmin(country, club) / 2;
    if (distance > 0)
        distance += 0.5 / range;
    int64_t weight = rules->weights[TA_TERM_HOME];
    return min_int64(weight, rules->weights[TA_TERM_SCORE] - tapered(weight, distance));
}

static int64_t home_term(const ta_lineup *lineup, const ta_rival *one, const ta_rival *other)
{
    int kinship = one->club == other->club                      ? TA_SAME_CLUB
                  : one->region && one->region == other->region ? TA_SAME_REGION
                                                                : TA_STRANGERS;
    int64_t plain = lineup->home_terms[one->country != other->country][kinship];
    int64_t whole = lineup->rules->weights[TA_TERM_HOME];
    if (one->is_exempt && other->is_exempt)
        return whole;
    return one->is_exempt || other->is_exempt ? (plain + whole) / 2 : plain;
}

static int64_t float_step(const ta_lineup *lineup)
{
    return lineup->rules->weights[TA_TERM_FLOAT] / FLOAT_STEPS;
}

static int64_t fit_to_float(const ta_lineup *lineup, int group_size, int place, ta_floater floater)
{
    int last = group_size - 1;
    int fit = floater == TA_FLOAT_TOP      ? last - place
              : floater == TA_FLOAT_BOTTOM ? place
                                           : last - abs(2 * place - last);
    return float_step(lineup) / 2 * fit / group_size;
}

/* Nobody should float the same way twice, and it is best if a float makes up for an earlier one. */
static int float_steps(const ta_lineup *lineup, const ta_rival *upper, const ta_rival *lower)
{
    int steps = 2 - (upper->downs > 0) - (lower->ups > 0);
    if (steps && lineup->rules->makes_up_floats)
        steps += (upper->ups > upper->downs) + (lower->downs > lower->ups);
    return steps;
}

static int64_t float_term(const ta_lineup *lineup, const ta_rival *upper, const ta_rival *lower)
{
    int64_t term =
        float_steps(lineup, upper, lower) * float_step(lineup) + upper->fit_to_go_down + lower->fit_to_go_up;
    int64_t gap = abs(upper->category - lower->category) + 1;
    return gap > 1 ? term / (gap * gap * gap * gap) : term;
}

static bool is_in_upper_half(const ta_rival *rival, int place)
{
    return 2 * place < rival->group_size;
}

/* For slip and fold. It falls with the square of the distance from the ideal opponent. */
static int64_t seed_term_at(const ta_lineup *lineup, const ta_rival *one, int place)
{
    int64_t weight = lineup->rules->weights[TA_TERM_SEED];
    bool is_slip = lineup->seeding == TA_SEED_SLIP;
    int scale = is_slip ? one->group_size : max_int(1, one->group_size - 1);
    int miss = abs(is_slip ? 2 * abs(one->place - place) - scale : one->place + place - scale);
    return weight - weight * miss / scale * miss / scale;
}

static int64_t seed_term(const ta_lineup *lineup, const ta_rival *one, const ta_rival *other)
{
    int64_t weight = lineup->rules->weights[TA_TERM_SEED];
    if (lineup->seeding != TA_SEED_RANDOM)
        return seed_term_at(lineup, one, other->place);
    if (is_in_upper_half(one, one->place) == is_in_upper_half(one, other->place))
        return 0;
    return weight - (one->key_order < other->key_order ? name_hash(weight / 5, one, other)
                                                       : name_hash(weight / 5, other, one));
}

static int64_t color_term(const ta_lineup *lineup, int balance, int other)
{
    int64_t weight = lineup->rules->weights[TA_TERM_COLOR];
    if (balance && other)
        return balance * other < 0 ? weight : 0;
    return abs(balance + other) >= 2 ? weight / 2 : 0;
}

/* Whoever has more of it gets at least as many steps, with any opponent. */
static int dueness(int that_way, int other_way)
{
    return 2 * !that_way + (other_way > that_way);
}

static void prepare_group(const ta_lineup *lineup, ta_rival *first, ta_rival *end)
{
    const ta_rival *down = first, *up = first;
    for (const ta_rival *rival = first; rival < end; rival++) {
        down = dueness(rival->downs, rival->ups) > dueness(down->downs, down->ups) ? rival : down;
        up = dueness(rival->ups, rival->downs) > dueness(up->ups, up->downs) ? rival : up;
    }
    for (ta_rival *rival = first; rival < end; rival++) {
        rival->fit_to_go_down =
            fit_to_float(lineup, rival->group_size, rival->place, lineup->rules->floats_down);
        rival->fit_to_go_up = fit_to_float(lineup, rival->group_size, rival->place, lineup->rules->floats_up);
        rival->most_due_down = down;
        rival->most_due_up = up;
    }
}

void ta_weights_prepare(ta_lineup *lineup)
{
    for (int kinship = 0; kinship < TA_KINSHIPS; kinship++)
        for (int countries_differ = 0; countries_differ < 2; countries_differ++)
            lineup->home_terms[countries_differ][kinship] =
                plain_home_term(lineup, countries_differ, kinship);
    for (ta_rival *first = lineup->rivals; first < lineup->rivals + lineup->count; first += first->group_size)
        prepare_group(lineup, first, first + first->group_size);
}

int64_t ta_pair_weight(const ta_lineup *lineup, const ta_rival *one, const ta_rival *other,
                       int64_t terms[TA_TERM_COUNT])
{
    const ta_rival *upper = one->level >= other->level ? one : other, *lower = upper == one ? other : one;
    int gap = upper->level - lower->level, category_gap = abs(one->category - other->category);
    terms[TA_TERM_NEW] = ta_have_met(lineup, one, other) ? 0 : lineup->rules->weights[TA_TERM_NEW];
    terms[TA_TERM_SCORE] = category_gap ? 0 : score_term(lineup, gap);
    terms[TA_TERM_HOME] = home_term(lineup, one, other);
    terms[TA_TERM_FLOAT] = gap ? float_term(lineup, upper, lower) : 0;
    terms[TA_TERM_SEED] = gap ? 0 : seed_term(lineup, one, other);
    terms[TA_TERM_COLOR] =
        stones_between(lineup, one, other) ? 0 : color_term(lineup, one->balance, other->balance);
    terms[TA_TERM_CATEGORY] = category_term(lineup, category_gap);
    terms[TA_TERM_HANDICAP] = handicap_term(lineup, one, other);
    int64_t weight = ta_are_kept_apart(lineup, one, other) ? 1 - APART_PENALTY : 1;
    for (int term = 0; term < TA_TERM_COUNT; term++)
        weight += terms[term];
    return weight;
}

/* ---- Bounds, by which the matching passes over most pairs unweighed ---- */

/* Balances beyond 2 weigh the same as 2. */
static int color_need(const ta_rival *rival)
{
    return max_int(-2, min_int(rival->balance, 2));
}

int ta_compare_likeness(const void *left, const void *right)
{
    const ta_rival *a = left, *b = right;
    return (b->level - a->level) ?: (color_need(a) - color_need(b)) ?: a->place - b->place;
}

static int nearest_within(int place, int first, int last)
{
    return max_int(first, min_int(place, last));
}

static int64_t seed_ceiling(const ta_lineup *lineup, const ta_rival *one, int first, int last)
{
    int size = one->group_size, place = one->place;
    if (lineup->seeding == TA_SEED_RANDOM) {
        bool is_upper = is_in_upper_half(one, place);
        return is_upper != is_in_upper_half(one, is_upper ? last : first)
                   ? lineup->rules->weights[TA_TERM_SEED]
                   : 0;
    }
    if (lineup->seeding == TA_SEED_FOLD)
        return seed_term_at(lineup, one, nearest_within(size - 1 - place, first, last));
    int above = nearest_within(place - size / 2, first, last),
        below = nearest_within(place + size / 2, first, last);
    bool is_above_better = abs(2 * abs(place - above) - size) < abs(2 * abs(place - below) - size);
    return seed_term_at(lineup, one, is_above_better ? above : below);
}

/* Some rivals that follow one another in the order of likeness. */
struct run {
    const ta_rival *first, *last;
    bool is_one_group;
    bool is_by_place; /* they have the same need of a colour too */
};

/* Fitness has one peak, so away from the middle it is greatest at an end of the run. */
static int64_t fit_ceiling(const ta_lineup *lineup, struct run run, bool goes_up)
{
    const ta_rival *first = run.first, *last = run.last;
    if (!run.is_by_place || is_in_upper_half(first, first->place) != is_in_upper_half(last, last->place))
        return float_step(lineup) / 2;
    return goes_up ? max_int64(first->fit_to_go_up, last->fit_to_go_up)
                   : max_int64(first->fit_to_go_down, last->fit_to_go_down);
}

/* The score and the float, with those of the run who are below `one`, or with those above. */
static int64_t crossing_ceiling(const ta_lineup *lineup, const ta_rival *one, struct run run, bool goes_down)
{
    int gap = goes_down ? one->level - run.first->level : run.last->level - one->level;
    int64_t score = score_term(lineup, max_int(1, gap));
    int steps = !run.is_one_group ? FLOAT_STEPS - 1
                : goes_down       ? float_steps(lineup, one, run.first->most_due_up)
                                  : float_steps(lineup, run.first->most_due_down, one);
    return (lineup->category_count > 1 ? max_int64(score, 0) : score) + steps * float_step(lineup) +
           (goes_down ? one->fit_to_go_down : one->fit_to_go_up) + fit_ceiling(lineup, run, goes_down);
}

int64_t ta_weight_ceiling(const ta_lineup *lineup, const ta_rival *one, const ta_rival *first,
                          const ta_rival *last)
{
    const int64_t *weights = lineup->rules->weights;
    struct run run = {first, last, .is_one_group = first->level == last->level};
    run.is_by_place = run.is_one_group && color_need(first) == color_need(last);
    int64_t most = INT64_MIN;
    if (first->level > one->level)
        most = crossing_ceiling(lineup, one, run, false);
    if (last->level < one->level)
        most = max_int64(most, crossing_ceiling(lineup, one, run, true));
    if (first->level >= one->level && last->level <= one->level) {
        int64_t seed =
            run.is_by_place ? seed_ceiling(lineup, one, first->place, last->place) : weights[TA_TERM_SEED];
        most = max_int64(most, score_term(lineup, 0) + seed);
    }
    int64_t color = max_int64(color_term(lineup, one->balance, run.is_one_group ? first->balance : -2),
                              color_term(lineup, one->balance, run.is_one_group ? last->balance : 2));
    return 1 + weights[TA_TERM_NEW] + most + color + category_term(lineup, 0) + weights[TA_TERM_HANDICAP];
}
