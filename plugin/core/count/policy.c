/* How a playout chooses its moves: it answers the last move as a careful beginner would, and otherwise plays
 * at random, but never so as to spoil its own eyes or break a seki. */
#include "core/count/playout.h"

#include "core/count/shape.h"

/* Always to answer in the same way would make some lines impossible. */
enum { CAPTURE_PERCENT = 60, TWO_LIBERTIES_PERCENT = 70 };

static bool chance(struct playout *playout, int percent)
{
    return playout_draw(playout, 100) < percent;
}

static bool is_sound(const struct grid *grid, int color, int cell, int liberties)
{
    if (cell == grid->ko)
        return false;
    if (count_neighbors(grid, cell, EMPTY) >= liberties)
        return true;
    EACH_NEIGHBOR_OF (color, next, grid, cell)
        if (liberties_of(grid, next) > liberties)
            return true;
    return ta_grid_foresee(grid, color, cell).liberties >= liberties;
}

/* Not into a snapback. */
static bool is_good_capture(const struct grid *grid, int color, int cell)
{
    struct outcome outcome = ta_grid_foresee(grid, color, cell);
    return cell != grid->ko && (outcome.liberties > 1 || outcome.size == 1 || outcome.captures > 1);
}

/* Collects the empty region at `cell` if it is small and one colour encloses it. Returns that colour. */
static int small_eye_at(const struct grid *grid, int cell, cell_list *space)
{
    unsigned black = 0, white = 0;
    list_start(space, cell);
    EACH_LISTED (member, space) {
        black |= sides_of(grid, member, TA_BLACK);
        white |= sides_of(grid, member, TA_WHITE);
        if (black && white)
            return TA_NONE;
        EACH_NEIGHBOR_OF (EMPTY, next, grid, member)
            list_add(space, next);
        if (space->count > MAX_NAKADE)
            return TA_NONE;
    }
    return black ? TA_BLACK : TA_WHITE;
}

static bool has_friend_in_atari(const struct grid *grid, int color, int cell)
{
    return sides_of(grid, cell, color) & sides_with_liberties(grid, cell, 1);
}

/* Stones are given up only to kill: in a dead shape, inside a group that has nothing else left. */
static bool is_killing_sacrifice(const struct grid *grid, int color, int cell)
{
    cell_list stones, enemies, liberties;
    list_start(&stones, cell);
    list_clear(&enemies);
    list_clear(&liberties);
    EACH_LISTED (stone, &stones)
        EACH_NEIGHBOR (next, stone) {
            if (color_at(grid, next) == color)
                list_add(&stones, next);
            else if (color_at(grid, next) == !color)
                list_add(&enemies, head_of(grid, next));
        }
    if (!ta_shape_is_nakade(grid, &stones))
        return false;
    EACH_LISTED (enemy, &enemies) {
        if (liberties_of(grid, enemy) > 4)
            return false;
        ta_grid_list_liberties(grid, enemy, &liberties);
    }
    EACH_LISTED (liberty, &liberties) {
        bool is_inside = liberty == cell;
        EACH_NEIGHBOR (next, liberty)
            is_inside |= set_has(&stones.members, next);
        if (!is_inside && (count_neighbors(grid, liberty, color) || has_eye_corners(grid, !color, liberty)))
            return false;
    }
    return true;
}

/* The connection that would let a string fill this liberty. */
static int approach_to(const struct grid *grid, int color, int cell)
{
    EACH_NEIGHBOR (next, cell) {
        if (color_at(grid, next) != color || liberties_of(grid, next) != 2)
            continue;
        int other = string_at(grid, next)->liberty_xor ^ cell;
        if (is_sound(grid, color, other, 2) &&
            (count_neighbors(grid, other, EMPTY) || !has_eye_corners(grid, color, other)))
            return other;
    }
    return NO_CELL;
}

/* What to play when the dice point at `cell`: that, a better move nearby, or NO_CELL. */
static int refine(struct playout *playout, int color, int cell)
{
    const struct grid *grid = &playout->grid;
    int empties = count_neighbors(grid, cell, EMPTY), enemies = count_neighbors(grid, cell, !color);
    if (!empties && !enemies) {
        bool must_connect = has_friend_in_atari(grid, color, cell);
        return must_connect && is_sound(grid, color, cell, 2) ? cell : NO_CELL;
    }
    cell_list space;
    int owner = empties && (!enemies || !count_neighbors(grid, cell, color))
                    ? small_eye_at(grid, cell, &space)
                    : TA_NONE;
    if (owner != TA_NONE) {
        int vital = ta_shape_vital_point(&space);
        if (vital)
            return vital;
        if (owner == color && !has_friend_in_atari(grid, color, cell) &&
            (space.count == 2 ? has_eye_corners(grid, color, cell) : empties == 1))
            return NO_CELL;
    }
    if (is_sound(grid, color, cell, 2))
        return cell;
    struct outcome outcome = ta_grid_foresee(grid, color, cell);
    if (outcome.liberties == 0 || cell == grid->ko)
        return NO_CELL;
    if (outcome.captures || outcome.size == 1 ||
        (outcome.size <= MAX_NAKADE && is_killing_sacrifice(grid, color, cell)))
        return cell;
    return enemies ? approach_to(grid, color, cell) : NO_CELL;
}

static int rescue(const struct grid *grid, int color, int stone)
{
    cell_list enemies;
    list_clear(&enemies);
    ta_grid_list_enemies(grid, stone, 1, &enemies);
    EACH_LISTED (enemy, &enemies)
        if (is_good_capture(grid, color, last_liberty(grid, enemy)))
            return last_liberty(grid, enemy);
    return is_sound(grid, color, last_liberty(grid, stone), 2) ? last_liberty(grid, stone) : NO_CELL;
}

/* The atari that leaves a string with two liberties the least room. */
static int best_atari(struct playout *playout, int color, int stone)
{
    const struct grid *grid = &playout->grid;
    cell_list liberties;
    list_clear(&liberties);
    ta_grid_list_liberties(grid, stone, &liberties);
    int best = NO_CELL, best_room = 0;
    EACH_LISTED (liberty, &liberties) {
        if (!is_sound(grid, color, liberty, 2))
            continue;
        int room = 1 + 2 * ta_grid_foresee(grid, !color, liberty).liberties + playout_draw(playout, 2);
        if (room > best_room) {
            best = liberty;
            best_room = room;
        }
    }
    return best;
}

/* For a string of one's own with two liberties. */
static int gain_liberties(struct playout *playout, int color, int stone)
{
    const struct grid *grid = &playout->grid;
    cell_list cells;
    list_clear(&cells);
    ta_grid_list_enemies(grid, stone, 2, &cells);
    EACH_LISTED (enemy, &cells) {
        int move =
            liberties_of(grid, enemy) == 1 ? last_liberty(grid, enemy) : best_atari(playout, color, enemy);
        if (move && is_sound(grid, color, move, 2))
            return move;
    }
    list_clear(&cells);
    ta_grid_list_liberties(grid, stone, &cells);
    EACH_LISTED (liberty, &cells)
        if (is_sound(grid, color, liberty, 3) && refine(playout, color, liberty) == liberty)
            return liberty;
    return NO_CELL;
}

/* Moves each bit of a set of turns to the turn before. */
static unsigned turn_back(unsigned sides)
{
    return (sides >> 1 | sides << 3) & 15;
}

/* Whether a stone here would connect or cut at a diagonal, or block the enemy's advance. */
static bool is_shape_point(const struct grid *grid, int color, int cell)
{
    unsigned own = sides_of(grid, cell, color), enemy = sides_of(grid, cell, !color),
             empty = sides_of(grid, cell, EMPTY), own_corners = corners_of(grid, cell, color);
    unsigned blocks = own_corners & ((enemy & turn_back(empty)) | (empty & turn_back(enemy)));
    if (blocks | ((own != 0) & (enemy != 0) & (empty != 0)))
        return true;
    unsigned cuts =
        (own_corners & enemy & turn_back(enemy)) | (corners_of(grid, cell, !color) & own & turn_back(own));
    for (; cuts; cuts &= cuts - 1) {
        int turn = __builtin_ctz(cuts);
        if (head_of(grid, cell + step_of(turn)) != head_of(grid, cell + step_of(turn + 1)))
            return true;
    }
    return false;
}

/* Goes round the last move's empty neighbours and diagonals, from a random one. */
static int answer_by_shape(struct playout *playout, int color, int last)
{
    static const int ring[] = {-STRIDE, 1 - STRIDE, 1, 1 + STRIDE, STRIDE, STRIDE - 1, -1, -1 - STRIDE};
    static const uint8_t spread[] = {0, 1, 4, 5, 16, 17, 20, 21, 64, 65, 68, 69, 80, 81, 84, 85};
    const struct grid *grid = &playout->grid;
    int start = playout_draw(playout, 8);
    unsigned empties = spread[sides_of(grid, last, EMPTY)] | spread[corners_of(grid, last, EMPTY)] << 1;
    for (unsigned left = (empties | empties << 8) >> start & 255; left; left &= left - 1) {
        int cell = last + ring[(start + __builtin_ctz(left)) % 8];
        if (is_shape_point(grid, color, cell) && is_sound(grid, color, cell, 2))
            return cell;
    }
    return NO_CELL;
}

static int answer(struct playout *playout, int color, int last)
{
    const struct grid *grid = &playout->grid;
    int move = NO_CELL;
    unsigned own = sides_of(grid, last, color);
    EACH_SIDE (next, last, own & sides_with_liberties(grid, last, 1))
        if ((move = rescue(grid, color, next)))
            return move;
    if (liberties_of(grid, last) == 1 && is_good_capture(grid, color, last_liberty(grid, last)) &&
        chance(playout, CAPTURE_PERCENT))
        return last_liberty(grid, last);
    EACH_NEIGHBOR_OF (EMPTY, next, grid, last) {
        cell_list space;
        if (!sides_of(grid, next, color) && sides_of(grid, next, EMPTY) &&
            small_eye_at(grid, next, &space) != TA_NONE && (move = ta_shape_vital_point(&space)))
            return move;
    }
    if (chance(playout, TWO_LIBERTIES_PERCENT)) {
        EACH_SIDE (next, last, own & sides_with_liberties(grid, last, 2))
            if ((move = gain_liberties(playout, color, next)))
                return move;
        if (liberties_of(grid, last) == 2 && (move = best_atari(playout, color, last)))
            return move;
    }
    return answer_by_shape(playout, color, last);
}

int ta_playout_choose(struct playout *playout, int color)
{
    int move = playout->last_move ? answer(playout, color, playout->last_move) : NO_CELL;
    /* Refused cells are swapped to the end, so that each is tried once and all are equally likely. */
    for (int untried = playout->empty_count; !move && untried > 0; untried--) {
        int index = playout_draw(playout, untried + playout->empties_elsewhere);
        if (index >= untried)
            return ELSEWHERE;
        int cell = playout->empties[index];
        if ((move = refine(playout, color, cell)))
            break;
        int last = playout->empties[index] = playout->empties[untried - 1];
        playout->empties[untried - 1] = (int16_t)cell;
        playout->index_of[last] = (int16_t)index;
        playout->index_of[cell] = (int16_t)(untried - 1);
    }
    return move;
}
