#include "server/base/words.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

enum { LONGEST_WORD = 32 };

bool read_integer(const char *word, int64_t *number)
{
    char *end;
    errno = 0;
    *number = strtoll(word, &end, 10);
    return isdigit((unsigned char)word[*word == '-']) && *end == '\0' && errno == 0;
}

/* Insertions, deletions, replacements and swaps of neighbours each count as one. */
static int edit_distance(const char *a, int a_length, const char *b, int b_length)
{
    int cost[LONGEST_WORD + 1][LONGEST_WORD + 1] = {0};
    for (int i = 0; i <= a_length; i++) {
        for (int j = 0; j <= b_length; j++) {
            int best = MAX(i, j);
            if (i > 0 && j > 0)
                best =
                    MIN(cost[i - 1][j - 1] + (a[i - 1] != b[j - 1]), MIN(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = MIN(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    }
    return cost[a_length][b_length];
}

void guess_consider(struct guess *guess, const char *known)
{
    size_t typed_length = strlen(guess->typed), known_length = strlen(known);
    if (typed_length > LONGEST_WORD || known_length > LONGEST_WORD)
        return;
    int distance = edit_distance(guess->typed, (int)typed_length, known, (int)known_length);
    if (distance <= (known_length > 5 ? 2 : 1) && (!guess->best || distance < guess->distance)) {
        guess->best = known;
        guess->distance = distance;
    }
}

static bool joins(char before, char after)
{
    return isalnum((unsigned char)before) && isalnum((unsigned char)after);
}

void add_with_word_replaced(struct buffer *out, const char *text, const char *old, const char *new)
{
    size_t length = strlen(old);
    const char *copied = text;
    for (const char *found = text; length && (found = strcasestr(found, old)); found++) {
        if (found < copied || (found > text && joins(found[-1], *found)) ||
            joins(found[length - 1], found[length]))
            continue;
        buffer_print(out, "%.*s%s", (int)(found - copied), copied, new);
        copied = found + length;
    }
    buffer_print(out, "%s", copied);
}

static bool continues_character(char byte)
{
    return (byte & 0xC0) == 0x80;
}

int count_characters(const char *text)
{
    int count = 0;
    for (; *text; text++)
        count += !continues_character(*text);
    return count;
}

int fitting_length(const char *text, int most_bytes)
{
    int length = (int)strnlen(text, (size_t)most_bytes);
    while (length > 1 && continues_character(text[length]))
        length--;
    return length;
}

void cut_to_characters(char *text, int most)
{
    while (*text && (continues_character(*text) || most-- > 0))
        text++;
    *text = '\0';
}
