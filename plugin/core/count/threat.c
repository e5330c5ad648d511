/* A lambda search (Thomsen, 2000). An attacking move is followed up only if it would win against a pass,
 * and the cells that this win needs are the only defences that have to be tried. */
#include "core/count/threat.h"

enum { QUESTION_NODES = 400, ATARI_DEPTH = 12, QUIET_DEPTH = 8 };

/* The reader's position with the attacker to move, and how much is left of the search. */
struct node {
    const cell_list *nearby; /* the heads of the weak strings that the line has touched, latest first */
    int ply;                 /* moves in the line, of which the first is the focus */
    int order; /* 0 allows only a capture, 1 ataris, and 2 moves that threaten to win by ataris */
    int depth; /* attacking moves left, the capture aside */
};

static bool attack(struct reader *reader, struct node node, struct threat *threat);

/* Keeps the string at `cell` if it has so few liberties, without a branch that would often be mispredicted.
 */
static inline int gather(const struct grid *grid, int cell, int max_liberties, int *heads, int count)
{
    heads[count] = head_of(grid, cell);
    return count + ((unsigned)liberties_of(grid, cell) - 1 < (unsigned)max_liberties);
}

/* The weak strings at a cell, beside it, and beside its liberties. */
static void list_nearby(const struct grid *grid, int cell, int max_liberties, cell_list *nearby)
{
    int heads[1 + 4 * 4], count = gather(grid, cell, max_liberties, heads, 0);
    EACH_NEIGHBOR (next, cell) {
        count = gather(grid, next, max_liberties, heads, count);
        int is_open = color_at(grid, next) == EMPTY;
        EACH_NEIGHBOR (beyond, next)
            if (beyond != cell)
                count = gather(grid, beyond * is_open, max_liberties, heads, count);
    }
    list_clear(nearby);
    for (int i = 0; i < count; i++)
        list_add(nearby, heads[i]);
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

static bool is_prey(const struct reader *reader, int stone, int max_liberties)
{
    const struct cell *string = string_at(reader->position, stone);
    return (string->color != reader->attacker) & string->is_vital & (string->liberties <= max_liberties);
}

/* The head of a vital string that can be taken at once, or NO_CELL. */
static int find_capture(const struct reader *reader, const cell_list *nearby)
{
    const struct grid *grid = reader->position;
    EACH_LISTED (head, nearby) {
        if (!is_prey(reader, head, 1))
            continue;
        if (grid->cells[head].size > 1)
            return head;
        struct outcome outcome = ta_grid_foresee(grid, reader->attacker, last_liberty(grid, head));
        if (outcome.liberties > 1 || outcome.size == 1 || outcome.captures > 1)
            return head; /* and not in a snapback, Article 7.1 */
    }
    return NO_CELL;
}

static void describe_capture(const struct grid *grid, int head, struct threat *threat)
{
    threat->move = last_liberty(grid, head);
    set_clear(&threat->zone);
    set_add(&threat->zone, threat->move);
    add_counterattacks(grid, head, 1, &threat->zone);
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

static void list_attacks(const struct reader *reader, struct node node, cell_list *moves)
{
    const struct grid *grid = reader->position;
    list_clear(moves);
    for (int liberties = 1; liberties <= node.order + 1; liberties++)
        EACH_LISTED (head, node.nearby)
            if (liberties_of(grid, head) == liberties && color_at(grid, head) != reader->attacker)
                ta_grid_list_liberties(grid, head, moves);
    EACH_LISTED (head, node.nearby) {
        if (liberties_of(grid, head) > node.order)
            continue;
        if (color_at(grid, head) == reader->attacker)
            ta_grid_list_liberties(grid, head, moves);
        else if (grid->cells[head].is_vital && node.order > 1)
            list_indirect_attacks(grid, reader->attacker, head, moves);
    }
}

/* Plays a move, for the caller to undo. The node that it leads to refers to `nearby`. */
static struct node advance(struct reader *reader, struct node node, int color, int move, struct undo *undo,
                           cell_list *nearby)
{
    struct grid *grid = &reader->grid;
    if (reader->position != grid)
        ta_grid_copy(grid, reader->position);
    reader->position = grid;
    ta_grid_try(grid, color, move, undo);
    reader->nodes_allowed--;
    list_nearby(grid, move, node.order + 1, nearby);
    EACH_LISTED (stone, node.nearby)
        if ((unsigned)liberties_of(grid, stone) - 1 <= (unsigned)node.order)
            list_add(nearby, head_of(grid, stone));
    return (struct node){nearby, node.ply + 1, node.order, node.depth};
}

static bool touches_prey(const struct reader *reader, int cell, int max_liberties)
{
    EACH_NEIGHBOR_OF (!reader->attacker, next, reader->position, cell)
        if (is_prey(reader, next, max_liberties))
            return true;
    return false;
}

static bool takes_vital_string(const struct grid *grid, int color, int move)
{
    EACH_NEIGHBOR_OF (!color, next, grid, move)
        if (liberties_of(grid, next) == 1 && string_at(grid, next)->is_vital)
            return true;
    return false;
}

/* Whether a defence fails. Adds what the proof needs to `zone`, and passes over a cell that is in `tried`. */
// NOLINTNEXTLINE(misc-no-recursion): THREAT_MAX_PLIES bounds it
static bool overcomes(struct reader *reader, struct node node, int move, cell_set *tried, cell_set *zone)
{
    struct grid *grid = &reader->grid;
    int defender = !reader->attacker;
    if (!set_add(tried, move) || color_at(grid, move) != EMPTY || move == grid->ko ||
        !is_legal(grid, defender, move))
        return true;
    if (takes_vital_string(grid, defender, move))
        return false;
    struct undo undo;
    cell_list nearby;
    struct threat sequel;
    bool fails = attack(reader, advance(reader, node, defender, move, &undo, &nearby), &sequel);
    ta_grid_undo(grid, &undo);
    if (fails)
        set_join(zone, &sequel.zone);
    return fails;
}

/* Whether the move just played threatens to win, and every answer fails. */
// NOLINTNEXTLINE(misc-no-recursion)
static bool is_unanswerable(struct reader *reader, struct node node, int move, cell_set *zone)
{
    const struct grid *grid = &reader->grid;
    struct threat follow_up;
    int prey = find_capture(reader, node.nearby);
    if (!prey) {
        if (node.order == 1 ||
            !attack(reader, (struct node){node.nearby, node.ply, 1, node.depth}, &follow_up))
            return false;
        node.depth = max_int(node.depth - 1, 0); /* quiet moves are dear */
    }
    cell_set tried;
    set_clear(&tried);
    set_clear(zone);
    if ((liberties_of(grid, move) == 1 && !overcomes(reader, node, last_liberty(grid, move), &tried, zone)) ||
        !overcomes(reader, node, prey ? last_liberty(grid, prey) : follow_up.move, &tried, zone))
        return false;
    /* Most attacks have failed by now, and are spared the walk round the string. */
    if (prey)
        describe_capture(grid, prey, &follow_up);
    EACH_MEMBER (cell, &follow_up.zone)
        if (!overcomes(reader, node, cell, &tried, zone))
            return false;
    set_join(zone, &tried);
    return true;
}

// NOLINTNEXTLINE(misc-no-recursion)
static bool wins_with(struct reader *reader, struct node node, int move, struct threat *threat)
{
    struct grid *grid = &reader->grid;
    struct undo undo;
    cell_list nearby;
    node = advance(reader, node, reader->attacker, move, &undo, &nearby);
    node.depth--;
    bool wins = is_unanswerable(reader, node, move, &threat->zone);
    if (wins) {
        threat->move = move;
        set_add(&threat->zone, move);
        if (liberties_of(grid, move) <= 2)
            add_liberties(grid, move, &threat->zone);
        EACH_NEIGHBOR_OF (!reader->attacker, next, grid, move)
            if (liberties_of(grid, next) <= node.order)
                add_counterattacks(grid, next, liberties_of(grid, next) + 1, &threat->zone);
    }
    ta_grid_undo(grid, &undo);
    return wins;
}

/* Of the weakest vital string, or more than any order could use. */
static int least_liberties(const struct reader *reader, const cell_list *nearby)
{
    int least = THREAT_LIBERTIES + 1;
    EACH_LISTED (head, nearby)
        least = is_prey(reader, head, least) ? reader->position->cells[head].liberties : least;
    return least;
}

// NOLINTNEXTLINE(misc-no-recursion)
static bool attack(struct reader *reader, struct node node, struct threat *threat)
{
    int liberties = least_liberties(reader, node.nearby);
    int prey = liberties == 1 ? find_capture(reader, node.nearby) : NO_CELL;
    if (prey) {
        describe_capture(reader->position, prey, threat);
        return true;
    }
    if (liberties > node.order + 1 || node.depth == 0 || node.ply + 2 > THREAT_MAX_PLIES)
        return false;

    int question = reader->focus * 2 + reader->attacker;
    uint64_t key = reader->position->hash ^ scramble((uint64_t)question << 32 | (uint64_t)node.order << 16);
    /* The low bits, which choose the slot, give way to the depth at which the attack failed. */
    uint64_t *failure = &reader->failures[key % THREAT_MEMORY];
    if (*failure / THREAT_MEMORY == key / THREAT_MEMORY && *failure % THREAT_MEMORY >= (uint64_t)node.depth)
        return false;

    cell_list moves;
    list_attacks(reader, node, &moves);
    EACH_LISTED (move, &moves) {
        if (reader->nodes_allowed <= 0)
            return false;
        /* A threat of a lower order needs a vital string with a liberty less. */
        if (liberties > node.order && !touches_prey(reader, move, node.order + 1))
            continue;
        if (move != reader->position->ko && is_legal(reader->position, reader->attacker, move) &&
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
    int64_t allowed = min_int64(reader->nodes_left, QUESTION_NODES);
    reader->nodes_allowed = allowed - 1;
    reader->attacker = attacker;
    reader->focus = focus;
    reader->position = grid;
    cell_list nearby;
    list_nearby(grid, focus, THREAT_LIBERTIES, &nearby);
    bool is_found =
        attack(reader, (struct node){&nearby, .ply = 1, .order = 1, .depth = ATARI_DEPTH}, threat) ||
        attack(reader, (struct node){&nearby, .ply = 1, .order = THREAT_LIBERTIES - 1, .depth = QUIET_DEPTH},
               threat);
    reader->nodes_left -= allowed - reader->nodes_allowed;
    return is_found;
}
