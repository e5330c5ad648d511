/* Answers in text that are too long to send at once. */
#pragma once

#include "server/hall/call.h"

enum { PAGE_LINES = 100, PAGE_LINE_BYTES = 500 };

/* Takes `lines`: clean UTF-8, each of at most PAGE_LINE_BYTES and ended by a newline. What does not fit on
 * the first page waits for `more`, in place of the rest of an earlier answer. */
void paging_answer(struct call *call, struct buffer *lines);
