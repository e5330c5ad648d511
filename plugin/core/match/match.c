/* From two contenders who fit to the terms of their game. */
#include <stdlib.h>

#include "common/util.h"
#include "core/fields.h"
#include "core/match/stance.h"

ta_match_rules ta_match_rules_default(void)
{
    return (ta_match_rules){
        .table = ta_handicap_table_default(),
        .allows_even = true,
        .periods = 1,
        .game = ta_terms_default().rules,
    };
}

ta_status ta_match_rules_check(const ta_match_rules *rules)
{
    ta_terms terms = ta_terms_default();
    terms.rules = rules->game;
    terms.rule_set = rules->rule_set;
    if (rules->periods < 1 || rules->periods > TA_MAX_TIME_COUNT)
        return TA_BAD_TIME;
    ta_status status = ta_handicap_table_check(&rules->table);
    return status != TA_OK ? status : ta_terms_check(&terms);
}

static ta_status check_seek(const ta_seek *seek)
{
    if (ta_board_kind_of(seek->size) == TA_BOARD_KINDS)
        return TA_UNLISTED_SIZE;
    return seek->stronger_stones < 0 || seek->weaker_stones < 0 ? TA_BAD_HANDICAP
                                                                : ta_time_check(&seek->time);
}

ta_status ta_contender_seek(ta_contender *contender, const ta_seek *seek)
{
    ta_status status = check_seek(seek);
    if (status == TA_OK)
        contender->seek = *seek;
    return status;
}

static ta_status check_values(const ta_contender *contender, const ta_match_rules *rules)
{
    int weakest = rules->extends_classes ? TA_WEAKEST_EXTENDED_CLASS : TA_WEAKEST_CLASS;
    if (contender->class_number < TA_NO_CLASS || contender->class_number > weakest)
        return TA_BAD_CLASS;
    ta_status status = ta_conditions_check(&contender->conditions);
    return status == TA_OK && contender->seek.size ? check_seek(&contender->seek) : status;
}

ta_status ta_contender_check(const ta_contender *contender, const ta_match_rules *rules)
{
    ta_status status = check_values(contender, rules);
    if (status != TA_OK)
        return status;
    return ta_stance_of(contender, rules).accepts[TA_SETTING_HANDICAP] ? TA_OK : TA_NO_EVEN_GAMES;
}

struct meeting {
    const ta_contender *contenders[2];
    struct stance stances[2];
    int chosen[CHOICES];
};

/* The overlap of two wishes, and within it their mean, rounded half up. */
static ta_wish compromise(const struct meeting *meeting, ta_setting setting)
{
    ta_board_kind board = meeting->chosen[TA_SETTING_BOARD];
    ta_wish agreed = {.greatest = INT16_MAX};
    int sum = 0;
    for (int side = 0; side < 2; side++) {
        struct span span = stance_span(&meeting->stances[side], board, setting);
        agreed.least = max_int(agreed.least, span.least);
        agreed.greatest = min_int(agreed.greatest, span.greatest);
        sum += ta_setting_get(&meeting->contenders[side]->conditions, setting, board).n[1];
    }
    agreed.wish = max_int(agreed.least, min_int((sum + 1) / 2, agreed.greatest));
    return agreed;
}

static ta_time_control nhk_time(int move_s, int block_s, int blocks)
{
    return (ta_time_control){TA_NHK, .period_ms = move_s * 1000, .extra_ms = block_s * 1000, .count = blocks};
}

static ta_time_control main_time(int main_min, int byoyomi_s, int periods)
{
    return (ta_time_control){TA_BYOYOMI, main_min * 60 * 1000, byoyomi_s * 1000, .count = periods};
}

static void settle_time(const struct meeting *meeting, int periods, ta_match *match)
{
    const struct stance *seeker = &meeting->stances[meeting->stances[0].is_seek ? 0 : 1];
    match->is_adjustable = !seeker->is_seek;
    if (seeker->is_seek) {
        match->shortest = match->terms.time = match->longest = seeker->preset;
    } else if (meeting->chosen[TA_SETTING_TIME] == TA_NHK_TIME) {
        ta_wish move = compromise(meeting, TA_SETTING_MOVE), block = compromise(meeting, TA_SETTING_BLOCK),
                blocks = compromise(meeting, TA_SETTING_BLOCKS);
        match->shortest = nhk_time(move.least, block.least, blocks.least);
        match->terms.time = nhk_time(move.wish, block.wish, blocks.wish);
        match->longest = nhk_time(move.greatest, block.greatest, blocks.greatest);
    } else {
        ta_wish main = compromise(meeting, TA_SETTING_MAIN),
                byoyomi = compromise(meeting, TA_SETTING_BYOYOMI);
        match->shortest = main_time(main.least, byoyomi.least, periods);
        match->terms.time = main_time(main.wish, byoyomi.wish, periods);
        match->longest = main_time(main.greatest, byoyomi.greatest, periods);
    }
}

static ta_match settle(const struct meeting *meeting, const ta_match_rules *rules, unsigned random)
{
    const int *chosen = meeting->chosen;
    int size = ta_board_kind_size(chosen[TA_SETTING_BOARD]);
    int weaker_by = 0, most_stones = 0;
    if (chosen[TA_SETTING_HANDICAP] == TA_BY_TABLE) {
        weaker_by = meeting->stances[0].class_number - meeting->stances[1].class_number;
        most_stones = compromise(meeting, TA_SETTING_STONES).wish;
    }
    ta_handicap handicap = {0};
    int difference = min_int(abs(weaker_by), TA_WEAKEST_CLASS - 1);           /* where the table ends */
    ta_handicap_for(&rules->table, difference, size, most_stones, &handicap); /* all have been checked */

    bool first_is_black = weaker_by ? weaker_by > 0 : random % 2;
    ta_match match = {
        .terms = {size, size, handicap.stones, handicap.komi, .rules = rules->game,
                  .rule_set = rules->rule_set},
        .first_color = first_is_black ? TA_BLACK : TA_WHITE,
    };
    ta_terms_set_rule_set(&match.terms, ta_stances_rule_set(&meeting->stances[0], &meeting->stances[1]));
    match.terms.rules.handicap_is_final = true;
    match.terms.rules.free_placement = handicap.stones && chosen[TA_SETTING_PLACEMENT] == TA_FREE_STONES;
    settle_time(meeting, rules->periods, &match);
    return match;
}

ta_status ta_match_decide(const ta_match_rules *rules, const ta_contender *first, const ta_contender *second,
                          const int games_since[2], unsigned random, ta_match *match, ta_obstacle *obstacle)
{
    struct meeting meeting = {.contenders = {first, second}};
    ta_status status = ta_match_rules_check(rules);
    for (int side = 0; side < 2 && status == TA_OK; side++)
        status = check_values(meeting.contenders[side], rules);
    if (status != TA_OK)
        return status;

    for (int side = 0; side < 2; side++)
        meeting.stances[side] = ta_stance_of(meeting.contenders[side], rules);
    bool do_fit = ta_stances_fit(&meeting.stances[0], &meeting.stances[1], meeting.chosen);
    if (do_fit && games_since[0] >= first->conditions.gap && games_since[1] >= second->conditions.gap) {
        *match = settle(&meeting, rules, random);
        return TA_OK;
    }
    if (obstacle)
        *obstacle = do_fit ? (ta_obstacle){TA_SETTING_GAP}
                           : ta_stances_obstacle(&meeting.stances[0], &meeting.stances[1]);
    return TA_NO_GAME;
}

char *ta_obstacle_format(ta_obstacle obstacle, char text[TA_REASON_TEXT_SIZE])
{
    static const char *const causes[] = {
        [TA_SETTING_BOARD] = "you insist on different boards",
        [TA_SETTING_TIME] = "you insist on different times",
        [TA_SETTING_HANDICAP] = "one of you insists on an even game, and the other or the room on the table",
        [TA_SETTING_PLACEMENT] = "one of you insists on free stones, and the other needs fixed ones",
        [TA_SETTING_GAP] = "one of you wants more games against others before you meet again",
        [TA_SETTING_CLASSES] = "the difference between your classes is outside one of your ranges",
        [TA_SETTING_RULES] = "you do not accept the same rules",
    };
    const ta_setting_info *info = ta_setting_about(obstacle.setting);
    ta_pen pen = {.text = text, .size = TA_REASON_TEXT_SIZE};
    ta_pen_print(&pen, "The setting \"%s\" stands in the way", info->name);
    if (info->is_per_board)
        ta_pen_print(&pen, " on %dx%d", ta_board_kind_size(obstacle.board),
                     ta_board_kind_size(obstacle.board));
    ta_pen_print(&pen, ": %s.", causes[obstacle.setting] ?: "your ranges do not overlap");
    return text;
}

static bool is_no_longer(const ta_time_control *a, const ta_time_control *b)
{
    return a->system == b->system && a->main_ms <= b->main_ms && a->period_ms <= b->period_ms &&
           a->extra_ms <= b->extra_ms && a->count <= b->count;
}

ta_status ta_match_adjust(ta_match *match, const ta_time_control *time)
{
    if (!match->is_adjustable)
        return TA_NOT_ALLOWED;
    if (ta_time_check(time) != TA_OK)
        return TA_BAD_TIME;
    if (!is_no_longer(&match->shortest, time) || !is_no_longer(time, &match->longest))
        return TA_OUTSIDE_OVERLAP;
    match->terms.time = *time;
    return TA_OK;
}
