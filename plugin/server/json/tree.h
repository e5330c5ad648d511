/* Making jansson's trees. Its own ways give NULL for text that is not UTF-8, as any may be that was cut to
 * fit or read from a file or a damaged row. These never do: a byte that makes no sense becomes a question
 * mark. */
#pragma once

#include <jansson.h>

#pragma GCC poison json_pack json_string

json_t *tree_string(const char *text);

/* As json_pack, for one flat object of s, i, I, b, f and o. A NULL string or tree, or a number that is not
 * finite, is null; with a * after its letter it is left out. */
json_t *tree_pack(const char *format, ...);
