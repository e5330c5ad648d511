/* A counted game, and the three ways in which `tachiai score` shows it. */
#pragma once

#include <stdio.h>

#include <tachiai/count.h>

#include "cli/records.h"

struct scored {
    struct records *records;
    int number;           /* in its file, from 1 */
    bool is_one_of_many;  /* in its file */
    ta_sgf_record record; /* its texts cleaned */
    struct buffer notes;  /* what was assumed, a line each */
    ta_board board;
    bool is_advised; /* or else the dead stones were given */
    ta_advice advice;
    ta_marks marks;
    ta_tally tally;
    char result[TA_RESULT_TEXT_SIZE];
};

void score_draw(const struct scored *scored, FILE *stream);
void score_write_json(const struct scored *scored, FILE *stream);
void score_write_svg(const struct scored *scored, FILE *stream);

/* Each lists row by row. */
void score_list_role(const struct scored *scored, ta_role role, ta_points *points);
void score_list_group(const struct scored *scored, int group, ta_points *stones);

static inline const char *score_color_name(ta_color color)
{
    return color == TA_BLACK ? "Black" : "White";
}
