/* Answering the threats that the filling of the dame brings, with as few reinforcements as possible. */
#include "core/count/filling.h"

bool ta_defence_holds(struct filling *filling, const struct scene *before, int color, int move, int focus,
                      struct scene *after)
{
    return ta_filling_try(filling, before, color, move, after) &&
           !is_threatened(filling, &after->grid, color, focus) &&
           (move == focus || !is_threatened(filling, &after->grid, color, move));
}

void ta_defence_list(const struct grid *grid, const struct threat *threat, cell_list *moves)
{
    list_start(moves, threat->move);
    EACH_MEMBER (cell, &threat->zone)
        list_add(moves, cell);
    EACH_MEMBER (cell, &threat->zone)
        EACH_NEIGHBOR (next, cell)
            if (color_at(grid, next) == EMPTY)
                list_add(moves, next);
            else if (is_stone(grid, next) && !string_at(grid, next)->is_vital &&
                     liberties_of(grid, next) <= 3)
                ta_grid_list_liberties(grid, next, moves);
}

/* The cheapest answer to a threat, and of those the one that leaves least to mend later; or NO_CELL. */
static int best_defence(struct filling *filling, int color, int focus, const struct threat *threat)
{
    const struct scene *scene = &filling->scene;
    cell_list moves;
    ta_defence_list(&scene->grid, threat, &moves);
    int best = NO_CELL, least_cost = INT32_MAX;
    EACH_LISTED (move, &moves) {
        struct scene after;
        if (!ta_defence_holds(filling, scene, color, move, focus, &after))
            continue;
        int cost =
            (set_has(&scene->territory[color], move) - ta_filling_gain(scene, &after, color)) * TA_MAX_POINTS;
        if (cost < least_cost)
            cost += ta_knot_count_weaknesses(filling, &after, color);
        if (cost < least_cost) {
            best = move;
            least_cost = cost;
        }
    }
    return best;
}

/* The first of two moves, where there are two threats. */
static int partial_defence(struct filling *filling, int color, int focus, const struct threat *threat)
{
    cell_list moves;
    ta_defence_list(&filling->scene.grid, threat, &moves);
    EACH_LISTED (move, &moves) {
        struct scene first, second;
        struct threat rest;
        if (!ta_filling_try(filling, &filling->scene, color, move, &first))
            continue;
        if (!ta_threat_find(&filling->reader, &first.grid, !color, move, &rest)) {
            if (move == threat->move)
                return move;
            continue;
        }
        EACH_MEMBER (other, &rest.zone)
            if (ta_defence_holds(filling, &first, color, other, move, &second) &&
                !is_threatened(filling, &second.grid, color, focus))
                return move;
    }
    return NO_CELL;
}

/* Gives up the weakest vital string that the threat is aimed at. False if there is none. */
static bool abandon(struct scene *scene, int color, const struct threat *threat)
{
    struct grid *grid = &scene->grid;
    int weakest = NO_CELL;
    EACH_MEMBER (cell, &threat->zone)
        EACH_NEIGHBOR (next, cell)
            if (color_at(grid, next) == color && string_at(grid, next)->is_vital &&
                (!weakest || liberties_of(grid, next) < liberties_of(grid, weakest)))
                weakest = head_of(grid, next);
    if (!weakest)
        return false;
    grid->cells[weakest].is_vital = false;
    EACH_STONE (stone, grid, weakest)
        set_add(&scene->hopeless, stone);
    return true;
}

bool ta_defence_answer(struct filling *filling, int color, int focus)
{
    bool has_moved = false;
    struct threat threat;
    while (ta_threat_find(&filling->reader, &filling->scene.grid, !color, focus, &threat)) {
        int move = best_defence(filling, color, focus, &threat);
        if (!move)
            move = partial_defence(filling, color, focus, &threat);
        if (move)
            ta_filling_play(filling, color, move);
        else if (!abandon(&filling->scene, color, &threat))
            break;
        has_moved |= move != NO_CELL;
    }
    return has_moved;
}

void ta_defence_answer_all(struct filling *filling, int first)
{
    const struct grid *grid = &filling->scene.grid;
    for (int liberties = 1; liberties <= THREAT_LIBERTIES; liberties++)
        for (int turn = 0; turn < 2; turn++)
            EACH_CELL (cell, grid)
                if (is_vital_head(grid, first ^ turn, cell) && liberties_of(grid, cell) == liberties)
                    ta_defence_answer(filling, first ^ turn, cell);
}
