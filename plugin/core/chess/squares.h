/* The geometry of the chessboard. A file is a column and a rank a row, both from 0 to 7. */
#pragma once

#include <stdlib.h>

#include <tachiai/chess.h>

#define EACH_SQUARE(square) for (int(square) = 0; (square) < 64; (square)++)

enum { KING_FILE = 4 };

static const ta_chess_piece no_piece = {TA_CHESS_EMPTY, TA_NONE};

static inline int file_of(int square)
{
    return square & 7;
}

static inline int rank_of(int square)
{
    return square >> 3;
}

/* TA_CHESS_NO_SQUARE off the board. */
static inline int square_at(int file, int rank)
{
    return (unsigned)file < 8 && (unsigned)rank < 8 ? rank * 8 + file : TA_CHESS_NO_SQUARE;
}

/* The way that its pawns go, in ranks. */
static inline int forward(ta_color color)
{
    return color == TA_WHITE ? 1 : -1;
}

/* A rank as `color` counts them: 0 is its own back rank. */
static inline int own_rank(ta_color color, int rank)
{
    return color == TA_WHITE ? rank : 7 - rank;
}

static inline int king_home(ta_color color)
{
    return square_at(KING_FILE, own_rank(color, 0));
}

static inline int rook_home(ta_color color, ta_chess_wing wing)
{
    return square_at(wing == TA_CHESS_KINGSIDE ? 7 : 0, own_rank(color, 0));
}

/* From the king towards that wing, in squares. */
static inline int wing_step(ta_chess_wing wing)
{
    return wing == TA_CHESS_KINGSIDE ? 1 : -1;
}

static inline bool holds(const ta_chess_position *position, int square, ta_color color, ta_chess_kind kind)
{
    return square != TA_CHESS_NO_SQUARE && position->squares[square].kind == kind &&
           position->squares[square].color == color;
}

static inline bool is_empty(const ta_chess_position *position, int square)
{
    return holds(position, square, TA_NONE, TA_CHESS_EMPTY);
}

/* On one file, rank or diagonal. */
static inline bool are_in_line(int a, int b)
{
    int files = abs(file_of(a) - file_of(b)), ranks = abs(rank_of(a) - rank_of(b));
    return files == 0 || ranks == 0 || files == ranks;
}

int ta_chess_king(const ta_chess_position *position, ta_color color);

/* The square of a piece of `by` that attacks `square`, or TA_CHESS_NO_SQUARE. */
int ta_chess_attacker(const ta_chess_position *position, int square, ta_color by);

/* The first occupied square between two that are in line, or TA_CHESS_NO_SQUARE. */
int ta_chess_blocker(const ta_chess_position *position, int from, int to);

/* What would attack the mover's king after a move that is otherwise sound, or TA_CHESS_NO_SQUARE. */
int ta_chess_attacker_after(const ta_chess_position *position, ta_chess_move move);

/* Forgets an en passant square on which no pawn can legally take, so that equal positions compare equal. */
void ta_chess_settle_en_passant(ta_chess_position *position);
