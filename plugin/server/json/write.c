#include "server/json/write.h"

#include <limits.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "server/base/memory.h"
#include "server/text/text.h"

static inline void add(struct buffer *out, const char *text)
{
    buffer_add(out, text, strlen(text));
}

/* A move's event has forty values and a list has thousands, so each makes room only once. Returns where the
 * value goes, with `room` bytes for it. */
static inline char *begin_value(struct buffer *out, const char *key, size_t room)
{
    size_t key_length = key ? strlen(key) : 0, more = key_length + strlen(",\"\":") + room;
    if (out->length + more >= out->capacity)
        buffer_reserve(out, more);
    char *end = out->bytes + out->length;
    if (out->length && end[-1] != '{' && end[-1] != '[')
        *end++ = ',';
    if (key) {
        *end++ = '"';
        end = mempcpy(mempcpy(end, key, key_length), "\":", 2);
    }
    return end;
}

static inline void end_value(struct buffer *out, char *end)
{
    *end = '\0';
    out->length = (size_t)(end - out->bytes);
}

static inline void write_verbatim(struct buffer *out, const char *key, const char *text)
{
    end_value(out, mempcpy(begin_value(out, key, strlen(text)), text, strlen(text)));
}

void open_object(struct buffer *out, const char *key)
{
    write_verbatim(out, key, "{");
}

void close_object(struct buffer *out)
{
    add(out, "}");
}

void reopen_object(struct buffer *out)
{
    end_value(out, out->bytes + out->length - 1);
}

void open_array(struct buffer *out, const char *key)
{
    write_verbatim(out, key, "[");
}

void close_array(struct buffer *out)
{
    add(out, "]");
}

void write_null(struct buffer *out, const char *key)
{
    write_verbatim(out, key, "null");
}

void write_boolean(struct buffer *out, const char *key, bool is_true)
{
    if (is_true)
        write_verbatim(out, key, "true");
    else
        write_verbatim(out, key, "false");
}

void write_flag(struct buffer *out, const char *key, bool is_true)
{
    if (is_true)
        write_boolean(out, key, true);
}

void write_integer(struct buffer *out, const char *key, int64_t number)
{
    write_verbatim(out, key, "");
    buffer_add_integer(out, number);
}

void write_integer_or_null(struct buffer *out, const char *key, int64_t number)
{
    if (number)
        write_integer(out, key, number);
    else
        write_null(out, key);
}

void write_real(struct buffer *out, const char *key, double number)
{
    if (!isfinite(number)) {
        write_null(out, key);
        return;
    }
    if (fabs(number) >= 1 && fabs(number) <= INT_MAX && 2 * number == floor(2 * number)) { /* as komi is */
        write_integer(out, key, (int64_t)number);
        add(out, number == floor(number) ? ".0" : ".5");
        return;
    }
    char digits[32];
    snprintf(digits, sizeof digits, "%.17g", number);
    const char *exponent = strchr(digits, 'e');
    write_verbatim(out, key, "");
    if (exponent) { /* without its plus and its leading zeros */
        buffer_add(out, digits, (size_t)(exponent + 1 - digits));
        buffer_add_integer(out, strtol(exponent + 1, NULL, 10));
    } else {
        add(out, digits);
        add(out, strchr(digits, '.') ? "" : ".0");
    }
}

static inline bool needs_escape(unsigned char byte)
{
    return byte < ' ' || byte == '"' || byte == '\\';
}

static void add_escaped(struct buffer *out, const char *text)
{
    static const char specials[] = "\"\\\b\f\n\r\t", letters[] = "\"\\bfnrt";
    char *sanitized = must(strdup(text));
    text_force_utf8(sanitized, strlen(sanitized));
    for (const char *next = sanitized; *next; next++) {
        if (!needs_escape((unsigned char)*next))
            buffer_add(out, next, 1);
        else if (strchr(specials, *next))
            buffer_add(out, (char[]){'\\', letters[strchr(specials, *next) - specials]}, 2);
        else
            buffer_print(out, "\\u%04X", *next);
    }
    free(sanitized);
}

void write_string(struct buffer *out, const char *key, const char *text)
{
    if (!text) {
        write_null(out, key);
        return;
    }
    size_t plain_length = 0;
    for (unsigned char byte; (byte = (unsigned char)text[plain_length]) < 0x80 && !needs_escape(byte);)
        plain_length++;
    char *end = begin_value(out, key, 1 + plain_length);
    *end++ = '"';
    end_value(out, mempcpy(end, text, plain_length));
    if (text[plain_length])
        add_escaped(out, text + plain_length);
    add(out, "\"");
}

void write_optional_string(struct buffer *out, const char *key, const char *text)
{
    if (text)
        write_string(out, key, text);
}
