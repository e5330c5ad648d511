#include "server/json/tree.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "server/base/memory.h"
#include "server/text/text.h"

json_t *tree_string(const char *text)
{
    size_t length = strlen(text);
    json_t *string = json_stringn(text, length);
    if (string)
        return string;
    char *copy = must(strdup(text));
    text_force_utf8(copy, length);
    string = json_stringn(copy, length);
    free(copy);
    return must(string);
}

static json_t *take_value(char letter, va_list *arguments)
{
    switch (letter) {
    case 's': {
        const char *text = va_arg(*arguments, const char *);
        return text ? tree_string(text) : NULL;
    }
    case 'i':
        return json_integer(va_arg(*arguments, int));
    case 'I':
        return json_integer(va_arg(*arguments, json_int_t));
    case 'b':
        return json_boolean(va_arg(*arguments, int));
    case 'f':
        return json_real(va_arg(*arguments, double));
    case 'o':
        return va_arg(*arguments, json_t *);
    default:
        abort(); /* the format is the programmer's */
    }
}

json_t *tree_pack(const char *format, ...)
{
    json_t *object = must(json_object());
    va_list arguments;
    va_start(arguments, format);
    /* Each member is an s for its key, a letter for its value, and perhaps a mark. */
    for (const char *member = format; (member = strchr(member, 's')); member += 2) {
        const char *key = va_arg(arguments, const char *);
        json_t *value = take_value(member[1], &arguments);
        if (value || member[2] != '*')
            json_object_set_new(object, key, value ?: json_null());
    }
    va_end(arguments);
    return object;
}
