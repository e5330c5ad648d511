#include "server/json/write.h"

#include <string.h>

#include "server/base/memory.h"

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

static bool is_plain(const char *text)
{
    while (*text >= ' ' && *text <= '~' && *text != '"' && *text != '\\')
        text++;
    return *text == '\0';
}

void write_string(struct buffer *out, const char *key, const char *text)
{
    if (!text) {
        write_null(out, key);
    } else if (!is_plain(text)) { /* escaping is the library's */
        write_tree(out, key, tree_string(text));
    } else {
        begin_value(out, key);
        add(out, "\"");
        add(out, text);
        add(out, "\"");
    }
}

static int gather(const char *bytes, size_t length, void *out)
{
    buffer_add(out, bytes, length);
    return 0;
}

static void dump(struct buffer *out, const char *key, json_t *tree, size_t flags)
{
    begin_value(out, key);
    json_dump_callback(must(tree), gather, out, JSON_COMPACT | flags);
    json_decref(tree);
}

void write_tree(struct buffer *out, const char *key, json_t *tree)
{
    dump(out, key, tree, JSON_ENCODE_ANY);
}

void write_members(struct buffer *out, json_t *tree)
{
    dump(out, NULL, tree, JSON_EMBED);
}

json_t *tree_of(struct buffer *written)
{
    json_t *tree = json_loadb(written->bytes, written->length, JSON_DECODE_ANY, NULL);
    buffer_free(written);
    return must(tree);
}
