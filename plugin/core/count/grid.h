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
    uint32_t
        around; /* a byte for each colour, with a bit for each neighbour and then each diagonal that has it */
};

/* A plain value. To try a move, ta_grid_copy it; to try many, ta_grid_try and ta_grid_undo them. */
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

/* A bit for each turn in which the neighbour has that colour. */
static inline unsigned sides_of(const struct grid *grid, int cell, int color)
{
    return grid->cells[cell].around >> 8 * color & 15;
}

/* The same for the diagonal after each turn. */
static inline unsigned corners_of(const struct grid *grid, int cell, int color)
{
    return grid->cells[cell].around >> (8 * color + 4) & 15;
}

static inline unsigned stone_sides_of(const struct grid *grid, int cell)
{
    return sides_of(grid, cell, TA_BLACK) | sides_of(grid, cell, TA_WHITE);
}

/* The digits of the constant are a table. */
static inline int count_sides(unsigned sides)
{
    return (int)(0x4332322132212110U >> 4 * sides & 15);
}

static inline int count_neighbors(const struct grid *grid, int cell, int color)
{
    return count_sides(sides_of(grid, cell, color));
}

/* A bit for each turn in which there is a string with just so many liberties. */
static inline unsigned sides_with_liberties(const struct grid *grid, int cell, int liberties)
{
    return (unsigned)((liberties_of(grid, cell - STRIDE) == liberties) |
                      (liberties_of(grid, cell + 1) == liberties) << 1 |
                      (liberties_of(grid, cell + STRIDE) == liberties) << 2 |
                      (liberties_of(grid, cell - 1) == liberties) << 3);
}

#define EACH_NEIGHBOR_OF(color, next, grid, cell) EACH_SIDE (next, cell, sides_of(grid, cell, color))

static inline bool touches_string(const struct grid *grid, int cell, int head)
{
    const struct cell *at = &grid->cells[cell];
    return (at[-STRIDE].head == head) | (at[-1].head == head) | (at[1].head == head) |
           (at[STRIDE].head == head);
}

/* The different strings beside a cell. */
static inline int heads_around(const struct grid *grid, int cell, int heads[4])
{
    const struct cell *at = &grid->cells[cell];
    int up = at[-STRIDE].head, left = at[-1].head, right = at[1].head, down = at[STRIDE].head, count = 0;
    heads[count] = up;
    count += up != NO_CELL;
    heads[count] = left;
    count += (left != NO_CELL) & (left != up);
    heads[count] = right;
    count += (right != NO_CELL) & (right != up) & (right != left);
    heads[count] = down;
    return count + ((down != NO_CELL) & (down != up) & (down != left) & (down != right));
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
    if (sides_of(grid, cell, EMPTY))
        return true;
    EACH_SIDE (next, cell, stone_sides_of(grid, cell))
        if ((color_at(grid, next) == color) == (liberties_of(grid, next) > 1))
            return true;
    return false;
}

/* The move must be legal, ko aside. Adds the stones that it takes to `captured`, unless that is NULL. */
void ta_grid_play(struct grid *grid, int color, int cell, cell_list *captured);

/* A move, and the cells that it changed as they were before. */
struct undo {
    uint64_t hash;
    int ko, move;
    bool has_captured;
    int count, heads[4]; /* of the strings beside it */
    struct cell empty, strings[4];
};

/* Plays a legal move so that it can be taken back, after all later ones have been. */
void ta_grid_try(struct grid *grid, int color, int cell, struct undo *undo);
void ta_grid_undo(struct grid *grid, const struct undo *undo);

/* Each adds to the list. */
void ta_grid_list_liberties(const struct grid *grid, int stone, cell_list *liberties);
void ta_grid_list_enemies(const struct grid *grid, int stone, int max_liberties, cell_list *heads);
