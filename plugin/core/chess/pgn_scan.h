/* The syntax of PGN, without its meaning: the tags and words along a main line. Comments, variations and
 * annotations are passed over. */
#pragma once

#include <tachiai/chess.h>

typedef enum {
    PGN_END,
    PGN_TAG,
    PGN_NUMBER, /* of a move */
    PGN_WORD,   /* a move, if it is anything */
    PGN_RESULT,
    PGN_BROKEN,
} ta_pgn_type;

typedef struct {
    ta_pgn_type type;
    size_t offset;
    bool follows_blank_line;
    char word[TA_CHESS_MOVE_SIZE];  /* in printable ASCII; of a tag, its name in small letters */
    char value[TA_CHESS_NAME_SIZE]; /* of a tag */
    ta_chess_result result;
    const char *fault; /* a clause, for what is broken; a tag may be too */
} ta_pgn_token;

typedef struct {
    const char *text;
    size_t length, offset;
} ta_pgn_scanner;

/* Moves on by at least a byte, unless the text is at its end. */
void ta_pgn_scan(ta_pgn_scanner *scanner, ta_pgn_token *token);

/* Reads the value of a Result tag. */
bool ta_pgn_read_result(const char *value, ta_chess_result *result);
