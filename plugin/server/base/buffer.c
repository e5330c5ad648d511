#include "server/base/buffer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "server/base/memory.h"

static void reserve(struct buffer *buffer, size_t more)
{
    if (buffer->length + more < buffer->capacity)
        return;
    buffer->capacity = buffer->length * 2 + more + 1;
    buffer->bytes = must(realloc(buffer->bytes, buffer->capacity));
}

void buffer_add(struct buffer *buffer, const void *bytes, size_t length)
{
    reserve(buffer, length);
    if (length) /* `bytes` may be those of an empty buffer, which are NULL */
        memcpy(buffer->bytes + buffer->length, bytes, length);
    buffer->length += length;
    buffer->bytes[buffer->length] = '\0';
}

void buffer_vprint(struct buffer *buffer, const char *format, va_list arguments)
{
    enum { USUAL_LENGTH = 120 };
    va_list again;
    va_copy(again, arguments);
    reserve(buffer, USUAL_LENGTH);
    size_t room = buffer->capacity - buffer->length;
    size_t length = (size_t)vsnprintf(buffer->bytes + buffer->length, room, format, arguments);
    if (length >= room) {
        reserve(buffer, length);
        vsnprintf(buffer->bytes + buffer->length, length + 1, format, again);
    }
    va_end(again);
    buffer->length += length;
}

void buffer_print(struct buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_vprint(buffer, format, arguments);
    va_end(arguments);
}

void buffer_free(struct buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (struct buffer){0};
}
