/* Reading what people type. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* A whole decimal number and nothing else. */
bool read_integer(const char *word, int64_t *number);

/* Finds what a misspelt word was meant to be: set `typed`, consider each known word, and read `best`,
 * which stays NULL if none is close. */
struct guess {
    const char *typed, *best;
    int distance;
};

void guess_consider(struct guess *guess, const char *known);
