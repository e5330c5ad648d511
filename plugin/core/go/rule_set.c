#include "core/go/rule_set.h"

#include <string.h>

#include <tachiai/count.h>

#include "common/util.h"

static const struct rule_set rows[] = {
    [TA_JAPANESE] = {"japanese", "Japanese", KO_SIMPLE, SUICIDE_FORBIDDEN, COUNT_TERRITORY, .compensation = 0,
                     .stopping_passes = 2, .even_komi = 6.5, .handicap_komi = 0.5},
};

const struct rule_set *ta_rule_set_row(ta_rule_set rule_set)
{
    return rule_set < LENGTH(rows) ? &rows[rule_set] : NULL;
}

const char *ta_rule_set_name(ta_rule_set rule_set)
{
    return rule_set < LENGTH(rows) ? rows[rule_set].name : "unknown";
}

int ta_rule_set_find(const char *name)
{
    for (int i = 0; i < (int)LENGTH(rows); i++)
        if (strcmp(name, rows[i].name) == 0)
            return i;
    return -1;
}

ta_status ta_rule_set_play(ta_rule_set rule_set, ta_board *board, ta_color who, ta_point point,
                           ta_points *captured)
{
    if (rule_set < LENGTH(rows)) {
        switch (rows[rule_set].suicide) {
        case SUICIDE_FORBIDDEN:
            return ta_board_play(board, who, point, captured);
        }
    }
    return TA_BAD_RULES;
}

ta_status ta_count_by_rules(const ta_board *board, const ta_marks *marks, ta_tally *tally)
{
    if (marks->rule_set < LENGTH(rows)) {
        switch (rows[marks->rule_set].count) {
        case COUNT_TERRITORY:
            return ta_count_japanese(board, marks, tally);
        }
    }
    return TA_BAD_RULES;
}
