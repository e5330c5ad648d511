#include "server/base/buffer.h"

#include <stdio.h>
#include <stdlib.h>

#include "server/base/memory.h"

void buffer_reserve(struct buffer *buffer, size_t more)
{
    if (buffer->length + more < buffer->capacity)
        return;
    buffer->capacity = buffer->length * 2 + more + 1;
    buffer->bytes = must(realloc(buffer->bytes, buffer->capacity));
}

void buffer_add_integer(struct buffer *buffer, int64_t number)
{
    char digits[20], *end = digits + sizeof digits, *first = end;
    for (uint64_t rest = number < 0 ? -(uint64_t)number : (uint64_t)number; rest || first == end; rest /= 10)
        *--first = (char)('0' + rest % 10);
    if (number < 0)
        *--first = '-';
    buffer_add(buffer, first, (size_t)(end - first));
}

void buffer_vprint(struct buffer *buffer, const char *format, va_list arguments)
{
    enum { USUAL_LENGTH = 120 };
    va_list again;
    va_copy(again, arguments);
    buffer_reserve(buffer, USUAL_LENGTH);
    size_t room = buffer->capacity - buffer->length;
    size_t length = (size_t)vsnprintf(buffer->bytes + buffer->length, room, format, arguments);
    if (length >= room) {
        buffer_reserve(buffer, length);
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
