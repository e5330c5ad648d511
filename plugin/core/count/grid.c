#include "core/count/grid.h"

#include <string.h>

static void change_liberty(struct cell *string, int liberty, int change)
{
    string->liberties = (int16_t)(string->liberties + change);
    string->liberty_xor = (int16_t)(string->liberty_xor ^ liberty);
}

/* Changes an empty cell to `color`, or back, and tells the eight cells around it. */
static inline void flip(struct grid *grid, int color, int cell)
{
    uint32_t change = 1U << 8 * color | 1U << 8 * EMPTY;
    grid->cells[cell].color ^= (uint8_t)(color ^ EMPTY);
#pragma GCC unroll 4
    for (int turn = 0; turn < 4; turn++) {
        grid->cells[cell - step_of(turn)].around ^= change << turn;
        grid->cells[cell - step_of(turn) - step_of(turn + 1)].around ^= change << (turn + 4);
    }
}

static inline void enlist(struct grid *grid, int stone, int head)
{
    EACH_NEIGHBOR_OF (EMPTY, next, grid, stone) {
        int is_new = !touches_string(grid, next, head);
        change_liberty(&grid->cells[head], next * is_new, is_new);
    }
    grid->cells[stone].head = (int16_t)head;
    grid->cells[head].size++;
}

static inline void merge(struct grid *grid, int head, int other)
{
    EACH_STONE (stone, grid, other)
        enlist(grid, stone, head);
    struct cell *kept = &grid->cells[head], *joined = &grid->cells[other];
    int16_t next = kept->next;
    kept->next = joined->next;
    joined->next = next;
    kept->is_vital |= joined->is_vital;
}

/* For the strings beside a stone that comes or goes. */
static void change_enemy_liberties(struct grid *grid, int stone, int head, int change)
{
    int heads[4];
    for (int i = heads_around(grid, stone, heads); i-- > 0;)
        if (heads[i] != head)
            change_liberty(&grid->cells[heads[i]], stone, change);
}

/* The cells stay linked, for put_back. */
static void lift(struct grid *grid, int head, cell_list *captured)
{
    int color = color_at(grid, head);
    EACH_STONE (stone, grid, head) {
        flip(grid, color, stone);
        grid->cells[stone].head = NO_CELL;
        grid->hash ^= stone_hash(color, stone);
        change_enemy_liberties(grid, stone, head, +1);
        if (captured)
            list_add(captured, stone);
    }
}

static void put_back(struct grid *grid, int color, int head)
{
    EACH_STONE (stone, grid, head) {
        flip(grid, color, stone);
        grid->cells[stone].head = (int16_t)head;
        change_enemy_liberties(grid, stone, head, -1);
    }
}

/* Puts the stone down and joins it to its friends among the strings beside it. Returns a bit for each of the
 * others that is left without a liberty. */
static inline unsigned place(struct grid *grid, int color, int cell, const int heads[4], int count)
{
    struct cell *stone = &grid->cells[cell];
    *stone = (struct cell){.color = EMPTY, .next = (int16_t)cell, .around = stone->around};
    flip(grid, color, cell);
    grid->hash ^= stone_hash(color, cell);
    unsigned friends = 0, doomed = 0;
    int largest = cell, largest_size = 0;
    for (int i = 0; i < count; i++) {
        struct cell *string = &grid->cells[heads[i]];
        bool is_friend = string->color == color, is_larger = is_friend & (string->size > largest_size);
        change_liberty(string, cell, -1);
        friends |= (unsigned)is_friend << i;
        doomed |= (unsigned)(!is_friend & (string->liberties == 0)) << i;
        largest = is_larger ? heads[i] : largest;
        largest_size = is_larger ? string->size : largest_size;
    }
    enlist(grid, cell, largest);
    stone->next = grid->cells[largest].next;
    grid->cells[largest].next = (int16_t)cell;
    if (friends & (friends - 1))
        for (int i = 0; i < count; i++)
            if (friends >> i & 1 && heads[i] != largest)
                merge(grid, largest, heads[i]);
    return doomed;
}

/* Returns whether it took stones. */
static inline bool play(struct grid *grid, int color, int cell, const int heads[4], int count,
                        cell_list *captured)
{
    unsigned doomed = place(grid, color, cell, heads, count);
    grid->ko = NO_CELL;
    if (!doomed)
        return false;
    int taken = 0;
    for (int i = count; i-- > 0;)
        if (doomed >> i & 1) {
            taken += grid->cells[heads[i]].size;
            lift(grid, heads[i], captured);
        }
    const struct cell *string = string_at(grid, cell);
    if (taken == 1 && string->size == 1 && string->liberties == 1)
        grid->ko = string->liberty_xor;
    return true;
}

void ta_grid_play(struct grid *grid, int color, int cell, cell_list *captured)
{
    int heads[4], count = heads_around(grid, cell, heads);
    play(grid, color, cell, heads, count, captured);
}

void ta_grid_try(struct grid *grid, int color, int cell, struct undo *undo)
{
    undo->hash = grid->hash;
    undo->ko = grid->ko;
    undo->move = cell;
    undo->empty = grid->cells[cell];
    undo->count = heads_around(grid, cell, undo->heads);
    for (int i = 0; i < undo->count; i++)
        undo->strings[i] = grid->cells[undo->heads[i]];
    undo->has_captured = play(grid, color, cell, undo->heads, undo->count, NULL);
}

void ta_grid_undo(struct grid *grid, const struct undo *undo)
{
    int color = color_at(grid, undo->move), joined = head_of(grid, undo->move);
    if (undo->has_captured)
        for (int i = 0; i < undo->count; i++)
            if (color_at(grid, undo->heads[i]) == EMPTY)
                put_back(grid, !color, undo->heads[i]);
    flip(grid, color, undo->move);
    grid->cells[undo->move] = undo->empty;
    for (int i = 0; i < undo->count; i++) {
        int head = undo->heads[i];
        grid->cells[head] = undo->strings[i];
        if ((undo->strings[i].color == color) & (head != joined))
            EACH_STONE (stone, grid, head)
                grid->cells[stone].head = (int16_t)head;
    }
    grid->hash = undo->hash;
    grid->ko = undo->ko;
}

void ta_grid_init(struct grid *grid, const ta_board *board)
{
    *grid = (struct grid){.end = cell_of(ta_point_at(board->width - 1, board->height - 1)) + 1};
    for (int cell = 0; cell < CELLS; cell++)
        grid->cells[cell] = (struct cell){.color = RIM, .around = 0xFFU << 8 * RIM};
    EACH_POINT (point, board)
        flip(grid, RIM, cell_of(point));
    EACH_POINT (point, board) {
        int heads[4], count = heads_around(grid, cell_of(point), heads);
        if (board->stones[point] != TA_NONE)
            place(grid, board->stones[point], cell_of(point), heads, count);
    }
}

void ta_grid_copy(struct grid *copy, const struct grid *grid)
{
    memcpy(copy, grid, offsetof(struct grid, cells) + (size_t)(grid->end + STRIDE + 1) * sizeof(struct cell));
}

/* The few liberties that ta_grid_foresee needs to tell apart. Those of one string are only counted. */
struct few {
    int head, counted;
    int listed, at[OUTCOME_LIBERTIES];
};

static bool is_full(const struct few *few)
{
    return few->counted + few->listed >= OUTCOME_LIBERTIES;
}

static void note(struct few *few, int cell)
{
    for (int i = 0; i < few->listed; i++)
        if (few->at[i] == cell)
            return;
    if (!is_full(few))
        few->at[few->listed++] = cell;
}

static void note_liberty(const struct grid *grid, int cell, struct few *few)
{
    if (!touches_string(grid, cell, few->head))
        note(few, cell);
}

/* Of a string with at most three. */
static void note_liberties(const struct grid *grid, int head, int played, struct few *few)
{
    const struct cell *string = &grid->cells[head];
    if (string->liberties == 2)
        note_liberty(grid, string->liberty_xor ^ played, few);
    else if (string->liberties == 3)
        EACH_STONE (stone, grid, head)
            EACH_NEIGHBOR_OF (EMPTY, next, grid, stone)
                if (next != played) {
                    note_liberty(grid, next, few);
                    note_liberty(grid, string->liberty_xor ^ played ^ next, few);
                    return;
                }
}

/* Whether a stone would be beside the string that a move at `played` makes. */
static bool would_touch(const struct grid *grid, int stone, int color, int played)
{
    EACH_NEIGHBOR (next, stone)
        if (next == played ||
            (color_at(grid, next) == color && touches_string(grid, played, head_of(grid, next))))
            return true;
    return false;
}

static void foresee_capture(const struct grid *grid, int head, int played, struct few *few,
                            struct outcome *outcome)
{
    int color = color_at(grid, head);
    outcome->captures += grid->cells[head].size;
    EACH_STONE (stone, grid, head) {
        outcome->hash ^= stone_hash(color, stone);
        if (!is_full(few) && would_touch(grid, stone, !color, played))
            note(few, stone);
    }
}

struct outcome ta_grid_foresee(const struct grid *grid, int color, int cell)
{
    struct outcome outcome = {.size = 1, .hash = grid->hash ^ stone_hash(color, cell)};
    struct few few = {.head = -1};
    int heads[4], count = heads_around(grid, cell, heads), friends = 0;
    bool takes = false;
    for (int i = 0; i < count; i++) {
        const struct cell *string = &grid->cells[heads[i]];
        bool is_friend = string->color == color, is_freer = is_friend & (string->liberties > few.counted + 1);
        friends += is_friend;
        takes |= !is_friend & (string->liberties == 1);
        outcome.size += is_friend * string->size;
        few.head = is_freer ? heads[i] : few.head;
        few.counted = is_freer ? string->liberties - 1 : few.counted;
    }
    if (!is_full(&few))
        EACH_NEIGHBOR_OF (EMPTY, next, grid, cell) {
            few.at[few.listed] = next;
            few.listed += !touches_string(grid, next, few.head);
            if (is_full(&few))
                break;
        }
    if (takes || (friends > 1 && !is_full(&few)))
        for (int i = 0; i < count; i++) {
            if (color_at(grid, heads[i]) != color && grid->cells[heads[i]].liberties == 1)
                foresee_capture(grid, heads[i], cell, &few, &outcome);
            else if (color_at(grid, heads[i]) == color && heads[i] != few.head && !is_full(&few))
                note_liberties(grid, heads[i], cell, &few);
        }
    outcome.liberties = min_int(few.counted + few.listed, OUTCOME_LIBERTIES);
    if (outcome.captures == 1 && outcome.size == 1 && outcome.liberties == 1)
        outcome.ko = few.at[0];
    return outcome;
}

void ta_grid_list_liberties(const struct grid *grid, int stone, cell_list *liberties)
{
    /* The walk ends one liberty early, since the xor of the others gives the last. */
    int unfound = liberties_of(grid, stone), rest = last_liberty(grid, stone);
    cell_set found;
    set_clear(&found);
    EACH_STONE (member, grid, stone) {
        if (unfound <= 1)
            break;
        EACH_NEIGHBOR_OF (EMPTY, next, grid, member)
            if (set_add(&found, next)) {
                list_add(liberties, next);
                rest ^= next;
                unfound--;
            }
    }
    if (unfound == 1)
        list_add(liberties, rest);
}

void ta_grid_list_enemies(const struct grid *grid, int stone, int max_liberties, cell_list *heads)
{
    int enemy = !color_at(grid, stone);
    EACH_STONE (member, grid, stone)
        EACH_NEIGHBOR_OF (enemy, next, grid, member)
            if (liberties_of(grid, next) <= max_liberties)
                list_add(heads, head_of(grid, next));
}
