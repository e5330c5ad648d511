#include "server/base/memory.h"

#include <stdlib.h>
#include <string.h>

#include "server/base/log.h"

void *must(void *allocated)
{
    if (!allocated) {
        log_error("out of memory");
        abort();
    }
    return allocated;
}

void *allocate(size_t size)
{
    return must(calloc(1, size));
}

void copy_text(char *target, size_t size, const char *text)
{
    size_t length = strnlen(text, size - 1);
    memcpy(target, text, length);
    target[length] = '\0';
}
