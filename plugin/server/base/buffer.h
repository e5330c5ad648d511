/* Bytes that grow. All zeros is empty; once anything is added, a NUL follows the last byte. */
#pragma once

#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#include "server/base/log.h"

struct buffer {
    char *bytes;
    size_t length, capacity;
};

void buffer_reserve(struct buffer *buffer, size_t more);

/* Inline, since JSON is made a few bytes at a time. */
static inline void buffer_add(struct buffer *buffer, const void *bytes, size_t length)
{
    if (buffer->length + length >= buffer->capacity)
        buffer_reserve(buffer, length);
    if (length) /* `bytes` may be those of an empty buffer, which are NULL */
        memcpy(buffer->bytes + buffer->length, bytes, length);
    buffer->length += length;
    buffer->bytes[buffer->length] = '\0';
}

void buffer_add_integer(struct buffer *buffer, int64_t number); /* several times as fast as printing it */
PRINTF_LIKE(2) void buffer_print(struct buffer *buffer, const char *format, ...);
__attribute__((format(printf, 2, 0))) void buffer_vprint(struct buffer *buffer, const char *format,
                                                         va_list arguments);
void buffer_free(struct buffer *buffer);
