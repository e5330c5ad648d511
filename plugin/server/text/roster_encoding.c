/* Unicode shows itself. Otherwise a header that only one encoding makes sense of settles it, and failing that
 * the names must read plainly better in one than in the other. */
#include "server/text/roster_encoding.h"

#include <ctype.h>
#include <string.h>
#include <utf8proc.h>

#include "common/util.h"
#include "server/text/encoding.h"
#include "server/text/roster_header.h"
#include "server/text/text.h"

enum { NO_SENSE = 0xFFFD, CLEAR_MARGIN = 4, QUOTED_BYTES = 80 };

/* What Excel saves in the West and in Japan comes first. The rest are known only by their headers. */
enum { WESTERN, JAPANESE };
static const char *const candidates[] = {"CP1252", "CP932", "UTF-8", "MACINTOSH", "CP850", "EUC-JP"};

static bool is_ascii_letter(int32_t code)
{
    return code < 0x80 && isalpha(code);
}

/* Latin-1's letters, and the few signs that names hold. */
static bool is_odd_in_the_west(int32_t two_back, int32_t before, int32_t code)
{
    if (code < 0x80)
        return false;
    utf8proc_category_t category = utf8proc_category(code);
    if (category == UTF8PROC_CATEGORY_LU && utf8proc_category(before) == UTF8PROC_CATEGORY_LL)
        return true;
    if (category == UTF8PROC_CATEGORY_LU || category == UTF8PROC_CATEGORY_LL)
        return code == U'ƒ' || (before >= 0x80 && two_back >= 0x80);
    bool is_usual_sign =
        code == 0xA0 || code == U'’' || code == U'´' || code == U'–' || code == U'“' || code == U'”';
    return !is_usual_sign || before >= 0x80;
}

static bool is_odd_in_japan(int32_t two_back, int32_t before, int32_t code)
{
    (void)two_back;
    return code == NO_SENSE || utf8proc_category(code) == UTF8PROC_CATEGORY_CO ||
           (code >= 0x80 && is_ascii_letter(before)) || (before >= 0x80 && is_ascii_letter(code));
}

static int count_oddities(const struct buffer *utf8, bool (*is_odd)(int32_t, int32_t, int32_t))
{
    int count = 0;
    int32_t two_back = 0, before = 0;
    for (const char *next = utf8->bytes; next < utf8->bytes + utf8->length;) {
        int32_t code = *next ? text_next(&next) : *next++;
        count += is_odd(two_back, before, code);
        two_back = before;
        before = code;
    }
    return count;
}

static bool has_nonsense(const char *line, size_t length)
{
    return memmem(line, length, "\uFFFD", 3);
}

static bool is_beyond_ascii(const char *line, size_t length)
{
    while (length > 0 && (unsigned char)line[length - 1] < 0x80)
        length--;
    return length > 0;
}

/* The number of the first line that passes, or 0, and its beginning fit to be shown. */
static int find_line(const struct buffer *utf8, bool (*passes)(const char *, size_t),
                     char quoted[QUOTED_BYTES + 1])
{
    size_t at = 0;
    for (int line = 1; at < utf8->length; line++) {
        size_t length = line_length(utf8->bytes + at, utf8->length - at);
        if (passes(utf8->bytes + at, length)) {
            text_copy_mended(quoted, QUOTED_BYTES + 1, utf8->bytes + at, length);
            text_squeeze(quoted);
            return line;
        }
        at += length;
    }
    return 0;
}

/* An index of `candidates`, or -1. */
static int likeliest(const struct buffer *readings)
{
    int known[LENGTH(candidates)], best = 0;
    for (int i = 0; i < (int)LENGTH(candidates); i++) {
        known[i] = roster_header_find(&readings[i]).known;
        best = known[i] > known[best] ? i : best;
    }
    if (best > JAPANESE || known[WESTERN] != known[JAPANESE])
        return best;
    int western = count_oddities(&readings[WESTERN], is_odd_in_the_west);
    int japanese = count_oddities(&readings[JAPANESE], is_odd_in_japan);
    if (CLEAR_MARGIN * western < japanese)
        return WESTERN;
    return CLEAR_MARGIN * japanese < western ? JAPANESE : -1;
}

static const char *settle(const char *bytes, size_t length, struct failure *failure)
{
    struct buffer readings[LENGTH(candidates)] = {0};
    for (size_t i = 0; i < LENGTH(candidates); i++) {
        buffer_add(&readings[i], "", 0); /* in case this system's iconv lacks it */
        encoding_decode(candidates[i], bytes, length, &readings[i]);
    }
    int best = likeliest(readings);
    if (best < 0) {
        char western[QUOTED_BYTES + 1] = "", japanese[QUOTED_BYTES + 1] = "";
        int line = find_line(&readings[WESTERN], is_beyond_ascii, western);
        find_line(&readings[JAPANESE], is_beyond_ascii, japanese);
        fail(failure,
             "line %d: the encoding is in doubt. In Windows-1252 it reads \"%s\", and in Shift_JIS \"%s\". "
             "Save the file as \"CSV UTF-8\", or name its encoding.",
             line, western, japanese);
    }
    for (size_t i = 0; i < LENGTH(candidates); i++)
        buffer_free(&readings[i]);
    return best < 0 ? NULL : candidates[best];
}

bool roster_decode(const char *bytes, size_t length, const char *encoding, struct buffer *utf8,
                   struct failure *failure)
{
    if (!encoding || !*encoding) {
        bool is_guess;
        encoding = encoding_choose(bytes, length, NULL, &is_guess);
        if (is_guess && !(encoding = settle(bytes, length, failure)))
            return false;
    }
    if (!encoding_decode(encoding, bytes, length, utf8))
        return fail(failure,
                    "\"%.40s\" is not a known encoding. Try UTF-8, UTF-16, Windows-1252 or Shift_JIS.",
                    encoding);
    char quoted[QUOTED_BYTES + 1];
    int line = find_line(utf8, has_nonsense, quoted);
    return !line || fail(failure,
                         "line %d: \"%s\" has a letter that is lost or is not %s. Type it again and save the "
                         "file as \"CSV UTF-8\", or name its encoding.",
                         line, quoted, encoding);
}
