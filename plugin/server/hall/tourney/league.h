/* Leagues in the hall: rounds that last for days, in which two players choose when their game begins. */
#pragma once

#include "server/hall/tourney/inside.h"

enum {
    READY_S = 30 * 60,    /* that a player stays ready, and an agreed time stays open */
    PATIENCE_S = 10 * 60, /* after the agreed time. Whoever still waits then has come */
    MAX_PROPOSALS = 20,   /* by one player for one game */
};

/* That a player has said so. It is not stored, since it ends with the connection. */
struct readiness {
    uint64_t session_id;
    ta_ms ends_at;
    int round, opponent;
};

static inline bool tourney_is_league(const struct tourney *tourney)
{
    return tourney_is_online(tourney) && ta_tourney_plan(tourney->state)->round_days;
}

/* league.c */
void league_set_first_deadline(struct tourney *tourney); /* of a round that has none; the caller logs it */
ta_ms league_serve_round(struct tourney *tourney);       /* returns when to look again */
bool league_is_ready(const struct tourney *tourney, int number);
void league_set_ready(struct tourney *tourney, int number, bool is_ready);

/* Opens a board again whose game had no first move. False if it is not for a league to do so. */
bool league_forgive(struct tourney *tourney, int round, int board, ta_color absentee);

/* arrange.c. Where a player's game stands, and what they can do about it. */
struct phrase league_advice(const struct tourney *tourney, int number);
void league_tell(const struct tourney *tourney, int number, const struct phrase *news);

/* season.c. Before the first round, for those who have none. */
void league_form_divisions(struct tourney *tourney, const char *by);

handler run_event_propose, run_event_agree, run_event_ready, run_event_deadline, run_event_season;
