/* The server does not outlive its memory: everything shown is journalled, so a restart loses nothing. */
#pragma once

#include <stddef.h>

#define CONTAINER_OF(pointer, type, member) ((type *)(void *)((char *)(pointer)-offsetof(type, member)))

#define NEW(type) ((type *)allocate(sizeof(type)))

/* Aborts if an allocation failed. */
__attribute__((returns_nonnull)) void *must(void *allocated);

/* Zeroed. */
__attribute__((returns_nonnull)) void *allocate(size_t size);

/* Copies as much of `text` as fits into an array. */
#define COPY_TEXT(array, text) copy_text(array, sizeof(array), text)
void copy_text(char *target, size_t size, const char *text);
