/* Assertions, which stay on in every build. They find our own bugs; bad input gets a status instead.
 *
 * The library may not end its host. So each game, queue and tournament has a `fault`, which keeps the first
 * assertion that failed in it. From then on it is broken, and refuses to change. */
#pragma once

#include <stdbool.h>

/* Returns `holds`. `otherwise` is constant text. */
static inline bool ta_assert(const char **fault, bool holds, const char *otherwise)
{
    if (__builtin_expect(!holds, false) && !*fault)
        *fault = otherwise;
    return holds;
}
