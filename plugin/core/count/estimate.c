/* The adviser says which stones die. A board with closed borders is then counted. On any other, playouts show
 * whose each empty point tends to be. Random players let in invasions that nobody would, so a second round of
 * playouts keeps to the points that the first left in doubt, which only closes the borders. */
#include <tachiai/estimate.h>

#include <math.h>
#include <stdlib.h>

#include "core/count/adviser.h"

enum {
    ADVICE_NODES = 150000,
    MOST_WIDE_POINTS = 1, /* that touch no stone and are nobody's, on a board that is worth counting */
    MOST_GAPS = 5,        /* that its count may close */
    FREE_PLAYOUTS = 128,
    /* Where doubt ends is itself in doubt, so the second round tries several limits. */
    LEAST_CLEAR_PERCENT = 25,
    CLEAR_PERCENT_STEP = 7,
    CLEAR_LIMITS = 8,
    PLAYOUTS_PER_LIMIT = 8,
};

/* A sum over playouts of 1 for Black and -1 for White. */
struct leanings {
    int playouts;
    int of[CELLS];
};

static int sign_of(int color)
{
    return (color == TA_BLACK) - (color == TA_WHITE);
}

static void list_dead(const struct adviser *adviser, ta_points *dead)
{
    const struct grid *grid = &adviser->grid;
    EACH_CELL (cell, grid)
        if (is_stone(grid, cell) && adviser->strings[head_of(grid, cell)].verdict.life == TA_DEAD)
            dead->at[dead->count++] = point_of(cell);
}

static bool is_wide_open(const struct adviser *adviser, const ta_points *dead)
{
    ta_count plain;
    ta_count_plain(adviser->board, dead, 0, &plain);
    int wide_points = 0;
    EACH_CELL (cell, &adviser->grid)
        wide_points += !is_stone(&adviser->grid, cell) && !stone_sides_of(&adviser->grid, cell) &&
                       plain.owner[point_of(cell)] == TA_NONE;
    return wide_points > MOST_WIDE_POINTS;
}

static void take_count(const ta_board *board, const ta_tally *tally, ta_estimate *estimate)
{
    estimate->is_counted = true;
    estimate->lead = tally->count.score[TA_BLACK] - tally->count.score[TA_WHITE];
    EACH_POINT (point, board) {
        bool is_lifted = board->stones[point] == TA_NONE || tally->roles[point] == TA_ROLE_PRISONER;
        estimate->owner_percent[point] =
            (int8_t)(100 * sign_of(is_lifted ? tally->count.owner[point] : board->stones[point]));
    }
}

/* Plays in `area`. The stones of `start` stay their owners' whatever befalls them, and every other point
 * outside goes the way that it leans in `before`. */
static void add_playouts(struct playout *playout, const struct grid *start, const cell_set *area, int count,
                         const struct leanings *before, struct leanings *sum)
{
    for (int i = 0; i < count; i++, sum->playouts++) {
        ta_playout_start(playout, start, area);
        ta_playout_finish(playout, i % 2);
        EACH_CELL (cell, start)
            sum->of[cell] += is_stone(start, cell)  ? sign_of(color_at(start, cell))
                             : set_has(area, cell)  ? sign_of(ta_playout_owner(&playout->grid, cell))
                             : before->of[cell] > 0 ? 1
                                                    : -1;
    }
}

static void find_doubtful(const struct grid *grid, const struct leanings *leanings, int clear_percent,
                          cell_set *area)
{
    set_clear(area);
    EACH_CELL (cell, grid)
        if (!is_stone(grid, cell) && 100 * abs(leanings->of[cell]) <= clear_percent * leanings->playouts)
            set_add(area, cell);
}

/* What turns a lead in area into one by the rule set. Under territory rules each stone played costs a point,
 * and those still to come are shared, with half a stone more for the player to move. */
static double lead_beyond_area(const ta_board *board, const ta_estimate_options *options)
{
    if (ta_rule_set_about(options->rule_set)->counts_area)
        return 0;
    int stones_ahead = board->prisoners[TA_WHITE] - board->prisoners[TA_BLACK];
    EACH_POINT (point, board)
        stones_ahead += sign_of(board->stones[point]);
    return -stones_ahead - 0.5 * sign_of(options->to_move);
}

static void play_out(struct adviser *adviser, const ta_points *dead, const ta_estimate_options *options,
                     ta_estimate *estimate)
{
    ta_board living = *adviser->board;
    for (int i = 0; i < dead->count; i++)
        living.stones[dead->at[i]] = TA_NONE;
    struct grid grid;
    ta_grid_init(&grid, &living);

    struct playout *playout = &adviser->census.playout;
    struct leanings free_play = {0}, closing = {0};
    cell_set area;
    find_doubtful(&grid, &free_play, 100, &area);
    add_playouts(playout, &grid, &area, FREE_PLAYOUTS, &free_play, &free_play);
    for (int i = 0; i < CLEAR_LIMITS; i++) {
        find_doubtful(&grid, &free_play, LEAST_CLEAR_PERCENT + i * CLEAR_PERCENT_STEP, &area);
        add_playouts(playout, &grid, &area, PLAYOUTS_PER_LIMIT, &free_play, &closing);
    }

    double lead = lead_beyond_area(adviser->board, options) - options->komi;
    EACH_CELL (cell, &grid) {
        lead += (double)closing.of[cell] / closing.playouts;
        estimate->owner_percent[point_of(cell)] = (int8_t)(100 * closing.of[cell] / closing.playouts);
    }
    estimate->lead = floor(2 * lead + 0.5) / 2;
}

ta_status ta_estimate_board(const ta_board *board, const ta_estimate_options *options, ta_estimate *estimate)
{
    if (!ta_rule_set_about(options->rule_set))
        return TA_BAD_RULES;
    struct adviser *adviser = ta_adviser_new(board, (ta_advice_options){options->seed, ADVICE_NODES});
    if (!adviser)
        return TA_NO_MEMORY;
    ta_judge_strings(adviser);
    ta_marks marks = {.komi = options->komi, .first = options->to_move, .rule_set = options->rule_set};
    list_dead(adviser, &marks.dead);

    *estimate = (ta_estimate){0};
    ta_tally tally;
    /* A count by area takes the board as it stands, with its dame unshared or its dead stones alive. */
    bool is_open = ta_rule_set_about(options->rule_set)->counts_area || is_wide_open(adviser, &marks.dead);
    ta_status status = is_open ? TA_OK : ta_count_by_rules(board, &marks, &tally);
    if (status == TA_OK && (is_open || tally.open.count > MOST_GAPS))
        play_out(adviser, &marks.dead, options, estimate);
    else if (status == TA_OK)
        take_count(board, &tally, estimate);
    free(adviser);
    return status;
}
