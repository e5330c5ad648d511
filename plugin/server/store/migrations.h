/* The tables, as the steps that have made them. */
#pragma once

#include <stddef.h>

/* Step n is the SQL that takes a file from format n to format n + 1. Released steps never change; add one
 * instead. */
extern const char *const migrations[];
extern const size_t newest_format;
