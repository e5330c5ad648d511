/* The syntax of SGF, without its meaning. */
#pragma once

#include "core/record/tree_state.h"

enum sgf_token { SGF_BROKEN, SGF_END, SGF_OPEN, SGF_CLOSE, SGF_NODE, SGF_VALUE };

typedef struct {
    ta_span rest;
    const char *place; /* of the token, or of what is broken */
    const char *fault; /* a clause, after SGF_BROKEN */
    bool has_property; /* so that a value may follow */

    /* Of SGF_VALUE: */
    char property[TA_TREE_NAME_SIZE]; /* its capitals: "SZ" also for FF[1]'s "SiZe"; empty if too many */
    ta_span value;                    /* between the brackets, with the escapes still in */
    bool has_bare_bracket;            /* a ] without its backslash was taken as text */
} ta_sgf_scanner;

enum sgf_token ta_sgf_scan(ta_sgf_scanner *scanner);

/* Without the escapes, and with \n for each line break. The text is NULL if there is no memory. */
struct value ta_sgf_unescape(ta_span escaped);
