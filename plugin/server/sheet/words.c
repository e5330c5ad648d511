#include "server/sheet/words.h"

#include <string.h>

#define WORD_ROW(name, ...) {__VA_ARGS__},
static const char *const words[][SHEET_LANGUAGES] = {SHEET_WORDS(WORD_ROW)};

_Static_assert(WORD_PROTESTS - WORD_PLAYERS == SHEET_KINDS - 1, "a word for each kind");
_Static_assert(WORD_LOT_IS - WORD_LOT == TA_TIEBREAK_COUNT, "a word for each tie-break");
_Static_assert(WORD_LIFTED - WORD_WARNING == TA_PENALTY_COUNT, "a word for each penalty");

const char *word_in(enum sheet_language language, enum word word)
{
    return words[word][language];
}

void word_print(struct buffer *out, enum sheet_language language, enum word word, const int *numbers)
{
    const char *text = word_in(language, word);
    for (const char *mark; (mark = strchr(text, '#')); text = mark + 1)
        buffer_print(out, "%.*s%d", (int)(mark - text), text, *numbers++);
    buffer_print(out, "%s", text);
}
