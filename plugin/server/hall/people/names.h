/* The names under which people log in. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

bool name_is_valid(const char *name);
bool name_is_reserved(const char *name);
uint64_t name_key(const char *name); /* of a valid one, in any case */
