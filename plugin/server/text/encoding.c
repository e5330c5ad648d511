#include "server/text/encoding.h"

#include <errno.h>
#include <iconv.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <uchardet.h>
#include <utf8proc.h>

#include <tachiai/tree.h>

#include "common/util.h"
#include "server/base/memory.h"
#include "server/text/text.h"

enum { SAMPLE_BYTES = 65536 };

static const char utf8_mark[] = "\xEF\xBB\xBF", replacement[] = "\xEF\xBF\xBD";

/* Files name the standard and hold Windows' larger set. iconv's own Shift_JIS would also turn the backslash
 * into a yen sign. */
static const struct {
    const char *named, *meant;
} supersets[] = {
    {"Shift_JIS", "CP932"}, {"Shift-JIS", "CP932"}, {"SJIS", "CP932"},           {"MS_KANJI", "CP932"},
    {"x-sjis", "CP932"},    {"GB2312", "GB18030"},  {"GBK", "GB18030"},          {"EUC-CN", "GB18030"},
    {"EUC-KR", "CP949"},    {"UHC", "CP949"},       {"ks_c_5601-1987", "CP949"}, {"ISO-8859-1", "CP1252"},
};

/* uchardet gives one of these for any few accented letters, and cannot tell them apart by a name or two. */
static bool is_latin(const char *encoding)
{
    char word[ENCODING_NAME_SIZE + 2];
    snprintf(word, sizeof word, " %s ", encoding);
    return strstr(
        " ISO-8859-1 ISO-8859-2 ISO-8859-3 ISO-8859-4 ISO-8859-9 ISO-8859-10 ISO-8859-13 ISO-8859-15 "
        "ISO-8859-16 WINDOWS-1250 WINDOWS-1252 WINDOWS-1257 WINDOWS-1258 VISCII IBM852 MAC-CENTRALEUROPE ",
        word);
}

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

static bool contains(const struct buffer *bytes, const char *part)
{
    return memmem(bytes->bytes, bytes->length, part, strlen(part));
}

static bool reads_unchanged(const char *encoding, const char *text)
{
    struct buffer decoded = {0};
    bool is_same =
        encoding_decode(encoding, text, strlen(text), &decoded) && strcmp(decoded.bytes, text) == 0;
    buffer_free(&decoded);
    return is_same;
}

/* A claim that could be read as ASCII cannot be true of an encoding that writes ASCII otherwise. */
static bool keeps_ascii(const char *encoding)
{
    return reads_unchanged(encoding, "(A[]");
}

bool encoding_extends_ascii(const char *encoding)
{
    /* After a slash iconv takes options, and no name at all is the locale's. */
    return *encoding && !strchr(encoding, '/') && reads_unchanged(encoding, "(A[]#@+-\016\033$B\r\n");
}

/* One name that was cut inside a letter does not belie a claim of UTF-8. */
static bool is_mostly_utf8(const char *bytes, size_t length)
{
    ptrdiff_t balance = 0;
    for (size_t at = 0; at < length;) {
        int32_t code;
        ptrdiff_t size = utf8proc_iterate((const uint8_t *)bytes + at, (ptrdiff_t)(length - at), &code);
        balance += size < 0 ? -1 : size > 1;
        at += size < 0 ? 1 : size;
    }
    return balance > 0;
}

static bool is_credible(const char *declared, const char *bytes, size_t length)
{
    bool says_utf8 = strcasecmp(declared, "UTF-8") == 0 || strcasecmp(declared, "UTF8") == 0;
    return *declared && keeps_ascii(declared) && (!says_utf8 || is_mostly_utf8(bytes, length));
}

static struct encoding guess(const char *bytes, size_t length)
{
    uchardet_t detector = must(uchardet_new());
    /* It needs some text to be sure of anything, so a short file is shown to it over and over. */
    for (size_t shown = 0; shown < SAMPLE_BYTES; shown += length)
        uchardet_handle_data(detector, bytes, length);
    uchardet_data_end(detector);
    const char *answer = uchardet_get_charset(detector);
    struct encoding guessed = {"UTF-8", .is_guess = true}; /* which shows what could not be read */
    if (*answer)
        COPY_TEXT(guessed.name, is_latin(answer) ? "CP1252" : widened(answer));
    uchardet_delete(detector);
    return guessed;
}

struct encoding encoding_choose(const char *bytes, size_t length, const char *declared)
{
    if (starts_with(bytes, length, "\xFF\xFE") || (length >= 2 && bytes[0] && !bytes[1]))
        return (struct encoding){"UTF-16LE"};
    if (starts_with(bytes, length, "\xFE\xFF") || (length >= 2 && !bytes[0] && bytes[1]))
        return (struct encoding){"UTF-16BE"};
    /* Editors save a file as UTF-8 and leave its claim as it was. ISO-2022 alone looks like UTF-8. */
    bool is_utf8 = text_is_utf8(bytes, length);
    struct encoding chosen = {"UTF-8"};
    if (starts_with(bytes, length, utf8_mark) || (is_utf8 && !memchr(bytes, '\033', length)))
        return chosen;
    if (declared && is_credible(declared, bytes, length))
        COPY_TEXT(chosen.name, declared);
    else if (!is_utf8)
        chosen = guess(bytes, length);
    return chosen;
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

bool encoding_encode(const char *encoding, char *text)
{
    iconv_t converter = iconv_open(widened(encoding), "UTF-8");
    must((intptr_t)converter == -1 ? NULL : text);
    bool is_whole = true;
    char *end = text;
    for (const char *next = text; *next;) {
        char *character = (char *)next, bytes[4], *made = bytes;
        text_next(&next);
        size_t length = (size_t)(next - character), room = length;
        if (iconv(converter, &character, &length, &made, &room) == 0 &&
            iconv(converter, NULL, NULL, &made, &room) == 0 && made > bytes) {
            end = mempcpy(end, bytes, (size_t)(made - bytes));
        } else {
            *end++ = '?';
            is_whole = false;
        }
    }
    explicit_bzero(end, strlen(end)); /* it may be a password */
    iconv_close(converter);
    return is_whole;
}

bool encoding_has_gaps(const struct buffer *utf8)
{
    return contains(utf8, replacement);
}

const char *encoding_declared_in_record(const struct buffer *bytes, char name[ENCODING_NAME_SIZE])
{
    const char *end = bytes->bytes + bytes->length;
    switch (ta_record_format_at(bytes->bytes, bytes->length, 0)) {
    case TA_FORMAT_UGF: {
        const char *line = memmem(bytes->bytes, bytes->length, "Lang=", 5);
        return line && sscanf(line, "Lang=%39[-_A-Za-z0-9]", name) == 1 ? name : NULL;
    }
    case TA_FORMAT_GIB:
    case TA_FORMAT_NGF:
        return "UTF-8"; /* which holds if only a field or two are damaged */
    default:
        break;
    }
    for (const char *at = bytes->bytes; (at = memmem(at, (size_t)(end - at), "CA[", 3)); at++) {
        bool ends_other_name = at > bytes->bytes && at[-1] >= 'A' && at[-1] <= 'Z';
        if (!ends_other_name && sscanf(at, "CA[ %39[-_A-Za-z0-9]", name) == 1)
            return name;
    }
    /* The Nihon Ki-in's dialect has the date in RD, and names a colour in Shift-JIS in its komi or result. */
    if (contains(bytes, "RD[") && (contains(bytes, "\x8D\x95") || contains(bytes, "\x94\x92")))
        return "Shift_JIS";
    /* Other Japanese and Chinese programs end a rank with their own bytes for "dan". */
    if (contains(bytes, "\x92\x69]"))
        return "Shift_JIS";
    return contains(bytes, "\xB6\xCE]") ? "GBK" : NULL;
}
