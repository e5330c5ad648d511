/* Each setting of the conditions, described once. */
#pragma once

#include <tachiai/conditions.h>

enum {
    SETTINGS = TA_SETTING_RULES + 1,
    MOST_VALUES = TA_NAMED_RULES + TA_TROMP_TAYLOR + 1,
    CHOICES = TA_SETTING_PLACEMENT + 1,
    MOST_NUMBERS = 3
};

/* A form that is made of numbers has as many as its value. */
enum form { CHOICE, NUMBER, RANGE, WISH };

struct setting {
    ta_setting_info info;
    enum form form;
    size_t offset; /* in ta_board_conditions if it is per board, otherwise in ta_conditions */
    const char *words[MOST_VALUES]; /* for a choice's values. They are stored: never rename one */
};

const struct setting *ta_setting_row(ta_setting setting);

/* A value of any form: a choice and whether it is absolute, or its numbers in rising order. */
struct value {
    int n[MOST_NUMBERS];
};

struct value ta_setting_get(const ta_conditions *conditions, ta_setting setting, ta_board_kind board);
void ta_setting_put(ta_conditions *conditions, ta_setting setting, ta_board_kind board, struct value value);
bool ta_setting_allows(ta_setting setting, struct value value);

/* How many values it has in one player's conditions. */
static inline ta_board_kind boards_of(ta_setting setting)
{
    return ta_setting_row(setting)->info.is_per_board ? TA_BOARD_KINDS : 1;
}
