/* A tournament's paperwork: the files that come in, and the sheets that go out. */
#pragma once

#include "server/hall/hall.h"

/* Runs job_read_players or job_check_scoresheet, on any thread. */
void clerk_read(struct job *job);

/* The hall's `print` port. */
bool clerk_print(const struct tourney *tourney, const struct print_order *order, struct buffer *text,
                 struct failure *failure);

/* MESSAGE_TOURNEYS or MESSAGE_TOURNEY as plain text. `reader` may be NULL. */
void clerk_describe(const struct hall *hall, const struct player *reader, const struct message *message,
                    struct buffer *text);
