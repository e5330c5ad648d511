/* Points as players write them. */
#include <tachiai/board.h>

#include <string.h>

#include "core/fields.h"

static const char columns[] = "ABCDEFGHJKLMNOPQRSTUVWXYZ";

char *ta_point_format(const ta_board *board, ta_point point, char text[TA_POINT_TEXT_SIZE])
{
    ta_pen pen = {.text = text, .size = TA_POINT_TEXT_SIZE};
    if (point < 0)
        ta_pen_print(&pen, "pass");
    else
        ta_pen_print(&pen, "%c%d", columns[ta_point_column(point)], board->height - ta_point_row(point));
    return text;
}

ta_point ta_point_parse(const ta_board *board, const char *text)
{
    int letter = *text >= 'a' && *text <= 'z' ? *text - 'a' + 'A' : *text;
    const char *column = memchr(columns, letter, (size_t)board->width);
    int64_t row;
    if (!column || ta_field_numbers(text + 1, &row, 1, board->height) != 1 || row == 0)
        return TA_NO_POINT;
    return ta_point_at((int)(column - columns), board->height - (int)row);
}
