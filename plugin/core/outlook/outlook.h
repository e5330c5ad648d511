/* What the adviser makes of a game that has stopped, which may be unfinished or have been played on in bad
 * faith. It builds on ta_advise and ta_count_by_rules, which know only a finished position.
 *
 * The *best count* takes the adviser's dead stones, sure or not, and closes the open borders. A region is
 * *wide open* if no few stones would close it, or if it is too deep for its wall. */
#pragma once

#include <tachiai/count.h>

#include "common/result.h"
#include "common/util.h"

static inline ta_result result_of(const ta_count *count)
{
    return result_by_count(count->score[TA_BLACK], count->score[TA_WHITE]);
}

static inline ta_color leader_of(const ta_count *count)
{
    return result_of(count).winner;
}

static inline bool is_dead_role(ta_role role)
{
    return role == TA_ROLE_PRISONER || role == TA_ROLE_STANDING;
}

static inline void add_point(ta_points *points, ta_point point)
{
    points->at[points->count++] = point;
}

/* ---- history.c ---- */

/* ta_advise, for stones that may have been thrown into a finished territory while its owner passed. Those
 * that have not shown that they live are surely dead, and flagged. `before_passing` has for each owner the
 * position before such stones. */
ta_status ta_advise_with_history(const ta_board *board, const ta_board before_passing[2], int max_nodes,
                                 ta_advice *advice, bool is_thrown[TA_MAX_POINTS]);

/* ---- second_look.c ---- */

/* Reads the position several times more, and makes sure each unsure verdict that they all bear out. It takes
 * as many times as long, and is no guide on a board that is wide open. */
ta_status ta_look_again(const ta_board *board, const bool *is_thrown, int max_nodes, ta_advice *advice);

/* ---- borders.c ---- */

/* What a count leaves unfinished. */
struct borders {
    uint8_t area_of[TA_MAX_POINTS]; /* whose territory the point is once its border is closed, or TA_NONE */
    uint8_t gap_of[TA_MAX_POINTS];  /* whose stone would close a border there, or TA_NONE */
    bool is_wide_open[TA_MAX_POINTS];
    bool is_barren; /* a region is so empty that nobody can be said to lead; it is wide open too */
};

void ta_borders_survey(const ta_board *board, const ta_tally *tally, struct borders *borders);

/* ---- closed.c ---- */

struct closed_count {
    ta_tally tally;
    struct borders borders;
    ta_rule_set rule_set;
    double komi;
};

/* Counts with every border closed by its owner. Thrown stones that are dead force no reinforcement. `marks`
 * names every dead stone, and has no fills. */
ta_status ta_count_closed(const ta_board *board, const ta_marks *marks, const bool *is_thrown,
                          struct closed_count *closed);

/* The best that the open borders could come to for one player: the opponent's stay open, and what is wide
 * open is all theirs. */
void ta_count_favoring(const ta_board *board, const struct closed_count *closed, ta_color favored,
                       ta_tally *tally);

/* ---- weigh.c ---- */

/* Joins strings of one colour and one kind that share a liberty. Points of kind 0 are in group -1. Returns
 * how many groups there are. */
int ta_number_groups(const ta_board *board, const uint8_t *kinds, int16_t *groups);

struct doubts {
    const ta_marks *marks; /* the stones that are dead for certain */
    const bool *is_undecided, *is_thrown;
    int most_bundles; /* even; each doubles the counts */
};

/* Counts each way that the undecided stones and the open borders may fall. If all have the same winner, or
 * all are jigo, the game is decided and `closest` is the count with the smallest margin. */
ta_status ta_weigh(const ta_board *board, struct doubts doubts, ta_tally *closest, bool *is_decided);
