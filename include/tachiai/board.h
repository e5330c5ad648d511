/* A position, and how a move changes it (Articles 4 to 6 of the 1989 Japanese rules). */
#ifndef TACHIAI_BOARD_H
#define TACHIAI_BOARD_H

#include <tachiai/base.h>

TA_BEGIN_DECLS

enum {
    TA_MIN_SIZE = 2,
    TA_MAX_SIZE = 25, /* the letters A to Z without I */
    TA_MAX_POINTS = TA_MAX_SIZE * TA_MAX_SIZE,
    TA_MAX_HANDICAP = 9,
    TA_POINT_TEXT_SIZE = 5,
};

/* An index below TA_MAX_POINTS that means the same on every board, or one of the two values below. */
typedef int16_t ta_point;
enum { TA_PASS = -1, TA_NO_POINT = -2 };

/* Columns count from the left and rows from the top, both from 0, as in SGF. Both must be below
 * TA_MAX_SIZE. */
static inline ta_point ta_point_at(int column, int row)
{
    return (ta_point)(row * TA_MAX_SIZE + column);
}

/* This and ta_point_row want a real point, not TA_PASS or TA_NO_POINT. */
static inline int ta_point_column(ta_point point)
{
    return point % TA_MAX_SIZE;
}

static inline int ta_point_row(ta_point point)
{
    return point / TA_MAX_SIZE;
}

/* A list with room for the whole board. A function that fills one replaces what it held. */
typedef struct {
    int count;
    ta_point at[TA_MAX_POINTS];
} ta_points;

/* A plain value: copy it to try a move. */
typedef struct {
    int width, height;
    int prisoners[2]; /* stones taken by each player */
    ta_point ko;      /* closed to `ko_barred` for this turn, or TA_NO_POINT */
    ta_color ko_barred;
    uint8_t stones[TA_MAX_POINTS]; /* a ta_color for each point */
    TA_RESERVED(2);
} ta_board;

/* Makes an empty board, which the functions below want and which needs no freeing. Fails with TA_BAD_SIZE
 * unless each side is from TA_MIN_SIZE to TA_MAX_SIZE, leaving `board` unchanged. */
ta_status ta_board_init(ta_board *board, int width, int height);

/* Takes any value. TA_PASS and TA_NO_POINT are not on the board. */
bool ta_board_contains(const ta_board *board, ta_point point);

/* Fills `around` with the neighbours of a point on the board, and returns how many there are. */
int ta_board_neighbors(const ta_board *board, ta_point point, ta_point around[4]);

/* Collects the string of stones, or the empty region, that holds a point on the board. */
void ta_board_string(const ta_board *board, ta_point point, ta_points *string);

/* Plays a stone or TA_PASS, and lists the stones taken in `captured` unless that is NULL. `who` is
 * TA_BLACK or TA_WHITE, and turn order is the caller's concern. There is no superko. Fails with TA_OFF_BOARD,
 * TA_OCCUPIED, TA_KO or TA_SUICIDE, leaving the board unchanged and `captured` empty. */
ta_status ta_board_play(ta_board *board, ta_color who, ta_point point, ta_points *captured);

/* What ta_board_play would return. */
ta_status ta_board_check(const ta_board *board, ta_color who, ta_point point);

/* The most fixed handicap stones that a board has star points for: 0, 4 or 9. */
int ta_handicap_limit(int width, int height);

/* Puts black stones on an empty board, where IGS clients put them. Fails with TA_BAD_HANDICAP unless there
 * are 0, or from 2 to ta_handicap_limit, leaving the board unchanged. */
ta_status ta_board_place_handicap(ta_board *board, int stones);

/* Writes "pass" for TA_PASS, or a point on the board as "Q16": the column without I, then the row from the
 * bottom. */
char *ta_point_format(const ta_board *board, ta_point point, char text[TA_POINT_TEXT_SIZE]);

/* Reads a point in either case. Returns TA_NO_POINT for anything that is not on this board, and so for
 * "pass" too. */
ta_point ta_point_parse(const ta_board *board, const char *text);

TA_END_DECLS
#endif
