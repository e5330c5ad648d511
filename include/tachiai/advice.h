/* The adviser: which stones are alive, dead or in seki when play stops (Article 7). */
#ifndef TACHIAI_ADVICE_H
#define TACHIAI_ADVICE_H

#include <tachiai/board.h>

TA_BEGIN_DECLS

typedef enum { TA_ALIVE, TA_DEAD, TA_SEKI } ta_life;

/* How a verdict was reached. */
typedef enum {
    TA_BY_BENSON,   /* it holds even if the stones' owner, or their captor, only passes */
    TA_BY_SEARCH,   /* every line inside the enclosure was read */
    TA_BY_PLAYOUTS, /* an estimate */
} ta_ground;

typedef struct {
    int16_t group;  /* from 0: strings of one colour and one verdict that share liberties or eyes; else -1 */
    uint8_t life;   /* a ta_life */
    uint8_t ground; /* a ta_ground; for a group, the weakest of its strings' */
    bool is_sure;   /* fit to decide a dispute; the same for the whole group */
} ta_verdict;

typedef struct {
    ta_verdict verdicts[TA_MAX_POINTS]; /* for each stone */
    int group_count;
    ta_points dead; /* row by row; dead stones inside a seki too, which the count leaves standing */
    int64_t nodes;  /* the work done */
    TA_RESERVED(16);
} ta_advice;

enum { TA_ADVICE_NODES = 3000000 };

/* All zeros is a good choice. */
typedef struct {
    uint64_t seed;
    int64_t max_nodes; /* moves played in thought; 0 is TA_ADVICE_NODES. What they do not settle is unsure */
    TA_RESERVED(4);
} ta_advice_options;

/* Judges the position at the stop. The same arguments give the same advice on every machine. It may take
 * a second, so a server calls it on another thread, with a copy of the board; it needs 1 MB of stack and
 * shares nothing. `options` may be NULL. Fails with TA_NO_MEMORY. */
ta_status ta_advise(const ta_board *board, const ta_advice_options *options, ta_advice *advice);

/* Marks the stones that cannot be taken even if their owner only passes. It takes microseconds. */
void ta_unconditionally_alive(const ta_board *board, bool is_alive[TA_MAX_POINTS]);

/* Stable words for programs: "alive", "dead" and "seki"; "benson", "search" and "playouts". */
const char *ta_life_name(ta_life life);
const char *ta_ground_name(ta_ground ground);

TA_END_DECLS
#endif
