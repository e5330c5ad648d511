/* A counted game, and the ways in which `tachiai score` and `tachiai estimate` show it. */
#pragma once

#include <stdio.h>

#include <tachiai/count.h>
#include <tachiai/estimate.h>

#include "cli/records.h"
#include "cli/subcommands.h"

struct scored {
    struct records *records;
    int number;           /* in its file, from 1 */
    bool is_one_of_many;  /* in its file */
    ta_sgf_record record; /* its texts cleaned, and changed as the options say */
    struct buffer notes;  /* what was assumed, a line each */
    ta_board board;
    bool is_advised; /* or else the dead stones were given */
    ta_advice advice;
    ta_marks marks;
    ta_tally tally;
    char result[TA_RESULT_TEXT_SIZE];
    ta_estimate estimate;
};

struct scorer {
    /* Gets the position, with `marks` that have no dead stones. A failure costs only that game. */
    bool (*judge)(const struct invocation *invocation, struct scored *scored, struct failure *failure);
    bool (*show)(const struct invocation *invocation, const struct scored *scored, struct failure *failure);
};

bool score_each_game(const struct invocation *invocation, const struct scorer *scorer,
                     struct failure *failure);

void score_draw(const struct scored *scored, FILE *stream);
void score_draw_heading(const struct scored *scored, FILE *stream);
void score_draw_columns(const ta_board *board, FILE *stream);
void score_write_source(struct buffer *out, const struct scored *scored); /* JSON members: what was read */
void score_write_json(const struct scored *scored, FILE *stream);
void score_write_svg(const struct scored *scored, FILE *stream);

/* Each lists row by row. */
void score_list_role(const struct scored *scored, ta_role role, ta_points *points);
void score_list_group(const struct scored *scored, int group, ta_points *stones);

static inline bool is_ok(ta_status status, struct failure *failure)
{
    return status == TA_OK || fail(failure, "%s", ta_status_text(status));
}

static inline int score_compensation(const struct scored *scored)
{
    return ta_rule_set_compensation(scored->record.rule_set, scored->record.handicap);
}

static inline bool score_counts_area(const struct scored *scored)
{
    return ta_rule_set_about(scored->record.rule_set)->counts_area;
}

static inline const char *score_color_name(ta_color color)
{
    return color == TA_BLACK ? "Black" : "White";
}
