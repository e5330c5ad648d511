/* Who is in a queue. pass.c pairs them. */
#include "core/match/queue_state.h"

#include <stdlib.h>
#include <string.h>

#include "common/util.h"

enum { FIRST_CAPACITY = 16 };

ta_status ta_queue_new(ta_queue **queue, const ta_match_rules *rules, const ta_queue_host *host,
                       uint64_t seed)
{
    ta_status status = ta_match_rules_check(rules);
    if (status != TA_OK)
        return status;
    ta_queue *made = malloc(sizeof *made);
    if (!made)
        return TA_NO_MEMORY;
    *made = (ta_queue){.rules = *rules, .host = host ? *host : (ta_queue_host){0}, .random = seed};
    *queue = made;
    return TA_OK;
}

void ta_queue_free(ta_queue *queue)
{
    if (!queue)
        return;
    for (int i = 0; i < queue->all.count; i++)
        free(queue->all.at[i].entry);
    free(queue->all.at);
    free(queue->fresh.at);
    free(queue);
}

const char *ta_queue_fault(const ta_queue *queue)
{
    return queue->fault;
}

ta_status ta_queue_set_rules(ta_queue *queue, const ta_match_rules *rules)
{
    ta_status status = ta_match_rules_check(rules);
    if (status != TA_OK)
        return status;
    queue->rules = *rules;
    for (int i = 0; i < queue->all.count; i++) {
        struct row *row = &queue->all.at[i];
        row->entry->stance = ta_stance_of(&row->entry->waiter.contender, rules);
        row->state = ARRIVED;
    }
    queue->fresh.count = 0;
    queue->has_arrivals = true;
    return TA_OK;
}

static struct row *find(const ta_queue *queue, uint64_t id)
{
    for (int i = 0; i < queue->all.count; i++)
        if (queue->all.at[i].place.id == id)
            return &queue->all.at[i];
    return NULL;
}

/* Returns the entry that was at the place, or NULL. */
static struct entry *cut(struct rows *rows, struct place place)
{
    int index = rows_seek(rows, place);
    if (index == rows->count || rows->at[index].place.id != place.id)
        return NULL;
    struct row *row = &rows->at[index];
    struct entry *entry = row->entry;
    memmove(row, row + 1, (size_t)(--rows->count - index) * sizeof *row);
    return entry;
}

void ta_queue_vacate(ta_queue *queue, struct place place)
{
    cut(&queue->fresh, place);
    free(cut(&queue->all, place));
}

static bool resize(struct rows *rows, int capacity)
{
    struct row *moved = realloc(rows->at, (size_t)capacity * sizeof *moved);
    if (moved)
        rows->at = moved;
    return moved;
}

/* For the fresh rows too, so that a pass cannot fail. */
static bool make_room(ta_queue *queue)
{
    if (queue->all.count < queue->capacity)
        return true;
    int capacity = max_int(FIRST_CAPACITY, 2 * queue->capacity);
    if (!resize(&queue->all, capacity) || !resize(&queue->fresh, capacity))
        return false;
    queue->capacity = capacity;
    return true;
}

ta_status ta_queue_add(ta_queue *queue, const ta_waiter *waiter)
{
    ta_status status = queue->fault ? TA_BROKEN : ta_contender_check(&waiter->contender, &queue->rules);
    if (status != TA_OK)
        return status;
    if (queue->all.count == TA_MAX_WAITING && !find(queue, waiter->id))
        return TA_QUEUE_FULL;
    struct entry *entry = make_room(queue) ? malloc(sizeof *entry) : NULL;
    if (!entry)
        return TA_NO_MEMORY;
    *entry = (struct entry){ta_stance_of(&waiter->contender, &queue->rules), *waiter};
    struct place place = {waiter->since, waiter->id};
    ta_queue_remove(queue, place.id); /* which frees `waiter` if it came from ta_queue_at */

    int index = rows_seek(&queue->all, place);
    struct row *row = &queue->all.at[index];
    memmove(row + 1, row, (size_t)(queue->all.count++ - index) * sizeof *row);
    *row = (struct row){place, entry, ARRIVED};
    queue->has_arrivals = true;
    return TA_OK;
}

bool ta_queue_remove(ta_queue *queue, uint64_t id)
{
    const struct row *row = find(queue, id);
    if (!row)
        return false;
    ta_queue_vacate(queue, row->place);
    return true;
}

bool ta_queue_reconsider(ta_queue *queue, uint64_t id)
{
    struct row *row = find(queue, id);
    if (!row)
        return false;
    cut(&queue->fresh, row->place);
    row->state = ARRIVED;
    queue->has_arrivals = true;
    return true;
}

int ta_queue_count(const ta_queue *queue)
{
    return queue->all.count;
}

const ta_waiter *ta_queue_at(const ta_queue *queue, int index)
{
    return &queue->all.at[index].entry->waiter;
}
