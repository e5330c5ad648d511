/* The server does not outlive its memory: everything shown is journalled, so a restart loses nothing. */
#pragma once

#include <stddef.h>

#define CONTAINER_OF(pointer, type, member) ((type *)(void *)((char *)(pointer)-offsetof(type, member)))

#define NEW(type) ((type *)allocate(sizeof(type)))

/* Aborts if an allocation failed. For any other NULL there is ASSERT. */
__attribute__((returns_nonnull)) void *must(void *allocated);

/* Zeroed. */
__attribute__((returns_nonnull)) void *allocate(size_t size);

/* Adds a zeroed item to an array that was allocated, or is NULL, and gives its address. */
#define APPEND(items, count)                                                                                 \
    ((items) = grow_array(items, (size_t)(count), sizeof *(items)), &(items)[(count)++])
__attribute__((returns_nonnull)) void *grow_array(void *items, size_t count, size_t item_size);

/* Copies as much of `text` as fits into an array. */
#define COPY_TEXT(array, text) copy_text(array, sizeof(array), text)
void copy_text(char *target, size_t size, const char *text);
