/* A move as it is written, and what it means on a board. */
#pragma once

#include "core/chess/squares.h"
#include "core/fields.h"

enum { UNSAID = -1 };

typedef struct {
    char letter;        /* of the piece, as a capital; or 0 */
    ta_chess_kind kind; /* empty where only the square of departure tells, as in g1-f3 */
    bool is_castling;
    ta_chess_wing wing;
    int from_file, from_rank; /* either may be UNSAID */
    int to_file, to_rank;     /* the rank is UNSAID in a pawn's short capture, exd */
    char promotion_letter;
    ta_chess_kind promotion;
    bool claims_mate;
} ta_chess_written;

/* Reads a word in ASCII. The English and Swedish letters differ in meaning only for B, which is `b_kind`. */
bool ta_chess_read_move(const char *word, ta_chess_kind b_kind, ta_chess_written *written);

/* Whether the mover has a piece on `from` that the writer could mean. */
bool ta_chess_could_mean(const ta_chess_position *position, const ta_chess_written *written, int from);

/* Where the piece on `from` would be going. */
int ta_chess_destination(const ta_chess_position *position, const ta_chess_written *written, int from);

/* Finds the one legal move that is meant, or writes a clause that says why there is none. `disturbed` has a
 * bit for each square that a move of this game has left or entered. */
bool ta_chess_resolve(const ta_chess_position *position, uint64_t disturbed, ta_chess_written written,
                      ta_chess_move *move, ta_pen *why);

static inline const char *side_name(ta_color color)
{
    return color == TA_WHITE ? "White" : "Black";
}
