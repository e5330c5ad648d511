/* Files of SGF or PGN, in whatever encoding they came. */
#pragma once

#include <tachiai/sgf.h>

#include "server/text/encoding.h"

enum { MAX_RECORDS_MIB = 32 };

struct records {
    char name[320]; /* the path, fit to be shown */
    char encoding[ENCODING_NAME_SIZE];
    bool is_encoding_guessed;
    struct buffer text; /* UTF-8 */
};

/* The path "-" is standard input. `encoding` is NULL to find it out. Free `text` even after a failure. */
bool records_open(struct records *records, const char *path, const char *encoding, struct failure *failure);

/* Fails with "FILE:LINE:COLUMN: what is wrong". */
bool records_fail(const struct records *records, const ta_sgf_error *error, struct failure *failure);
