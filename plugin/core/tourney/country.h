/* Countries, as federations' files want them. */
#pragma once

#include <stddef.h>

/* The code of `length` letters, in capitals: 2 for the EGF and 3 for FIDE. A country may be given by either,
 * or by its name. Empty if it is none that is known, and not of that length already. */
char *ta_country_code(const char *country, size_t length, char code[4]);
