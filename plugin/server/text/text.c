#include "server/text/text.h"

#include <string.h>
#include <utf8proc.h>

#include "server/base/memory.h"

static bool is_unsafe(utf8proc_int32_t code)
{
    const utf8proc_property_t *property = utf8proc_get_property(code);
    switch (property->bidi_class) {
    case UTF8PROC_BIDI_CLASS_LRE:
    case UTF8PROC_BIDI_CLASS_LRO:
    case UTF8PROC_BIDI_CLASS_LRI:
    case UTF8PROC_BIDI_CLASS_RLE:
    case UTF8PROC_BIDI_CLASS_RLO:
    case UTF8PROC_BIDI_CLASS_RLI:
    case UTF8PROC_BIDI_CLASS_FSI:
        return true;
    default:
        return property->category == UTF8PROC_CATEGORY_CC || property->category == UTF8PROC_CATEGORY_ZL ||
               property->category == UTF8PROC_CATEGORY_ZP;
    }
}

bool text_is_utf8(const char *bytes, size_t length)
{
    for (size_t i = 0; i < length;) {
        utf8proc_int32_t code;
        utf8proc_ssize_t size =
            utf8proc_iterate((const utf8proc_uint8_t *)bytes + i, (utf8proc_ssize_t)(length - i), &code);
        if (size < 0)
            return false;
        i += size;
    }
    return true;
}

static bool clean(char *text, size_t length, bool keeps_lines)
{
    char *kept = text;
    for (const char *next = text, *end = text + length; next < end;) {
        utf8proc_int32_t code;
        utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)next, end - next, &code);
        if (size < 0)
            return false;
        if (is_unsafe(code) && !(keeps_lines && code == '\n'))
            *kept++ = ' ';
        else
            kept = (char *)memmove(kept, next, (size_t)size) + size;
        next += size;
    }
    *kept = '\0';
    return true;
}

bool text_clean(char *text, size_t length)
{
    return clean(text, length, false);
}

bool text_clean_lines(char *text, size_t length)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    size_t kept = 0;
    for (size_t i = strncmp(text, byte_order_mark, strlen(byte_order_mark)) ? 0 : strlen(byte_order_mark);
         i < length; i++) {
        if (text[i] != '\r')
            text[kept++] = text[i];
        else if (text[i + 1] != '\n')
            text[kept++] = '\n';
    }
    return clean(text, kept, true);
}

void text_force_utf8(char *text, size_t length)
{
    for (char *next = text, *end = text + length; next < end;) {
        utf8proc_ssize_t size =
            utf8proc_iterate((const utf8proc_uint8_t *)next, end - next, &(utf8proc_int32_t){0});
        if (size < 0)
            *next = '?';
        next += size < 0 ? 1 : size;
    }
}

void text_sanitize(char *text, size_t length)
{
    text_force_utf8(text, length);
    text_clean(text, length);
}

void text_copy_sanitized(char *target, size_t size, const char *bytes, size_t length)
{
    if (length >= size)
        for (length = size - 1; length > 0 && (bytes[length] & 0xC0) == 0x80;)
            length--;
    memcpy(target, bytes, length);
    text_sanitize(target, length);
}

char *text_trim(char *text)
{
    size_t length = strlen(text);
    while (length > 0 && text[length - 1] == ' ')
        text[--length] = '\0';
    return text + strspn(text, " ");
}

int32_t text_next(const char **cursor)
{
    utf8proc_int32_t code;
    utf8proc_ssize_t size =
        utf8proc_iterate((const utf8proc_uint8_t *)*cursor, (utf8proc_ssize_t)strnlen(*cursor, 4), &code);
    *cursor += size < 0 ? 1 : size;
    return size < 0 ? 0xFFFD : code;
}

size_t text_squeeze(char *text)
{
    char *kept = text;
    bool owes_blank = false;
    for (const char *next = text; *next;) {
        const char *start = next;
        int32_t code = text_next(&next);
        if (utf8proc_category(code) == UTF8PROC_CATEGORY_ZS) {
            owes_blank = kept > text;
        } else if (code != 0x200B && code != 0xFEFF) {
            if (owes_blank)
                *kept++ = ' ';
            owes_blank = false;
            kept = (char *)memmove(kept, start, (size_t)(next - start)) + (next - start);
        }
    }
    *kept = '\0';
    return (size_t)(kept - text);
}

char *text_fold(const char *text)
{
    return must(utf8proc_NFKC_Casefold((const utf8proc_uint8_t *)text));
}

/* A stroke is no accent to Unicode. */
static int32_t without_stroke(int32_t code, void *context)
{
    (void)context;
    switch (utf8proc_tolower(code)) {
    case U'ø':
        return 'o';
    case U'ł':
        return 'l';
    case U'đ':
        return 'd';
    case U'ı':
        return 'i';
    default:
        return code;
    }
}

char *text_fold_accents(const char *text)
{
    utf8proc_uint8_t *folded = NULL;
    utf8proc_map_custom((const utf8proc_uint8_t *)text, 0, &folded,
                        UTF8PROC_NULLTERM | UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD |
                            UTF8PROC_STRIPMARK,
                        without_stroke, NULL);
    return must(folded);
}

bool text_is_formula(const char *text)
{
    text += strspn(text, "' ");
    int32_t code = text_next(&text);
    if (code >= 0xFF01 && code <= 0xFF5E) /* Japanese Excel takes the full-width signs too */
        code -= 0xFF01 - '!';
    return code == '=' || code == '+' || code == '-' || code == '@';
}
