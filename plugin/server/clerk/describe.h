/* Tournaments in plain text, for telnet and the command line. Each function adds to `text`. */
#pragma once

#include "server/base/buffer.h"
#include "server/hall/tourney/views.h"

/* The hall's `print` port. */
bool clerk_print(const struct tourney_view *tourney, const struct print_order *order, struct buffer *text,
                 struct failure *failure);

void clerk_describe_list(const struct tourneys_view *list, struct buffer *text);
void clerk_describe_page(const struct tourney_page *page, struct buffer *text);
