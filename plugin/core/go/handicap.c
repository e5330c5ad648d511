#include <tachiai/board.h>

int ta_handicap_limit(int width, int height)
{
    int shorter = width < height ? width : height;
    if (shorter < 7)
        return 0;
    return shorter >= 9 && width % 2 && height % 2 ? TA_MAX_HANDICAP : 4;
}

/* The first, middle or last line of star points along a side. */
static int star_line(int side, int which)
{
    int margin = side >= 13 ? 3 : 2;
    return margin + which * (side - 1 - 2 * margin) / 2;
}

ta_status ta_board_place_handicap(ta_board *board, int stones)
{
    /* Stars are numbered like a telephone's keys. The third stone goes upper left, against Japanese
     * custom, because IGS clients are only told how many there are and put it there. */
    static const char *const layouts[TA_MAX_HANDICAP + 1] = {
        "", "", "37", "137", "1379", "13579", "134679", "1345679", "12346789", "123456789",
    };
    if (stones < 0 || stones == 1 || stones > ta_handicap_limit(board->width, board->height))
        return TA_BAD_HANDICAP;
    for (const char *key = layouts[stones]; *key; key++) {
        int star = *key - '1';
        ta_point point = ta_point_at(star_line(board->width, star % 3), star_line(board->height, star / 3));
        board->stones[point] = TA_BLACK;
    }
    return TA_OK;
}
