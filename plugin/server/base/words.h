/* Reading what people type. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "server/base/buffer.h"

/* A whole decimal number and nothing else. */
bool read_integer(const char *word, int64_t *number);

/* These two take UTF-8. The second gives the length of its longest start that has whole characters, and at
 * most `most_bytes`. */
int count_characters(const char *text);
int fitting_length(const char *text, int most_bytes);

void cut_to_characters(char *text, int most);

/* Finds what a misspelt word was meant to be: set `typed`, consider each known word, and read `best`,
 * which stays NULL if none is close. */
struct guess {
    const char *typed, *best;
    int distance;
};

void guess_consider(struct guess *guess, const char *known);

/* Appends `text`, with `new` wherever `old` stands in it as a whole word, in any case of A to Z. */
void add_with_word_replaced(struct buffer *out, const char *text, const char *old, const char *new);
