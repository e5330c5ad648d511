/* The EGF's expected result, with Glicko's step. */
#include <tachiai/rating.h>

#include <math.h>

#include "common/util.h"

/* In rating points. */
enum {
    CLASS_POINTS = 25,
    HIGHEST = 2950,
    PERFECT_PLAY = 3300, /* where the EGF's scale ends */

    /* No more than the usual error in a named rank. A balancing room pairs neighbours, and there the noise
     * of larger first steps stretches the whole scale. The surprise corrects the unusual errors. */
    NAMED_DEVIATION = 200,
    GREATEST_DEVIATION = 500, /* also of a newcomer who names no rank */
    UNCERTAIN_DEVIATION = 120,
    DRIFT_A_GAME = 6, /* how far true strength may wander, as a standard deviation */
    DRIFT_A_DAY = 5,
};

/* By chance alone the surprise has a standard deviation of 1.15. Beyond its limit the rating is taken to be
 * wrong, and each game that keeps it there makes the rating less sure instead of more. */
static const double surprise_kept = 0.9, surprise_limit = 3, surprised_variance_growth = 1.6;

static double within(double value, double least, double greatest)
{
    return fmax(least, fmin(value, greatest));
}

static double square(double value)
{
    return value * value;
}

static double deviation_of(double variance)
{
    return fmin(sqrt(variance), GREATEST_DEVIATION);
}

ta_rating ta_rating_start_extended(int class_number)
{
    bool is_named = class_number >= 1 && class_number <= TA_WEAKEST_EXTENDED_CLASS;
    return (ta_rating){
        .points = HIGHEST - CLASS_POINTS * (is_named ? class_number : TA_NEWCOMER_CLASS),
        .deviation = is_named ? NAMED_DEVIATION : GREATEST_DEVIATION,
    };
}

ta_rating ta_rating_start(int class_number)
{
    return ta_rating_start_extended(class_number > TA_WEAKEST_CLASS ? TA_NO_CLASS : class_number);
}

int ta_rating_class_extended(ta_rating rating)
{
    return (int)within(ceil((HIGHEST - rating.points) / CLASS_POINTS), 1, TA_WEAKEST_EXTENDED_CLASS);
}

int ta_rating_class(ta_rating rating)
{
    return min_int(ta_rating_class_extended(rating), TA_WEAKEST_CLASS);
}

bool ta_rating_is_uncertain(ta_rating rating)
{
    return rating.deviation > UNCERTAIN_DEVIATION;
}

ta_rating ta_rating_rested(ta_rating rating, ta_ms idle_ms)
{
    double days = (double)max_ms(0, idle_ms) / (double)DAYS(1);
    rating.deviation = deviation_of(square(rating.deviation) + square(DRIFT_A_DAY) * days);
    return rating;
}

/* The difference between two skills is the logarithm of the odds. */
struct skill {
    double value;
    double per_point; /* its slope: a point means more among the strong */
};

static struct skill skill_at(double points)
{
    double shortfall =
        fmax(PERFECT_PLAY - points, CLASS_POINTS); /* terms named by hand can credit anything */
    return (struct skill){-7 * log(shortfall), 7 / shortfall};
}

static double chance(double log_odds)
{
    return 1 / (1 + exp(-log_odds));
}

double ta_rating_expected(double black_points, double white_points, double classes)
{
    return chance(skill_at(black_points + classes * CLASS_POINTS).value - skill_at(white_points).value);
}

static ta_rating after_game(ta_rating rating, struct skill own, struct skill other, double other_deviation,
                            double score, int weakest_class)
{
    double trust = 1 / sqrt(1 + 3 * square(other.per_point * other_deviation / M_PI)); /* Glicko's g */
    double expected = chance(trust * (own.value - other.value));
    double slope = trust * own.per_point;
    double before = square(rating.deviation) + square(DRIFT_A_GAME);
    double variance = 1 / (1 / before + square(slope) * expected * (1 - expected));
    double points = rating.points + variance * slope * (score - expected);

    rating.points = within(points, HIGHEST - CLASS_POINTS * weakest_class, HIGHEST);
    /* A run that only presses against an end of the scale says nothing new. */
    rating.surprise = rating.surprise * surprise_kept + (points == rating.points ? score - expected : 0);
    bool is_wrong = fabs(rating.surprise) > surprise_limit && rating.surprise * (score - expected) > 0;
    rating.deviation = deviation_of(is_wrong ? before * surprised_variance_growth : variance);
    return rating;
}

void ta_rating_update_extended(ta_rating ratings[2], double classes, ta_color winner, int weakest_class)
{
    const ta_rating before[2] = {ratings[TA_BLACK], ratings[TA_WHITE]};
    const struct skill skills[2] = {skill_at(before[TA_BLACK].points + classes * CLASS_POINTS),
                                    skill_at(before[TA_WHITE].points)};
    EACH_COLOR (color) {
        ta_color other = ta_opponent(color);
        double score = winner == TA_NONE ? 0.5 : winner == color;
        ratings[color] = after_game(before[color], skills[color], skills[other], before[other].deviation,
                                    score, weakest_class);
    }
}

void ta_rating_update(ta_rating ratings[2], double classes, ta_color winner)
{
    ta_rating_update_extended(ratings, classes, winner, TA_WEAKEST_CLASS);
}
