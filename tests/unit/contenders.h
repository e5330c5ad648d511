/* Contenders at random, and the rules of matching stated again, by brute force and without the library. */
#pragma once

#include <stdlib.h>

#include "testing.h"

static inline ta_choice any_choice(uint64_t *seed, int values)
{
    int value = draw(seed, values);
    return (ta_choice){value, draw(seed, 4) == 0};
}

/* Narrow enough that two often miss each other. */
static inline ta_wish any_wish(uint64_t *seed, int floor)
{
    int least = floor + draw(seed, 4), wish = least + draw(seed, 3);
    return (ta_wish){least, wish, wish + draw(seed, 4)};
}

static inline ta_contender any_contender(uint64_t *seed)
{
    ta_contender contender = {.class_number = 1 + draw(seed, TA_WEAKEST_CLASS)};
    ta_conditions *wants = &contender.conditions;
    contender.needs_fixed_stones = draw(seed, 5) == 0;
    wants->board = any_choice(seed, TA_BOARD_KINDS);
    wants->time = any_choice(seed, 2);
    wants->handicap = any_choice(seed, 2);
    wants->placement = any_choice(seed, 2);
    wants->gap = draw(seed, 3) ? 0 : draw(seed, 6);
    for (ta_board_conditions *on = wants->on; on < wants->on + TA_BOARD_KINDS; on++) {
        on->classes.least = draw(seed, 4) ? 0 : draw(seed, 10);
        on->classes.greatest = 10 + draw(seed, 98);
        on->stones = any_wish(seed, 0);
        on->move_s = any_wish(seed, 20);
        on->block_s = any_wish(seed, 50);
        on->blocks = any_wish(seed, 0);
        on->main_min = any_wish(seed, 0);
        on->byoyomi_s = any_wish(seed, 30);
    }
    return contender;
}

static inline bool covers(ta_wish wish, int value)
{
    return value >= wish.least && value <= wish.greatest;
}

static inline bool share_a_value(ta_wish a, ta_wish b)
{
    for (int value = a.least; value <= a.greatest; value++)
        if (covers(b, value))
            return true;
    return false;
}

static inline bool may_be_chosen(ta_choice a, ta_choice b, int value)
{
    return (value == a.value || value == b.value) && (!a.is_absolute || value == a.value) &&
           (!b.is_absolute || value == b.value);
}

static inline ta_choice placement_of(const ta_contender *contender)
{
    return contender->needs_fixed_stones ? (ta_choice){TA_FIXED_STONES, true}
                                         : contender->conditions.placement;
}

static inline bool may_be_handicap(const ta_match_rules *rules, ta_choice a, ta_choice b, int value)
{
    if (rules->allows_even)
        return may_be_chosen(a, b, value);
    return value == TA_BY_TABLE && !(a.is_absolute && a.value != value) &&
           !(b.is_absolute && b.value != value);
}

/* Whether there is a game with just these choices. */
static inline bool is_game(const ta_match_rules *rules, const ta_contender *first, const ta_contender *second,
                           int board, int time, int handicap)
{
    const ta_conditions *a = &first->conditions, *b = &second->conditions;
    const ta_board_conditions *x = &a->on[board], *y = &b->on[board];
    int apart = abs(first->class_number - second->class_number);
    bool both_take_no_stones = x->stones.least <= 1 && y->stones.least <= 1;
    return may_be_chosen(a->board, b->board, board) && may_be_chosen(a->time, b->time, time) &&
           may_be_handicap(rules, a->handicap, b->handicap, handicap) &&
           (may_be_chosen(placement_of(first), placement_of(second), TA_FIXED_STONES) ||
            may_be_chosen(placement_of(first), placement_of(second), TA_FREE_STONES)) &&
           apart >= x->classes.least && apart <= x->classes.greatest && apart >= y->classes.least &&
           apart <= y->classes.greatest &&
           (handicap == TA_ALWAYS_EVEN || both_take_no_stones || share_a_value(x->stones, y->stones)) &&
           (time == TA_MAIN_TIME
                ? share_a_value(x->main_min, y->main_min) && share_a_value(x->byoyomi_s, y->byoyomi_s)
                : share_a_value(x->move_s, y->move_s) && share_a_value(x->block_s, y->block_s) &&
                      share_a_value(x->blocks, y->blocks));
}

static inline bool have_game(const ta_match_rules *rules, const ta_contender *first,
                             const ta_contender *second, const int games_since[2])
{
    if (games_since[0] < first->conditions.gap || games_since[1] < second->conditions.gap)
        return false;
    for (int i = 0; i < TA_BOARD_KINDS * 4; i++)
        if (is_game(rules, first, second, i / 4, i / 2 % 2, i % 2))
            return true;
    return false;
}
