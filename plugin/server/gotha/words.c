/* How OpenGotha spells names, ranks and results. */
#include <ctype.h>
#include <sodium.h>
#include <stdlib.h>
#include <strings.h>
#include <utf8proc.h>

#include "server/gotha/inside.h"
#include "server/text/text.h"

static void add_capitals(struct buffer *key, const char *text)
{
    while (*text) {
        int32_t code = text_next(&text);
        utf8proc_uint8_t bytes[4];
        if (code == 0xDF) /* ß, as Java has it */
            buffer_add(key, "SS", 2);
        else if (code != ' ')
            buffer_add(key, bytes, (size_t)utf8proc_encode_char(utf8proc_toupper(code), bytes));
    }
}

char *gotha_key(const char *surname, const char *given)
{
    struct buffer key = {0};
    buffer_add(&key, "", 0);
    add_capitals(&key, surname);
    add_capitals(&key, given);
    return key.bytes;
}

uint64_t gotha_hash(const char *key)
{
    uint64_t hash;
    crypto_shorthash((unsigned char *)&hash, (const unsigned char *)key, strlen(key),
                     (const unsigned char[crypto_shorthash_KEYBYTES]){0});
    return hash | 1;
}

char *gotha_rank(int grade, char text[TA_RANK_TEXT_SIZE])
{
    for (char *letter = ta_grade_format(grade, text); *letter; letter++)
        *letter = (char)toupper(*letter);
    return text;
}

/* The first row that fits is taken, in either direction. */
static const struct {
    const char *result;
    ta_outcome outcome;
} results[] = {
    {"RESULT_UNKNOWN", TA_OUTCOME_PENDING},
    {"RESULT_WHITEWINS", TA_OUTCOME_WHITE},
    {"RESULT_BLACKWINS", TA_OUTCOME_BLACK},
    {"RESULT_EQUAL", TA_OUTCOME_DRAW},
    {"RESULT_BOTHLOSE", TA_OUTCOME_BOTH_LOSE},
    {"RESULT_BOTHWIN", TA_OUTCOME_BOTH_WIN},
    {"RESULT_WHITEWINS_BYDEF", TA_OUTCOME_WHITE_BY_FORFEIT},
    {"RESULT_BLACKWINS_BYDEF", TA_OUTCOME_BLACK_BY_FORFEIT},
    {"RESULT_BOTHLOSE_BYDEF", TA_OUTCOME_BOTH_FORFEIT},
    {"RESULT_EQUAL_BYDEF", TA_OUTCOME_NONE},
    {"RESULT_EQUAL_BYDEF", TA_OUTCOME_HELD},
    {"RESULT_BOTHWIN_BYDEF", TA_OUTCOME_BOTH_WIN},
    {"", TA_OUTCOME_PENDING},
};

const char *gotha_result(ta_outcome outcome)
{
    size_t i = 0;
    while (i + 1 < LENGTH(results) && results[i].outcome != outcome)
        i++;
    return results[i].result;
}

ta_outcome gotha_outcome(const char *result)
{
    for (size_t i = 0; i < LENGTH(results); i++)
        if (strcasecmp(results[i].result, result) == 0)
            return results[i].outcome;
    return TA_OUTCOME_COUNT;
}

bool gotha_number(const char *text, int least, int most, int *number)
{
    char *end;
    long value = strtol(text, &end, 10);
    if (end == text || *end || value < least || value > most)
        return false;
    *number = (int)value;
    return true;
}
