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

/* Playouts that fail no more often than this are the noise of random play. */
enum { CLEAR_PERCENT = 10 };

static inline int mean_percent(const struct string *string)
{
    return (string->attacked_percent + string->defended_percent) / 2;
}

/* Survival in a seki or an endless ko. */
static inline int eyeless_percent(const struct string *string)
{
    return mean_percent(string) - string->safe_percent;
}

/* Large: allocate it, zeroed. */
struct adviser {
    const ta_board *board;
    struct grid grid;
    int64_t max_nodes;
    cell_list heads;              /* largest first */
    struct string strings[CELLS]; /* at the heads */
    cell_set walls;               /* the heads of the strings that trials take to be safe */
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

/* Needs `board`, `grid`, `max_nodes` and the census's seed. */
void ta_judge_strings(struct adviser *adviser);

/* loose.c: afterwards, no estimate stays sure for stones in an open area that have no eyes elsewhere. */
void ta_doubt_loose_stones(struct adviser *adviser);
