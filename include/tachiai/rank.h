/* Classes and ranks. Class 1 is the strongest, and four classes make a rank. */
#ifndef TACHIAI_RANK_H
#define TACHIAI_RANK_H

#include <tachiai/base.h>

TA_BEGIN_DECLS

enum {
    TA_NO_CLASS = 0,
    TA_WEAKEST_CLASS = 108,
    TA_WEAKEST_EXTENDED_CLASS = 156, /* for a host whose ranks go on to 30k */
    TA_RANK_TEXT_SIZE = 4,
    TA_CLASSES_PER_RANK = 4,
    TA_NEWCOMER_CLASS = 72, /* stands in for TA_NO_CLASS in pairing and rating */
};

/* Writes "9d" to "18k", or "NR" for anything that is not a class. */
char *ta_rank_format(int class_number, char text[TA_RANK_TEXT_SIZE]);

/* Reads "9d" to "18k", in either case, as the second of the rank's four classes. Returns TA_NO_CLASS for
 * anything else. */
int ta_rank_parse(const char *text);

/* The same, down to "30k". */
char *ta_rank_format_extended(int class_number, char text[TA_RANK_TEXT_SIZE]);
int ta_rank_parse_extended(const char *text);

TA_END_DECLS
#endif
