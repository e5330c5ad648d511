/* Text from outside, made fit to be shown to others. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Turns control characters, line breaks and the marks that reverse the direction of writing into blanks,
 * in place, and ends the text with a NUL, for which there must be room. False if it is not UTF-8. */
bool text_clean(char *text, size_t length);

/* The same for text that cannot be refused: a byte that is no part of UTF-8 becomes a question mark. */
void text_mend(char *text, size_t length);

/* Cuts off trailing blanks, and returns where the leading ones end. */
char *text_trim(char *text);
