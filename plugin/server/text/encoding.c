#include "server/text/encoding.h"

#include <errno.h>
#include <iconv.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "common/util.h"
#include "server/text/text.h"

static const char utf8_mark[] = "\xEF\xBB\xBF", replacement[] = "\xEF\xBF\xBD";

/* Files name the standard and hold Windows' larger set. iconv's own Shift_JIS would also turn the backslash
 * into a yen sign. */
static const struct {
    const char *named, *meant;
} supersets[] = {
    {"Shift_JIS", "CP932"}, {"Shift-JIS", "CP932"},      {"SJIS", "CP932"},        {"MS_KANJI", "CP932"},
    {"x-sjis", "CP932"},    {"GB2312", "GB18030"},       {"GBK", "GB18030"},       {"EUC-CN", "GB18030"},
    {"EUC-KR", "CP949"},    {"ks_c_5601-1987", "CP949"}, {"ISO-8859-1", "CP1252"},
};

/* Where each keeps its punctuation and everyday letters. Hangul lies within the range of the everyday
 * hanzi, so Korean must come first to win a tie. */
static const struct double_byte {
    const char *name;
    unsigned char first_lead, last_lead, first_trail;
} double_bytes[] = {
    {"CP932", 0x81, 0x98, 0x40},
    {"CP949", 0xA1, 0xC8, 0xA1},
    {"GB18030", 0xA1, 0xD7, 0xA1},
};

static const char *widened(const char *encoding)
{
    for (size_t i = 0; i < LENGTH(supersets); i++)
        if (strcasecmp(encoding, supersets[i].named) == 0)
            return supersets[i].meant;
    return encoding;
}

static bool open_converter(const char *encoding, iconv_t *converter)
{
    *converter = iconv_open("UTF-8", widened(encoding));
    return (intptr_t)*converter != -1;
}

static bool starts_with(const char *bytes, size_t length, const char *start)
{
    return length >= strlen(start) && memcmp(bytes, start, strlen(start)) == 0;
}

/* A claim that could be read as ASCII cannot be true of an encoding that writes ASCII otherwise. */
static bool keeps_ascii(const char *encoding)
{
    struct buffer decoded = {0};
    bool keeps = encoding_decode(encoding, "(A[]", 4, &decoded) && strcmp(decoded.bytes, "(A[]") == 0;
    buffer_free(&decoded);
    return keeps;
}

/* Of the pairs that begin outside ASCII. A lone pair counts for half: it is more often an accented letter
 * or a curly quote in Western text. */
static double everyday_share(const struct double_byte *encoding, const unsigned char *bytes, size_t length)
{
    size_t pairs = 0, everyday_halves = 0, after_pair = SIZE_MAX;
    for (size_t i = 0; i + 1 < length; i++) {
        if (bytes[i] < 0x80)
            continue;
        bool is_lone = after_pair != i && (i + 2 == length || bytes[i + 2] < 0x80);
        if (bytes[i] >= encoding->first_lead && bytes[i] <= encoding->last_lead &&
            bytes[i + 1] >= encoding->first_trail)
            everyday_halves += is_lone && bytes[i + 1] < 0x80 ? 1 : 2;
        pairs++;
        after_pair = ++i + 1;
    }
    return pairs ? (double)everyday_halves / 2 / (double)pairs : 0;
}

static const char *guess(const char *bytes, size_t length)
{
    const char *best = "CP1252";
    double best_share = 0.5;
    for (size_t i = 0; i < LENGTH(double_bytes); i++) {
        double share = everyday_share(&double_bytes[i], (const unsigned char *)bytes, length);
        if (share > best_share) {
            best = double_bytes[i].name;
            best_share = share;
        }
    }
    return best;
}

const char *encoding_choose(const char *bytes, size_t length, const char *declared, bool *is_guess)
{
    *is_guess = false;
    if (starts_with(bytes, length, "\xFF\xFE") || (length >= 2 && bytes[0] && !bytes[1]))
        return "UTF-16LE";
    if (starts_with(bytes, length, "\xFE\xFF") || (length >= 2 && !bytes[0] && bytes[1]))
        return "UTF-16BE";
    /* Editors save a file as UTF-8 and leave its claim as it was. ISO-2022 alone looks like UTF-8. */
    if (starts_with(bytes, length, utf8_mark) ||
        (text_is_utf8(bytes, length) && !memchr(bytes, '\033', length)))
        return "UTF-8";
    if (declared && *declared && keeps_ascii(declared))
        return declared;
    if (text_is_utf8(bytes, length))
        return "UTF-8";
    *is_guess = true;
    return guess(bytes, length);
}

bool encoding_decode(const char *encoding, const char *bytes, size_t length, struct buffer *utf8)
{
    iconv_t converter;
    if (!open_converter(encoding, &converter))
        return false;
    buffer_add(utf8, "", 0);
    char *unread = (char *)bytes;
    for (bool is_first = true; length > 0; is_first = false) {
        char chunk[4096], *end = chunk;
        size_t room = sizeof chunk;
        bool is_stuck = iconv(converter, &unread, &length, &end, &room) == (size_t)-1 && errno != E2BIG;
        size_t made = sizeof chunk - room;
        size_t mark = is_first && starts_with(chunk, made, utf8_mark) ? strlen(utf8_mark) : 0;
        buffer_add(utf8, chunk + mark, made - mark);
        if (is_stuck && length > 0) {
            size_t unit = strncasecmp(encoding, "UTF-16", 6) == 0 && length > 1 ? 2 : 1;
            buffer_add(utf8, replacement, strlen(replacement));
            unread += unit;
            length -= unit;
        }
    }
    iconv_close(converter);
    return true;
}

const char *encoding_declared_in_sgf(const struct buffer *bytes, char name[ENCODING_NAME_SIZE])
{
    const char *end = bytes->bytes + bytes->length;
    for (const char *at = bytes->bytes; (at = memmem(at, (size_t)(end - at), "CA[", 3)); at++) {
        bool ends_other_name = at > bytes->bytes && at[-1] >= 'A' && at[-1] <= 'Z';
        if (!ends_other_name && sscanf(at, "CA[ %39[-_A-Za-z0-9]", name) == 1)
            return name;
    }
    return NULL;
}
