#include "server/text/roster_encoding.h"

#include <string.h>

#include "common/util.h"
#include "server/base/memory.h"
#include "server/text/roster_header.h"
#include "server/text/text.h"

enum { QUOTED_BYTES = 80 };

/* A header such as "födelseår" or "氏名" is as good as a declaration. NULL if it is alike in them all. */
static const char *declared_by_header(const char *bytes, size_t length)
{
    static const char *const encodings[] = {"CP1252", "CP932", "UTF-8", "MACINTOSH", "CP850", "EUC-JP"};
    const char *best = NULL;
    int most = -1, least = COLUMN_KINDS;
    for (size_t i = 0; i < LENGTH(encodings); i++) {
        struct buffer utf8 = {0};
        if (encoding_decode(encodings[i], bytes, length, &utf8)) {
            int known = roster_header_find(&utf8, COLUMN_KINDS).known;
            best = known > most ? encodings[i] : best;
            most = max_int(most, known);
            least = min_int(least, known);
        }
        buffer_free(&utf8);
    }
    return most > least ? best : NULL;
}

static bool check_letters(const struct buffer *utf8, const char *encoding, struct failure *failure)
{
    size_t at = 0;
    for (int line = 1; at < utf8->length; line++) {
        size_t length = line_length(utf8->bytes + at, utf8->length - at);
        if (memmem(utf8->bytes + at, length, "\uFFFD", 3)) {
            char quoted[QUOTED_BYTES + 1];
            text_copy_sanitized(quoted, sizeof quoted, utf8->bytes + at, length);
            text_squeeze(quoted);
            return fail(failure,
                        "line %d: \"%s\" has a letter that is lost or is not %s. Type it again and save the "
                        "file as \"CSV UTF-8\", or name its encoding.",
                        line, quoted, encoding);
        }
        at += length;
    }
    return true;
}

bool roster_decode(const char *bytes, size_t length, struct encoding *encoding, struct buffer *utf8,
                   struct failure *failure)
{
    if (!*encoding->name) {
        *encoding = encoding_choose(bytes, length, NULL);
        const char *declared = encoding->is_guess ? declared_by_header(bytes, length) : NULL;
        if (declared) {
            COPY_TEXT(encoding->name, declared);
            encoding->is_guess = false;
        }
    }
    if (!encoding_decode(encoding->name, bytes, length, utf8))
        return fail(failure, "\"%s\" is not a known encoding. Try UTF-8, UTF-16, Windows-1252 or Shift_JIS.",
                    encoding->name);
    return check_letters(utf8, encoding->name, failure);
}
