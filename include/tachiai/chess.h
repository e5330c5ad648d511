/* Chess, as far as an arbiter needs it to check a scoresheet. Start with ta_chess_check, at the end. */
#ifndef TACHIAI_CHESS_H
#define TACHIAI_CHESS_H

#include <tachiai/base.h>

TA_BEGIN_DECLS

enum {
    TA_CHESS_NO_SQUARE = 64,    /* squares run a1, b1 ... h8, from 0 to 63 */
    TA_CHESS_MAX_MOVES = 416,   /* in one position: fifteen queens and a king */
    TA_CHESS_MAX_PLIES = 20000, /* in one record; the 75-move rule ends any game sooner */
    TA_CHESS_FEN_SIZE = 96,
    TA_CHESS_MOVE_SIZE = 24,
    TA_CHESS_NAME_SIZE = 128, /* a longer name is cut short */
    TA_CHESS_SENTENCE_SIZE = 256,
};

typedef enum {
    TA_CHESS_EMPTY,
    TA_CHESS_PAWN,
    TA_CHESS_KNIGHT,
    TA_CHESS_BISHOP,
    TA_CHESS_ROOK,
    TA_CHESS_QUEEN,
    TA_CHESS_KING,
} ta_chess_kind;

typedef enum { TA_CHESS_KINGSIDE, TA_CHESS_QUEENSIDE } ta_chess_wing;

typedef struct {
    uint8_t kind;  /* a ta_chess_kind */
    uint8_t color; /* a ta_color; TA_NONE on an empty square */
} ta_chess_piece;

/* A plain value. Make one with ta_chess_start or ta_chess_parse. */
typedef struct {
    ta_chess_piece squares[64];
    ta_color to_move;
    bool may_castle[2][2]; /* by colour and wing: neither the king nor that rook has moved */
    int en_passant;        /* the square that a pawn has just passed over, if it can be taken there */
    int quiet_plies;       /* since the last capture or pawn move */
    int move_number;
    TA_RESERVED(2);
} ta_chess_position;

/* Castling is the king's move of two squares. */
typedef struct {
    uint8_t from, to;
    uint8_t promotion; /* a ta_chess_kind */
} ta_chess_move;

ta_chess_position ta_chess_start(void);

/* Reads FEN, in which the two counters may be left out. Fails with TA_BAD_RECORD, and points `*reason` at a
 * constant English clause such as "each side needs exactly one king". */
ta_status ta_chess_parse(const char *fen, ta_chess_position *position, const char **reason);

char *ta_chess_format(const ta_chess_position *position, char fen[TA_CHESS_FEN_SIZE]);

/* Lists the legal moves, and returns how many there are. */
int ta_chess_moves(const ta_chess_position *position, ta_chess_move moves[TA_CHESS_MAX_MOVES]);

/* The move must be one that ta_chess_moves lists. */
void ta_chess_play(ta_chess_position *position, ta_chess_move move);

/* Of the player to move. */
bool ta_chess_is_in_check(const ta_chess_position *position);

/* False if `who` has too little to give mate, even with the opponent's help. Only the material is weighed,
 * so pawns that are locked for good still count. */
bool ta_chess_can_mate(const ta_chess_position *position, ta_color who);

typedef enum { TA_CHESS_NO_RESULT, TA_CHESS_WHITE_WINS, TA_CHESS_BLACK_WINS, TA_CHESS_DRAW } ta_chess_result;

/* "*", "1-0", "0-1" or "1/2-1/2". */
const char *ta_chess_result_name(ta_chess_result result);

typedef enum {
    TA_CHESS_UNFINISHED,
    /* These five end a game by themselves. */
    TA_CHESS_CHECKMATE,
    TA_CHESS_STALEMATE,
    TA_CHESS_DEAD_POSITION,
    TA_CHESS_FIVEFOLD_REPETITION,
    TA_CHESS_SEVENTY_FIVE_MOVES,
    /* A draw can be claimed in the final position, and no win is stated. */
    TA_CHESS_THREEFOLD_REPETITION,
    TA_CHESS_FIFTY_MOVES,
    /* Only the stated result tells. */
    TA_CHESS_AGREEMENT,
    TA_CHESS_RESIGNATION, /* or a loss on time or by a ruling, which the moves cannot tell from it */
} ta_chess_ending;

/* A stable word for programs, such as "checkmate" or "fifty_moves". */
const char *ta_chess_ending_name(ta_chess_ending ending);

typedef struct {
    bool is_legal;        /* the record can be read, and every move of its main line is legal */
    bool is_contradicted; /* it is legal, but its result cannot be right */
    int plies;            /* the legal moves, of both players */
    ta_chess_ending ending;
    ta_chess_result stated;                   /* by the Result tag, or after the moves */
    ta_chess_result forced;                   /* by the moves alone, if they end the game */
    ta_chess_position position;               /* after the last legal move */
    char name[2][TA_CHESS_NAME_SIZE];         /* the Black and White tags, or empty; not cleaned */
    char illegal_move[TA_CHESS_MOVE_SIZE];    /* as written, in printable ASCII; or empty */
    size_t offset;                            /* in bytes: of what is wrong, or else of the game */
    char explanation[TA_CHESS_SENTENCE_SIZE]; /* one English sentence, in printable ASCII */
    TA_RESERVED(8);
} ta_chess_report;

/* Replays the next game of a UTF-8 text in PGN, and moves `*offset` past it. False if there is none left.
 * Tags are optional, and the piece letters are English or Swedish. The text need not end in a NUL.
 *
 *     ta_chess_report report;
 *     for (size_t offset = 0; ta_chess_check(text, length, &offset, &report);)
 *         puts(report.explanation);
 */
bool ta_chess_check(const char *text, size_t length, size_t *offset, ta_chess_report *report);

TA_END_DECLS
#endif
