/* The verdict on a string that no trial has decided: from the census, from how tidy a board it would leave,
 * and if these leave room for doubt from a contest. */
#include "core/count/adviser.h"

enum {
    HOPEFUL_PERCENT = 60,        /* in a close case, stones that survive less often need fair chances */
    UNTIDY_HOPEFUL_PERCENT = 66, /* what they need if their life would spoil a territory */
    FAIR_CHANCES = 40,
    TELLING_POINTS = 20, /* more untidiness than a seki or the dame of a group would explain */
    LARGE_STONES = 7,
    ABANDONED_POINTS = 12, /* that nobody would leave unsettled around large dead stones */
    CONTEST_PLAYOUTS = 2400,
    CONFIRMING_PLAYOUTS = 600,
    MOVES_PER_EMPTY = 3, /* in a playout, at most */
};

/* How many points would belong to nobody if the string, and those that share its fate, were alive or dead.
 * Its rivals get the opposite fate, unless they have their verdict already. */
static int neutral_points(const struct adviser *adviser, int head, bool is_alive)
{
    const struct grid *grid = &adviser->grid;
    ta_points dead = {0};
    int points = 0;
    EACH_CELL (cell, grid) {
        const struct string *string = &adviser->strings[head_of(grid, cell)];
        bool is_dead = seems_dead(string);
        int differences = ta_census_compare(&adviser->census, head, head_of(grid, cell));
        if (color_at(grid, cell) == color_at(grid, head) && differences <= SHARED_FATE_PERCENT * 2)
            is_dead = !is_alive;
        else if (color_at(grid, cell) == !color_at(grid, head) && !string->is_judged &&
                 differences >= 100 - SHARED_FATE_PERCENT * 4)
            is_dead = is_alive;
        if (is_stone(grid, cell) && is_dead)
            dead.at[dead.count++] = point_of(cell);
        points += !is_stone(grid, cell) || is_dead;
    }
    ta_count count;
    ta_count_plain(adviser->board, &dead, 0, &count);
    return points - count.territory[TA_BLACK] - count.territory[TA_WHITE];
}

int ta_odds_untidiness(const struct adviser *adviser, int head)
{
    return neutral_points(adviser, head, true) - neutral_points(adviser, head, false);
}

/* The survival of a string in a tree search, or -1 if that would be too dear or tell nothing. */
static int run_contest(struct adviser *adviser, int head, int playouts)
{
    if (set_has(&adviser->loose, head))
        return -1;
    struct grid grid = adviser->grid;
    cell_list area;
    int empties = ta_trial_enclose(&grid, head, &adviser->walls, &area);
    /* Its moves are the dearest, so it gets no more than a quarter of the nodes. */
    if (nodes_spent(adviser) + (int64_t)playouts * MOVES_PER_EMPTY * empties > adviser->max_nodes / 4)
        return -1;
    return ta_contest_run(&adviser->contest, &adviser->census.playout, &grid, &area, head, playouts);
}

/* Random play breaks a seki far more often than it makes one, so survival without eyes weighs heavily. */
static bool has_fair_chances(const struct string *string, int contest_percent, int untidy_points)
{
    int untidy = max_int(-TELLING_POINTS, min_int(untidy_points, TELLING_POINTS));
    return (mean_percent(string) + contest_percent + 3 * eyeless_percent(string)) / 2 - untidy >=
           FAIR_CHANCES;
}

/* A seki that random play makes is none if the contest finds the way to break it. */
static bool would_live(const struct string *string, int contest_percent, int untidy_points)
{
    bool is_refuted = mean_percent(string) < 50 && contest_percent <= CLEAR_PERCENT;
    return !is_refuted && has_fair_chances(string, contest_percent, untidy_points);
}

static bool lives_in_close_case(struct adviser *adviser, int head)
{
    const struct string *string = &adviser->strings[head];
    int mean = mean_percent(string), untidy_points = ta_odds_untidiness(adviser, head);
    if (untidy_points > TELLING_POINTS && eyeless_percent(string) <= CLEAR_PERCENT)
        return mean >= UNTIDY_HOPEFUL_PERCENT;
    if (mean >= HOPEFUL_PERCENT)
        return true;
    bool lives_at_worst = would_live(string, 0, untidy_points);
    if (lives_at_worst == would_live(string, 100, untidy_points))
        return lives_at_worst;
    int percent = run_contest(adviser, head, CONTEST_PLAYOUTS);
    return would_live(string, percent >= 0 ? percent : mean, untidy_points);
}

/* Random play cuts off many a group whose connection the players have left for the filling of the dame. */
static bool is_too_untidy_to_die(const struct adviser *adviser, int head)
{
    return adviser->grid.cells[head].size >= LARGE_STONES && !set_has(&adviser->loose, head) &&
           ta_odds_untidiness(adviser, head) <= -ABANDONED_POINTS;
}

/* A likely verdict is made sure by a short contest. */
static bool is_confirmed(struct adviser *adviser, int head, ta_life life)
{
    if (life == TA_ALIVE && eyeless_percent(&adviser->strings[head]) > CLEAR_PERCENT)
        return false;
    int percent = run_contest(adviser, head, CONFIRMING_PLAYOUTS);
    return percent >= 0 && (life == TA_ALIVE ? 100 - percent : percent) <= CLEAR_PERCENT;
}

void ta_odds_judge(struct adviser *adviser, int head)
{
    struct string *string = &adviser->strings[head];
    int mean = mean_percent(string);
    ta_life life = seems_dead(string) ? TA_DEAD : TA_ALIVE;
    if (mostly_dies(string) || mostly_survives(string))
        judge(string, life, TA_BY_PLAYOUTS,
              life == TA_DEAD ? is_clearly_dead(string) : is_clearly_alive(string));
    else if (life == TA_DEAD && is_too_untidy_to_die(adviser, head))
        judge(string, TA_ALIVE, TA_BY_PLAYOUTS, false);
    else if (mean > LIKELY_PERCENT && mean < 100 - LIKELY_PERCENT)
        judge(string, lives_in_close_case(adviser, head) ? TA_ALIVE : TA_DEAD, TA_BY_PLAYOUTS, false);
    else
        judge(string, life, TA_BY_PLAYOUTS, is_confirmed(adviser, head, life));
}
