/* Display names that could be taken for somebody else. All take sound UTF-8. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* The login follows in brackets, so a second pair could pass for it. Full-width ones count too. */
bool display_name_has_brackets(const char *name);

/* Such as "Admin Vera", in any of the server's languages. */
bool display_name_claims_office(const char *name);

/* Copies its only word, in lower case and without accents. False if it has more, or that does not fit. */
bool display_name_only_word(const char *name, char *word, size_t size);
