/* An estimate as JSON, for the wire and the command line. */
#pragma once

#include <tachiai/estimate.h>

#include "server/json/write.h"

/* Writes the members "lead", "counted" and "ownership". */
void write_estimate(struct buffer *out, const ta_board *board, const ta_estimate *estimate);
