/* Leagues: divisions with promotion, and rounds of days in which the players choose when to play.
 *
 * A tournament of all play all has divisions if its plan has a `division_size`. Each division plays its own
 * table, and the standings list them from the first down. The two parts do not need each other. Errors are as
 * in tourney.h. */
#ifndef TACHIAI_LEAGUE_H
#define TACHIAI_LEAGUE_H

#include <tachiai/tourney.h>

TA_BEGIN_DECLS

/* ---- Divisions ---- */

bool ta_plan_has_divisions(const ta_plan *plan);

/* Gives a division to each player who has none, the strongest first: the last one while it has room, and then
 * new ones of even size. Empty divisions are closed up, and nobody is left alone. Call it before the first
 * round, since a player without a division does not play. Fails with TA_ROUNDS_BEGUN. */
ta_status ta_league_form_divisions(ta_tourney *tourney);

/* The number of the last division that has players, or 0. */
int ta_league_division_count(const ta_tourney *tourney);
int ta_league_division_size(const ta_tourney *tourney, int division);

/* Within the player's division, or among those who have none. Without divisions it is the row's own. */
int ta_league_place(const ta_tourney *tourney, const ta_standing *row);

/* Gives each of the standings its division in the next season, in `divisions`, which has an item for each
 * row. It is 0 for a player who has left, or who has waited for a place. A place that is left is filled from
 * below, first by a player who would have gone down. */
void ta_league_next_divisions(const ta_tourney *tourney, const ta_standing *rows, int *divisions);

/* ---- Rounds of days ---- */

/* What a player has done to get a game played. At the deadline, whoever has done more wins it. */
typedef enum { TA_EFFORT_NONE, TA_EFFORT_OFFERED, TA_EFFORT_CAME } ta_effort;

typedef struct {
    int64_t agreed_unix_s;   /* 0 if there is none, as the next */
    int64_t proposed_unix_s; /* awaits an answer, and would replace the agreed time */
    ta_color proposer;
    int proposal_counts[2];
    ta_effort efforts[2];
    TA_RESERVED(2);
} ta_appointment;

/* All zeros at first, and again when the board's result is cleared. */
const ta_appointment *ta_league_appointment(const ta_tourney *tourney, int round, int board);

/* Fails with TA_BAD_DETAIL. */
ta_status ta_league_set_appointment(ta_tourney *tourney, int round, int board,
                                    const ta_appointment *appointment);

/* The forfeit that a game comes to if it is not played. */
ta_outcome ta_appointment_forfeit(const ta_appointment *appointment);

/* By when a round's games must begin. 0 until it is set, and for a round that is not paired. */
int64_t ta_league_deadline(const ta_tourney *tourney, int round);

/* Fails with TA_BAD_DETAIL. */
ta_status ta_league_set_deadline(ta_tourney *tourney, int round, int64_t unix_s);

/* Reads a time such as "2026-05-17T19:00+09:00". Without a zone it is UTC. Fails with TA_BAD_DETAIL. */
ta_status ta_league_parse_time(const char *text, int64_t *unix_s);

TA_END_DECLS
#endif
