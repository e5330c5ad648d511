#include "core/optimum/agenda.h"

#include <stdlib.h>

#include "common/util.h"

enum { FIRST_ROOM = 64 };

void ta_agenda_add(ta_agenda *agenda, ta_forecast forecast)
{
    uint64_t difference = (uint64_t)(forecast.time ^ agenda->now);
    struct ta_bucket *bucket = &agenda->buckets[difference ? 64 - __builtin_clzll(difference) : 0];
    if (bucket->count == bucket->room) {
        size_t room = bucket->room ? 2 * bucket->room : FIRST_ROOM;
        ta_forecast *items = realloc(bucket->items, room * sizeof *items);
        if (!items) {
            agenda->lacks_memory = true;
            return;
        }
        *bucket = (struct ta_bucket){items, bucket->count, room};
    }
    bucket->items[bucket->count++] = forecast;
}

/* Seen from the earliest in a bucket, all the others in it belong in lower ones. */
static void move_on(ta_agenda *agenda, struct ta_bucket *bucket)
{
    size_t count = bucket->count;
    bucket->count = 0;
    agenda->now = INT64_MAX;
    for (size_t i = 0; i < count; i++)
        agenda->now = min_int64(agenda->now, bucket->items[i].time);
    for (size_t i = 0; i < count; i++)
        ta_agenda_add(agenda, bucket->items[i]);
}

bool ta_agenda_take(ta_agenda *agenda, ta_forecast *forecast)
{
    struct ta_bucket *present = agenda->buckets;
    if (agenda->taken == present->count)
        agenda->taken = present->count = 0;
    for (size_t i = 1; !present->count && i < LENGTH(agenda->buckets); i++)
        if (agenda->buckets[i].count)
            move_on(agenda, &agenda->buckets[i]);
    if (!present->count || agenda->lacks_memory)
        return false;
    *forecast = present->items[agenda->taken++];
    return true;
}

void ta_agenda_clear(ta_agenda *agenda)
{
    agenda->now = 0;
    agenda->taken = 0;
    for (size_t i = 0; i < LENGTH(agenda->buckets); i++)
        agenda->buckets[i].count = 0;
}

void ta_agenda_free(ta_agenda *agenda)
{
    for (size_t i = 0; i < LENGTH(agenda->buckets); i++)
        free(agenda->buckets[i].items);
}
