/* The lines of KataGo's analysis engine: one JSON object each. */
#pragma once

#include <jansson.h>

#include "server/analyst/analyst.h"

/* Adds a line, with its end. */
void query_write(const struct analyst_query *query, int visits, struct buffer *out);

/* Fills the query's evaluation. False if the reply is no evaluation of its board. */
bool query_read_reply(const struct analyst_query *query, const json_t *reply);
