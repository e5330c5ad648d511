/* Which encoding a roster is in. */
#pragma once

#include "server/text/encoding.h"

/* Turns a file into UTF-8. An `encoding` without a name is filled in. */
bool roster_decode(const char *bytes, size_t length, struct encoding *encoding, struct buffer *utf8,
                   struct failure *failure);
