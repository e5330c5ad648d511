/* An estimate as JSON, for the wire and the command line. */
#pragma once

#include <tachiai/estimate.h>

#include "server/json/write.h"

void write_ownership(struct buffer *out, const ta_board *board, const int8_t *owner_percent);

/* Writes the members "lead", "counted" and "ownership". */
void write_estimate(struct buffer *out, const ta_board *board, const ta_estimate *estimate);
