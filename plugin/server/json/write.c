#include "server/json/write.h"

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

/* A move's event has forty of these, so it makes room only once. */
static void begin_value(struct buffer *out, const char *key)
{
    size_t key_length = key ? strlen(key) : 0;
    buffer_reserve(out, key_length + strlen(",\"\":"));
    char *end = out->bytes + out->length;
    if (out->length && end[-1] != '{' && end[-1] != '[')
        *end++ = ',';
    if (key) {
        *end++ = '"';
        end = mempcpy(mempcpy(end, key, key_length), "\":", 2);
    }
    *end = '\0';
    out->length = (size_t)(end - out->bytes);
}

void open_object(struct buffer *out, const char *key)
{
    begin_value(out, key);
    add(out, "{");
}

void close_object(struct buffer *out)
{
    add(out, "}");
}

void open_array(struct buffer *out, const char *key)
{
    begin_value(out, key);
    add(out, "[");
}

void close_array(struct buffer *out)
{
    add(out, "]");
}

void write_null(struct buffer *out, const char *key)
{
    begin_value(out, key);
    add(out, "null");
}

void write_boolean(struct buffer *out, const char *key, bool is_true)
{
    begin_value(out, key);
    add(out, is_true ? "true" : "false");
}

void write_flag(struct buffer *out, const char *key, bool is_true)
{
    if (is_true)
        write_boolean(out, key, true);
}

void write_integer(struct buffer *out, const char *key, int64_t number)
{
    begin_value(out, key);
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
    char digits[32];
    snprintf(digits, sizeof digits, "%.17g", number);
    const char *exponent = strchr(digits, 'e');
    begin_value(out, key);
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
    char *mended = must(strdup(text));
    text_force_utf8(mended, strlen(mended));
    for (const char *next = mended; *next; next++) {
        if (!needs_escape((unsigned char)*next))
            buffer_add(out, next, 1);
        else if (strchr(specials, *next))
            buffer_add(out, (char[]){'\\', letters[strchr(specials, *next) - specials]}, 2);
        else
            buffer_print(out, "\\u%04X", *next);
    }
    free(mended);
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
    begin_value(out, key);
    add(out, "\"");
    buffer_add(out, text, plain_length);
    if (text[plain_length])
        add_escaped(out, text + plain_length);
    add(out, "\"");
}

void write_optional_string(struct buffer *out, const char *key, const char *text)
{
    if (text)
        write_string(out, key, text);
}
