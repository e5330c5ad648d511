/* Finding the header of a roster, and with it the separator. */
#pragma once

#include "server/text/cells.h"

enum column {
    COLUMN_NAME,
    COLUMN_GIVEN_NAME,
    COLUMN_SURNAME,
    COLUMN_CLUB,
    COLUMN_SCHOOL,
    COLUMN_TEAM,
    COLUMN_BIRTH_YEAR,
    COLUMN_BIRTH_DATE,
    COLUMN_YEAR, /* of birth, or perhaps at school */
    COLUMN_RATING,
    COLUMN_RANK,
    COLUMN_COUNTRY,
    COLUMN_ID,
    COLUMN_FFG_ID,
    COLUMN_AGA_ID,
    ENTRANT_COLUMN_KINDS, /* the rest are read only in a list of members */
    COLUMN_LOGIN = ENTRANT_COLUMN_KINDS,
    COLUMN_EMAIL,
    COLUMN_DISPLAY_NAME,
    COLUMN_CHILD,
    COLUMN_KINDS,
};

struct roster_header {
    int known;            /* how many columns were recognised; 0 if there is no header */
    int line, width;      /* as in its cell_row */
    int at[COLUMN_KINDS]; /* where each is, or -1 */
    int twins[2];         /* two columns that say the same, or -1 */
    char separator;       /* NUL if there is only one column */
    bool is_japanese;     /* so the surname comes first */
};

/* The usual separators, the likeliest first. */
#define ROSTER_SEPARATORS ",;\t|"

/* COLUMN_KINDS if the label is none that is known. */
enum column roster_column_named(const char *label);

/* Whether a line is a heading over names, such as "Child's name" or "Class 4:", and so nobody's name. */
bool roster_label_speaks_of_names(const char *label);

/* The row near the top that names the most columns, a player's name among them. It knows the first
 * `kind_count` kinds. */
struct roster_header roster_header_find(const struct buffer *utf8, enum column kind_count);
