/* Monte-Carlo tree search with rapid action values (Gelly and Silver, 2007), in whole numbers so that every
 * machine makes the same choices. */
#include "core/count/contest.h"

#include "core/count/shape.h"

enum { MAX_DEPTH = 40, EXPANDING_VISITS = 6, PRIOR_VISITS = 10, TRUST_VISITS = 300 };
enum { UNTRIED_BONUS = 8000 }; /* on a rate out of 65536; it fades with the visits */

static void add_child(struct contest *contest, int move, int prior_wins)
{
    contest->nodes[contest->node_count++] =
        (struct contest_node){.move = (int16_t)move, .later_visits = PRIOR_VISITS, .later_wins = prior_wins};
}

static void expand(struct contest *contest, struct contest_node *node, const struct grid *grid,
                   const cell_list *area, int color)
{
    if (contest->node_count + area->count + 1 > CONTEST_NODES)
        return;
    node->first_child = contest->node_count;
    add_child(contest, NO_CELL, PRIOR_VISITS / 2);
    EACH_LISTED (cell, area) {
        if (color_at(grid, cell) != EMPTY || cell == grid->ko || is_own_eye(grid, color, cell))
            continue;
        struct outcome outcome = ta_grid_foresee(grid, color, cell);
        if (outcome.liberties > 0)
            add_child(contest, cell,
                      outcome.captures         ? PRIOR_VISITS
                      : outcome.liberties == 1 ? PRIOR_VISITS / 5
                                               : PRIOR_VISITS / 2);
    }
    node->child_count = (int16_t)(contest->node_count - node->first_child);
}

/* The rate of wins, from 0 to 65536: at first that of the move played at any time, and in the end its own. */
static int64_t promise(const struct contest_node *node)
{
    int64_t weight = (int64_t)node->later_visits * TRUST_VISITS / (node->later_visits + TRUST_VISITS);
    int64_t later_rate = ((int64_t)node->later_wins << 16) / node->later_visits;
    return (((int64_t)node->wins << 16) + later_rate * weight) / (node->visits + weight) +
           UNTRIED_BONUS / (node->visits + 1);
}

static struct contest_node *best_child(struct contest *contest, const struct contest_node *node)
{
    struct contest_node *children = &contest->nodes[node->first_child], *best = children;
    int64_t best_promise = -1;
    for (struct contest_node *child = children; child < children + node->child_count; child++) {
        int64_t own = promise(child);
        if (own > best_promise) {
            best = child;
            best_promise = own;
        }
    }
    return best;
}

static void learn(struct contest *contest, struct contest_node *const *path, int depth,
                  struct playout *playout, int first, int winner)
{
    for (int i = depth - 1; i >= 0; i--) {
        int mover = first ^ (i & 1), is_win = mover == winner;
        struct contest_node *chosen = path[i + 1], *children = &contest->nodes[path[i]->first_child];
        chosen->visits++;
        chosen->wins += is_win;
        set_add(&playout->played[mover], chosen->move);
        set_remove(&playout->played[!mover], chosen->move);
        for (struct contest_node *child = children; child < children + path[i]->child_count; child++)
            if (child->move ? set_has(&playout->played[mover], child->move) : child == chosen) {
                child->later_visits++;
                child->later_wins += is_win;
            }
    }
}

/* Returns whether the stone survived. */
static bool descend(struct contest *contest, struct playout *playout, const cell_list *area, int stone,
                    int first)
{
    struct contest_node *path[MAX_DEPTH + 1] = {contest->nodes};
    int depth = 0, color = first;
    for (; depth < MAX_DEPTH && playout->passes < 2; depth++, color = !color) {
        struct contest_node *node = path[depth];
        if (!node->child_count && (depth == 0 || node->visits >= EXPANDING_VISITS))
            expand(contest, node, &playout->grid, area, color);
        if (!node->child_count)
            break;
        path[depth + 1] = best_child(contest, node);
        ta_playout_play(playout, color, path[depth + 1]->move);
    }
    ta_playout_finish(playout, color);
    bool has_survived = ta_playout_owner(&playout->grid, stone) != first;
    learn(contest, path, depth, playout, first, has_survived ? !first : first);
    return has_survived;
}

int ta_contest_run(struct contest *contest, struct playout *playout, const struct grid *grid,
                   const cell_list *area, int stone, int playouts)
{
    contest->node_count = 0;
    add_child(contest, NO_CELL, 0);
    int survivals = 0, counted = playouts / 3;
    for (int left = playouts; left > 0; left--) {
        ta_playout_start(playout, grid, &area->members);
        survivals += descend(contest, playout, area, stone, !color_at(grid, stone)) && left <= counted;
    }
    return counted > 0 ? 100 * survivals / counted : 0;
}
