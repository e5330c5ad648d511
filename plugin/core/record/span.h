/* Stretches of a text that need not end in a NUL, and the numbers in them. */
#pragma once

#include <string.h>

#include <tachiai/base.h>

typedef struct {
    const char *at; /* NULL in the answer of a search that found nothing */
    size_t length;
} ta_span;

static inline ta_span span_of(const char *text)
{
    return (ta_span){text, text ? strlen(text) : 0};
}

/* From byte `count` on, which must be there. */
static inline ta_span span_from(ta_span span, size_t count)
{
    return count ? (ta_span){span.at + count, span.length - count} : span;
}

static inline bool is_blank(char byte)
{
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

static inline bool is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

static inline bool is_capital(char byte)
{
    return byte >= 'A' && byte <= 'Z';
}

static inline bool is_letter(char byte)
{
    return is_capital(byte) || (byte >= 'a' && byte <= 'z');
}

/* Without blanks and NULs at either end. */
ta_span ta_span_trim(ta_span span);

/* Each takes its piece off the front of `rest`, and trims it. Lines end in LF, CR or both. */
ta_span ta_span_line(ta_span *rest);
ta_span ta_span_field(ta_span *rest, char separator);

/* These three ignore the case of ASCII letters. */
bool ta_span_is(ta_span span, const char *word);
bool ta_span_skip(ta_span *span, const char *start);
size_t ta_span_find(ta_span span, const char *word); /* the span's length if it is not there */

static inline bool span_has(ta_span span, const char *word)
{
    return ta_span_find(span, word) < span.length;
}

/* Takes the digits off the front, after any blanks. -1 if there are none. A long number stops growing, at a
 * value of eight digits. */
int ta_span_digits(ta_span *span);

/* -1 unless the span is only digits. */
int ta_span_number(ta_span span);

enum { NO_HUNDREDTHS = INT32_MIN };

/* Takes "6.5", "6,50", "-3" or ".5" off the front. NO_HUNDREDTHS if there is no number. */
int ta_span_hundredths(ta_span *span);
