/* How the pieces move: article 3 of the FIDE Laws. */
#include "common/util.h"
#include "core/chess/squares.h"

struct step {
    int files, ranks;
};

/* The rook's four, then the bishop's. */
static const struct step lines[8] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}};
static const struct step jumps[8] = {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};

static const struct gait {
    const struct step *steps;
    int step_count;
    bool slides;
} gaits[] = {
    [TA_CHESS_KNIGHT] = {jumps, 8, false}, [TA_CHESS_BISHOP] = {lines + 4, 4, true},
    [TA_CHESS_ROOK] = {lines, 4, true},    [TA_CHESS_QUEEN] = {lines, 8, true},
    [TA_CHESS_KING] = {lines, 8, false},
};

static int stepped(int square, struct step step)
{
    return square_at(file_of(square) + step.files, rank_of(square) + step.ranks);
}

int ta_chess_king(const ta_chess_position *position, ta_color color)
{
    int square = 0;
    while (square < 63 && !holds(position, square, color, TA_CHESS_KING))
        square++;
    return square;
}

int ta_chess_attacker(const ta_chess_position *position, int square, ta_color by)
{
    for (int i = 0; i < 8; i++) {
        int leaper = stepped(square, jumps[i]), seen = stepped(square, lines[i]);
        bool is_diagonal = lines[i].files && lines[i].ranks;
        if (holds(position, leaper, by, TA_CHESS_KNIGHT))
            return leaper;
        if (holds(position, seen, by, TA_CHESS_KING) ||
            (is_diagonal && lines[i].ranks == -forward(by) && holds(position, seen, by, TA_CHESS_PAWN)))
            return seen;
        while (is_empty(position, seen))
            seen = stepped(seen, lines[i]);
        if (holds(position, seen, by, TA_CHESS_QUEEN) ||
            holds(position, seen, by, is_diagonal ? TA_CHESS_BISHOP : TA_CHESS_ROOK))
            return seen;
    }
    return TA_CHESS_NO_SQUARE;
}

static int sign(int number)
{
    return (number > 0) - (number < 0);
}

int ta_chess_blocker(const ta_chess_position *position, int from, int to)
{
    struct step step = {sign(file_of(to) - file_of(from)), sign(rank_of(to) - rank_of(from))};
    for (int square = stepped(from, step); square != to; square = stepped(square, step))
        if (!is_empty(position, square))
            return square;
    return TA_CHESS_NO_SQUARE;
}

bool ta_chess_is_in_check(const ta_chess_position *position)
{
    int king = ta_chess_king(position, position->to_move);
    return ta_chess_attacker(position, king, ta_opponent(position->to_move)) != TA_CHESS_NO_SQUARE;
}

static void shift_pieces(ta_chess_position *position, ta_chess_move move)
{
    ta_chess_piece *squares = position->squares, mover = squares[move.from];
    if (mover.kind == TA_CHESS_PAWN && move.to == position->en_passant)
        squares[move.to - 8 * forward(mover.color)] = no_piece;
    if (mover.kind == TA_CHESS_KING && abs(move.to - move.from) == 2) {
        int corner = rook_home(mover.color, move.to > move.from ? TA_CHESS_KINGSIDE : TA_CHESS_QUEENSIDE);
        squares[(move.from + move.to) / 2] = squares[corner];
        squares[corner] = no_piece;
    }
    squares[move.from] = no_piece;
    squares[move.to] = (ta_chess_piece){move.promotion ? move.promotion : mover.kind, mover.color};
}

int ta_chess_attacker_after(const ta_chess_position *position, ta_chess_move move)
{
    ta_chess_position after = *position;
    shift_pieces(&after, move);
    return ta_chess_attacker(&after, ta_chess_king(&after, after.to_move), ta_opponent(after.to_move));
}

void ta_chess_settle_en_passant(ta_chess_position *position)
{
    int target = position->en_passant;
    if (target == TA_CHESS_NO_SQUARE)
        return;
    for (int side = -1; side <= 1; side += 2) {
        int from = stepped(target, (struct step){side, -forward(position->to_move)});
        ta_chess_move capture = {(uint8_t)from, (uint8_t)target};
        if (holds(position, from, position->to_move, TA_CHESS_PAWN) &&
            ta_chess_attacker_after(position, capture) == TA_CHESS_NO_SQUARE)
            return;
    }
    position->en_passant = TA_CHESS_NO_SQUARE;
}

void ta_chess_play(ta_chess_position *position, ta_chess_move move)
{
    bool is_pawn = position->squares[move.from].kind == TA_CHESS_PAWN;
    position->quiet_plies = is_pawn || !is_empty(position, move.to) ? 0 : position->quiet_plies + 1;
    shift_pieces(position, move);
    EACH_COLOR (color)
        for (ta_chess_wing wing = 0; wing <= TA_CHESS_QUEENSIDE; wing++)
            position->may_castle[color][wing] &=
                holds(position, king_home(color), color, TA_CHESS_KING) &&
                holds(position, rook_home(color, wing), color, TA_CHESS_ROOK);
    position->move_number += position->to_move == TA_BLACK;
    position->to_move = ta_opponent(position->to_move);
    bool is_double_step = is_pawn && abs(move.to - move.from) == 16;
    position->en_passant = is_double_step ? (move.from + move.to) / 2 : TA_CHESS_NO_SQUARE;
    ta_chess_settle_en_passant(position);
}

struct listing {
    const ta_chess_position *position;
    ta_color mover;
    int king;
    bool is_in_check;
    ta_chess_move *moves;
    int count;
};

static void list_if_safe(struct listing *listing, int from, int to, ta_chess_kind promotion)
{
    ta_chess_move move = {(uint8_t)from, (uint8_t)to, (uint8_t)promotion};
    /* Only a piece in line with its king can uncover it, or a pawn that takes another off such a line. */
    bool is_risky =
        listing->is_in_check || are_in_line(from, listing->king) || to == listing->position->en_passant;
    if (!is_risky || ta_chess_attacker_after(listing->position, move) == TA_CHESS_NO_SQUARE)
        listing->moves[listing->count++] = move;
}

static bool holds_enemy(const struct listing *listing, int square)
{
    return square != TA_CHESS_NO_SQUARE &&
           listing->position->squares[square].color == ta_opponent(listing->mover);
}

static void list_pawn_arrival(struct listing *listing, int from, int to)
{
    if (rank_of(to) != own_rank(listing->mover, 7))
        list_if_safe(listing, from, to, TA_CHESS_EMPTY);
    else
        for (ta_chess_kind kind = TA_CHESS_KNIGHT; kind <= TA_CHESS_QUEEN; kind++)
            list_if_safe(listing, from, to, kind);
}

static void list_pawn_moves(struct listing *listing, int from)
{
    const ta_chess_position *position = listing->position;
    int step = 8 * forward(listing->mover), ahead = from + step;
    if (is_empty(position, ahead)) {
        list_pawn_arrival(listing, from, ahead);
        if (rank_of(from) == own_rank(listing->mover, 1) && is_empty(position, ahead + step))
            list_pawn_arrival(listing, from, ahead + step);
    }
    for (int side = -1; side <= 1; side += 2) {
        int to = stepped(ahead, (struct step){side, 0});
        if (holds_enemy(listing, to) || (to != TA_CHESS_NO_SQUARE && to == position->en_passant))
            list_pawn_arrival(listing, from, to);
    }
}

static void list_piece_moves(struct listing *listing, int from, const struct gait *gait)
{
    for (int i = 0; i < gait->step_count; i++) {
        int to = stepped(from, gait->steps[i]);
        for (; gait->slides && is_empty(listing->position, to); to = stepped(to, gait->steps[i]))
            list_if_safe(listing, from, to, TA_CHESS_EMPTY);
        if (is_empty(listing->position, to) || holds_enemy(listing, to))
            list_if_safe(listing, from, to, TA_CHESS_EMPTY);
    }
}

static void list_castling(struct listing *listing, ta_chess_wing wing)
{
    const ta_chess_position *position = listing->position;
    int king = listing->king, crossed = king + wing_step(wing);
    if (position->may_castle[listing->mover][wing] && !listing->is_in_check &&
        ta_chess_blocker(position, king, rook_home(listing->mover, wing)) == TA_CHESS_NO_SQUARE &&
        ta_chess_attacker(position, crossed, ta_opponent(listing->mover)) == TA_CHESS_NO_SQUARE)
        list_if_safe(listing, king, crossed + wing_step(wing), TA_CHESS_EMPTY);
}

int ta_chess_moves(const ta_chess_position *position, ta_chess_move moves[TA_CHESS_MAX_MOVES])
{
    ta_color mover = position->to_move;
    struct listing listing = {position, mover, ta_chess_king(position, mover), ta_chess_is_in_check(position),
                              moves};
    EACH_SQUARE (from) {
        ta_chess_piece piece = position->squares[from];
        if (piece.color == mover && piece.kind == TA_CHESS_PAWN)
            list_pawn_moves(&listing, from);
        else if (piece.color == mover)
            list_piece_moves(&listing, from, &gaits[piece.kind]);
    }
    list_castling(&listing, TA_CHESS_KINGSIDE);
    list_castling(&listing, TA_CHESS_QUEENSIDE);
    return listing.count;
}
