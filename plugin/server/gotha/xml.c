#include "server/gotha/xml.h"

#include <expat.h>
#include <stdlib.h>

#include "server/base/memory.h"
#include "server/text/text.h"

enum { MAX_DEPTH = 16, MAX_ATTRIBUTES = 100, MAX_ELEMENTS = 250000 };

/* ---- Elements ---- */

struct element *xml_add(struct element *parent, const char *name)
{
    struct element *element = NEW(struct element);
    *element = (struct element){.name = must(strdup(name)), .parent = parent};
    if (parent) {
        *(parent->last ? &parent->last->next : &parent->first) = element;
        parent->last = element;
    }
    return element;
}

static void take_out(struct element *element)
{
    struct element *parent = element->parent, *before = NULL;
    for (struct element *sibling = parent->first; sibling != element; sibling = sibling->next)
        before = sibling;
    *(before ? &before->next : &parent->first) = element->next;
    if (parent->last == element)
        parent->last = before;
}

// NOLINTNEXTLINE(misc-no-recursion): at most MAX_DEPTH
static void free_whole(struct element *element)
{
    for (struct element *child = element->first, *next; child; child = next) {
        next = child->next;
        free_whole(child);
    }
    for (int i = 0; i < element->attribute_count; i++) {
        free(element->attributes[i].name);
        free(element->attributes[i].value);
    }
    free(element->attributes);
    free(element->name);
    free(element);
}

void xml_free(struct element *element)
{
    if (element && element->parent)
        take_out(element);
    if (element)
        free_whole(element);
}

static struct element *following(const struct element *within, const struct element *element)
{
    if (element->first)
        return element->first;
    while (element != within && !element->next)
        element = element->parent;
    return element == within ? NULL : element->next;
}

struct element *xml_find_after(const struct element *within, const struct element *after, const char *name)
{
    struct element *element = within ? following(within, after) : NULL;
    while (element && strcmp(element->name, name) != 0)
        element = following(within, element);
    return element;
}

struct element *xml_find(const struct element *within, const char *name)
{
    return xml_find_after(within, within, name);
}

struct element *xml_need(struct element *parent, const char *name)
{
    return xml_find(parent, name) ?: xml_add(parent, name);
}

/* ---- Attributes ---- */

static struct attribute *attribute_of(const struct element *element, const char *name)
{
    for (int i = 0; element && i < element->attribute_count; i++)
        if (strcmp(element->attributes[i].name, name) == 0)
            return &element->attributes[i];
    return NULL;
}

const char *xml_get(const struct element *element, const char *name)
{
    const struct attribute *attribute = attribute_of(element, name);
    return attribute ? attribute->value : "";
}

const char *xml_take(struct element *element, const char *name)
{
    struct attribute *attribute = attribute_of(element, name);
    if (attribute)
        attribute->is_taken = true;
    return attribute ? attribute->value : "";
}

/* Real files have line breaks and blanks around values. */
static char *trimmed_copy(const char *text)
{
    text += strspn(text, " \t\r\n");
    size_t length = strlen(text);
    while (length && strchr(" \t\r\n", text[length - 1]))
        length--;
    char *copy = must(strndup(text, length));
    text_sanitize(copy, length);
    return copy;
}

void xml_set(struct element *element, const char *name, const char *format, ...)
{
    struct buffer value = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprint(&value, format, arguments);
    va_end(arguments);
    struct attribute *attribute = attribute_of(element, name);
    if (!attribute) {
        attribute = APPEND(element->attributes, element->attribute_count);
        *attribute = (struct attribute){must(strdup(name))};
    }
    free(attribute->value);
    attribute->value = trimmed_copy(value.bytes);
    attribute->is_taken = false;
    buffer_free(&value);
}

/* ---- Reading ---- */

struct reader {
    XML_Parser parser;
    struct element *root, *open;
    int depth, count;
    const char *objection;
};

static void object(struct reader *reader, const char *objection)
{
    reader->objection = objection;
    XML_StopParser(reader->parser, XML_FALSE);
}

static void on_start(void *context, const char *name, const char **attributes)
{
    struct reader *reader = context;
    reader->open = xml_add(reader->open, name);
    reader->open->line = (int)XML_GetCurrentLineNumber(reader->parser);
    reader->root = reader->root ?: reader->open;
    if (++reader->depth > MAX_DEPTH || ++reader->count > MAX_ELEMENTS ||
        XML_GetSpecifiedAttributeCount(reader->parser) > 2 * MAX_ATTRIBUTES)
        object(reader, "more elements or attributes than any tournament has");
    for (; *attributes && !reader->objection; attributes += 2)
        xml_set(reader->open, attributes[0], "%s", attributes[1]);
}

static void on_end(void *context, const char *name)
{
    struct reader *reader = context;
    (void)name;
    reader->open = reader->open->parent;
    reader->depth--;
}

static void on_doctype(void *context, const char *name, const char *system, const char *public,
                       int has_subset)
{
    (void)name, (void)system, (void)public;
    if (has_subset) /* its entities and defaults could make a small file huge */
        object(context, "it declares a document type of its own");
}

struct element *xml_read(const char *utf8, size_t length, struct failure *failure)
{
    struct reader reader = {must(XML_ParserCreate("UTF-8"))};
    XML_SetUserData(reader.parser, &reader);
    XML_SetElementHandler(reader.parser, on_start, on_end);
    XML_SetStartDoctypeDeclHandler(reader.parser, on_doctype);
    if (XML_Parse(reader.parser, utf8, (int)length, XML_TRUE) != XML_STATUS_OK) {
        enum XML_Error error = XML_GetErrorCode(reader.parser);
        bool is_cut = error == XML_ERROR_NO_ELEMENTS || error == XML_ERROR_UNCLOSED_TOKEN;
        fail(failure, "line %d: this is not sound XML: %s.", (int)XML_GetCurrentLineNumber(reader.parser),
             reader.objection
                 ?: is_cut ? "the file ends too early"
                           : XML_ErrorString(error));
        xml_free(reader.root);
        reader.root = NULL;
    }
    XML_ParserFree(reader.parser);
    return reader.root;
}

/* ---- Writing ---- */

static void write_value(struct buffer *out, const char *value)
{
    while (*value) {
        size_t plain = strcspn(value, "&<>\"\xEF");
        buffer_add(out, value, plain);
        value += plain;
        if (strncmp(value, "\xEF\xBF\xBE", 3) == 0 || strncmp(value, "\xEF\xBF\xBF", 3) == 0) {
            buffer_print(out, "\uFFFD"); /* XML has no way to write those two */
            value += 3;
        } else if (*value) {
            buffer_print(out, *value == '\xEF' ? "%c" : "&#%d;", *value);
            value++;
        }
    }
}

// NOLINTNEXTLINE(misc-no-recursion): at most MAX_DEPTH
static void write_element(const struct element *element, int indent, int step, struct buffer *out)
{
    const char *line_end = step ? "\n" : "";
    buffer_print(out, "%*s<%s", indent, "", element->name);
    for (int i = 0; i < element->attribute_count; i++) {
        if (element->attributes[i].is_taken)
            continue;
        buffer_print(out, " %s=\"", element->attributes[i].name);
        write_value(out, element->attributes[i].value);
        buffer_print(out, "\"");
    }
    buffer_print(out, "%s>%s", element->first ? "" : "/", line_end);
    for (const struct element *child = element->first; child; child = child->next)
        write_element(child, indent + step, step, out);
    if (element->first)
        buffer_print(out, "%*s</%s>%s", indent, "", element->name, line_end);
}

void xml_write(const struct element *root, bool is_indented, struct buffer *out)
{
    write_element(root, 0, is_indented, out);
}
