/* Benson's test, then playouts to find what is in doubt, then a trial of whatever is enclosed. */
#include "core/count/adviser.h"

#include "core/count/shape.h"

enum {
    MIN_ROUNDS = 64,
    WALL_PERCENT = 85,     /* with two eyes */
    REPRIEVE_PERCENT = 30, /* with two eyes, for stones that live or die by who begins */
    MAX_EMPTIES = 20,      /* of an enclosure that is worth a trial */
    TIDY_POINTS = 5,       /* the dame that any living group may have */
    SHARED_FATE_PERCENT = 4,
    LIKELY_PERCENT = 25,
    HOPEFUL_PERCENT = 60, /* in a close case, stones that survive less often need fair chances */
    FAIR_CHANCES = 40,
    CONTEST_PLAYOUTS = 2400,
    CONFIRMING_PLAYOUTS = 600,
    WALL_NODES = 300,
    TRIAL_NODES = 50000,
    CONFIRMING_NODES = 1000, /* for a trial of what the playouts have found clearly dead */
};

static int64_t nodes_left(const struct adviser *adviser)
{
    return adviser->max_nodes - nodes_spent(adviser);
}

static void judge(struct string *string, ta_life life, ta_ground ground, bool is_sure)
{
    string->is_judged = true;
    string->verdict = (ta_verdict){.life = (uint8_t)life, .ground = (uint8_t)ground, .is_sure = is_sure};
}

static bool mostly_dies(const struct string *string)
{
    return string->defended_percent <= CLEAR_PERCENT;
}

static bool mostly_survives(const struct string *string)
{
    return string->attacked_percent >= 100 - CLEAR_PERCENT;
}

static bool is_clearly_dead(const struct string *string)
{
    return string->is_well_known && mostly_dies(string);
}

static bool is_clearly_alive(const struct string *string)
{
    return string->is_well_known && mostly_survives(string) && string->safe_percent >= 100 - CLEAR_PERCENT;
}

static void list_strings(struct adviser *adviser)
{
    const struct grid *grid = &adviser->grid;
    cell_list *heads = &adviser->heads;
    EACH_CELL (cell, grid) {
        if (head_of(grid, cell) != cell)
            continue;
        list_add(heads, cell);
        for (int i = heads->count - 1; i > 0 && grid->cells[heads->at[i - 1]].size < grid->cells[cell].size;
             i--) {
            heads->at[i] = heads->at[i - 1];
            heads->at[i - 1] = (int16_t)cell;
        }
    }
}

static void judge_unconditional(struct adviser *adviser, cell_set safe[2])
{
    EACH_COLOR (color) {
        ta_shape_unconditional(&adviser->grid, color, &safe[color]);
        EACH_LISTED (head, &adviser->heads)
            if (set_has(&safe[color], head))
                judge(&adviser->strings[head],
                      color_at(&adviser->grid, head) == (int)color ? TA_ALIVE : TA_DEAD, TA_BY_BENSON, true);
    }
}

/* Returns whether some string is still in doubt. */
static bool read_census(struct adviser *adviser)
{
    const struct grid *grid = &adviser->grid;
    const struct census *census = &adviser->census;
    bool is_in_doubt = false;
    EACH_LISTED (head, &adviser->heads) {
        struct string *string = &adviser->strings[head];
        int color = color_at(grid, head);
        string->attacked_percent = census_percent(census, head, census->kept[!color][head]);
        string->defended_percent = census_percent(census, head, census->kept[color][head]);
        string->safe_percent = census_percent(census, head, census->safe[head]) / 2;
        string->is_well_known = census->rounds >= MIN_ROUNDS || !set_has(&census->open, head);
        is_in_doubt |= !string->is_well_known || !(mostly_dies(string) || mostly_survives(string));
    }
    return is_in_doubt;
}

static void take_census(struct adviser *adviser, const cell_set safe[2])
{
    ta_census_start(&adviser->census, &adviser->grid, safe);
    do
        ta_census_take(&adviser->census);
    while (read_census(adviser) && adviser->census.rounds < CENSUS_MAX_ROUNDS &&
           nodes_left(adviser) > adviser->max_nodes / 2);
    EACH_LISTED (head, &adviser->heads)
        if (adviser->strings[head].safe_percent >= WALL_PERCENT)
            set_add(&adviser->walls, head);
}

/* How many points would belong to nobody if the string, and those that share its fate, were alive or dead. */
static int neutral_points(const struct adviser *adviser, int head, bool is_alive)
{
    const struct grid *grid = &adviser->grid;
    ta_points dead = {0};
    int points = 0;
    EACH_CELL (cell, grid) {
        const struct string *string = &adviser->strings[head_of(grid, cell)];
        bool is_dead = string->is_judged ? string->verdict.life == TA_DEAD
                                         : string->attacked_percent + string->defended_percent < 100;
        int differences = ta_census_compare(&adviser->census, head, head_of(grid, cell));
        if (color_at(grid, cell) == color_at(grid, head) && differences <= SHARED_FATE_PERCENT * 2)
            is_dead = !is_alive;
        else if (color_at(grid, cell) == !color_at(grid, head) &&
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

/* Both players have passed, so the reading that leaves less of the board unsettled is the likelier. This is
 * what the string's life would leave more. */
static int untidiness(const struct adviser *adviser, int head)
{
    return neutral_points(adviser, head, true) - neutral_points(adviser, head, false);
}

static enum finding run_trial(struct adviser *adviser, struct charge charge)
{
    if (charge.max_nodes > nodes_left(adviser) / TRIAL_NODE_COST)
        charge.max_nodes = nodes_left(adviser) / TRIAL_NODE_COST;
    return charge.max_nodes > 0 ? ta_trial_run(&adviser->trial, charge) : UNDECIDED;
}

static bool is_in_contact_fight(const struct adviser *adviser, int head)
{
    if (liberties_of(&adviser->grid, head) > MAX_NAKADE)
        return false;
    cell_list enemies;
    list_clear(&enemies);
    ta_grid_list_enemies(&adviser->grid, head, MAX_NAKADE, &enemies);
    set_subtract(&enemies.members, &adviser->walls);
    return set_count(&enemies.members) > 0;
}

/* Some dead shapes, such as the bent four in the corner, take more skill to kill than random play has. */
static void try_wall(struct adviser *adviser, int head)
{
    if (!is_in_contact_fight(adviser, head))
        return;
    struct grid grid = adviser->grid;
    cell_list area;
    set_remove(&adviser->walls, head);
    if (ta_trial_enclose(&grid, head, &adviser->walls, &area) > MAX_NAKADE ||
        run_trial(adviser, (struct charge){&grid, &area, head, true, WALL_NODES}) != CAPTURABLE)
        set_add(&adviser->walls, head);
}

static void try_string(struct adviser *adviser, int head)
{
    struct string *string = &adviser->strings[head];
    struct grid grid = adviser->grid;
    cell_list area;
    int empties = ta_trial_enclose(&grid, head, &adviser->walls, &area);
    if (empties > MAX_EMPTIES)
        return;
    struct charge charge = {&grid, &area, head, false, mostly_dies(string) ? CONFIRMING_NODES : TRIAL_NODES};
    enum finding finding = run_trial(adviser, charge);
    if (finding == UNCAPTURABLE || finding == ENDLESS)
        judge(string, TA_ALIVE, TA_BY_SEARCH, finding == UNCAPTURABLE && !mostly_dies(string));
    if (finding != CAPTURABLE)
        return;

    /* By Article 7 it is dead. But if its owner could save it by resuming, both players have more likely
     * overlooked a reinforcement than agreed on its death, and nobody should be ruled against. */
    bool is_ko_fight = adviser->trial.has_cycled;
    charge.is_resumed = true;
    finding = run_trial(adviser, charge);
    bool is_reprieved =
        finding == UNCAPTURABLE && untidiness(adviser, head) <= TIDY_POINTS &&
        (string->safe_percent >= REPRIEVE_PERCENT || (!is_ko_fight && string->defended_percent >= 50));
    /* So too, however untidy its seki, if it seldom falls even when the opponent begins. */
    is_reprieved |= finding != CAPTURABLE && !is_ko_fight && string->attacked_percent >= 100 - LIKELY_PERCENT;
    judge(string, is_reprieved ? TA_ALIVE : TA_DEAD, TA_BY_SEARCH,
          finding == CAPTURABLE || (finding != UNCAPTURABLE && is_clearly_dead(string)));
}

/* Out of a hundred, roughly. Random play breaks a seki far more often than it makes one, so survival without
 * eyes weighs heavily. */
static int chances(int census_percent, int contest_percent, int seki_percent, int untidy_points)
{
    enum { TELLING_POINTS = 20 };
    int untidy = untidy_points > TELLING_POINTS    ? TELLING_POINTS
                 : untidy_points < -TELLING_POINTS ? -TELLING_POINTS
                                                   : untidy_points;
    return (census_percent + contest_percent + 3 * seki_percent) / 2 - untidy;
}

/* The survival of a string in a tree search, or -1 if that cannot be afforded. */
static int run_contest(struct adviser *adviser, int head, int playouts)
{
    struct grid grid = adviser->grid;
    cell_list area;
    int empties = ta_trial_enclose(&grid, head, &adviser->walls, &area);
    /* Its moves are the dearest, so it gets no more than half the nodes. */
    if (nodes_spent(adviser) + (int64_t)playouts * 3 * empties > adviser->max_nodes / 2)
        return -1;
    return ta_contest_run(&adviser->contest, &adviser->census.playout, &grid, &area, head, playouts);
}

/* A close case is decided by a long contest, unless no result of that would change the verdict. */
static void decide_close_case(struct adviser *adviser, int head)
{
    struct string *string = &adviser->strings[head];
    int mean = mean_percent(string), in_seki = eyeless_percent(string);
    if (mean >= HOPEFUL_PERCENT) {
        judge(string, TA_ALIVE, TA_BY_PLAYOUTS, false);
        return;
    }
    int untidy_points = untidiness(adviser, head), percent = 0;
    bool may_live = chances(mean, 100, in_seki, untidy_points) >= FAIR_CHANCES;
    bool may_die = mean < 50 || chances(mean, 0, in_seki, untidy_points) < FAIR_CHANCES;
    if (may_live && may_die && (percent = run_contest(adviser, head, CONTEST_PLAYOUTS)) < 0)
        return;
    /* A seki that random play makes is none if the contest finds the way to break it. */
    bool is_refuted = mean < 50 && percent <= CLEAR_PERCENT;
    bool is_unlikely = chances(mean, percent, in_seki, untidy_points) < FAIR_CHANCES;
    judge(string, is_refuted || is_unlikely ? TA_DEAD : TA_ALIVE, TA_BY_PLAYOUTS, false);
}

/* A likely verdict is made sure by a short contest. */
static void contest_string(struct adviser *adviser, int head)
{
    struct string *string = &adviser->strings[head];
    int mean = mean_percent(string);
    if (mean > LIKELY_PERCENT && mean < 100 - LIKELY_PERCENT) {
        decide_close_case(adviser, head);
        return;
    }
    bool is_alive = mean >= 50;
    int percent = is_alive && eyeless_percent(string) > CLEAR_PERCENT
                      ? -1
                      : run_contest(adviser, head, CONFIRMING_PLAYOUTS);
    if (percent >= 0)
        judge(string, is_alive ? TA_ALIVE : TA_DEAD, TA_BY_PLAYOUTS,
              (is_alive ? 100 - percent : percent) <= CLEAR_PERCENT);
}

static void estimate(struct string *string)
{
    if (string->attacked_percent + string->defended_percent < 100)
        judge(string, TA_DEAD, TA_BY_PLAYOUTS, is_clearly_dead(string));
    else
        judge(string, TA_ALIVE, TA_BY_PLAYOUTS, is_clearly_alive(string));
}

/* Whatever could be done to them, they are there again once their dead neighbour is taken (7.1). */
static void acquit_neighbors(struct adviser *adviser, int head)
{
    cell_list enemies;
    list_clear(&enemies);
    ta_grid_list_enemies(&adviser->grid, head, TA_MAX_POINTS, &enemies);
    ta_verdict dead = adviser->strings[head].verdict;
    EACH_LISTED (enemy, &enemies) {
        struct string *string = &adviser->strings[enemy];
        if (!string->is_judged && !set_has(&adviser->walls, enemy))
            judge(string, TA_ALIVE, dead.ground, dead.is_sure);
    }
}

/* Doubtful strings that stand or fall together in the playouts get one verdict. */
static void follow_larger_string(struct adviser *adviser, int head)
{
    struct string *string = &adviser->strings[head];
    if (mostly_survives(string) || mostly_dies(string))
        return;
    EACH_LISTED (other, &adviser->heads) {
        if (other == head)
            return;
        if (color_at(&adviser->grid, other) == color_at(&adviser->grid, head) &&
            ta_census_compare(&adviser->census, head, other) <= SHARED_FATE_PERCENT) {
            judge(string, adviser->strings[other].verdict.life, TA_BY_PLAYOUTS,
                  adviser->strings[other].verdict.is_sure);
            return;
        }
    }
}

/* Playouts seldom find the one move that takes a stone whose reinforcement is missing. */
static void doubt_if_threatened(struct adviser *adviser, int head)
{
    ta_verdict *verdict = &adviser->strings[head].verdict;
    if (verdict->life != TA_ALIVE || verdict->ground != TA_BY_PLAYOUTS ||
        liberties_of(&adviser->grid, head) > THREAT_LIBERTIES)
        return;
    cell_list enemies;
    list_clear(&enemies);
    ta_grid_list_enemies(&adviser->grid, head, TA_MAX_POINTS, &enemies);
    bool touches_living = false;
    EACH_LISTED (enemy, &enemies)
        touches_living |= adviser->strings[enemy].verdict.life == TA_ALIVE;
    adviser->grid.cells[head].is_vital = true;
    adviser->reader.nodes_left = CONFIRMING_NODES;
    /* Among dead stones alone, it would be there again after the capture. */
    if (touches_living && ta_threat_find(&adviser->reader, &adviser->grid, !color_at(&adviser->grid, head),
                                         head, &(struct threat){0}))
        verdict->is_sure = false;
    adviser->grid.cells[head].is_vital = false;
}

void ta_judge_strings(struct adviser *adviser)
{
    cell_set safe[2] = {0};
    list_strings(adviser);
    judge_unconditional(adviser, safe);
    take_census(adviser, safe);
    EACH_LISTED (head, &adviser->heads)
        if (!adviser->strings[head].is_judged && set_has(&adviser->walls, head))
            try_wall(adviser, head);
    EACH_LISTED (head, &adviser->heads) {
        struct string *string = &adviser->strings[head];
        if (!string->is_judged)
            follow_larger_string(adviser, head);
        if (!string->is_judged && !set_has(&adviser->walls, head))
            try_string(adviser, head);
        if (!string->is_judged && !mostly_dies(string) && !mostly_survives(string))
            contest_string(adviser, head);
        if (!string->is_judged)
            estimate(string);
        if (string->verdict.life == TA_DEAD)
            acquit_neighbors(adviser, head);
    }
    EACH_LISTED (head, &adviser->heads)
        doubt_if_threatened(adviser, head);
}
