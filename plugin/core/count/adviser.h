/* The adviser's stages: judge.c gives each string a verdict, and advise.c makes groups of them. */
#pragma once

#include <tachiai/count.h>

#include "core/count/census.h"
#include "core/count/contest.h"
#include "core/count/threat.h"
#include "core/count/trial.h"

struct string {
    int attacked_percent, defended_percent; /* survival when the opponent begins, and when the owner does */
    int safe_percent;                       /* survival with two eyes */
    bool is_well_known;                     /* there were enough playouts to go by */
    bool is_judged;
    ta_verdict verdict; /* alive or dead: seki is left to the count */
};

enum {
    CLEAR_PERCENT = 10, /* playouts that fail no more often than this are the noise of random play */
    LIKELY_PERCENT = 25,
    SHARED_FATE_PERCENT = 4,
};

static inline void judge(struct string *string, ta_life life, ta_ground ground, bool is_sure)
{
    string->is_judged = true;
    string->verdict = (ta_verdict){.life = (uint8_t)life, .ground = (uint8_t)ground, .is_sure = is_sure};
}

static inline bool mostly_dies(const struct string *string)
{
    return string->defended_percent <= CLEAR_PERCENT;
}

static inline bool mostly_survives(const struct string *string)
{
    return string->attacked_percent >= 100 - CLEAR_PERCENT;
}

static inline bool is_clearly_dead(const struct string *string)
{
    return string->is_well_known && mostly_dies(string);
}

static inline bool is_clearly_alive(const struct string *string)
{
    return string->is_well_known && mostly_survives(string) && string->safe_percent >= 100 - CLEAR_PERCENT;
}

static inline int mean_percent(const struct string *string)
{
    return (string->attacked_percent + string->defended_percent) / 2;
}

/* Survival in a seki or an endless ko. */
static inline int eyeless_percent(const struct string *string)
{
    return mean_percent(string) - string->safe_percent;
}

/* By its verdict, or by the census until it has one. */
static inline bool seems_dead(const struct string *string)
{
    return string->is_judged ? string->verdict.life == TA_DEAD : mean_percent(string) < 50;
}

/* Large: allocate it, zeroed. */
struct adviser {
    const ta_board *board;
    struct grid grid;
    int64_t max_nodes;
    cell_list heads;              /* largest first */
    struct string strings[CELLS]; /* at the heads */
    cell_set walls;               /* the heads of the strings that trials take to be safe */
    cell_set loose;               /* those of the strings in an open area that have no eyes elsewhere */
    struct census census;
    struct trial trial;
    struct contest contest;
    struct reader reader;
};

/* A position of a trial costs about as much as this many moves of a playout. */
enum { TRIAL_NODE_COST = 8 };

static inline int64_t nodes_spent(const struct adviser *adviser)
{
    return adviser->census.playout.nodes + adviser->trial.nodes * TRIAL_NODE_COST;
}

/* advise.c. NULL if memory runs out; free it. */
struct adviser *ta_adviser_new(const ta_board *board, ta_advice_options options);

void ta_judge_strings(struct adviser *adviser);

/* loose.c: fills `loose`, by what seems dead so far. */
void ta_loose_find(struct adviser *adviser);

/* odds.c: judges a string that no trial has decided. */
void ta_odds_judge(struct adviser *adviser, int head);

/* Both players have passed, so the reading that leaves less of the board unsettled is the likelier. This is
 * how many points more the string's life would leave to nobody than its death. */
int ta_odds_untidiness(const struct adviser *adviser, int head);
