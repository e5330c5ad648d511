/* What the search expects to happen, in the order of time. It is a radix heap: an item lies in the bucket of
 * the highest bit in which its time differs from the present. Most lie far ahead, and are never touched
 * again. */
#pragma once

#include <tachiai/base.h>

typedef struct {
    int from, to;
} ta_link;

/* The time at which an edge loses its slack, or a blossom its dual. */
typedef struct {
    int64_t time;
    ta_link link;
    int64_t weight;
} ta_forecast;

/* All zeros is empty, at the time 0. */
typedef struct {
    int64_t now;
    struct ta_bucket {
        ta_forecast *items;
        size_t count, room;
    } buckets[64];
    size_t taken; /* of the first bucket, which is the present's */
    bool lacks_memory;
} ta_agenda;

/* Its time is not before the present. */
void ta_agenda_add(ta_agenda *agenda, ta_forecast forecast);

/* Takes the earliest, and moves the present to it. False if there is none. */
bool ta_agenda_take(ta_agenda *agenda, ta_forecast *forecast);

/* Back to the time 0. */
void ta_agenda_clear(ta_agenda *agenda);
void ta_agenda_free(ta_agenda *agenda);
