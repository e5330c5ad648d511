/* A queue of chunks of bytes: a connection's unread commands, or its unsent output. All zeros is empty. */
#pragma once

#include <stdint.h>

#include "server/base/buffer.h"

struct chunk {
    struct chunk *next;
    uint64_t batch;   /* output: may be sent once the store has committed this */
    bool is_overlong; /* input: stands for a command that was thrown away */
    struct buffer text;
};

struct queue {
    struct chunk *first, *last;
    size_t size_bytes; /* with the chunks' own weight, so that empty ones count too */
};

struct chunk *queue_push_back(struct queue *queue);

/* Adds a chunk of batch 0 ahead of those that wait for a later batch than `batch`. */
struct chunk *queue_insert_after(struct queue *queue, uint64_t batch);
void queue_add_text(struct queue *queue, struct chunk *chunk, const char *text, size_t length);

/* NULL if empty. The caller frees it. */
struct chunk *queue_pop(struct queue *queue);
void chunk_free(struct chunk *chunk);
void queue_clear(struct queue *queue);
