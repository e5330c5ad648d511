/* The syntax of SGF, without its meaning: the values along a game's main line. */
#pragma once

#include <tachiai/sgf.h>

#include "core/fields.h"

typedef struct {
    char property[4];  /* its capitals: "SZ" also for FF[1]'s "SiZe"; empty if there are too many */
    const char *bytes; /* between the brackets, with the escapes still in */
    size_t length, offset;
} ta_sgf_value;

typedef struct {
    const char *text;
    size_t length, offset; /* start `offset` at a game's opening parenthesis */
    ta_sgf_error *error;
    bool is_broken;

    int depth;
    bool has_left_main_line;
    bool has_property; /* so that a value may follow */
    ta_sgf_value value;
} ta_sgf_scanner;

/* Moves `value` on. False at the end of the game, or once `is_broken` is set and `error` filled. */
bool ta_sgf_scan(ta_sgf_scanner *scanner);

/* The value as one line without escapes or outer blanks, cut between characters if it is too long. */
char *ta_sgf_unescape(const ta_sgf_value *value, char text[TA_SGF_TEXT_SIZE]);

/* Fills `error` and returns false. */
#define SGF_FAIL(error, at, ...)                                                                             \
    (ta_pen_print(&(ta_pen){.text = (error)->message, .size = TA_SGF_MESSAGE_SIZE}, __VA_ARGS__),            \
     (error)->offset = (at), false)
