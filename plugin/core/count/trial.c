/* A depth-first proof-number search (Nagai, 2002). */
#include "core/count/trial.h"

#include "core/count/shape.h"

enum { CERTAIN = 1 << 28, LIBERTY_WORK = 8, MAX_BANS = 3, KO_THREAT_PLIES = 4 };

static const struct numbers won = {0, CERTAIN}, lost = {CERTAIN, 0};

/* All that matters in a position besides the stones. */
struct state {
    int16_t target; /* the string on trial, and once that is taken the string that took it */
    uint8_t defender, to_move;
    bool has_ko_threat; /* the defender */
    /* The kos that each player has to pass for. One such pass frees every ko for both, as in Jasiek's
     * reading: with a pass for each, a double ko nearby would keep the attacker busy for ever. */
    int16_t bans[2][MAX_BANS];
};

struct position {
    const struct grid *grid;
    int ply;
    struct state state;
    uint64_t key;
    bool has_room; /* the defender has just taken more stones than any nakade has */
};

struct child {
    int move; /* NO_CELL passes */
    bool has_room;
    struct state state;
    uint64_t key;
    struct numbers numbers; /* from the side of the player who answers */
};

static uint64_t key_of(const struct trial *trial, uint64_t hash, const struct state *state)
{
    hash ^= scramble(trial->salt + (uint64_t)(state->target * 4 + state->has_ko_threat * 2 + state->to_move));
    EACH_COLOR (color)
        for (int i = 0; i < MAX_BANS && state->bans[color][i]; i++)
            hash ^= stone_hash(color, CELLS + state->bans[color][i]);
    return hash;
}

static bool is_defending(const struct state *state)
{
    return state->to_move == state->defender;
}

static bool is_banned(const struct state *state, int cell)
{
    for (int i = 0; i < MAX_BANS; i++)
        if (state->bans[state->to_move][i] == cell)
            return true;
    return false;
}

static struct state state_after(const struct state *state, int move, int ko)
{
    struct state next = {state->target, state->defender, !state->to_move, state->has_ko_threat};
    if (is_defending(state) && (!move || (ko && is_banned(state, move))))
        next.has_ko_threat = false;
    if (!move && state->bans[state->to_move][0])
        return next;
    EACH_COLOR (color) {
        int count = 0;
        if (ko && color != state->to_move)
            next.bans[color][count++] = (int16_t)ko;
        for (int i = 0; i < MAX_BANS && count < MAX_BANS; i++)
            if (state->bans[color][i] != move && state->bans[color][i] != ko)
                next.bans[color][count++] = state->bans[color][i];
    }
    return next;
}

static bool is_near_weakness(const struct grid *grid, int cell)
{
    EACH_NEIGHBOR (next, cell)
        if (is_stone(grid, next) && (!string_at(grid, next)->is_vital || liberties_of(grid, next) <= 2))
            return true;
    return false;
}

/* A first guess, which only orders the search. */
static struct numbers guess(const struct position *position, int move, struct outcome outcome)
{
    const struct grid *grid = position->grid;
    int target = head_of(grid, position->state.target);
    uint32_t liberties = (uint32_t)liberties_of(grid, target), doubt = 2;
    bool is_liberty = false;
    if (move)
        EACH_NEIGHBOR (next, move)
            is_liberty |= head_of(grid, next) == target;
    doubt += outcome.liberties == 1 && !outcome.captures ? 2 : 0;
    doubt += move && !is_near_weakness(grid, move) ? 6 : 0;
    doubt -= outcome.captures > 0;
    if (is_defending(&position->state))
        return (struct numbers){.win = is_liberty && outcome.liberties < 3 ? (uint32_t)outcome.liberties
                                                                           : liberties * LIBERTY_WORK,
                                .loss = doubt};
    return (struct numbers){.win = 2, .loss = doubt + (liberties - is_liberty) * LIBERTY_WORK};
}

static void add_child(struct trial *trial, const struct position *position, int move, struct outcome outcome,
                      struct child *child)
{
    *child = (struct child){.move = move, .state = state_after(&position->state, move, outcome.ko)};
    child->state.has_ko_threat &= position->ply < KO_THREAT_PLIES;
    child->has_room = is_defending(&position->state) && outcome.captures > MAX_NAKADE;
    child->key = key_of(trial, outcome.hash, &child->state);
    if (trial->memory[child->key % TRIAL_MEMORY].key == child->key)
        child->numbers = trial->memory[child->key % TRIAL_MEMORY].numbers;
    else
        child->numbers = guess(position, move, outcome);

    bool is_endless = position->ply + 1 == TRIAL_MAX_PLIES;
    for (int ply = position->ply - 1; ply >= 0; ply -= 2)
        is_endless |= trial->path[ply] == child->key;
    if (is_endless) {
        child->numbers = is_defending(&position->state) ? lost : won;
        trial->has_cycled = true;
    }
}

static int list_children(struct trial *trial, const struct position *position, struct child *children)
{
    const struct grid *grid = position->grid;
    const struct state *state = &position->state;
    int color = state->to_move, count = 0;
    /* The attacker gains nothing by waiting, except for a ko. */
    if (is_defending(state) || state->bans[color][0])
        add_child(trial, position, NO_CELL, (struct outcome){.hash = grid->hash}, &children[count++]);
    EACH_LISTED (move, trial->charge.area) {
        if (color_at(grid, move) != EMPTY || ta_shape_is_own_eye(grid, color, move))
            continue;
        struct outcome outcome = ta_grid_foresee(grid, color, move);
        bool is_barred =
            outcome.ko && is_banned(state, move) && !(is_defending(state) && state->has_ko_threat);
        trial->has_overflowed |= count == TRIAL_MAX_MOVES;
        if (outcome.liberties > 0 && !is_barred && count < TRIAL_MAX_MOVES)
            add_child(trial, position, move, outcome, &children[count++]);
    }
    return count;
}

/* The second clause of 7.1: stones live if taking them lets their owner put down a stone that stays. That is
 * so if the owner can then take the neighbour that had to risk most. Returns it, or NO_CELL. */
static int captor_at_risk(const struct trial *trial, const struct grid *grid)
{
    const struct grid *start = trial->charge.grid;
    int stone = trial->charge.stone, attacker = !color_at(start, stone), captor = NO_CELL;
    /* The capture of more than a nakade gives two eyes, which leaves only a shortage of liberties. */
    int max_liberties = string_at(start, stone)->size > MAX_NAKADE ? 2 : MAX_NAKADE + 2;
    EACH_STONE (member, start, stone)
        EACH_NEIGHBOR (next, member)
            if (color_at(start, next) == attacker && color_at(grid, next) == attacker &&
                !string_at(grid, next)->is_vital && liberties_of(grid, next) <= max_liberties &&
                (!captor || string_at(grid, next)->size > string_at(grid, captor)->size))
                captor = next;
    return captor;
}

/* With the attacker to move. */
static bool is_out_of_reach(struct trial *trial, const struct position *position)
{
    const struct grid *grid = position->grid;
    int stone = position->state.target, color = color_at(grid, stone), closed = 0;
    if (position->has_room && liberties_of(grid, stone) > 4)
        return true;
    cell_list liberties;
    list_clear(&liberties);
    ta_grid_list_liberties(grid, stone, &liberties);
    EACH_LISTED (liberty, &liberties) {
        if (!set_has(&trial->charge.area->members, liberty)) {
            /* Where a long wall stood, it is a win. Elsewhere the enclosure has failed. */
            trial->has_leaked |=
                stone == trial->charge.stone && color_at(trial->charge.grid, liberty) == EMPTY;
            return true;
        }
        closed += !count_neighbors(grid, liberty, !color) && !count_neighbors(grid, liberty, EMPTY);
    }
    /* Benson's test is dear, and seldom passes before there is a small eye. */
    cell_set safe = {0};
    if (liberties.count >= 2 && closed > 0)
        ta_shape_unconditional(grid, color, &safe);
    return set_has(&safe, stone);
}

/* May turn the trial against the captor. */
static bool is_decided(struct trial *trial, struct position *position, struct numbers *numbers)
{
    const struct grid *grid = position->grid;
    struct state *state = &position->state;
    if (color_at(grid, state->target) == EMPTY) {
        bool is_first_capture = state->target == trial->charge.stone;
        int captor = is_first_capture ? captor_at_risk(trial, grid) : NO_CELL;
        *numbers = lost;
        if (!captor)
            return true;
        state->target = (int16_t)captor;
        state->defender = !state->defender;
        state->has_ko_threat = false;
    }
    *numbers = is_defending(state) ? won : lost;
    return string_at(grid, state->target)->is_vital ||
           (!is_defending(state) && is_out_of_reach(trial, position));
}

static uint32_t least(uint32_t a, uint32_t b)
{
    return a < b ? a : b;
}

/* Searches until either number reaches its limit. */
// NOLINTNEXTLINE(misc-no-recursion): TRIAL_MAX_PLIES bounds it
static struct numbers search(struct trial *trial, struct position *position, struct numbers limit)
{
    struct child children[TRIAL_MAX_MOVES];
    struct numbers numbers;
    __auto_type entry = &trial->memory[position->key % TRIAL_MEMORY];
    trial->nodes++;
    trial->path[position->ply] = position->key;
    if (!is_decided(trial, position, &numbers)) {
        for (int count = list_children(trial, position, children);;) {
            struct child *best = NULL;
            uint32_t second = CERTAIN;
            numbers = lost;
            for (struct child *child = children; child < children + count; child++) {
                second = least(second, child->numbers.loss < numbers.win ? numbers.win : child->numbers.loss);
                if (child->numbers.loss < numbers.win) {
                    numbers.win = child->numbers.loss;
                    best = child;
                }
                numbers.loss = least(numbers.loss + child->numbers.win, CERTAIN - 1);
            }
            if (numbers.win == 0)
                numbers = won;
            if (numbers.win >= limit.win || numbers.loss >= limit.loss || trial->nodes >= trial->last_node ||
                !best)
                break;

            struct position next = {position->grid, position->ply + 1, best->state, best->key,
                                    best->has_room};
            if (best->move) {
                next.grid = &trial->grids[next.ply];
                ta_grid_copy(&trial->grids[next.ply], position->grid);
                ta_grid_play(&trial->grids[next.ply], position->state.to_move, best->move, NULL);
            }
            /* A little beyond the second best, or the search would keep switching between the two. */
            struct numbers next_limit = {limit.loss - numbers.loss + best->numbers.win,
                                         least(limit.win, second + second / 8 + 1)};
            best->numbers = search(trial, &next, next_limit);
        }
    }
    entry->key = position->key;
    entry->numbers = numbers;
    return numbers;
}

enum finding ta_trial_run(struct trial *trial, struct charge charge)
{
    trial->charge = charge;
    trial->last_node = trial->nodes + charge.max_nodes;
    trial->salt += (uint64_t)1 << 32;
    trial->has_cycled = trial->has_leaked = trial->has_overflowed = false;
    int defender = color_at(charge.grid, charge.stone), first = charge.is_resumed ? defender : !defender;
    struct position root = {
        charge.grid, .state = {(int16_t)charge.stone, (uint8_t)defender, (uint8_t)first, charge.is_resumed}};
    root.key = key_of(trial, charge.grid->hash, &root.state);
    struct numbers numbers = search(trial, &root, (struct numbers){CERTAIN, CERTAIN});
    if ((numbers.win && numbers.loss) || trial->has_overflowed)
        return UNDECIDED;
    if ((numbers.win == 0) != charge.is_resumed)
        return CAPTURABLE;
    return trial->has_leaked ? UNDECIDED : trial->has_cycled ? ENDLESS : UNCAPTURABLE;
}
