/* Text in other encodings, turned into UTF-8 and back. */
#pragma once

#include "server/base/buffer.h"

enum { ENCODING_NAME_SIZE = 40 };

struct encoding {
    char name[ENCODING_NAME_SIZE]; /* as iconv knows it */
    bool is_guess;                 /* which the user should be told */
};

/* A byte-order mark decides first, and then sound UTF-8. Next comes `declared`, the file's own claim, unless
 * it is NULL, unknown or plainly false. Failing these, uchardet guesses. */
struct encoding encoding_choose(const char *bytes, size_t length, const char *declared);

/* Appends the text to `utf8`, without a byte-order mark and with U+FFFD for each byte that makes no sense.
 * False if the encoding is unknown. */
bool encoding_decode(const char *encoding, const char *bytes, size_t length, struct buffer *utf8);

/* Whether it is known, reads ASCII as ASCII, and has no escapes that would change that. */
bool encoding_extends_ascii(const char *encoding);

/* Rewrites sound UTF-8 in place, in such an encoding. A character that it lacks, or that would take more
 * bytes there, becomes a question mark. Returns whether none did. */
bool encoding_encode(const char *encoding, char *text);

/* Whether decoded text has U+FFFD: letters were lost, here or by a program that had the file before. */
bool encoding_has_gaps(const struct buffer *utf8);

/* The claim of a game record, which may be put into `name`, or NULL. It has to be found before the text can
 * be decoded, and so parsed. */
const char *encoding_declared_in_record(const struct buffer *bytes, char name[ENCODING_NAME_SIZE]);
