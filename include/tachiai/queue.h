/* The players who wait for a game in one room.
 *
 * A pass serves them in the order of their waiting. Each gets the one who has waited longest of those with
 * whom they have a game; a balancing room first looks for the opponent whose direction suits both best. A
 * pair that is refused comes up again only when one of the two is added anew or reconsidered.
 *
 * A pass can only choose among those who are there. So in a balancing room let arrivals gather before
 * serving them: the balance is good from about 16 a pass. Elsewhere serve at once. */
#ifndef TACHIAI_QUEUE_H
#define TACHIAI_QUEUE_H

#include <tachiai/match.h>

TA_BEGIN_DECLS

enum { TA_MAX_WAITING = 50000 };

typedef struct ta_queue ta_queue;

typedef struct {
    uint64_t id;   /* the host's name for the player */
    int64_t since; /* any clock or counter; the lowest is served first, and of equals the lowest id */
    int balance;   /* games against stronger opponents, less those against weaker ones */
    ta_contender contender;
    TA_RESERVED(2);
} ta_waiter;

typedef struct {
    ta_waiter waiters[2]; /* the first has waited longer. Add one again as it is, and it has its old place */
    ta_match match;
    TA_RESERVED(2);
} ta_pair;

/* What only the host knows. Either function may be NULL, and neither may change the queue. */
typedef struct {
    void *context;

    /* The games that `id` has played since last meeting `opponent`, or TA_NEVER_MET. It is asked only about
     * a player with a gap, who would otherwise have a game with that opponent. */
    int (*games_since)(void *context, uint64_t id, uint64_t opponent);

    /* The last word on a pair that has a game: blocks, or a policy. If it is yes, they are paired. */
    bool (*allows)(void *context, const ta_pair *pair);
    TA_RESERVED(4);
} ta_queue_host;

/* The work that may still be done in this turn of the host's loop. Serving counts it down. */
typedef struct {
    int comparisons; /* tens of nanoseconds each */
    int proposals;   /* pairs put to `allows`, whatever it answers */
} ta_queue_budget;

typedef enum {
    TA_QUEUE_SETTLED, /* no two who are left have a game */
    TA_QUEUE_PAIRED,  /* here is a pair; call again */
    TA_QUEUE_BUSY,    /* the budget is spent; call again in the next turn */
} ta_queue_progress;

/* Copies `rules` and `host`, which may be NULL. `seed` draws colours. Fails as ta_match_rules_check does,
 * or with TA_NO_MEMORY. */
ta_status ta_queue_new(ta_queue **queue, const ta_match_rules *rules, const ta_queue_host *host,
                       uint64_t seed);

/* Takes NULL too. */
void ta_queue_free(ta_queue *queue);

/* NULL, unless a bug has broken the queue: then a constant English clause that says which assertion failed. A
 * broken queue pairs nobody, and adding to it fails with TA_BROKEN. It still lists those who wait. */
const char *ta_queue_fault(const ta_queue *queue);

/* Changes the rules, and reconsiders everybody. Fails as ta_match_rules_check does. */
ta_status ta_queue_set_rules(ta_queue *queue, const ta_match_rules *rules);

/* Copies a player in, replacing any with the same id. Fails as ta_contender_check does, or with
 * TA_QUEUE_FULL or TA_NO_MEMORY, changing nothing. */
ta_status ta_queue_add(ta_queue *queue, const ta_waiter *waiter);

/* These two return whether the player was waiting. Reconsider one about whom the host's answers may have
 * changed, such as after a block is lifted. */
bool ta_queue_remove(ta_queue *queue, uint64_t id);
bool ta_queue_reconsider(ta_queue *queue, uint64_t id);

/* A few milliseconds of comparisons, and 64 proposals. */
ta_queue_budget ta_queue_budget_default(void);

/* Goes on with the pass until it has a pair, who then have left the queue. The queue may be changed
 * between any two calls. */
ta_queue_progress ta_queue_serve(ta_queue *queue, ta_queue_budget *budget, ta_pair *pair);

/* In the order of their waiting; `index` is below the count. The pointer is valid until the next change. */
int ta_queue_count(const ta_queue *queue);
const ta_waiter *ta_queue_at(const ta_queue *queue, int index);

TA_END_DECLS
#endif
