/* Algebraic notation, short or long, as programs and people write it. */
#include "core/chess/notation.h"

#include <string.h>

#include "common/util.h"

static char capital(char letter)
{
    return (char)(letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter);
}

/* Swedish has kung, dam, torn, löpare, springare and bonde. */
static ta_chess_kind kind_of(char letter, ta_chess_kind b_kind)
{
    static const char letters[][3] = {
        [TA_CHESS_PAWN] = "P",  [TA_CHESS_KNIGHT] = "NS", [TA_CHESS_BISHOP] = "L",
        [TA_CHESS_ROOK] = "RT", [TA_CHESS_QUEEN] = "QD",  [TA_CHESS_KING] = "K",
    };
    for (ta_chess_kind kind = TA_CHESS_PAWN; kind <= TA_CHESS_KING; kind++)
        if (letter && strchr(letters[kind], letter))
            return kind;
    return letter == 'B' ? b_kind : TA_CHESS_EMPTY;
}

/* The word is read from both ends, so that what is left in the middle is the square of departure. */
struct span {
    const char *start, *end;
};

static char last(const struct span *span)
{
    return (char)(span->end > span->start ? span->end[-1] : '\0');
}

static bool drop_one_of(struct span *span, const char *marks)
{
    bool is_there = last(span) && strchr(marks, last(span));
    span->end -= is_there;
    return is_there;
}

static bool drop_suffix(struct span *span, const char *suffix)
{
    size_t length = strlen(suffix);
    bool is_there =
        (size_t)(span->end - span->start) > length && memcmp(span->end - length, suffix, length) == 0;
    span->end -= is_there ? length : 0;
    return is_there;
}

/* The last character as a file or rank that counts from `first`, or UNSAID. */
static int take_coordinate(struct span *span, char first)
{
    int coordinate = capital(last(span)) - first;
    if (coordinate < 0 || coordinate > 7)
        return UNSAID;
    span->end--;
    return coordinate;
}

static bool read_castling(struct span span, ta_chess_written *written)
{
    int noughts = 0;
    for (; drop_one_of(&span, "O0o"); drop_one_of(&span, "-"))
        noughts++;
    written->is_castling = span.start == span.end && (noughts == 2 || noughts == 3);
    written->wing = noughts == 2 ? TA_CHESS_KINGSIDE : TA_CHESS_QUEENSIDE;
    return written->is_castling;
}

/* e8=Q, e8Q, e8/Q and e7e8q. The scanner has made e8(Q) the first of these. */
static void take_promotion(struct span *span, ta_chess_written *written)
{
    struct span rest = {span->start, span->end - 1};
    char letter = capital(last(span));
    ta_chess_kind kind = kind_of(letter, TA_CHESS_BISHOP); /* nobody promotes to a bonde */
    if (kind && (drop_one_of(&rest, "=/") || (last(&rest) >= '1' && last(&rest) <= '8'))) {
        written->promotion_letter = letter;
        written->promotion = kind;
        *span = rest;
    }
}

bool ta_chess_read_move(const char *word, ta_chess_kind b_kind, ta_chess_written *written)
{
    *written = (ta_chess_written){.claims_mate = strchr(word, '#')};
    struct span span = {word, word + strlen(word)};
    while (drop_suffix(&span, "e.p") || drop_suffix(&span, "ep") || drop_one_of(&span, "+#!?.=-/"))
        continue;
    if (read_castling(span, written))
        return true;
    take_promotion(&span, written);
    drop_one_of(&span, ":");
    written->to_rank = take_coordinate(&span, '1');
    bool ends_in_capital = capital(last(&span)) == last(&span);
    written->to_file = take_coordinate(&span, 'A');
    bool is_capture = drop_one_of(&span, "xX:");
    drop_one_of(&span, "-");

    /* A small b or d is a file, and so is a capital before a rank: B2-B4. */
    if (span.start < span.end && *span.start != 'b' && *span.start != 'd' &&
        !(ends_in_capital && span.end - span.start == 2 && last(&span) <= '8' && *span.start <= 'H'))
        written->kind = kind_of(capital(*span.start), b_kind);
    if (written->kind)
        written->letter = capital(*span.start++);
    written->from_rank = take_coordinate(&span, '1');
    written->from_file = take_coordinate(&span, 'A');
    if (span.start != span.end || written->to_file == UNSAID)
        return false;

    if (!written->kind && written->from_rank == UNSAID)
        written->kind = TA_CHESS_PAWN;
    if (written->kind == TA_CHESS_PAWN && written->from_file == UNSAID && !is_capture)
        written->from_file = written->to_file;
    if (written->to_rank == UNSAID)
        return written->kind == TA_CHESS_PAWN && written->from_file != UNSAID && !ends_in_capital &&
               abs(written->from_file - written->to_file) == 1;
    return written->kind || written->from_file != UNSAID;
}

bool ta_chess_could_mean(const ta_chess_position *position, const ta_chess_written *written, int from)
{
    ta_chess_piece piece = position->squares[from];
    if (piece.color != position->to_move || (written->kind && piece.kind != written->kind))
        return false;
    if (written->from_rank != UNSAID && written->from_rank != rank_of(from))
        return false;
    if (written->from_file != UNSAID)
        return written->from_file == file_of(from);
    return piece.kind != TA_CHESS_PAWN || file_of(from) != written->to_file; /* xd5 is a capture */
}

int ta_chess_destination(const ta_chess_position *position, const ta_chess_written *written, int from)
{
    int rank = written->to_rank == UNSAID ? rank_of(from) + forward(position->to_move) : written->to_rank;
    return square_at(written->to_file, rank);
}
