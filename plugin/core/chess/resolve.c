/* Which legal move a written one means, and if none, the reason in an arbiter's words. Whether a move is
 * legal is decided by ta_chess_moves alone. */
#include "core/chess/notation.h"

static const char *const kind_names[] = {"piece", "pawn", "knight", "bishop", "rook", "queen", "king"};

/* Each lasts until the end of the expression that makes it. */
struct phrase {
    char text[24];
};

static struct phrase square_phrase(int square)
{
    return (struct phrase){{(char)('a' + file_of(square)), (char)('1' + rank_of(square))}};
}

static struct phrase piece_phrase(const ta_chess_position *position, int square)
{
    struct phrase phrase;
    ta_pen_print(&(ta_pen){.text = phrase.text, .size = sizeof phrase.text}, "the %s on %s",
                 kind_names[position->squares[square].kind], square_phrase(square).text);
    return phrase;
}

#define SQUARE(square) square_phrase(square).text
#define PIECE(square) piece_phrase(position, square).text

static void explain_castling(const ta_chess_position *position, uint64_t disturbed, ta_chess_wing wing,
                             ta_pen *why)
{
    ta_color mover = position->to_move;
    int king = king_home(mover), rook = rook_home(mover, wing);
    int blocker = ta_chess_blocker(position, king, rook), attackers[3];
    for (int i = 0; i < 3; i++)
        attackers[i] = ta_chess_attacker(position, king + i * wing_step(wing), ta_opponent(mover));

    if (!holds(position, king, mover, TA_CHESS_KING) || disturbed >> king & 1)
        ta_pen_print(why, "the king has already moved, so %s cannot castle", side_name(mover));
    else if (!holds(position, rook, mover, TA_CHESS_ROOK))
        ta_pen_print(why, "%s has no rook on %s to castle with", side_name(mover), SQUARE(rook));
    else if (disturbed >> rook & 1)
        ta_pen_print(why, "%s has already moved, so the king cannot castle with it", PIECE(rook));
    else if (!position->may_castle[mover][wing])
        ta_pen_print(why, "the FEN tag gives %s no right to castle on that side", side_name(mover));
    else if (blocker != TA_CHESS_NO_SQUARE)
        ta_pen_print(why, "the king cannot castle while %s stands between it and the rook", PIECE(blocker));
    else if (attackers[0] != TA_CHESS_NO_SQUARE)
        ta_pen_print(why, "the king cannot castle out of check, and %s attacks it", PIECE(attackers[0]));
    else if (attackers[1] != TA_CHESS_NO_SQUARE)
        ta_pen_print(why, "the king cannot castle through check, and %s attacks %s", PIECE(attackers[1]),
                     SQUARE(king + wing_step(wing)));
    else if (attackers[2] != TA_CHESS_NO_SQUARE)
        ta_pen_print(why, "the king cannot castle into check, and %s attacks %s", PIECE(attackers[2]),
                     SQUARE(king + 2 * wing_step(wing)));
}

/* What stops one piece, ordered by how nearly it could make the move. */
enum obstacle { NO_SUCH_PIECE, WRONG_WAY, BLOCKED, NOTHING_TO_TAKE, KING_UNSAFE, BAD_PROMOTION };

static bool moves_that_way(ta_chess_piece piece, int from, int to)
{
    int files = abs(file_of(to) - file_of(from)), ranks = abs(rank_of(to) - rank_of(from));
    int advance = (rank_of(to) - rank_of(from)) * forward(piece.color);
    switch (piece.kind) {
    case TA_CHESS_PAWN:
        return advance == 1 ? files <= 1
                            : advance == 2 && files == 0 && rank_of(from) == own_rank(piece.color, 1);
    case TA_CHESS_KNIGHT:
        return files * ranks == 2;
    case TA_CHESS_BISHOP:
        return files == ranks;
    case TA_CHESS_ROOK:
        return files == 0 || ranks == 0;
    case TA_CHESS_QUEEN:
        return are_in_line(from, to);
    default:
        return files <= 1 && ranks <= 1;
    }
}

static int piece_in_the_way(const ta_chess_position *position, ta_chess_move move)
{
    ta_chess_piece mover = position->squares[move.from], met = position->squares[move.to];
    int blocker =
        mover.kind == TA_CHESS_KNIGHT ? TA_CHESS_NO_SQUARE : ta_chess_blocker(position, move.from, move.to);
    bool is_push = mover.kind == TA_CHESS_PAWN && file_of(move.from) == file_of(move.to);
    bool is_barred = met.color == mover.color || (is_push && met.kind);
    return blocker == TA_CHESS_NO_SQUARE && is_barred ? move.to : blocker;
}

static enum obstacle obstacle_to(const ta_chess_position *position, ta_chess_move move)
{
    ta_chess_piece piece = position->squares[move.from];
    if (move.from == move.to || !moves_that_way(piece, move.from, move.to))
        return WRONG_WAY;
    if (piece_in_the_way(position, move) != TA_CHESS_NO_SQUARE)
        return BLOCKED;
    if (piece.kind == TA_CHESS_PAWN && file_of(move.from) != file_of(move.to) &&
        is_empty(position, move.to) && move.to != position->en_passant)
        return NOTHING_TO_TAKE;
    return ta_chess_attacker_after(position, move) != TA_CHESS_NO_SQUARE ? KING_UNSAFE : BAD_PROMOTION;
}

static void explain_absence(ta_color mover, const ta_chess_written *written, ta_pen *why)
{
    ta_pen_print(why, "%s has no %s", side_name(mover), kind_names[written->kind]);
    if (written->from_file != UNSAID && written->from_rank != UNSAID)
        ta_pen_print(why, " on %s", SQUARE(square_at(written->from_file, written->from_rank)));
    else if (written->from_file != UNSAID)
        ta_pen_print(why, " on the %c-file", 'a' + written->from_file);
    else if (written->from_rank != UNSAID)
        ta_pen_print(why, " on rank %d", written->from_rank + 1);
    else if (written->kind == TA_CHESS_PAWN)
        ta_pen_print(why, " that could capture there");
}

static void explain_empty_capture(const ta_chess_position *position, ta_chess_move move, ta_pen *why)
{
    ta_color mover = position->to_move;
    int beside = square_at(file_of(move.to), rank_of(move.from));
    ta_chess_position allowed = *position;
    allowed.en_passant = move.to;
    if (rank_of(beside) != own_rank(mover, 4) || !holds(position, beside, ta_opponent(mover), TA_CHESS_PAWN))
        ta_pen_print(why, "there is nothing on %s for the pawn to capture", SQUARE(move.to));
    else if (ta_chess_attacker_after(&allowed, move) != TA_CHESS_NO_SQUARE)
        ta_pen_print(why, "taking en passant would leave the king in check from %s",
                     PIECE(ta_chess_attacker_after(&allowed, move)));
    else
        ta_pen_print(why, "%s can be taken en passant only right after a double step", PIECE(beside));
}

static void explain_danger(const ta_chess_position *position, ta_chess_move move, ta_pen *why)
{
    int attacker = ta_chess_attacker_after(position, move);
    int king = ta_chess_king(position, position->to_move);
    if (move.from == king)
        ta_pen_print(why, "the king would be in check from %s", PIECE(attacker));
    else if (are_in_line(attacker, king) && ta_chess_blocker(position, attacker, king) == move.from)
        ta_pen_print(why, "%s is pinned, and moving it leaves the king in check from %s", PIECE(move.from),
                     PIECE(attacker));
    else
        ta_pen_print(why, "it leaves the king in check from %s", PIECE(attacker));
}

static void explain_promotion(const ta_chess_position *position, ta_chess_move move, ta_chess_kind promotion,
                              ta_pen *why)
{
    bool is_due = position->squares[move.from].kind == TA_CHESS_PAWN && rank_of(move.to) % 7 == 0;
    if (!is_due)
        ta_pen_print(why, "only a pawn that reaches the last rank is promoted");
    else if (promotion)
        ta_pen_print(why, "a pawn is promoted to a queen, rook, bishop or knight");
    else
        ta_pen_print(why, "the pawn must be promoted, and the new piece is not named, as in %s=Q",
                     SQUARE(move.to));
}

static void explain(const ta_chess_position *position, const ta_chess_written *written, ta_pen *why)
{
    enum obstacle nearest = NO_SUCH_PIECE;
    ta_chess_move move = {0};
    int candidates = 0;
    EACH_SQUARE (from) {
        if (!ta_chess_could_mean(position, written, from))
            continue;
        ta_chess_move tried = {(uint8_t)from, (uint8_t)ta_chess_destination(position, written, from)};
        enum obstacle obstacle = obstacle_to(position, tried);
        candidates++;
        if (obstacle > nearest) {
            nearest = obstacle;
            move = tried;
        }
    }
    if (nearest == NO_SUCH_PIECE)
        explain_absence(position->to_move, written, why);
    else if (nearest == WRONG_WAY && candidates == 1)
        ta_pen_print(why, "%s cannot move to %s", PIECE(move.from), SQUARE(move.to));
    else if (nearest == WRONG_WAY)
        ta_pen_print(why, "no %s of %s's can reach %s", kind_names[written->kind],
                     side_name(position->to_move), SQUARE(move.to));
    else if (nearest == BLOCKED)
        ta_pen_print(why, "%s is blocked by %s", PIECE(move.from), PIECE(piece_in_the_way(position, move)));
    else if (nearest == NOTHING_TO_TAKE)
        explain_empty_capture(position, move, why);
    else if (nearest == KING_UNSAFE)
        explain_danger(position, move, why);
    else
        explain_promotion(position, move, written->promotion, why);
}

static bool is_castling(const ta_chess_position *position, int from, int to)
{
    return from == king_home(position->to_move) && holds(position, from, position->to_move, TA_CHESS_KING) &&
           abs(to - from) == 2;
}

static bool means(const ta_chess_position *position, const ta_chess_written *written, ta_chess_move move)
{
    if (is_castling(position, move.from, move.to))
        return written->is_castling && move.to == move.from + 2 * wing_step(written->wing);
    return !written->is_castling && ta_chess_could_mean(position, written, move.from) &&
           move.to == ta_chess_destination(position, written, move.from) &&
           move.promotion == written->promotion;
}

bool ta_chess_resolve(const ta_chess_position *position, uint64_t disturbed, ta_chess_written written,
                      ta_chess_move *move, ta_pen *why)
{
    /* Long notation may write castling as the king's move, e1-g1. */
    int from = square_at(written.from_file, written.from_rank),
        to = square_at(written.to_file, written.to_rank);
    if (!written.is_castling && !written.promotion && is_castling(position, from, to) &&
        ta_chess_could_mean(position, &written, from)) {
        written.is_castling = true;
        written.wing = to > from ? TA_CHESS_KINGSIDE : TA_CHESS_QUEENSIDE;
    }

    ta_chess_move moves[TA_CHESS_MAX_MOVES];
    int count = ta_chess_moves(position, moves), meant = 0;
    for (int i = 0; i < count; i++)
        if (means(position, &written, moves[i]))
            moves[meant++] = moves[i];
    if (meant == 1)
        *move = moves[0];
    else if (meant > 1)
        ta_pen_print(why, "it is ambiguous, since both %s and %s can make it", PIECE(moves[0].from),
                     PIECE(moves[1].from));
    else if (written.is_castling)
        explain_castling(position, disturbed, written.wing, why);
    else
        explain(position, &written, why);
    return meant == 1;
}
