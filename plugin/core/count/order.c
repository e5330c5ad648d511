/* The order of the dame in a knot, by alpha-beta search: a player can often spare themselves a reinforcement,
 * force one, or enclose a point. A large knot cannot be read out, so the search tries every move only for
 * the first plies, follows the likeliest after them, and widens until its nodes are spent. */
#include "core/count/filling.h"

enum { UNBOUNDED = 1000, UNANSWERABLE_POINTS = 2, PLAN_NODES = 40000, BLOCKING_URGENCY = 1000 };

struct turn {
    const struct scene *scene;
    int color;
    int last_move; /* NO_CELL after a pass */
    int ply, wide_plies;
    int alpha, beta;
};

struct search {
    struct filling *filling;
    const cell_set *knot;
    int64_t spare_nodes; /* the reader's, when this search must stop */
    bool is_narrowed;    /* some move was passed over */
};

struct choice {
    int move, value;
};

static int balance(const struct scene *scene, int color)
{
    cell_set counted[2] = {scene->territory[color], scene->territory[!color]};
    set_subtract(&counted[0], &scene->reinforcements);
    set_subtract(&counted[1], &scene->reinforcements);
    return set_count(&counted[0]) - set_count(&counted[1]);
}

/* Higher for dame that block an intruder, join or part weak strings, or take a liberty from a weak enemy. */
static int urgency(const struct filling *filling, const struct grid *grid, int color, int cell)
{
    int score = 0, strings[2] = {0}, weakness[2] = {0};
    cell_set seen = {0};
    if (set_has(&filling->behind_gap[color], cell) && count_neighbors(grid, cell, !color))
        score += BLOCKING_URGENCY;
    EACH_NEIGHBOR (next, cell) {
        if (!is_living_stone(filling, grid, next)) {
            score += 16 * (set_has(&filling->claimable[TA_BLACK], next) ||
                           set_has(&filling->claimable[TA_WHITE], next));
        } else if (set_add(&seen, head_of(grid, next))) {
            int liberties = liberties_of(grid, next);
            strings[color_at(grid, next)]++;
            if (set_has(&filling->weak, next) || !is_stone(&filling->stop, next))
                weakness[color_at(grid, next)] += 4 + (liberties < 7 ? 1 << (7 - liberties) : 0);
        }
    }
    return score + weakness[!color] * (strings[!color] > 1 ? 3 : 1) +
           weakness[color] * (strings[color] > 1 ? 4 : -1);
}

static void list_dame(const struct search *search, struct turn turn, cell_list *moves)
{
    const struct grid *grid = &turn.scene->grid;
    int16_t urgencies[CELLS];
    int first = moves->count;
    EACH_MEMBER (cell, search->knot) {
        if (!set_has(&turn.scene->dame, cell) || set_has(&moves->members, cell) ||
            ta_border_is_behind(search->filling, grid, turn.color, cell))
            continue;
        urgencies[cell] = (int16_t)urgency(search->filling, grid, turn.color, cell);
        list_add(moves, cell);
        for (int i = moves->count - 1; i > first && urgencies[moves->at[i - 1]] < urgencies[cell]; i--) {
            moves->at[i] = moves->at[i - 1];
            moves->at[i - 1] = (int16_t)cell;
        }
    }
}

/* Those that cost nothing first. */
static void list_defences(const struct scene *scene, const struct threat *threat, cell_list *moves)
{
    EACH_MEMBER (cell, &threat->zone)
        if (set_has(&scene->dame, cell))
            list_add(moves, cell);
    list_add(moves, threat->move);
    EACH_MEMBER (cell, &threat->zone)
        list_add(moves, cell);
}

static bool is_spent(const struct search *search)
{
    return search->filling->reader.nodes_left <= search->spare_nodes;
}

static struct choice choose(struct search *search, struct turn turn);

// NOLINTNEXTLINE(misc-no-recursion): ORDER_MAX_PLIES bounds it
static void consider(struct search *search, struct turn turn, const struct scene *after, int move,
                     struct choice *best)
{
    int alpha = best->value > turn.alpha ? best->value : turn.alpha;
    int value = -choose(search, (struct turn){after, !turn.color, move, turn.ply + 1, turn.wide_plies,
                                              -turn.beta, -alpha})
                     .value;
    if (value > best->value)
        *best = (struct choice){move, value};
}

/* `moves` may already hold one to try first. */
// NOLINTNEXTLINE(misc-no-recursion)
static struct choice try_moves(struct search *search, struct turn turn, cell_list *moves)
{
    struct filling *filling = search->filling;
    struct threat threat;
    bool is_forced = turn.last_move && ta_threat_find(&filling->reader, &turn.scene->grid, !turn.color,
                                                      turn.last_move, &threat);
    if (is_forced)
        list_defences(turn.scene, &threat, moves);
    else
        list_dame(search, turn, moves);
    bool is_wide = turn.wide_plies > 0;
    turn.wide_plies -= is_wide && !is_forced;

    struct scene *after = &filling->scenes[turn.ply];
    struct choice best = {NO_CELL, -UNBOUNDED};
    EACH_LISTED (move, moves) {
        if ((!is_forced && !set_has(&turn.scene->dame, move)) ||
            !ta_defence_holds(filling, turn.scene, turn.color, move, is_forced ? turn.last_move : move,
                              after))
            continue;
        consider(search, turn, after, move, &best);
        search->is_narrowed |= !is_wide;
        if (best.value >= turn.beta || !is_wide)
            return best;
    }
    /* Somebody has to fill the dame, so a pass is not answered by a pass unless nothing else is left. */
    if (!is_forced && (turn.last_move || turn.ply == 0))
        consider(search, turn, turn.scene, NO_CELL, &best);
    else if (!best.move)
        best.value = balance(turn.scene, turn.color) - (is_forced ? UNANSWERABLE_POINTS : 0);
    return best;
}

// NOLINTNEXTLINE(misc-no-recursion)
static struct choice choose(struct search *search, struct turn turn)
{
    int question = (set_next(search->knot, 0) * 2 + turn.color) * 2 + (turn.last_move || turn.ply == 0);
    uint64_t key = turn.scene->grid.hash ^ scramble((uint64_t)question << 32);
    struct order_entry *entry = &search->filling->orders[key % ORDER_MEMORY];
    cell_list moves;
    list_clear(&moves);
    if (entry->key == key) {
        bool settles = entry->least >= turn.beta || entry->most <= turn.alpha || entry->least == entry->most;
        if (settles && entry->wide_plies >= turn.wide_plies) {
            search->is_narrowed |= entry->wide_plies < ORDER_MAX_PLIES;
            return (struct choice){entry->move, entry->least >= turn.beta ? entry->least : entry->most};
        }
        if (entry->move)
            list_add(&moves, entry->move);
    }
    if (turn.ply == ORDER_MAX_PLIES || is_spent(search))
        return (struct choice){NO_CELL, balance(turn.scene, turn.color)};

    bool was_narrowed = search->is_narrowed;
    search->is_narrowed = false;
    struct choice best = try_moves(search, turn, &moves);
    if (!is_spent(search))
        *entry = (struct order_entry){
            .key = key,
            .least = (int16_t)(best.value > turn.alpha ? best.value : -UNBOUNDED),
            .most = (int16_t)(best.value < turn.beta ? best.value : UNBOUNDED),
            .move = (int16_t)best.move,
            .wide_plies = (int16_t)(search->is_narrowed ? turn.wide_plies : ORDER_MAX_PLIES),
        };
    search->is_narrowed |= was_narrowed;
    return best;
}

struct plan ta_order_plan(struct filling *filling, const cell_set *knot, int color, int last_move,
                          int max_wide_plies)
{
    int64_t spare_nodes = filling->reader.nodes_left - PLAN_NODES;
    struct search search = {filling, knot, spare_nodes > REST_NODES ? spare_nodes : REST_NODES, true};
    struct plan plan = {0};
    for (int wide_plies = 0; search.is_narrowed && wide_plies <= max_wide_plies; wide_plies++) {
        search.is_narrowed = false;
        struct choice best = choose(
            &search, (struct turn){&filling->scene, color, last_move, 0, wide_plies, -UNBOUNDED, UNBOUNDED});
        if (is_spent(&search))
            break;
        plan = (struct plan){best.move, best.value - balance(&filling->scene, color),
                             search.is_narrowed ? wide_plies : ORDER_MAX_PLIES};
    }
    return plan;
}
