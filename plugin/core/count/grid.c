#include "core/count/grid.h"

#include <string.h>

static bool touches(const struct grid *grid, int cell, int head)
{
    const struct cell *at = &grid->cells[cell];
    return (at[-STRIDE].head == head) | (at[-1].head == head) | (at[1].head == head) |
           (at[STRIDE].head == head);
}

/* The different strings beside a cell. */
static int heads_around(const struct grid *grid, int cell, int heads[4])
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

static void change_liberty(struct cell *string, int liberty, int change)
{
    string->liberties = (int16_t)(string->liberties + change);
    string->liberty_xor = (int16_t)(string->liberty_xor ^ liberty);
}

static void enlist(struct grid *grid, int stone, int head)
{
    EACH_NEIGHBOR (next, stone)
        if (color_at(grid, next) == EMPTY && !touches(grid, next, head))
            change_liberty(&grid->cells[head], next, +1);
    grid->cells[stone].head = (int16_t)head;
    grid->cells[head].size++;
}

static void merge(struct grid *grid, int head, int other)
{
    EACH_STONE (stone, grid, other)
        enlist(grid, stone, head);
    struct cell *kept = &grid->cells[head], *joined = &grid->cells[other];
    int16_t next = kept->next;
    kept->next = joined->next;
    joined->next = next;
    kept->is_vital |= joined->is_vital;
}

static void lift(struct grid *grid, int head, cell_list *captured)
{
    int color = color_at(grid, head);
    EACH_STONE (stone, grid, head) {
        grid->cells[stone].color = EMPTY;
        grid->cells[stone].head = NO_CELL;
        grid->hash ^= stone_hash(color, stone);
        if (captured)
            list_add(captured, stone);
        int heads[4];
        for (int i = heads_around(grid, stone, heads); i-- > 0;)
            if (heads[i] != head)
                change_liberty(&grid->cells[heads[i]], stone, +1);
    }
}

/* Puts the stone down and joins it to its friends. Lists the enemy strings beside it. */
static int place(struct grid *grid, int color, int cell, int enemies[4])
{
    int heads[4], count = heads_around(grid, cell, heads), enemy_count = 0, largest = cell;
    grid->cells[cell] = (struct cell){.color = (uint8_t)color, .next = (int16_t)cell};
    grid->hash ^= stone_hash(color, cell);
    for (int i = 0; i < count; i++) {
        change_liberty(&grid->cells[heads[i]], cell, -1);
        if (color_at(grid, heads[i]) != color)
            enemies[enemy_count++] = heads[i];
        else if (grid->cells[heads[i]].size > grid->cells[largest].size)
            largest = heads[i];
    }
    if (largest == cell) {
        enlist(grid, cell, cell);
        return enemy_count;
    }
    merge(grid, largest, cell);
    for (int i = 0; i < count; i++)
        if (heads[i] != largest && color_at(grid, heads[i]) == color)
            merge(grid, largest, heads[i]);
    return enemy_count;
}

void ta_grid_play(struct grid *grid, int color, int cell, cell_list *captured)
{
    int enemies[4], taken = 0, last_taken = NO_CELL;
    for (int i = place(grid, color, cell, enemies); i-- > 0;) {
        if (grid->cells[enemies[i]].liberties > 0)
            continue;
        taken += grid->cells[enemies[i]].size;
        last_taken = enemies[i];
        lift(grid, enemies[i], captured);
    }
    const struct cell *string = string_at(grid, cell);
    grid->ko = taken == 1 && string->size == 1 && string->liberties == 1 ? last_taken : NO_CELL;
}

void ta_grid_init(struct grid *grid, const ta_board *board)
{
    *grid = (struct grid){.end = cell_of(ta_point_at(board->width - 1, board->height - 1)) + 1};
    for (int cell = 0; cell < CELLS; cell++)
        grid->cells[cell].color = RIM;
    EACH_POINT (point, board)
        grid->cells[cell_of(point)].color = EMPTY;
    EACH_POINT (point, board)
        if (board->stones[point] != TA_NONE)
            place(grid, board->stones[point], cell_of(point), (int[4]){0});
}

void ta_grid_copy(struct grid *copy, const struct grid *grid)
{
    memcpy(copy, grid, offsetof(struct grid, cells) + (size_t)(grid->end + STRIDE + 1) * sizeof(struct cell));
}

/* The few liberties that ta_grid_foresee needs to tell apart. */
struct few {
    int count, at[OUTCOME_LIBERTIES];
};

static void note(struct few *few, int cell)
{
    for (int i = 0; i < few->count; i++)
        if (few->at[i] == cell)
            return;
    if (few->count < OUTCOME_LIBERTIES)
        few->at[few->count++] = cell;
}

static void note_liberties(const struct grid *grid, int head, int played, struct few *few)
{
    const struct cell *string = &grid->cells[head];
    if (string->liberties == 2) {
        note(few, string->liberty_xor ^ played);
    } else if (string->liberties > OUTCOME_LIBERTIES) {
        few->count = OUTCOME_LIBERTIES;
    } else if (string->liberties == 3) {
        EACH_STONE (stone, grid, head)
            EACH_NEIGHBOR (next, stone)
                if (color_at(grid, next) == EMPTY && next != played) {
                    note(few, next);
                    note(few, string->liberty_xor ^ played ^ next);
                    return;
                }
    }
}

/* Whether a stone would be beside the string that a move at `played` makes. */
static bool would_touch(const struct grid *grid, int stone, int color, int played)
{
    EACH_NEIGHBOR (next, stone)
        if (next == played || (color_at(grid, next) == color && touches(grid, played, head_of(grid, next))))
            return true;
    return false;
}

struct outcome ta_grid_foresee(const struct grid *grid, int color, int cell)
{
    struct outcome outcome = {.size = 1, .hash = grid->hash ^ stone_hash(color, cell)};
    struct few few = {0};
    EACH_NEIGHBOR (next, cell)
        if (color_at(grid, next) == EMPTY && few.count < OUTCOME_LIBERTIES)
            few.at[few.count++] = next;
    int heads[4];
    for (int i = heads_around(grid, cell, heads); i-- > 0;) {
        const struct cell *string = &grid->cells[heads[i]];
        if (string->color == color) {
            outcome.size += string->size;
            if (few.count < OUTCOME_LIBERTIES)
                note_liberties(grid, heads[i], cell, &few);
        } else if (string->liberties == 1) {
            outcome.captures += string->size;
            EACH_STONE (stone, grid, heads[i]) {
                outcome.hash ^= stone_hash(!color, stone);
                if (few.count < OUTCOME_LIBERTIES && would_touch(grid, stone, color, cell))
                    note(&few, stone);
            }
        }
    }
    outcome.liberties = few.count;
    if (outcome.captures == 1 && outcome.size == 1 && few.count == 1)
        outcome.ko = few.at[0];
    return outcome;
}

void ta_grid_list_liberties(const struct grid *grid, int stone, cell_list *liberties)
{
    /* The walk ends one liberty early, since the xor of the others gives the last. */
    int unfound = liberties_of(grid, stone), rest = last_liberty(grid, stone);
    cell_set found = {0};
    EACH_STONE (member, grid, stone) {
        if (unfound <= 1)
            break;
        EACH_NEIGHBOR (next, member)
            if (color_at(grid, next) == EMPTY && set_add(&found, next)) {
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
        EACH_NEIGHBOR (next, member)
            if (color_at(grid, next) == enemy && liberties_of(grid, next) <= max_liberties)
                list_add(heads, head_of(grid, next));
}
