/* The inside of a queue.
 *
 * No two settled players have a game, so a pass need only compare each fresh player with everybody else.
 * Those who come during a pass sit it out, and are the fresh ones of the next. */
#pragma once

#include <tachiai/queue.h>

#include "core/match/stance.h"

struct place {
    int64_t since;
    uint64_t id;
};

struct entry {
    struct stance stance;
    ta_waiter waiter;
};

/* Small, because rows are scanned and shifted. */
struct row {
    struct place place;
    struct entry *entry;
    enum { ARRIVED, FRESH, SETTLED } state;
};

/* In the order of their places. */
struct rows {
    struct row *at;
    int count;
};

/* One player's search for an opponent. It remembers places, which survive other players' coming and going. */
struct turn {
    struct place served;
    struct place last_tried;
    int grade;      /* of the opponents who are being tried */
    int next_grade; /* the best that has been seen below it */
};

struct ta_queue {
    ta_match_rules rules;
    ta_queue_host host;
    uint64_t random;

    struct rows all;
    struct rows fresh; /* copies of some of those; none between passes */
    int capacity;      /* of both */
    bool has_arrivals;
    struct turn turn;
    const char *fault; /* see core/assert.h */
};

static inline bool is_before(struct place a, struct place b)
{
    return a.since != b.since ? a.since < b.since : a.id < b.id;
}

/* The index of the first row that is not before `place`. */
static inline int rows_seek(const struct rows *rows, struct place place)
{
    int low = 0, high = rows->count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (is_before(rows->at[middle].place, place))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* Takes out and frees the player at a place. */
void ta_queue_vacate(ta_queue *queue, struct place place);
