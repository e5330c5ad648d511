#include "server/base/phrase.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/param.h>
#include <time.h>

/* One %s or the like, in a format or in its translation. */
struct conversion {
    int position;   /* from 1, as in %2$s; 0 for the next argument */
    size_t longest; /* as in %.40s. A translation leaves an argument out with %.0s */
    bool is_wide;
    char letter;
};

/* Returns what follows it. */
static const char *read_conversion(const char *percent, struct conversion *conversion)
{
    char *next;
    *conversion = (struct conversion){(int)strtol(percent + 1, &next, 10), SIZE_MAX};
    next += *next == '$';
    if (*next == '.')
        conversion->longest = strtoul(next + 1, &next, 10);
    for (; *next == 'j' || *next == 'l'; next++)
        conversion->is_wide = true;
    conversion->letter = *next;
    return next + (*next != '\0');
}

/* The length of as many whole characters as fit. */
static size_t fitting_length(const char *text, size_t room)
{
    size_t length = strnlen(text, room);
    while (length && (text[length] & 0xC0) == 0x80)
        length--;
    return length;
}

/* ---- Saying ---- */

static const struct phrase_part *argument_at(const struct phrase_part *part, int position)
{
    EACH_PHRASE_ARGUMENT (argument, part)
        if (--position == 0)
            return argument;
    return NULL;
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than a phrase has parts
static void say_part(struct buffer *out, const struct phrase *phrase, const struct phrase_part *part,
                     const struct language *language)
{
    if (part->kind != PART_FORMAT) {
        buffer_add(out, phrase->texts + part->text_at, strlen(phrase->texts + part->text_at));
        return;
    }
    const char *next = part->many
                           ? translate_plural(language, part->format, part->many, (unsigned long)part->number)
                           : translate(language, part->format);
    for (int count = 0; *next;) {
        size_t length = strcspn(next, "%\t");
        buffer_add(out, next, length);
        next += length;
        if (*next == '\t' || strncmp(next, "%%", 2) == 0) {
            buffer_add(out, *next == '\t' ? " " : "%", 1);
            next += *next == '\t' ? 1 : 2;
        } else if (*next) {
            struct conversion conversion;
            next = read_conversion(next, &conversion);
            const struct phrase_part *argument = argument_at(part, conversion.position ?: ++count);
            if (argument && conversion.longest)
                say_part(out, phrase, argument, language);
        }
    }
}

void phrase_say(struct buffer *out, const struct phrase *phrase, const struct language *language)
{
    buffer_add(out, "", 0);
    say_part(out, phrase, phrase->parts, language);
}

static void set_english(struct phrase *phrase)
{
    struct buffer english = {0};
    phrase_say(&english, phrase, NULL);
    memcpy(phrase->text, english.bytes, fitting_length(english.bytes, sizeof phrase->text - 1));
    buffer_free(&english);
}

/* ---- Making ---- */

static void add_part(struct phrase *phrase, struct phrase_part part, const char *text, size_t longest)
{
    if (part.kind != PART_FORMAT) {
        part.text_at = MIN(phrase->texts_length, sizeof phrase->texts - 1);
        size_t length = fitting_length(text, MIN(longest, sizeof phrase->texts - 1 - part.text_at));
        memcpy(phrase->texts + part.text_at, text, length);
        phrase->texts_length = part.text_at + length + 1;
    }
    phrase->parts[phrase->parts->size++] = part;
}

static void add_text(struct phrase *phrase, const char *text, size_t longest)
{
    add_part(phrase, (struct phrase_part){PART_TEXT, 1}, text, longest);
}

static void add_phrase(struct phrase *phrase, const struct phrase *inner)
{
    if (phrase->parts->size + inner->parts->size > MAX_PHRASE_PARTS - MAX_PHRASE_ARGUMENTS) {
        add_text(phrase, inner->text, SIZE_MAX);
        return;
    }
    for (int i = 0; i < inner->parts->size; i++)
        add_part(phrase, inner->parts[i], inner->texts + inner->parts[i].text_at, SIZE_MAX);
}

static void add_argument(struct phrase *phrase, const struct conversion *conversion, va_list *arguments)
{
    char digits[32];
    if (conversion->letter == 's') {
        add_text(phrase, va_arg(*arguments, const char *), conversion->longest);
    } else if (conversion->letter == 'p') {
        add_phrase(phrase, va_arg(*arguments, const struct phrase *));
    } else if (conversion->letter == 'g') {
        snprintf(digits, sizeof digits, "%g", va_arg(*arguments, double));
        add_text(phrase, digits, SIZE_MAX);
    } else {
        intmax_t number = conversion->is_wide ? va_arg(*arguments, intmax_t) : va_arg(*arguments, int);
        snprintf(digits, sizeof digits, "%jd", number);
        add_part(phrase, (struct phrase_part){PART_INTEGER, 1, .number = number}, digits, SIZE_MAX);
    }
}

static struct phrase make(struct phrase_part head, va_list given)
{
    struct phrase phrase = {.parts = {head}};
    va_list arguments;
    va_copy(arguments, given);
    const char *next = head.many ?: english_of(head.format);
    for (int count = 0; count < MAX_PHRASE_ARGUMENTS && (next = strchr(next, '%'));) {
        struct conversion conversion;
        next = read_conversion(next, &conversion);
        if (conversion.letter != '%') {
            add_argument(&phrase, &conversion, &arguments);
            count++;
        }
    }
    va_end(arguments);
    set_english(&phrase);
    return phrase;
}

struct phrase phrase_vprint(const char *format, va_list arguments)
{
    return make((struct phrase_part){PART_FORMAT, 1, format}, arguments);
}

struct phrase phrase_print(const char *format, ...)
{
    return PHRASE_OF_ARGUMENTS(format);
}

struct phrase phrase_plural(unsigned long count, const char *one, const char *many, ...)
{
    va_list arguments;
    va_start(arguments, many);
    struct phrase phrase = make((struct phrase_part){PART_FORMAT, 1, one, many, (int64_t)count}, arguments);
    va_end(arguments);
    return phrase;
}

struct phrase phrase_of(const char *words)
{
    struct phrase phrase = {.parts = {{PART_FORMAT, 1, words}}};
    set_english(&phrase);
    return phrase;
}

struct phrase phrase_moment(int64_t unix_s)
{
    struct phrase phrase = {.parts = {{PART_MOMENT, 1, .number = unix_s}}};
    time_t moment = unix_s;
    phrase.texts_length =
        strftime(phrase.texts, sizeof phrase.texts, "%F %R UTC", gmtime_r(&moment, &(struct tm){0}));
    set_english(&phrase);
    return phrase;
}

struct phrase phrase_with_reason(const struct phrase *sentence, const char *reason)
{
    return *reason ? phrase_print(IN_CONTEXT("a sentence and a reason", "%p: %s"), sentence, reason)
                   : phrase_print(IN_CONTEXT("the end of a sentence", "%p."), sentence);
}
