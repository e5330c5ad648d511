/* Points as the reading code numbers them, and lists and sets of them. */
#pragma once

#include <tachiai/board.h>

/* A cell is a point of a board with a rim around it, so that its neighbours need no bounds check. */
enum { STRIDE = TA_MAX_SIZE + 1, CELLS = (TA_MAX_SIZE + 2) * STRIDE + 1, NO_CELL = 0 };

static inline int cell_of(ta_point point)
{
    return (ta_point_row(point) + 1) * STRIDE + ta_point_column(point) + 1;
}

static inline ta_point point_of(int cell)
{
    return ta_point_at((cell - 1) % STRIDE, (cell - 1) / STRIDE - 1);
}

/* Clockwise, so that turns i and i + 1 have a diagonal between them. */
static inline int step_of(int turn)
{
    static const int steps[] = {-STRIDE, 1, STRIDE, -1, -STRIDE, 1};
    return steps[turn];
}

/* Each of these declares its first argument. */
#define EACH_NEIGHBOR(next, cell)                                                                            \
    for (int next##_turn = 0, next; next##_turn < 4 && ((next) = (cell) + step_of(next##_turn), 1);          \
         next##_turn++)

#define EACH_DIAGONAL(next, cell)                                                                            \
    for (int next##_turn = 0, next;                                                                          \
         next##_turn < 4 && ((next) = (cell) + step_of(next##_turn) + step_of(next##_turn + 1), 1);          \
         next##_turn++)

/* The neighbours whose turns are set in the bits of `sides`. */
#define EACH_SIDE(next, cell, sides)                                                                         \
    for (int next##_sides = (int)(sides), next;                                                              \
         next##_sides && ((next) = (cell) + step_of(__builtin_ctz(next##_sides)), 1);                        \
         next##_sides &= next##_sides - 1)

/* The list may grow meanwhile, which makes this a flood fill. */
#define EACH_LISTED(cell, list)                                                                              \
    for (int cell##_index = 0, cell; cell##_index < (list)->count && ((cell) = (list)->at[cell##_index], 1); \
         cell##_index++)

#define EACH_MEMBER(cell, set) for (int(cell) = set_next(set, 0); (cell); (cell) = set_next(set, (cell) + 1))

enum { SET_WORDS = (CELLS + 63) / 64 };

typedef struct {
    uint64_t words[SET_WORDS];
} cell_set;

/* Unrolled, it is a few wide stores. An initialiser becomes a string instruction, which is slow to start. */
static inline void set_clear(cell_set *set)
{
#pragma GCC unroll 16
    for (int i = 0; i < SET_WORDS; i++)
        set->words[i] = 0;
}

static inline bool set_has(const cell_set *set, int cell)
{
    return set->words[cell >> 6] >> (cell & 63) & 1;
}

/* Returns whether the cell is new. */
static inline bool set_add(cell_set *set, int cell)
{
    bool is_new = !set_has(set, cell);
    set->words[cell >> 6] |= (uint64_t)1 << (cell & 63);
    return is_new;
}

static inline void set_remove(cell_set *set, int cell)
{
    set->words[cell >> 6] &= ~((uint64_t)1 << (cell & 63));
}

static inline void set_join(cell_set *set, const cell_set *other)
{
    for (int i = 0; i < SET_WORDS; i++)
        set->words[i] |= other->words[i];
}

static inline void set_subtract(cell_set *set, const cell_set *other)
{
    for (int i = 0; i < SET_WORDS; i++)
        set->words[i] &= ~other->words[i];
}

static inline int set_count(const cell_set *set)
{
    int count = 0;
    for (int i = 0; i < SET_WORDS; i++)
        count += __builtin_popcountll(set->words[i]);
    return count;
}

/* The first member from `cell` on, or NO_CELL. */
static inline int set_next(const cell_set *set, int cell)
{
    for (int i = cell >> 6, shift = cell & 63; i < SET_WORDS; i++, shift = 0)
        if (set->words[i] >> shift)
            return i * 64 + shift + __builtin_ctzll(set->words[i] >> shift);
    return NO_CELL;
}

/* Each cell once, in the order of adding. Start it with list_clear: zeroing all of it would be slow. */
typedef struct {
    int count;
    cell_set members;
    int16_t at[TA_MAX_POINTS];
} cell_list;

static inline void list_clear(cell_list *list)
{
    list->count = 0;
    set_clear(&list->members);
}

static inline void list_add(cell_list *list, int cell)
{
    if (set_add(&list->members, cell))
        list->at[list->count++] = (int16_t)cell;
}

static inline void list_start(cell_list *list, int cell)
{
    list_clear(list);
    list_add(list, cell);
}
