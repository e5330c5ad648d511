/* A game as it is replayed, and how it ends: articles 5 and 9 of the FIDE Laws. */
#pragma once

#include "core/chess/notation.h"

enum { CLAIM_PLIES = 100, FORCED_DRAW_PLIES = 150 };

typedef struct {
    ta_chess_position position;
    uint64_t disturbed; /* as ta_chess_resolve wants it */
    int plies;
    char last_move[TA_CHESS_MOVE_SIZE + 16]; /* "12... Nf6" */
    bool claims_mate;                        /* that move has a # */

    /* The first thing that ended the game by itself. Players overlook a draw of this kind and play on. */
    ta_chess_ending ending;
    int ending_plies;
    char ending_move[TA_CHESS_MOVE_SIZE + 16];

    /* Only a position since the last capture or pawn move can return. */
    ta_chess_position earlier[FORCED_DRAW_PLIES + 1];
    int earlier_count, occurrences;
} ta_chess_game;

void ta_chess_game_begin(ta_chess_game *game, const ta_chess_position *position);

/* `label` is the move with its number. */
void ta_chess_game_play(ta_chess_game *game, ta_chess_move move, const char *label);

/* Fills in the ending of a legal game whose `stated` result is known, and explains it. */
void ta_chess_game_conclude(const ta_chess_game *game, ta_chess_report *report);
