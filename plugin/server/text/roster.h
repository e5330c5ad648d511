/* A list of players, as spreadsheets save it. docs/event-files.md says what is understood. */
#pragma once

#include <tachiai/tourney.h>

#include "server/base/log.h"
#include "server/text/encoding.h"

enum { ROSTER_MAX_BYTES = 4 << 20, ROSTER_MAX_ENTRANTS = TA_MAX_ENTRANTS };

struct roster {
    ta_entrant *entrants; /* in the file's order; at least one */
    int count;
    bool lacks_header; /* it is a plain list of names */
    struct encoding encoding;
};

/* `encoding` is an iconv name, or NULL to have it worked out. A failure, which names the line where there is
 * one but not the file, leaves nothing to free. Safe on any thread. */
bool roster_read(const char *bytes, size_t length, const char *encoding, struct roster *roster,
                 struct failure *failure);
void roster_free(struct roster *roster);
