#include "server/base/language.h"

#include <endian.h>
#include <stdint.h>
#include <string.h>
#include <strings.h>

/* A compiled catalogue has two tables, of the English in sorted order and of the translations. Each row is
 * the length and the offset of a string, in which NULs part the plural forms. */
enum { ROW_COUNT_AT = 8, ENGLISH_TABLE_AT = 12, TRANSLATION_TABLE_AT = 16, ROW_SIZE = 8, OFFSET_IN_ROW = 4 };

static uint32_t number_at(const char *catalogue, size_t offset)
{
    uint32_t number;
    memcpy(&number, catalogue + offset, sizeof number);
    return le32toh(number);
}

static const char *string_in(const char *catalogue, size_t table_at, size_t row)
{
    return catalogue + number_at(catalogue, number_at(catalogue, table_at) + row * ROW_SIZE + OFFSET_IN_ROW);
}

static const char *look_up(const struct language *language, const char *words)
{
    if (!language || !language->catalogue || !*words) /* the empty string names the header */
        return NULL;
    for (size_t low = 0, high = number_at(language->catalogue, ROW_COUNT_AT); low < high;) {
        size_t row = (low + high) / 2;
        int order = strcmp(words, string_in(language->catalogue, ENGLISH_TABLE_AT, row));
        if (order == 0)
            return string_in(language->catalogue, TRANSLATION_TABLE_AT, row);
        if (order < 0)
            high = row;
        else
            low = row + 1;
    }
    return NULL;
}

const struct language *language_find(const char *code)
{
    for (const struct language *language = languages; language->code; language++)
        if (strcasecmp(language->code, code) == 0)
            return language;
    return NULL;
}

const char *english_of(const char *words)
{
    const char *end_of_context = strchr(words, '\004');
    return end_of_context ? end_of_context + 1 : words;
}

const char *translate(const struct language *language, const char *words)
{
    return look_up(language, words) ?: english_of(words);
}

const char *translate_plural(const struct language *language, const char *one, const char *many,
                             unsigned long count)
{
    const char *form = look_up(language, one);
    if (!form)
        return count == 1 ? english_of(one) : many;
    for (unsigned long skipped = language->plural_form(count); skipped; skipped--)
        form += strlen(form) + 1;
    return form;
}
