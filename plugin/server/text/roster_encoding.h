/* Which encoding a roster is in. */
#pragma once

#include "server/base/buffer.h"

/* Turns a file into UTF-8. Without an `encoding` it is worked out, or the failure says where it is in
 * doubt. */
bool roster_decode(const char *bytes, size_t length, const char *encoding, struct buffer *utf8,
                   struct failure *failure);
