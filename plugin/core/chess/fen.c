/* Positions as text, in Forsyth-Edwards notation. */
#include <string.h>

#include "common/util.h"
#include "core/chess/squares.h"
#include "core/fields.h"

enum { MOST_IN_COUNTER = 99999 };

/* By colour and kind, and by colour and wing. */
static const char piece_letters[2][8] = {[TA_WHITE] = " PNBRQK", [TA_BLACK] = " pnbrqk"};
static const char wing_letters[2][3] = {[TA_WHITE] = "KQ", [TA_BLACK] = "kq"};

/* Moves past the next field, and returns its length. */
static size_t next_field(const char **cursor, const char **field)
{
    *field = *cursor + strspn(*cursor, " \t");
    size_t length = strcspn(*field, " \t");
    *cursor = *field + length;
    return length;
}

static ta_chess_piece piece_of(char letter)
{
    EACH_COLOR (color)
        for (int kind = TA_CHESS_PAWN; kind <= TA_CHESS_KING; kind++)
            if (piece_letters[color][kind] == letter)
                return (ta_chess_piece){(uint8_t)kind, (uint8_t)color};
    return no_piece;
}

static bool read_squares(const char **cursor, ta_chess_position *position)
{
    const char *field;
    size_t length = next_field(cursor, &field);
    int file = 0, rank = 7;
    EACH_SQUARE (square)
        position->squares[square] = no_piece;
    for (const char *at = field; at < field + length; at++) {
        if (*at == '/' && file == 8 && rank > 0) {
            file = 0;
            rank--;
        } else if (*at >= '1' && *at <= '8' - file) {
            file += *at - '0';
        } else if (piece_of(*at).kind && file < 8) {
            position->squares[square_at(file++, rank)] = piece_of(*at);
        } else {
            return false;
        }
    }
    return file == 8 && rank == 0;
}

static bool read_turn(const char **cursor, ta_chess_position *position)
{
    const char *field;
    size_t length = next_field(cursor, &field);
    position->to_move = *field == 'w' ? TA_WHITE : TA_BLACK;
    return length == 1 && (*field == 'w' || *field == 'b');
}

static bool read_castling(const char **cursor, ta_chess_position *position)
{
    const char *field;
    size_t length = next_field(cursor, &field), understood = *field == '-';
    EACH_COLOR (color)
        for (ta_chess_wing wing = 0; wing <= TA_CHESS_QUEENSIDE; wing++) {
            position->may_castle[color][wing] = memchr(field, wing_letters[color][wing], length) &&
                                                holds(position, king_home(color), color, TA_CHESS_KING) &&
                                                holds(position, rook_home(color, wing), color, TA_CHESS_ROOK);
            understood += position->may_castle[color][wing];
        }
    return length > 0 && understood == length;
}

static bool read_en_passant(const char **cursor, ta_chess_position *position)
{
    const char *field;
    size_t length = next_field(cursor, &field);
    int passed = length == 2 ? square_at(field[0] - 'a', field[1] - '1') : TA_CHESS_NO_SQUARE;
    position->en_passant = passed;
    if (passed == TA_CHESS_NO_SQUARE)
        return length == 1 && *field == '-';
    ta_color passer = ta_opponent(position->to_move);
    return rank_of(passed) == own_rank(passer, 2) && is_empty(position, passed) &&
           holds(position, passed + 8 * forward(passer), passer, TA_CHESS_PAWN);
}

static bool read_counter(const char **cursor, int *counter)
{
    const char *field;
    size_t length = next_field(cursor, &field);
    *counter = 0;
    if (strspn(field, "0123456789") != length)
        return false;
    for (size_t i = 0; i < length && *counter <= MOST_IN_COUNTER; i++)
        *counter = *counter * 10 + field[i] - '0';
    return *counter <= MOST_IN_COUNTER;
}

static const char *fault_of_material(const ta_chess_position *position)
{
    EACH_COLOR (color) {
        int pieces = 0, kings = 0;
        EACH_SQUARE (square) {
            pieces += position->squares[square].color == color;
            kings += holds(position, square, color, TA_CHESS_KING);
            if (holds(position, square, color, TA_CHESS_PAWN) && rank_of(square) % 7 == 0)
                return "a pawn stands on the first or the last rank";
        }
        if (kings != 1)
            return "each side needs exactly one king";
        if (pieces > 16)
            return "a side has more than 16 pieces";
    }
    return NULL;
}

static const char *fault_of_fen(const char *fen, ta_chess_position *position)
{
    if (!read_squares(&fen, position))
        return "the board must be 8 ranks of 8 squares, with the letters KQRBNP and kqrbnp";
    const char *fault = fault_of_material(position), *rest;
    if (fault)
        return fault;
    if (!read_turn(&fen, position))
        return "the side to move must be w or b";
    if (!read_castling(&fen, position))
        return "castling must be -, or those of KQkq whose king and rook are at home; only standard chess is known, not Chess960";
    if (!read_en_passant(&fen, position))
        return "en passant must be -, or the square that a pawn has just passed over";
    if (!read_counter(&fen, &position->quiet_plies) || !read_counter(&fen, &position->move_number) ||
        next_field(&fen, &rest))
        return "it must end with two numbers from 0 to 99999";
    int waiting_king = ta_chess_king(position, ta_opponent(position->to_move));
    if (ta_chess_attacker(position, waiting_king, position->to_move) != TA_CHESS_NO_SQUARE)
        return "the side that is not to move is in check";
    return NULL;
}

ta_status ta_chess_parse(const char *fen, ta_chess_position *position, const char **reason)
{
    ta_chess_position parsed;
    *reason = fault_of_fen(fen, &parsed);
    if (*reason)
        return TA_BAD_RECORD;
    parsed.move_number += parsed.move_number == 0;
    ta_chess_settle_en_passant(&parsed);
    *position = parsed;
    return TA_OK;
}

ta_chess_position ta_chess_start(void)
{
    ta_chess_position position = {0};
    fault_of_fen("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", &position);
    return position;
}

static void write_rank(ta_pen *pen, const ta_chess_piece squares[8])
{
    for (int file = 0, gap = 0; file < 8; file++) {
        ta_chess_piece piece = squares[file];
        gap = piece.kind ? 0 : gap + 1;
        if (piece.kind)
            ta_pen_print(pen, "%c", piece_letters[piece.color][piece.kind]);
        else if (file == 7 || squares[file + 1].kind)
            ta_pen_print(pen, "%d", gap);
    }
}

char *ta_chess_format(const ta_chess_position *position, char fen[TA_CHESS_FEN_SIZE])
{
    ta_pen pen = {.text = fen, .size = TA_CHESS_FEN_SIZE};
    for (int rank = 7; rank >= 0; rank--) {
        write_rank(&pen, &position->squares[square_at(0, rank)]);
        ta_pen_print(&pen, "%c", rank ? '/' : ' ');
    }
    ta_pen_print(&pen, "%c ", position->to_move == TA_WHITE ? 'w' : 'b');
    size_t before_castling = pen.length;
    for (int color = TA_WHITE; color >= TA_BLACK; color--)
        for (ta_chess_wing wing = 0; wing <= TA_CHESS_QUEENSIDE; wing++)
            if (position->may_castle[color][wing])
                ta_pen_print(&pen, "%c", wing_letters[color][wing]);
    ta_pen_print(&pen, "%s", pen.length == before_castling ? "- " : " ");
    if (position->en_passant == TA_CHESS_NO_SQUARE)
        ta_pen_print(&pen, "-");
    else
        ta_pen_print(&pen, "%c%c", 'a' + file_of(position->en_passant), '1' + rank_of(position->en_passant));
    ta_pen_print(&pen, " %d %d", position->quiet_plies, position->move_number);
    return fen;
}
