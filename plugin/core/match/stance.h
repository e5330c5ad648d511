/* Whether two contenders have a game at all. The queue asks this of every pair, so each contender is first
 * boiled down to a stance, in which a seek, an IGS client and the room's rules are no longer special. */
#pragma once

#include <tachiai/match.h>

#include "core/match/settings.h"

enum { SPANS = TA_SETTING_BYOYOMI + 1 - TA_SETTING_CLASSES };

/* A third value for the choice of time: a seek's preset that is neither of the two. */
enum { OTHER_TIME = TA_MAIN_TIME + 1 };

struct span {
    int16_t least, greatest;
};

struct stance {
    uint8_t class_number;
    uint8_t strongest, weakest; /* the classes that a seek reaches */
    bool is_seek;
    uint8_t named[CHOICES];      /* a value for each choice */
    uint8_t accepts[CHOICES];    /* a bit for each value */
    uint8_t rule_set, rule_sets; /* likewise */
    struct span spans[TA_BOARD_KINDS][SPANS];
    ta_time_control preset; /* of a seek */
};

struct stance ta_stance_of(const ta_contender *contender, const ta_match_rules *rules);

/* Whether all but the rematch gap holds, and if so with which value of each choice. */
bool ta_stances_fit(const struct stance *first, const struct stance *second, int chosen[CHOICES]);

/* For two that fit. */
ta_rule_set ta_stances_rule_set(const struct stance *first, const struct stance *second);

/* For two that do not. */
ta_obstacle ta_stances_obstacle(const struct stance *first, const struct stance *second);

static inline struct span stance_span(const struct stance *stance, ta_board_kind board, ta_setting setting)
{
    return stance->spans[board][setting - TA_SETTING_CLASSES];
}
