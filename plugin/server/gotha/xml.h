/* An XML document that is only elements and attributes, as OpenGotha's are. */
#pragma once

#include "server/base/buffer.h"

struct attribute {
    char *name, *value;
    bool is_taken; /* so it is not written again */
};

struct element {
    char *name;
    int line;
    struct attribute *attributes;
    int attribute_count;
    struct element *parent, *first, *last, *next;
};

// NOLINTBEGIN(bugprone-macro-parentheses): a declaration cannot have them
/* At any depth below `within`, which may be NULL. */
#define EACH_ELEMENT(each, within, name)                                                                     \
    for (struct element *each = xml_find(within, name); each; each = xml_find_after(within, each, name))
// NOLINTEND(bugprone-macro-parentheses)

/* NULL after a failure, which names the line. */
struct element *xml_read(const char *utf8, size_t length, struct failure *failure);

/* Takes it out of its parent too. Takes NULL. */
void xml_free(struct element *element);

/* Indented, or all on one line. */
void xml_write(const struct element *root, bool is_indented, struct buffer *out);

struct element *xml_find_after(const struct element *within, const struct element *after, const char *name);
struct element *xml_find(const struct element *within, const char *name);

/* `parent` may be NULL. The second adds one only if there is none. */
struct element *xml_add(struct element *parent, const char *name);
struct element *xml_need(struct element *parent, const char *name);

/* Empty if the attribute or the element is missing. */
const char *xml_get(const struct element *element, const char *name);
const char *xml_take(struct element *element, const char *name);

PRINTF_LIKE(3) void xml_set(struct element *element, const char *name, const char *format, ...);
