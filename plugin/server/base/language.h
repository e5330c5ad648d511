/* The languages: English, in which the source is written, and one for each catalogue in plugin/po/. */
#pragma once

#include <stddef.h>

/* Marks English for the catalogues, where it is not the format of a phrase. */
#define WORDS(english) english

/* Tells apart two uses of the same English. The context is a note to translators, and is never shown. */
#define IN_CONTEXT(context, english) context "\004" english

struct language {
    const char *code, *name; /* "ja", "日本語" */
    const char *catalogue;   /* as msgfmt compiles it; NULL for English */
    size_t catalogue_size;
    unsigned long (*plural_form)(unsigned long count);
};

/* Written by cmake/languages.cmake. English is first, and a NULL code ends it. */
extern const struct language languages[];

const struct language *language_find(const char *code); /* or NULL */

static inline const char *language_code(const struct language *language)
{
    return (language ?: languages)->code;
}

/* Without its context. */
const char *english_of(const char *words);

/* Both fall back on English, which a NULL language also means. */
const char *translate(const struct language *language, const char *words);
const char *translate_plural(const struct language *language, const char *one, const char *many,
                             unsigned long count);
