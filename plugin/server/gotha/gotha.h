/* OpenGotha's XML files, which pairgoth reads and writes too.
 *
 * What a file has beyond what a tournament holds, such as teams and print settings, becomes the tournament's
 * annex, and is written again. Both functions add a line to `remarks` for each thing that they cannot honour.
 */
#pragma once

#include <tachiai/exchange.h>

#include "server/base/buffer.h"

bool gotha_read(const char *utf8, size_t length, ta_tourney **tourney, struct buffer *remarks,
                struct failure *failure);

/* Only a private copy has the annex, which may say who has paid. A failure appends nothing. */
bool gotha_write(const ta_tourney *tourney, const char *name, bool is_private, struct buffer *out,
                 struct buffer *remarks, struct failure *failure);
