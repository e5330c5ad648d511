#include "core/match/stance.h"

#include <stdlib.h>
#include <string.h>

#include "common/util.h"

#define BIT(index) (1U << (index))

/* The settings that must hold for each kind of game. */
enum {
    NHK_NEEDS =
        BIT(TA_SETTING_CLASSES) | BIT(TA_SETTING_MOVE) | BIT(TA_SETTING_BLOCK) | BIT(TA_SETTING_BLOCKS),
    MAIN_NEEDS = BIT(TA_SETTING_CLASSES) | BIT(TA_SETTING_MAIN) | BIT(TA_SETTING_BYOYOMI),
    TABLE_NEEDS = BIT(TA_SETTING_STONES),
};

static void insist(struct stance *stance, ta_setting choice, int value)
{
    stance->named[choice] = (uint8_t)value;
    stance->accepts[choice] = (uint8_t)BIT(value);
}

static void set_span(struct stance *stance, ta_board_kind board, ta_setting setting, int least, int greatest)
{
    stance->spans[board][setting - TA_SETTING_CLASSES] =
        (struct span){(int16_t)min_int(least, INT16_MAX), (int16_t)min_int(greatest, INT16_MAX)};
}

/* Between two whole units the span comes out inverted, and so meets just the ranges that hold both. */
static void pin(struct stance *stance, ta_setting setting, ta_ms amount, ta_ms unit)
{
    set_span(stance, stance->named[TA_SETTING_BOARD], setting, (int)((amount + unit - 1) / unit),
             (int)(amount / unit));
}

static void take_preset(struct stance *stance, const ta_time_control *time)
{
    stance->preset = *time;
    if (time->system == TA_NHK && !time->main_ms) {
        insist(stance, TA_SETTING_TIME, TA_NHK_TIME);
        pin(stance, TA_SETTING_MOVE, time->period_ms, SECONDS(1));
        pin(stance, TA_SETTING_BLOCK, time->extra_ms, SECONDS(1));
        pin(stance, TA_SETTING_BLOCKS, time->count, 1);
        return;
    }
    insist(stance, TA_SETTING_TIME, time->system == TA_BYOYOMI ? TA_MAIN_TIME : OTHER_TIME);
    pin(stance, TA_SETTING_MAIN, time->main_ms, MINUTES(1));
    pin(stance, TA_SETTING_BYOYOMI, time->system == TA_FISCHER ? time->extra_ms : time->period_ms,
        SECONDS(time->system == TA_CANADIAN ? time->count : 1));
}

static int classes_for(int stones)
{
    return min_int(stones, TA_WEAKEST_EXTENDED_CLASS) * TA_CLASSES_PER_RANK;
}

static void take_seek(struct stance *stance, const ta_seek *seek)
{
    ta_board_kind board = ta_board_kind_of(seek->size);
    stance->is_seek = true;
    stance->strongest = (uint8_t)max_int(1, stance->class_number - classes_for(seek->stronger_stones));
    stance->weakest =
        (uint8_t)min_int(TA_WEAKEST_EXTENDED_CLASS, stance->class_number + classes_for(seek->weaker_stones));
    insist(stance, TA_SETTING_BOARD, (int)board);
    set_span(stance, board, TA_SETTING_CLASSES, 0, TA_WEAKEST_EXTENDED_CLASS);
    take_preset(stance, &seek->time);
}

/* Nobody is given rules that they have not named if they could lose by not knowing them, or if their client
 * cannot show a suicide. */
static void take_rules(struct stance *stance, const ta_contender *contender, const ta_match_rules *rules)
{
    ta_choice choice = contender->conditions.rules;
    stance->rule_set =
        (uint8_t)(choice.value == TA_ROOM_RULES ? (int)rules->rule_set : choice.value - TA_NAMED_RULES);
    stance->rule_sets = (uint8_t)(BIT(stance->rule_set) | !choice.is_absolute * BIT(rules->rule_set));
    const ta_rule_set_info *other;
    for (ta_rule_set i = 0; !choice.is_absolute && (other = ta_rule_set_about(i)); i++)
        if (!other->keeps_dead_stones && !(other->allows_suicide && contender->needs_fixed_stones))
            stance->rule_sets |= (uint8_t)BIT(i);
}

struct stance ta_stance_of(const ta_contender *contender, const ta_match_rules *rules)
{
    struct stance stance = {
        .class_number = (uint8_t)(contender->class_number ? contender->class_number : TA_NEWCOMER_CLASS),
        .strongest = 1,
        .weakest = TA_WEAKEST_EXTENDED_CLASS,
    };
    for (int choice = 0; choice < CHOICES; choice++) {
        struct value value = ta_setting_get(&contender->conditions, choice, 0);
        insist(&stance, choice, value.n[0]);
        if (!value.n[1])
            stance.accepts[choice] = UINT8_MAX;
    }
    for (ta_board_kind board = 0; board < TA_BOARD_KINDS; board++) {
        for (int setting = TA_SETTING_CLASSES; setting <= TA_SETTING_BYOYOMI; setting++) {
            struct value value = ta_setting_get(&contender->conditions, setting, board);
            bool means_none = setting == TA_SETTING_STONES && value.n[0] == 1;
            set_span(&stance, board, setting, means_none ? 0 : value.n[0],
                     value.n[ta_setting_row(setting)->form - 1]);
        }
    }
    if (!rules->allows_even) {
        stance.named[TA_SETTING_HANDICAP] = TA_BY_TABLE;
        stance.accepts[TA_SETTING_HANDICAP] &= BIT(TA_BY_TABLE);
    }
    take_rules(&stance, contender, rules);
    if (contender->seek.size)
        take_seek(&stance, &contender->seek);
    if (contender->needs_fixed_stones || stance.is_seek)
        insist(&stance, TA_SETTING_PLACEMENT, TA_FIXED_STONES);
    return stance;
}

/* A bit for each value of a choice that one has named and both accept. */
static unsigned options_for(const struct stance *first, const struct stance *second, ta_setting choice)
{
    return (BIT(first->named[choice]) | BIT(second->named[choice])) & first->accepts[choice] &
           second->accepts[choice];
}

static unsigned rule_sets_for(const struct stance *first, const struct stance *second)
{
    return (BIT(first->rule_set) | BIT(second->rule_set)) & first->rule_sets & second->rule_sets;
}

ta_rule_set ta_stances_rule_set(const struct stance *first, const struct stance *second)
{
    return rule_sets_for(first, second) & BIT(first->rule_set) ? first->rule_set : second->rule_set;
}

/* There are two options at most. */
static int pick(const struct stance *first, ta_setting choice, unsigned options)
{
    return options & BIT(first->named[choice]) ? first->named[choice] : __builtin_ctz(options);
}

static bool reaches(const struct stance *stance, ta_board_kind board, int class_number)
{
    struct span span = stance_span(stance, board, TA_SETTING_CLASSES);
    int difference = abs(class_number - stance->class_number);
    return difference >= span.least && difference <= span.greatest && class_number >= stance->strongest &&
           class_number <= stance->weakest;
}

/* A bit for each setting that does not hold on this board. */
static unsigned clashes_on(const struct stance *first, const struct stance *second, ta_board_kind board)
{
    if (!reaches(first, board, second->class_number) || !reaches(second, board, first->class_number))
        return BIT(TA_SETTING_CLASSES);
    unsigned clashes = 0;
#pragma GCC unroll 8
    for (int setting = TA_SETTING_STONES; setting <= TA_SETTING_BYOYOMI; setting++) {
        struct span a = stance_span(first, board, setting), b = stance_span(second, board, setting);
        clashes |= (unsigned)((a.least > b.greatest) | (b.least > a.greatest)) << setting;
    }
    return first->is_seek && second->is_seek ? clashes & BIT(TA_SETTING_STONES) : clashes;
}

static unsigned times_despite(unsigned clashes)
{
    return !(clashes & NHK_NEEDS) * BIT(TA_NHK_TIME) |
           !(clashes & MAIN_NEEDS) * (BIT(TA_MAIN_TIME) | BIT(OTHER_TIME));
}

static unsigned handicaps_despite(unsigned clashes)
{
    return BIT(TA_ALWAYS_EVEN) | !(clashes & TABLE_NEEDS) * BIT(TA_BY_TABLE);
}

static bool presets_differ(const struct stance *first, const struct stance *second)
{
    return first->is_seek && second->is_seek &&
           memcmp(&first->preset, &second->preset, sizeof first->preset) != 0;
}

bool ta_stances_fit(const struct stance *first, const struct stance *second, int chosen[CHOICES])
{
    unsigned placements = options_for(first, second, TA_SETTING_PLACEMENT);
    if (!placements || !rule_sets_for(first, second) || presets_differ(first, second))
        return false;
    for (unsigned boards = options_for(first, second, TA_SETTING_BOARD); boards;) {
        int board = pick(first, TA_SETTING_BOARD, boards);
        boards &= ~BIT(board);
        unsigned clashes = clashes_on(first, second, board);
        unsigned times = options_for(first, second, TA_SETTING_TIME) & times_despite(clashes);
        unsigned handicaps = options_for(first, second, TA_SETTING_HANDICAP) & handicaps_despite(clashes);
        if (times && handicaps) {
            chosen[TA_SETTING_BOARD] = board;
            chosen[TA_SETTING_TIME] = pick(first, TA_SETTING_TIME, times);
            chosen[TA_SETTING_HANDICAP] = pick(first, TA_SETTING_HANDICAP, handicaps);
            chosen[TA_SETTING_PLACEMENT] = pick(first, TA_SETTING_PLACEMENT, placements);
            return true;
        }
    }
    return false;
}

ta_obstacle ta_stances_obstacle(const struct stance *first, const struct stance *second)
{
    if (!rule_sets_for(first, second))
        return (ta_obstacle){TA_SETTING_RULES};
    int tried[CHOICES];
    for (int choice = 0; choice < CHOICES; choice++) {
        unsigned options = options_for(first, second, choice);
        if (!options || (choice == TA_SETTING_TIME && presets_differ(first, second)))
            return (ta_obstacle){choice};
        tried[choice] = pick(first, choice, options);
    }
    unsigned needs = (tried[TA_SETTING_TIME] == TA_NHK_TIME ? NHK_NEEDS : MAIN_NEEDS) |
                     (tried[TA_SETTING_HANDICAP] == TA_BY_TABLE ? TABLE_NEEDS : 0);
    ta_board_kind board = tried[TA_SETTING_BOARD];
    return (ta_obstacle){__builtin_ctz(clashes_on(first, second, board) & needs), board};
}
