/* An engine that is no process. It answers a table's GTP itself, and asks the shared analyst for its moves.
 */
#pragma once

#include "server/analyst/analyst.h"

struct borrowed;

/* `say` gets each answer without its final empty line, perhaps from inside borrowed_ask; or NULL if the
 * analyst has failed. */
struct borrowed *borrowed_new(struct analyst *analyst, int visits,
                              void (*say)(void *context, const char *answer), void *context);
void borrowed_free(struct borrowed *borrowed);
void borrowed_ask(struct borrowed *borrowed, const char *question);
