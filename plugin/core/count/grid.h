/* A board for reading ahead, which always knows its strings and their liberties. */
#pragma once

#include "common/util.h"
#include "core/count/cells.h"

enum { EMPTY = TA_NONE, RIM };

struct cell {
    uint8_t color;           /* a ta_color, or RIM */
    bool is_vital;           /* at a head: the string holds a stone that its owner cannot spare */
    int16_t head;            /* the stone that stands for the string; NO_CELL where there is no stone */
    int16_t next;            /* round the string */
    int16_t size, liberties; /* at a head */
    int16_t liberty_xor;     /* at a head: of all its liberties, so the last one is known without a walk */
};

/* A plain value: ta_grid_copy it to try a move. */
struct grid {
    uint64_t hash; /* of the stones */
    int end;       /* no cell from here on is a point */
    int ko;        /* where the last move took a ko, or NO_CELL; it is for the caller to bar */
    struct cell cells[CELLS];
};

#define EACH_CELL(cell, grid)                                                                                \
    for (int(cell) = STRIDE + 1; (cell) < (grid)->end; (cell) = cell_after(grid, cell))

#define EACH_STONE(stone, grid, cell)                                                                        \
    for (int(stone) = (cell); (stone);                                                                       \
         (stone) = (grid)->cells[stone].next == (cell) ? 0 : (grid)->cells[stone].next)

static inline int color_at(const struct grid *grid, int cell)
{
    return grid->cells[cell].color;
}

static inline int cell_after(const struct grid *grid, int cell)
{
    return color_at(grid, cell + 1) != RIM ? cell + 1 : (cell - 1) / STRIDE * STRIDE + STRIDE + 1;
}

static inline bool is_stone(const struct grid *grid, int cell)
{
    return color_at(grid, cell) < EMPTY;
}

static inline int head_of(const struct grid *grid, int stone)
{
    return grid->cells[stone].head;
}

static inline const struct cell *string_at(const struct grid *grid, int stone)
{
    return &grid->cells[head_of(grid, stone)];
}

static inline int liberties_of(const struct grid *grid, int stone)
{
    return string_at(grid, stone)->liberties;
}

static inline bool is_vital_head(const struct grid *grid, int color, int cell)
{
    return color_at(grid, cell) == color && head_of(grid, cell) == cell && grid->cells[cell].is_vital;
}

/* Of a string in atari. */
static inline int last_liberty(const struct grid *grid, int stone)
{
    return string_at(grid, stone)->liberty_xor;
}

static inline int count_neighbors(const struct grid *grid, int cell, int color)
{
    const struct cell *at = &grid->cells[cell];
    return (at[-STRIDE].color == color) + (at[-1].color == color) + (at[1].color == color) +
           (at[STRIDE].color == color);
}

/* The finaliser of SplitMix64. */
static inline uint64_t scramble(uint64_t bits)
{
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

static inline uint64_t stone_hash(int color, int cell)
{
    return scramble((uint64_t)cell * 2 + (uint64_t)color);
}

void ta_grid_init(struct grid *grid, const ta_board *board);
void ta_grid_copy(struct grid *copy, const struct grid *grid);

/* What a stone on an empty cell would do. */
struct outcome {
    int liberties; /* counted as far as OUTCOME_LIBERTIES; 0 is suicide */
    int size, captures;
    int ko; /* the cell that it would take in a ko, or NO_CELL */
    uint64_t hash;
};
enum { OUTCOME_LIBERTIES = 3 };
struct outcome ta_grid_foresee(const struct grid *grid, int color, int cell);

static inline bool is_legal(const struct grid *grid, int color, int cell)
{
    EACH_NEIGHBOR (next, cell)
        if (color_at(grid, next) == EMPTY ||
            (is_stone(grid, next) && (color_at(grid, next) == color) == (liberties_of(grid, next) > 1)))
            return true;
    return false;
}

/* The move must be legal, ko aside. Adds the stones that it takes to `captured`, unless that is NULL. */
void ta_grid_play(struct grid *grid, int color, int cell, cell_list *captured);

/* Each adds to the list. */
void ta_grid_list_liberties(const struct grid *grid, int stone, cell_list *liberties);
void ta_grid_list_enemies(const struct grid *grid, int stone, int max_liberties, cell_list *heads);
