/* Bytes that grow. All zeros is empty; once anything is added, a NUL follows the last byte. */
#pragma once

#include <stdarg.h>
#include <stddef.h>

#include "server/base/log.h"

struct buffer {
    char *bytes;
    size_t length, capacity;
};

void buffer_add(struct buffer *buffer, const void *bytes, size_t length);
PRINTF_LIKE(2) void buffer_print(struct buffer *buffer, const char *format, ...);
__attribute__((format(printf, 2, 0))) void buffer_vprint(struct buffer *buffer, const char *format,
                                                         va_list arguments);
void buffer_free(struct buffer *buffer);
