/* Text from outside, made fit to be shown to others. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

bool text_is_utf8(const char *bytes, size_t length);

/* Turns control characters, line breaks and the marks that reverse the direction of writing into blanks,
 * in place, and ends the text with a NUL, for which there must be room. False if it is not UTF-8. */
bool text_clean(char *text, size_t length);

/* The same for a file of text that a NUL follows. Its lines come to end in line feeds, and a byte-order mark
 * goes. */
bool text_clean_lines(char *text, size_t length);

/* Turns each byte that is no part of UTF-8 into a question mark, in place. */
void text_force_utf8(char *text, size_t length);

/* Both, for text that cannot be refused. */
void text_sanitize(char *text, size_t length);

/* Copies any bytes as one sanitized line, cut between characters if they do not fit. */
void text_copy_sanitized(char *target, size_t size, const char *bytes, size_t length);

/* Cuts off trailing blanks, and returns where the leading ones end. */
char *text_trim(char *text);

/* Trims sound UTF-8 in place, makes one ASCII blank of each run of blanks of any script, and drops the
 * spaces without width. Returns the new length. */
size_t text_squeeze(char *text);

/* For comparing what people typed: in lower case, with full-width letters and digits made plain. The text
 * is sound UTF-8, and the caller frees the copy. */
char *text_fold(const char *text);

/* The same, without accents too. */
char *text_fold_accents(const char *text);

/* Whether a spreadsheet would run a cell with this text, once any apostrophes before it are gone. */
bool text_is_formula(const char *text);

/* The code point at `*cursor`, which moves past it. U+FFFD for a byte that is no part of UTF-8. */
int32_t text_next(const char **cursor);
