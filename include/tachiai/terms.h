/* Everything that is fixed before a game begins. */
#ifndef TACHIAI_TERMS_H
#define TACHIAI_TERMS_H

#include <tachiai/clock.h>
#include <tachiai/rule_set.h>

TA_BEGIN_DECLS

enum { TA_MAX_KOMI = 999, TA_TERMS_TEXT_SIZE = 1024 };
#define TA_MAX_RULE_MS ((ta_ms)366 * 24 * 3600 * 1000)

/* The rules of the house. Defaults are in brackets. */
typedef struct {  // NOLINT(clang-analyzer-optin.performance.Padding): the order is part of the ABI
    bool rated;   /* a missed first move loses; handicap, komi and added time cannot be changed [no] */
    bool undo;    /* may be offered [no] */
    bool adjourn; /* may be offered [no] */

    ta_ms allowance_ms; /* a player's absence in the whole game [5 min] */
    ta_ms grace_ms;     /* after a return, before anything runs again [5 s] */
    int free_returns;   /* later graces are paid from the allowance [10] */
    ta_ms together_ms;  /* two drops this close, and no return, make no result [10 s] */
    ta_ms restart_ms;   /* absence that is free after ta_game_suspend [5 min] */

    ta_ms first_move_ms;  /* [60 s] */
    ta_ms button_ms;      /* to confirm a pressed button [10 s] */
    ta_ms offer_ms;       /* to answer an offer [30 s] */
    ta_ms adjourned_ms;   /* to take up an adjourned game [30 days] */
    ta_ms tidy_ms;        /* to agree on the dead stones [3 min] */
    ta_ms tidy_change_ms; /* left at least after a change of marks [20 s] */
    ta_ms tidy_limit_ms;  /* but no more than this in all [6 min] */

    ta_ms hold_ms;       /* free holding in a turn [3 s] */
    ta_ms hold_total_ms; /* and in the game, outside per-move periods [60 s] */
    ta_ms lag_ms;        /* the most that a move is credited for the network [500 ms] */

    bool handicap_is_final; /* it was agreed with the other terms, and cannot be set later [no] */

    bool free_placement; /* Black chooses where the handicap stones go [no] */
    ta_ms placement_ms;  /* to place them all; the rest then go on star points [60 s] */

    int passes_to_stop;    /* turns running that a player must pass to force the stop; 0 is never [10] */
    ta_ms accept_guard_ms; /* after the opponent's change, before a player can accept [3 s] */
    int resumptions;       /* for each player [3] */
    ta_ms resume_grace_ms; /* after one, before anything runs again [20 s] */
    ta_ms proposal_ms;     /* to make a proposal [2 min] */
    bool adviser_rules;    /* it settles the disputed groups of which it is sure [yes] */
    int advice_nodes;      /* the most that it may think, as in ta_advice_options [0] */
    ta_ms work_ms;         /* after which unanswered work is handed out again; see work.h [10 s] */
    ta_ms case_ms;         /* for an appeal, and for a panel to rule; the host enforces it [7 days] */

    bool lapsed_case_is_unrated; /* a held game on which the panel never rules [no] */
    int64_t is_private;          /* 1 if only its players may see it; the host enforces it [0] */
    TA_RESERVED(15);
} ta_rules;

typedef struct {
    int width, height;
    int handicap; /* stones: 0, or 2 to ta_handicap_limit */
    double komi;  /* whole or half points; negative when White gives it */
    ta_time_control time;
    ta_rules rules;
    ta_rule_set rule_set;
    TA_RESERVED(4);
} ta_terms;

/* An even game by the Japanese rules on 19x19, with komi 6.5, NHK time of 30/60/10 and the default rules of
 * the house. Start from this. */
ta_terms ta_terms_default(void);

/* 6.5, or 0.5 with a handicap. */
double ta_usual_komi(int handicap);

/* Changes the rule set, and with it a komi that is the usual one. Both must be rule sets. */
void ta_terms_set_rule_set(ta_terms *terms, ta_rule_set rule_set);

/* Fails with TA_BAD_SIZE, TA_BAD_HANDICAP, TA_BAD_KOMI, TA_BAD_TIME or TA_BAD_RULES. */
ta_status ta_terms_check(const ta_terms *terms);

/* One line of text that every later version reads. */
char *ta_terms_format(const ta_terms *terms, char text[TA_TERMS_TEXT_SIZE]);

/* Reads such a line, up to a newline or the end. Fails with TA_BAD_RECORD. */
ta_status ta_terms_parse(const char *text, ta_terms *terms);

TA_END_DECLS
#endif
