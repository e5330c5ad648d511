/* From the stop to the end: first the dame whose order matters, then the rest. */
#include "core/count/filling.h"

enum { MAX_PREPARATIONS = 3 };

/* The first dame on the shortest safe way from a string to another of its colour, or NO_CELL. */
static int way_out(struct filling *filling, int stone)
{
    const struct scene *scene = &filling->scene;
    const struct grid *grid = &scene->grid;
    int color = color_at(grid, stone);
    cell_list liberties, reached;
    int16_t first_step[CELLS];
    list_clear(&liberties);
    list_clear(&reached);
    ta_grid_list_liberties(grid, stone, &liberties);
    EACH_LISTED (cell, &liberties) {
        struct scene after;
        first_step[cell] = (int16_t)cell;
        if (set_has(&scene->dame, cell) && ta_defence_holds(filling, scene, color, cell, cell, &after))
            list_add(&reached, cell);
    }
    EACH_LISTED (cell, &reached)
        EACH_NEIGHBOR (next, cell) {
            if (color_at(grid, next) == color && string_at(grid, next)->is_vital &&
                head_of(grid, next) != head_of(grid, stone))
                return first_step[cell];
            if (set_has(&scene->dame, next) && !set_has(&reached.members, next)) {
                list_add(&reached, next);
                first_step[next] = first_step[cell];
            }
        }
    return NO_CELL;
}

static void connect_frail(struct filling *filling, const cell_set *frail)
{
    const struct grid *grid = &filling->scene.grid;
    cell_set done = {0};
    EACH_MEMBER (stone, frail) {
        if (!is_living_stone(filling, grid, stone) || !set_add(&done, head_of(grid, stone)))
            continue;
        int color = color_at(grid, stone), size = string_at(grid, stone)->size;
        /* Until it has grown by more than its own new stones. */
        for (int move; string_at(grid, stone)->size == size++ && (move = way_out(filling, stone));) {
            ta_filling_play(filling, color, move);
            ta_defence_answer(filling, !color, move);
        }
    }
}

static void untie(struct filling *filling, const cell_set *knot, int color, int wide_plies)
{
    for (int last_move = NO_CELL, passes = 0; passes < 2; color = !color) {
        int move = ta_order_plan(filling, knot, color, last_move, wide_plies).move;
        if (move)
            ta_filling_play(filling, color, move);
        else if (last_move)
            ta_defence_answer(filling, color, last_move);
        passes = move ? 0 : passes + 1;
        last_move = move;
    }
}

/* Whoever passed with a gap in their border saw nothing to gain by closing it, so the opponent steps in. */
static int who_begins(const struct filling *filling, const cell_set *knot, int to_move)
{
    bool has_gap[2] = {false};
    EACH_COLOR (color)
        EACH_MEMBER (cell, knot)
            has_gap[color] |= set_has(&filling->behind_gap[color], cell);
    return has_gap[to_move] && !has_gap[!to_move] ? !to_move : to_move;
}

/* Where it matters who begins, the players take turns, from the highest stake down. */
static void untie_knots(struct filling *filling, int color)
{
    cell_set knots[MAX_KNOTS];
    int count = ta_knot_find(filling, knots), stakes[MAX_KNOTS], wide_plies[MAX_KNOTS];
    for (int i = 0; i < count; i++) {
        struct plan black = ta_order_plan(filling, &knots[i], TA_BLACK, NO_CELL, ORDER_MAX_PLIES);
        struct plan white = ta_order_plan(filling, &knots[i], TA_WHITE, NO_CELL, ORDER_MAX_PLIES);
        stakes[i] = black.points + white.points;
        wide_plies[i] = black.wide_plies < white.wide_plies ? black.wide_plies : white.wide_plies;
    }
    for (int done = 0; done < count; done++) {
        int next = 0;
        for (int i = 1; i < count; i++)
            next = stakes[i] > stakes[next] ? i : next;
        if (done == 0 && stakes[next] > 0)
            color = who_begins(filling, &knots[next], color);
        untie(filling, &knots[next], color, wide_plies[next]);
        color ^= stakes[next] > 0;
        stakes[next] = INT32_MIN;
    }
}

enum urge { BLOCKS, JOINS, STANDS_ALONE, WASTES };

/* A lone stone makes new weaknesses. */
static enum urge urge_to_fill(const struct filling *filling, int color, int cell)
{
    const struct grid *grid = &filling->scene.grid;
    if (set_has(&filling->behind_gap[color], cell))
        return count_neighbors(grid, cell, !color) ? BLOCKS : WASTES;
    if (ta_border_is_behind(filling, grid, color, cell))
        return WASTES;
    return count_neighbors(grid, cell, color) ? JOINS : STANDS_ALONE;
}

static int safe_dame(struct filling *filling, int color)
{
    const struct scene *scene = &filling->scene;
    struct scene after;
    for (enum urge urge = BLOCKS; urge <= WASTES; urge++)
        EACH_MEMBER (cell, &scene->dame)
            if (urge_to_fill(filling, color, cell) == urge &&
                ta_defence_holds(filling, scene, color, cell, cell, &after))
                return cell;
    return NO_CELL;
}

/* The first of at most `moves` reinforcements after which `color` could fill the dame, or NO_CELL. */
// NOLINTNEXTLINE(misc-no-recursion): MAX_PREPARATIONS bounds it
static int preparation(struct filling *filling, const struct scene *scene, int color, int dame, int moves)
{
    struct scene filled, prepared;
    struct threat threat;
    if (!ta_filling_try(filling, scene, color, dame, &filled) ||
        !ta_threat_find(&filling->reader, &filled.grid, !color, dame, &threat))
        return NO_CELL;
    cell_list defences;
    ta_defence_list(&filled.grid, &threat, &defences);
    EACH_LISTED (move, &defences) {
        if (!ta_filling_try(filling, scene, color, move, &prepared) || move == dame)
            continue;
        if (ta_defence_holds(filling, &prepared, color, dame, move, &filled) ||
            (moves > 1 && preparation(filling, &prepared, color, dame, moves - 1)))
            return move;
    }
    return NO_CELL;
}

/* A dame that neither can fill at once is no seki if one of them can after reinforcing. Whoever needs the
 * fewest stones for that begins. Returns whether somebody did. */
static bool prepare_dame(struct filling *filling, int first)
{
    for (int moves = 1; moves <= MAX_PREPARATIONS; moves++)
        for (int turn = 0; turn < 2; turn++)
            EACH_MEMBER (dame, &filling->scene.dame) {
                int color = first ^ turn, move = preparation(filling, &filling->scene, color, dame, moves);
                if (!move)
                    continue;
                ta_filling_play(filling, color, move);
                ta_defence_answer(filling, !color, dame);
                return true;
            }
    return false;
}

static void fill_rest(struct filling *filling, int color)
{
    for (int passes = 0; filling->reader.nodes_left > 0;) {
        int cell = safe_dame(filling, color);
        passes = cell ? 0 : passes + 1;
        if (cell)
            ta_filling_play(filling, color, cell);
        if (!cell || !ta_defence_answer(filling, !color, cell))
            color = !color;
        if (passes < 2)
            continue;
        if (!prepare_dame(filling, color))
            return;
        passes = 0;
    }
}

void ta_dame_fill(struct filling *filling, int first, const cell_set *frail)
{
    filling->reader.nodes_left = ORDER_NODES + REST_NODES;
    ta_defence_answer_all(filling, first);
    connect_frail(filling, frail);
    untie_knots(filling, first);
    fill_rest(filling, first);
    ta_defence_answer_all(filling, first);
    ta_thrift_merge(filling);
}
