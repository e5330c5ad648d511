/* A depth-first proof-number search (Nagai, 2002). */
#include "core/count/trial.h"

#include "core/count/benson.h"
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

/* Its stones are those of the trial's grid. */
struct position {
    int ply;
    struct state state;
    uint64_t key;
    uint64_t earlier; /* the key_bit of each position before it */
    bool has_room;    /* the defender has just taken more stones than any nakade has */
};

struct child {
    int16_t move; /* NO_CELL passes */
    int16_t ko;
    bool has_room;
    uint64_t key;
    struct numbers numbers; /* from the side of the player who answers */
};

/* Those of the area, in its order. */
struct empties {
    int count;
    int16_t at[TA_MAX_POINTS + 1];
};

static uint64_t key_bit(uint64_t key)
{
    return (uint64_t)1 << (key >> 58);
}

static struct trial_entry *entry_of(struct trial *trial, uint64_t key)
{
    return &trial->memory[key & trial->slot_mask];
}

/* A position's key is this and the hash of its stones. */
static uint64_t hash_of(const struct trial *trial, const struct state *state)
{
    uint64_t hash =
        scramble(trial->salt + (uint64_t)(state->target * 4 + state->has_ko_threat * 2 + state->to_move));
    EACH_COLOR (color)
        for (int i = 0; i < MAX_BANS && state->bans[color][i]; i++)
            hash ^= stone_hash(color, CELLS + state->bans[color][i]);
    return hash;
}

static bool is_defending(const struct state *state)
{
    return state->to_move == state->defender;
}

static bool is_banned(const struct state *state, int color, int cell)
{
    for (int i = 0; i < MAX_BANS; i++)
        if (state->bans[color][i] == cell)
            return true;
    return false;
}

static struct state state_after(const struct position *position, int move, int ko)
{
    const struct state *state = &position->state;
    struct state next = {state->target, state->defender, !state->to_move,
                         state->has_ko_threat && position->ply < KO_THREAT_PLIES};
    if (move && !ko && !state->bans[TA_BLACK][0] && !state->bans[TA_WHITE][0])
        return next;
    if (is_defending(state) && (!move || (ko && is_banned(state, state->to_move, move))))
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
    bool is_near = false;
    EACH_NEIGHBOR (next, cell) {
        const struct cell *string = string_at(grid, next);
        is_near |= (string->size > 0) & (!string->is_vital | (string->liberties <= 2));
    }
    return is_near;
}

/* A first guess, which only orders the search. */
static struct numbers guess(const struct grid *grid, const struct state *state, int move,
                            struct outcome outcome)
{
    int target = head_of(grid, state->target);
    uint32_t liberties = (uint32_t)liberties_of(grid, target), doubt = 2;
    bool is_liberty = move && touches_string(grid, move, target);
    doubt += 2 * ((outcome.liberties == 1) & !outcome.captures);
    doubt += 6 * (move && !is_near_weakness(grid, move));
    doubt -= outcome.captures > 0;
    if (is_defending(state))
        return (struct numbers){.win = is_liberty && outcome.liberties < 3 ? (uint32_t)outcome.liberties
                                                                           : liberties * LIBERTY_WORK,
                                .loss = doubt};
    return (struct numbers){.win = 2, .loss = doubt + (liberties - is_liberty) * LIBERTY_WORK};
}

static bool is_endless(const struct trial *trial, const struct position *position, uint64_t key)
{
    if (position->earlier & key_bit(key))
        for (int ply = position->ply - 1; ply >= 0; ply -= 2)
            if (trial->path[ply] == key)
                return true;
    return position->ply + 1 == TRIAL_MAX_PLIES;
}

/* Replaces the guess with what is known. */
static void recall(struct trial *trial, const struct position *position, struct child *child)
{
    const struct trial_entry *entry = entry_of(trial, child->key);
    child->numbers = *(entry->key == child->key ? &entry->numbers : &child->numbers);
    if (is_endless(trial, position, child->key)) {
        child->numbers = is_defending(&position->state) ? lost : won;
        trial->has_cycled = true;
    }
}

static uint64_t hash_after(const struct trial *trial, const struct position *position, int move, int ko)
{
    struct state next = state_after(position, move, ko);
    return hash_of(trial, &next);
}

static int list_children(struct trial *trial, const struct position *position, const struct empties *empties,
                         struct child *children)
{
    const struct grid *grid = &trial->grid;
    const struct state *state = &position->state;
    int color = state->to_move, count = 0;
    /* The attacker gains nothing by waiting, except for a ko. */
    if (is_defending(state) || state->bans[color][0])
        children[count++] = (struct child){.key = grid->hash ^ hash_after(trial, position, NO_CELL, NO_CELL),
                                           .numbers = guess(grid, state, NO_CELL, (struct outcome){0})};
    /* Away from the kos, every move leads to the same state. */
    bool has_bans = state->bans[TA_BLACK][0] || state->bans[TA_WHITE][0];
    uint64_t usual_hash = hash_after(trial, position, CELLS, NO_CELL);
    for (int i = 0; i < empties->count; i++) {
        int move = empties->at[i];
        if (is_own_eye(grid, color, move))
            continue;
        struct outcome outcome = ta_grid_foresee(grid, color, move);
        bool is_barred =
            outcome.ko && is_banned(state, color, move) && !(is_defending(state) && state->has_ko_threat);
        trial->has_overflowed |= count == TRIAL_MAX_MOVES;
        if (outcome.liberties == 0 || is_barred || count == TRIAL_MAX_MOVES)
            continue;
        bool is_usual = !outcome.ko &&
                        !(has_bans && (is_banned(state, TA_BLACK, move) || is_banned(state, TA_WHITE, move)));
        uint64_t key = outcome.hash ^ (is_usual ? usual_hash : hash_after(trial, position, move, outcome.ko));
        __builtin_prefetch(entry_of(trial, key));
        children[count++] = (struct child){(int16_t)move, (int16_t)outcome.ko,
                                           is_defending(state) && outcome.captures > MAX_NAKADE, key,
                                           guess(grid, state, move, outcome)};
    }
    for (int i = 0; i < count; i++)
        recall(trial, position, &children[i]);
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

/* The target has a liberty outside the area. Where a long wall stood, that is a win. Elsewhere the enclosure
 * has failed. */
static void note_leak(struct trial *trial, int stone)
{
    cell_list liberties;
    list_clear(&liberties);
    ta_grid_list_liberties(&trial->grid, stone, &liberties);
    set_subtract(&liberties.members, &trial->charge.area->members);
    EACH_LISTED (liberty, &liberties)
        if (set_has(&liberties.members, liberty)) {
            trial->has_leaked |= color_at(trial->charge.grid, liberty) == EMPTY;
            return;
        }
}

/* With the attacker to move. */
static bool is_out_of_reach(struct trial *trial, const struct position *position,
                            const struct empties *empties)
{
    const struct grid *grid = &trial->grid;
    int stone = position->state.target, head = head_of(grid, stone), color = color_at(grid, stone);
    if (position->has_room && liberties_of(grid, stone) > 4)
        return true;
    int inside = 0, closed = 0;
    for (int i = 0; i < empties->count; i++) {
        int cell = empties->at[i], is_liberty = touches_string(grid, cell, head);
        inside += is_liberty;
        closed += is_liberty & !(sides_of(grid, cell, !color) | sides_of(grid, cell, EMPTY));
    }
    if (inside < liberties_of(grid, stone)) {
        if (stone == trial->charge.stone)
            note_leak(trial, stone);
        return true;
    }
    /* Benson's test is dear, and seldom passes before there is a small eye. */
    if (inside < 2 || closed == 0)
        return false;
    struct safety safety;
    ta_benson_test(grid, color, empties->at, empties->count, &safety);
    return set_has(&safety.heads, head);
}

/* May turn the trial against the captor. */
static bool is_decided(struct trial *trial, struct position *position, const struct empties *empties,
                       struct numbers *numbers)
{
    const struct grid *grid = &trial->grid;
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
           (!is_defending(state) && is_out_of_reach(trial, position, empties));
}

static uint32_t least(uint32_t a, uint32_t b)
{
    return a < b ? a : b;
}

static void list_empties(const struct trial *trial, struct empties *empties)
{
    int count = 0;
    EACH_LISTED (cell, trial->charge.area) {
        empties->at[count] = (int16_t)cell;
        count += color_at(&trial->grid, cell) == EMPTY;
    }
    empties->count = count;
}

/* What the children add up to, the most promising of them, and the work that the next best needs. */
struct prospect {
    struct numbers numbers;
    int best;
    uint32_t second;
};

static struct prospect weigh(const struct child *children, int count)
{
    struct prospect prospect = {lost, -1, CERTAIN};
    uint64_t loss = 0;
    for (int i = 0; i < count; i++) {
        uint32_t work = children[i].numbers.loss, win = prospect.numbers.win;
        prospect.second = least(prospect.second, work < win ? win : work);
        prospect.best = work < win ? i : prospect.best;
        prospect.numbers.win = least(work, win);
        loss += children[i].numbers.win;
    }
    prospect.numbers.loss = loss < CERTAIN ? (uint32_t)loss : CERTAIN - 1;
    if (prospect.numbers.win == 0)
        prospect.numbers = won;
    return prospect;
}

static struct numbers search(struct trial *trial, struct position *position, struct numbers limit);

// NOLINTNEXTLINE(misc-no-recursion): TRIAL_MAX_PLIES bounds it
static void search_child(struct trial *trial, const struct position *position, struct child *child,
                         struct numbers limit)
{
    struct position next = {position->ply + 1, state_after(position, child->move, child->ko), child->key,
                            position->earlier | key_bit(position->key), child->has_room};
    struct undo undo;
    if (child->move)
        ta_grid_try(&trial->grid, position->state.to_move, child->move, &undo);
    child->numbers = search(trial, &next, limit);
    if (child->move)
        ta_grid_undo(&trial->grid, &undo);
}

/* Searches until either number reaches its limit. */
// NOLINTNEXTLINE(misc-no-recursion)
static struct numbers search(struct trial *trial, struct position *position, struct numbers limit)
{
    struct child children[TRIAL_MAX_MOVES];
    struct empties empties;
    struct numbers numbers;
    trial->nodes++;
    trial->path[position->ply] = position->key;
    list_empties(trial, &empties);
    if (!is_decided(trial, position, &empties, &numbers))
        for (int count = list_children(trial, position, &empties, children);;) {
            struct prospect prospect = weigh(children, count);
            numbers = prospect.numbers;
            if (numbers.win >= limit.win || numbers.loss >= limit.loss || trial->nodes >= trial->last_node ||
                prospect.best < 0)
                break;
            struct child *best = &children[prospect.best];
            /* A little beyond the second best, or the search would keep switching between the two. */
            search_child(trial, position, best,
                         (struct numbers){limit.loss - numbers.loss + best->numbers.win,
                                          least(limit.win, prospect.second + prospect.second / 8 + 1)});
        }
    *entry_of(trial, position->key) = (struct trial_entry){position->key, numbers};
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
        .state = {(int16_t)charge.stone, (uint8_t)defender, (uint8_t)first, charge.has_ko_threat}};
    root.key = charge.grid->hash ^ hash_of(trial, &root.state);
    ta_grid_copy(&trial->grid, charge.grid);
    for (trial->slot_mask = TRIAL_MEMORY - 1; trial->slot_mask / 4 > (uint64_t)charge.max_nodes;)
        trial->slot_mask /= 2;
    struct numbers numbers = search(trial, &root, (struct numbers){CERTAIN, CERTAIN});
    if ((numbers.win && numbers.loss) || trial->has_overflowed)
        return UNDECIDED;
    if ((numbers.win == 0) != charge.is_resumed)
        return CAPTURABLE;
    return trial->has_leaked ? UNDECIDED : trial->has_cycled ? ENDLESS : UNCAPTURABLE;
}
