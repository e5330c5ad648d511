/* The players of one round of McMahon or Swiss, with all that the weights of their pairs depend on. */
#pragma once

#include "core/tourney/state.h"

typedef struct ta_rival {
    int player;
    int level; /* the whole score, stepped down for each category. Those of one level are a group */
    int place, group_size; /* from 0 */
    int score_halves, wins_halves, strength, category;
    int ups, downs, balance;
    int handicap_level; /* a grade */
    bool is_exempt, is_kept_from_some;
    uint64_t country, club, region; /* hashes; the last is 0 for none */
    int64_t fit_to_go_down, fit_to_go_up;
    const struct ta_rival *most_due_down, *most_due_up; /* of the group, by their earlier floats */
    const int *opponents;                               /* of each earlier round, or 0 */

    /* What stands in for chance: sums over the UTF-16 of surname and given name. */
    int64_t letter_sum, placed_letter_sum;
    int letter_count;
    int key_order, name_order; /* in the alphabet: of the two parts joined, and of one after the other */
} ta_rival;

enum { TA_SAME_CLUB, TA_SAME_REGION, TA_STRANGERS, TA_KINSHIPS };

typedef struct {
    const ta_tourney *tourney;
    const ta_weighting *rules;
    int played;      /* rounds before this one */
    int score_range; /* how many groups a category could have */
    int rank_range;  /* the same, had it been McMahon */
    int category_count;
    ta_seeding seeding;
    int64_t home_terms[2][TA_KINSHIPS]; /* by whether the countries differ */

    ta_rival *rivals; /* the best first */
    int count;
    int *opponents;
} ta_lineup;

static inline int whole_points(int halves)
{
    return (halves - (halves & 1)) / 2;
}

/* ---- lineup.c ---- */

/* Of those whose sitting is a board or the bye. False without memory. Free it in either case. */
bool ta_lineup_init(ta_lineup *lineup, const ta_tourney *tourney, int round, const ta_sitting *sittings);
void ta_lineup_free(ta_lineup *lineup);

/* NULL for a player who sits out. */
const ta_rival *ta_lineup_find(const ta_lineup *lineup, int player);

/* ---- weight.c ---- */

/* Works out what many pairs share, once the rivals have their places. */
void ta_weights_prepare(ta_lineup *lineup);

/* Fills `terms`, and gives their sum with what is not a term. */
int64_t ta_pair_weight(const ta_lineup *lineup, const ta_rival *one, const ta_rival *other,
                       int64_t terms[TA_TERM_COUNT]);

/* The most that `one` weighs with anybody from `first` to `last`, leaving out TA_TERM_HOME. They must be in
 * the order of ta_compare_likeness. */
int64_t ta_weight_ceiling(const ta_lineup *lineup, const ta_rival *one, const ta_rival *first,
                          const ta_rival *last);
int ta_compare_likeness(const void *left, const void *right);

bool ta_have_met(const ta_lineup *lineup, const ta_rival *one, const ta_rival *other);
bool ta_are_kept_apart(const ta_lineup *lineup, const ta_rival *one, const ta_rival *other);

/* With its colours and its handicap. */
ta_pairing ta_board_for(const ta_lineup *lineup, const ta_rival *one, const ta_rival *other);
