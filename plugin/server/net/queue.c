#include "server/net/queue.h"

#include <stdlib.h>

#include "server/base/memory.h"

/* Not by calloc, which in glibc passes by the quick cache of small blocks. */
static struct chunk *chunk_new(void)
{
    struct chunk *chunk = must(malloc(sizeof *chunk));
    *chunk = (struct chunk){0};
    return chunk;
}

struct chunk *queue_push_back(struct queue *queue)
{
    struct chunk *chunk = chunk_new();
    *(queue->first ? &queue->last->next : &queue->first) = chunk;
    queue->last = chunk;
    queue->size_bytes += sizeof *chunk;
    return chunk;
}

struct chunk *queue_insert_after(struct queue *queue, uint64_t batch)
{
    struct chunk **place = &queue->first;
    while (*place && (*place)->batch <= batch)
        place = &(*place)->next;
    if (!*place)
        return queue_push_back(queue);
    struct chunk *chunk = chunk_new();
    chunk->next = *place;
    *place = chunk;
    queue->size_bytes += sizeof *chunk;
    return chunk;
}

void queue_add_text(struct queue *queue, struct chunk *chunk, const char *text, size_t length)
{
    buffer_add(&chunk->text, text, length);
    queue->size_bytes += length;
}

struct chunk *queue_pop(struct queue *queue)
{
    struct chunk *chunk = queue->first;
    if (chunk) {
        queue->first = chunk->next;
        queue->size_bytes -= sizeof *chunk + chunk->text.length;
    }
    return chunk;
}

void chunk_free(struct chunk *chunk)
{
    buffer_free(&chunk->text);
    free(chunk);
}

void queue_clear(struct queue *queue)
{
    while (queue->first)
        chunk_free(queue_pop(queue));
}
