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

void *grow_array(void *items, size_t count, size_t item_size)
{
    char *grown = must(realloc(items, (count + 1) * item_size));
    memset(grown + count * item_size, 0, item_size);
    return grown;
}

void copy_text(char *target, size_t size, const char *text)
{
    size_t length = strnlen(text, size - 1);
    memcpy(target, text, length);
    target[length] = '\0';
}
