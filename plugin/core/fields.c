#include "core/fields.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void ta_pen_print(ta_pen *pen, const char *format, ...)
{
    bool has_room = pen->length < pen->size;
    va_list arguments;
    va_start(arguments, format);
    pen->length += (size_t)vsnprintf(has_room ? pen->text + pen->length : NULL,
                                     has_room ? pen->size - pen->length : 0, format, arguments);
    va_end(arguments);
}

void ta_pen_points(ta_pen *pen, double points)
{
    int halves = (int)(points * 2);
    ta_pen_print(pen, "%s%d%s", halves < 0 ? "-" : "", abs(halves) / 2, halves % 2 ? ".5" : "");
}

bool ta_field_next(const char **cursor, ta_field *field)
{
    const char *start = *cursor + strspn(*cursor, " ");
    size_t length = strcspn(start, " \n");
    size_t key_length = strcspn(start, "= \n");
    *cursor = start + length;
    *field = (ta_field){0};
    if (key_length < sizeof field->key && length - key_length < sizeof field->value) {
        memcpy(field->key, start, key_length);
        if (length > key_length)
            memcpy(field->value, start + key_length + 1, length - key_length - 1);
    }
    return length > 0;
}

/* Returns what follows the digits, or NULL. */
static const char *read_number(const char *text, int64_t *number, int64_t limit)
{
    const char *digit = text;
    for (*number = 0; *digit >= '0' && *digit <= '9'; digit++) {
        *number = *number * 10 + (*digit - '0');
        if (*number > limit)
            return NULL;
    }
    return digit > text ? digit : NULL;
}

int ta_field_numbers(const char *text, int64_t *numbers, int capacity, int64_t limit)
{
    for (int count = 0; count < capacity; text++) {
        text = read_number(text, &numbers[count++], limit);
        if (text && *text == '\0')
            return count;
        if (!text || *text != '/')
            break;
    }
    return -1;
}

bool ta_field_points(const char *text, double *points)
{
    bool negative = *text == '-';
    int64_t whole;
    const char *rest = read_number(text + negative, &whole, INT16_MAX);
    if (!rest || (*rest && strcmp(rest, ".5") != 0))
        return false;
    *points = ((double)whole + (*rest ? 0.5 : 0)) * (negative ? -1 : 1);
    return true;
}

int ta_field_choice(const char *word, const char *const *words, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (strcmp(word, words[i]) == 0)
            return (int)i;
    return -1;
}
