/* Writing text into a fixed buffer, and reading the "key=value" lines of a game's record. Numbers never
 * pass through the locale, which belongs to the host. */
#pragma once

#include <tachiai/base.h>

typedef struct {
    char *text;
    size_t size;
    size_t length; /* keeps counting past `size`, as snprintf does */
} ta_pen;

__attribute__((format(printf, 2, 3))) void ta_pen_print(ta_pen *pen, const char *format, ...);

/* Whole or half points: "6.5", "-3". */
void ta_pen_points(ta_pen *pen, double points);

typedef struct {
    char key[24];
    char value[64]; /* empty for a bare word */
} ta_field;

/* Reads the field at `*cursor` and moves past it. False at the end of the line. A field that is too
 * long comes back with an empty key. */
bool ta_field_next(const char **cursor, ta_field *field);

/* Reads whole numbers from 0 to `limit`, separated by "/". Returns how many, or -1 for anything else. */
int ta_field_numbers(const char *text, int64_t *numbers, int capacity, int64_t limit);

bool ta_field_points(const char *text, double *points);

/* The index of `word` in `words`, or -1. */
int ta_field_choice(const char *word, const char *const *words, size_t count);
