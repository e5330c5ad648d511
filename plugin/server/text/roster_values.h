/* The numbers of a roster, as people and spreadsheets write them. Each reader takes a cell, gives 0 for one
 * that is empty or says "none", and returns NULL or what is wrong with it. */
#pragma once

#include "server/text/roster_header.h"

bool roster_says_nothing(const char *cell);           /* such as "-" or "n/a" */
bool roster_read_yes(const char *cell, bool *is_yes); /* false if it says neither yes, no nor nothing */

/* `kind` is the column's, since "14" is a year of birth only under a label that says so. */
const char *roster_read_birth(const char *cell, enum column kind, int this_year, int *year);
const char *roster_read_rating(const char *cell, int *rating);
const char *roster_read_rank(const char *cell, int *grade);
