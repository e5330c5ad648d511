/* Small tools for every layer. They are all in this header, so nothing is linked. Not installed. */
#pragma once

#include <tachiai/board.h>

#define LENGTH(array) (sizeof(array) / sizeof((array)[0]))

#define EACH_COLOR(color) for (ta_color color = TA_BLACK; (color) < TA_NONE; (color)++)

/* Row by row from the top left. */
#define EACH_POINT(point, board)                                                                             \
    for (ta_point point = 0; ta_point_row(point) < (board)->height; (point) = point_after(board, point))

static inline ta_point point_after(const ta_board *board, ta_point point)
{
    bool ends_row = ta_point_column(point) + 1 == board->width;
    return (ta_point)(ends_row ? ta_point_at(0, ta_point_row(point) + 1) : point + 1);
}

#define SECONDS(n) ((ta_ms)1000 * (n))
#define MINUTES(n) (60 * SECONDS(n))
#define HOURS(n) (60 * MINUTES(n))
#define DAYS(n) (24 * HOURS(n))

static inline ta_ms min_ms(ta_ms a, ta_ms b)
{
    return a < b ? a : b;
}

static inline ta_ms max_ms(ta_ms a, ta_ms b)
{
    return a > b ? a : b;
}

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int64_t min_int64(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t max_int64(int64_t a, int64_t b)
{
    return a > b ? a : b;
}
