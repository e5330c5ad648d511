/* Files in other encodings, turned into UTF-8. */
#pragma once

#include "server/base/buffer.h"

/* The iconv name of the encoding that a file is most likely in. A byte-order mark decides first; then
 * `declared`, the file's own claim, unless it is NULL, unknown or belied by sound UTF-8; then a guess among
 * Shift-JIS, EUC-KR, GBK and Windows-1252, which sets `*is_guess`. The answer may be `declared` itself. */
const char *encoding_choose(const char *bytes, size_t length, const char *declared, bool *is_guess);

/* Appends the text to `utf8`, without a byte-order mark and with U+FFFD for each byte that makes no sense.
 * False if the encoding is unknown. */
bool encoding_decode(const char *encoding, const char *bytes, size_t length, struct buffer *utf8);

enum { ENCODING_NAME_SIZE = 40 };

/* Fills and returns `name`, or NULL. CA has to be found before the text can be decoded, and so parsed. */
const char *encoding_declared_in_sgf(const struct buffer *bytes, char name[ENCODING_NAME_SIZE]);
