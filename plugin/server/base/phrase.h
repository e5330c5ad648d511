/* What the server says to people. A phrase keeps its format apart from its arguments, so that each reader can
 * have it in their own language. The English format is its key in the catalogues.
 *
 * A format is a literal, with whole sentences. It knows %s, %d, %g, %jd and %ju, and %p for another phrase. A
 * tab comes before advice that only helps somebody who types commands: it prints as a blank, and the page
 * leaves the advice out. */
#pragma once

#include "server/base/buffer.h"
#include "server/base/language.h"

enum {
    PHRASE_TEXT_SIZE = 2048, /* a longer text is cut between characters */
    MAX_PHRASE_ARGUMENTS = 8,
    MAX_PHRASE_PARTS = 32, /* an inner phrase that would not fit is kept as English text */
};

enum phrase_part_kind { PART_FORMAT, PART_TEXT, PART_INTEGER, PART_MOMENT };

/* A format is followed by the parts of its arguments. */
struct phrase_part {
    enum phrase_part_kind kind;
    int size;                  /* in parts, with those of its arguments */
    const char *format, *many; /* `many` is the plural, or NULL */
    int64_t number;            /* the count that picks a plural, an integer, or a moment in Unix seconds */
    size_t text_at;            /* in `texts`, for all but a format */
};

/* A plain value, which points only to literals. */
struct phrase {
    char text[PHRASE_TEXT_SIZE]; /* in English */
    struct phrase_part parts[MAX_PHRASE_PARTS];
    char texts[PHRASE_TEXT_SIZE];
    size_t texts_length;
};

PRINTF_LIKE(1) struct phrase phrase_print(const char *format, ...);
__attribute__((format(printf, 1, 0))) struct phrase phrase_vprint(const char *format, va_list arguments);
PRINTF_LIKE(3) struct phrase phrase_plural(unsigned long count, const char *one, const char *many, ...);
struct phrase phrase_of(const char *words);  /* marked by WORDS, and without arguments */
struct phrase phrase_moment(int64_t unix_s); /* in UTC, but the page shows local time */

/* Ends a sentence with a full stop, or with somebody's reason if there is one. */
struct phrase phrase_with_reason(const struct phrase *sentence, const char *reason);

/* Pointers that last until the end of the block, for %p and for messages. */
#define KEPT(phrase_value) ((const struct phrase[]){phrase_value})
#define PHRASE(...) KEPT(phrase_print(__VA_ARGS__))
#define PLURAL(...) KEPT(phrase_plural(__VA_ARGS__))
#define PHRASE_OF(words) KEPT(phrase_of(words))
#define WITH_REASON(sentence, reason) KEPT(phrase_with_reason(sentence, reason))

/* The phrase of a function that ends in `format, ...`. */
#define PHRASE_OF_ARGUMENTS(format)                                                                          \
    ({                                                                                                       \
        va_list arguments_;                                                                                  \
        va_start(arguments_, format);                                                                        \
        struct phrase phrase_ = phrase_vprint(format, arguments_);                                           \
        va_end(arguments_);                                                                                  \
        phrase_;                                                                                             \
    })

// NOLINTBEGIN(bugprone-macro-parentheses): a declaration cannot have them
#define EACH_PHRASE_ARGUMENT(argument, part)                                                                 \
    for (const struct phrase_part *argument = (part) + 1; (argument) < (part) + (part)->size;                \
         (argument) += (argument)->size)
// NOLINTEND(bugprone-macro-parentheses)

/* Appends the phrase. A NULL language is English. */
void phrase_say(struct buffer *out, const struct phrase *phrase, const struct language *language);
