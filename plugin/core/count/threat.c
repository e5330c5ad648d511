/* A lambda search (Thomsen, 2000). An attacking move is followed up only if it would win against a pass,
 * and the cells that this win needs are the only defences that have to be tried. */
#include "core/count/threat.h"

enum { QUESTION_NODES = 400, ATARI_DEPTH = 12, QUIET_DEPTH = 8 };

/* A position with the attacker to move, and how much is left of the search. */
struct node {
    const struct grid *grid;
    int ply;   /* moves in `line`, of which the first is the focus */
    int order; /* 0 allows only a capture, 1 ataris, and 2 moves that threaten to win by ataris */
    int depth; /* attacking moves left, the capture aside */
};

static bool attack(struct reader *reader, struct node node, struct threat *threat);

static void note_string(const struct grid *grid, int cell, int max_liberties, cell_list *heads)
{
    if (is_stone(grid, cell) && liberties_of(grid, cell) <= max_liberties)
        list_add(heads, head_of(grid, cell));
}

/* The weak strings that the line has touched, latest first. */
static void list_nearby(const struct reader *reader, struct node node, cell_list *heads)
{
    const struct grid *grid = node.grid;
    int max_liberties = node.order + 1;
    list_clear(heads);
    for (int i = node.ply; i-- > 0;) {
        int cell = reader->line[i];
        note_string(grid, cell, max_liberties, heads);
        EACH_NEIGHBOR (next, cell) {
            note_string(grid, next, max_liberties, heads);
            if (color_at(grid, next) == EMPTY)
                EACH_NEIGHBOR (beyond, next)
                    note_string(grid, beyond, max_liberties, heads);
        }
    }
}

static void add_liberties(const struct grid *grid, int stone, cell_set *zone)
{
    cell_list liberties;
    list_clear(&liberties);
    ta_grid_list_liberties(grid, stone, &liberties);
    set_join(zone, &liberties.members);
}

/* One more defending stone could put these attackers in atari, or take them, to save the string. */
static void add_counterattacks(const struct grid *grid, int stone, int max_liberties, cell_set *zone)
{
    cell_list enemies;
    list_clear(&enemies);
    ta_grid_list_enemies(grid, stone, max_liberties, &enemies);
    EACH_LISTED (enemy, &enemies)
        add_liberties(grid, enemy, zone);
}

static bool can_capture(const struct reader *reader, const struct grid *grid, const cell_list *nearby,
                        struct threat *threat)
{
    EACH_LISTED (head, nearby) {
        const struct cell *string = &grid->cells[head];
        if (string->color == reader->attacker || string->liberties != 1 || !string->is_vital)
            continue;
        int move = string->liberty_xor;
        struct outcome outcome = ta_grid_foresee(grid, reader->attacker, move);
        if (outcome.liberties == 1 && outcome.size > 1 && outcome.captures == 1)
            continue; /* a snapback, Article 7.1 */
        *threat = (struct threat){.move = move};
        set_add(&threat->zone, move);
        add_counterattacks(grid, head, 1, &threat->zone);
        return true;
    }
    return false;
}

/* Nets, and the approach to a liberty that cannot be filled at once. */
static void list_indirect_attacks(const struct grid *grid, int attacker, int head, cell_list *moves)
{
    cell_list liberties;
    list_clear(&liberties);
    ta_grid_list_liberties(grid, head, &liberties);
    EACH_LISTED (liberty, &liberties)
        EACH_NEIGHBOR (next, liberty) {
            if (color_at(grid, next) == EMPTY)
                list_add(moves, next);
            else if (color_at(grid, next) == attacker && liberties_of(grid, next) <= 2)
                ta_grid_list_liberties(grid, next, moves);
        }
}

static void list_attacks(const struct reader *reader, struct node node, const cell_list *nearby,
                         cell_list *moves)
{
    const struct grid *grid = node.grid;
    list_clear(moves);
    for (int liberties = 1; liberties <= node.order + 1; liberties++)
        EACH_LISTED (head, nearby)
            if (color_at(grid, head) != reader->attacker && liberties_of(grid, head) == liberties)
                ta_grid_list_liberties(grid, head, moves);
    if (moves->count == 0)
        return;
    EACH_LISTED (head, nearby) {
        if (liberties_of(grid, head) > node.order)
            continue;
        if (color_at(grid, head) == reader->attacker)
            ta_grid_list_liberties(grid, head, moves);
        else if (grid->cells[head].is_vital && node.order > 1)
            list_indirect_attacks(grid, reader->attacker, head, moves);
    }
}

static struct node advance(struct reader *reader, struct node node, int color, int move)
{
    struct grid *grid = &reader->grids[node.ply];
    ta_grid_copy(grid, node.grid);
    ta_grid_play(grid, color, move, NULL);
    reader->nodes_allowed--;
    reader->line[node.ply++] = move;
    node.grid = grid;
    return node;
}

static bool takes_vital_string(const struct grid *grid, int color, int move)
{
    EACH_NEIGHBOR (next, move)
        if (color_at(grid, next) == !color && liberties_of(grid, next) == 1 &&
            string_at(grid, next)->is_vital)
            return true;
    return false;
}

/* Whether every answer to the attacker's last move fails. Adds what the proofs need to `zone`. */
// NOLINTNEXTLINE(misc-no-recursion): THREAT_MAX_PLIES bounds it
static bool overcomes_defences(struct reader *reader, struct node node, const struct threat *threat,
                               cell_set *zone)
{
    const struct grid *grid = node.grid;
    int defender = !reader->attacker, last_move = reader->line[node.ply - 1];
    cell_list moves;
    list_clear(&moves);
    if (liberties_of(grid, last_move) == 1)
        list_add(&moves, last_liberty(grid, last_move));
    list_add(&moves, threat->move);
    EACH_MEMBER (cell, &threat->zone)
        list_add(&moves, cell);
    set_join(zone, &moves.members);

    EACH_LISTED (move, &moves) {
        if (color_at(grid, move) != EMPTY || move == grid->ko || !is_legal(grid, defender, move))
            continue;
        struct threat sequel;
        if (takes_vital_string(grid, defender, move) ||
            !attack(reader, advance(reader, node, defender, move), &sequel))
            return false;
        set_join(zone, &sequel.zone);
    }
    return true;
}

// NOLINTNEXTLINE(misc-no-recursion)
static bool wins_with(struct reader *reader, struct node node, int move, struct threat *threat)
{
    node = advance(reader, node, reader->attacker, move);
    node.depth--;
    struct node after_pass = node;
    struct threat follow_up;
    for (after_pass.order = 0; !attack(reader, after_pass, &follow_up);)
        if (++after_pass.order == node.order)
            return false;
    node.depth -= after_pass.order; /* quiet moves are dear */
    if (node.depth < 0)
        node.depth = 0;

    *threat = (struct threat){.move = move};
    if (!overcomes_defences(reader, node, &follow_up, &threat->zone))
        return false;
    set_add(&threat->zone, move);
    if (liberties_of(node.grid, move) <= 2)
        add_liberties(node.grid, move, &threat->zone);
    EACH_NEIGHBOR (next, move)
        if (color_at(node.grid, next) == !reader->attacker && liberties_of(node.grid, next) <= node.order)
            add_counterattacks(node.grid, next, liberties_of(node.grid, next) + 1, &threat->zone);
    return true;
}

// NOLINTNEXTLINE(misc-no-recursion)
static bool attack(struct reader *reader, struct node node, struct threat *threat)
{
    cell_list nearby, moves;
    list_nearby(reader, node, &nearby);
    if (can_capture(reader, node.grid, &nearby, threat))
        return true;
    if (node.order == 0 || node.depth == 0 || node.ply + 2 > THREAT_MAX_PLIES)
        return false;

    int question = reader->line[0] * 2 + reader->attacker;
    uint64_t key = node.grid->hash ^ scramble((uint64_t)question << 32 | (uint64_t)node.order << 16);
    /* The low bits, which choose the slot, give way to the depth at which the attack failed. */
    uint64_t *failure = &reader->failures[key % THREAT_MEMORY];
    if (*failure / THREAT_MEMORY == key / THREAT_MEMORY && *failure % THREAT_MEMORY >= (uint64_t)node.depth)
        return false;

    list_attacks(reader, node, &nearby, &moves);
    EACH_LISTED (move, &moves) {
        if (reader->nodes_allowed <= 0)
            return false;
        if (move != node.grid->ko && is_legal(node.grid, reader->attacker, move) &&
            wins_with(reader, node, move, threat))
            return true;
    }
    if (reader->nodes_allowed > 0)
        *failure = key - key % THREAT_MEMORY + (uint64_t)node.depth;
    return false;
}

bool ta_threat_find(struct reader *reader, const struct grid *grid, int attacker, int focus,
                    struct threat *threat)
{
    int64_t allowed = reader->nodes_left < QUESTION_NODES ? reader->nodes_left : QUESTION_NODES;
    reader->nodes_allowed = allowed - 1;
    reader->attacker = attacker;
    reader->line[0] = focus;
    bool is_found =
        attack(reader, (struct node){grid, .ply = 1, .order = 1, .depth = ATARI_DEPTH}, threat) ||
        attack(reader, (struct node){grid, .ply = 1, .order = THREAT_LIBERTIES - 1, .depth = QUIET_DEPTH},
               threat);
    reader->nodes_left -= allowed - reader->nodes_allowed;
    return is_found;
}
