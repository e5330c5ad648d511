/* What reading and writing share.
 *
 * The annex is the file without what was taken from it. Its players are in the order of their keys, a team's
 * boards name them by key, and a `Tables` element has the numbers of a round whose tables have gaps. */
#pragma once

#include "common/util.h"
#include "server/base/memory.h"
#include "server/gotha/gotha.h"
#include "server/gotha/xml.h"

enum { GOTHA_ROUNDS = 20, GOTHA_DATA_VERSION = 201 };

/* settings.c */
bool gotha_read_plan(struct element *root, ta_plan *plan, struct buffer *remarks, struct failure *failure);
void gotha_write_plan(struct element *root, const ta_plan *plan, struct buffer *remarks);

/* words.c */

/* What games call a player: surname and given name, in capitals and without blanks. Free it. */
char *gotha_key(const char *surname, const char *given);
uint64_t gotha_hash(const char *key);

/* In capitals. */
char *gotha_rank(int grade, char text[TA_RANK_TEXT_SIZE]);

const char *gotha_result(ta_outcome outcome);
ta_outcome gotha_outcome(const char *result); /* TA_OUTCOME_COUNT if it is none */

/* False unless the text is a number within the limits. */
bool gotha_number(const char *text, int least, int most, int *number);
