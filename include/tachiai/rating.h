/* Ratings on the EGF's scale, where 2100 is the middle of 1d and a class is 25 points.
 *
 * Nothing here has a memory. To correct or annul a result, keep each game's inputs, go back to the ratings
 * before it, and apply the games again. */
#ifndef TACHIAI_RATING_H
#define TACHIAI_RATING_H

#include <tachiai/rank.h>

TA_BEGIN_DECLS

/* A plain value. Store all of it. */
typedef struct {
    double points;    /* from 250 to 2950, which is the 108 classes */
    double deviation; /* its standard error, in points */
    double surprise;  /* recent results less what was expected of them; a large one means `points` is wrong */
} ta_rating;

/* For a newcomer who names a class, or 1150 for anything that is not one. */
ta_rating ta_rating_start(int class_number);

int ta_rating_class(ta_rating rating);

/* Whether its rank is shown with a "?". */
bool ta_rating_is_uncertain(ta_rating rating);

/* The rating after so long without a rated game: the same, but less sure. */
ta_rating ta_rating_rested(ta_rating rating, ta_ms idle_ms);

/* Black's expected score, from 0 to 1. `classes` is what the terms made up for: see ta_handicap_classes. */
double ta_rating_expected(double black_points, double white_points, double classes);

/* Applies one game to Black's and White's ratings. A `winner` of TA_NONE is jigo; a game without a result
 * is not rated. */
void ta_rating_update(ta_rating ratings[2], double classes, ta_color winner);

/* For classes up to TA_WEAKEST_EXTENDED_CLASS, whose points go on falling, to -950. A game takes no rating
 * below `weakest_class`. */
ta_rating ta_rating_start_extended(int class_number);
int ta_rating_class_extended(ta_rating rating);
void ta_rating_update_extended(ta_rating ratings[2], double classes, ta_color winner, int weakest_class);

TA_END_DECLS
#endif
