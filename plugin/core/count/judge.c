/* Benson's test, then playouts to find what is in doubt, then a trial of whatever is enclosed. */
#include "core/count/adviser.h"

#include "core/count/shape.h"

enum {
    MIN_ROUNDS = 64,
    ROUNDS_AT_A_TIME = 16,
    CLEAR_PERCENT = 10,    /* playouts that fail no more often than this are the noise of random play */
    WALL_PERCENT = 85,     /* with two eyes */
    REPRIEVE_PERCENT = 35, /* with two eyes, for stones that live or die by who begins */
    MAX_EMPTIES = 20,      /* of an enclosure that is worth a trial */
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

static bool is_clearly_dead(const struct adviser *adviser, const struct string *string)
{
    return adviser->census.rounds >= MIN_ROUNDS && mostly_dies(string);
}

static bool is_clearly_alive(const struct adviser *adviser, const struct string *string)
{
    return adviser->census.rounds >= MIN_ROUNDS && mostly_survives(string) &&
           string->safe_percent >= 100 - CLEAR_PERCENT;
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

static void judge_unconditional(struct adviser *adviser, cell_set *settled)
{
    EACH_COLOR (color) {
        cell_set safe = {0};
        ta_shape_unconditional(&adviser->grid, color, &safe);
        set_join(settled, &safe);
        EACH_LISTED (head, &adviser->heads)
            if (set_has(&safe, head))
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
        string->attacked_percent = census_percent(census, grid, head, census->kept[!color][head]);
        string->defended_percent = census_percent(census, grid, head, census->kept[color][head]);
        string->safe_percent = census_percent(census, grid, head, census->safe[head]) / 2;
        is_in_doubt |= !string->is_judged &&
                       (census->rounds < MIN_ROUNDS || !(mostly_dies(string) || mostly_survives(string)));
    }
    return is_in_doubt;
}

static void take_census(struct adviser *adviser, const cell_set *settled)
{
    do
        ta_census_take(&adviser->census, &adviser->grid, settled, ROUNDS_AT_A_TIME);
    while (read_census(adviser) && adviser->census.rounds < CENSUS_MAX_ROUNDS &&
           nodes_left(adviser) > adviser->max_nodes / 2);
    EACH_LISTED (head, &adviser->heads)
        if (adviser->strings[head].safe_percent >= WALL_PERCENT)
            set_add(&adviser->walls, head);
}

static enum finding run_trial(struct adviser *adviser, struct charge charge)
{
    if (charge.max_nodes > nodes_left(adviser) / TRIAL_NODE_COST)
        charge.max_nodes = nodes_left(adviser) / TRIAL_NODE_COST;
    return charge.max_nodes > 0 ? ta_trial_run(&adviser->trial, charge) : UNDECIDED;
}

static void try_string(struct adviser *adviser, int head)
{
    struct string *string = &adviser->strings[head];
    struct grid grid = adviser->grid;
    cell_list area;
    int empties = ta_trial_enclose(&grid, head, &adviser->walls, &area);
    if (empties > MAX_EMPTIES || area.count > TRIAL_MAX_AREA)
        return;
    struct charge charge = {&grid, &area, head, false, mostly_dies(string) ? CONFIRMING_NODES : TRIAL_NODES};
    enum finding finding = run_trial(adviser, charge);
    if (finding == UNCAPTURABLE || finding == ENDLESS)
        judge(string, TA_ALIVE, TA_BY_SEARCH, finding == UNCAPTURABLE);
    if (finding != CAPTURABLE)
        return;

    /* By Article 7 it is dead. But if its owner could save it by resuming, both players have more likely
     * overlooked a reinforcement than agreed on its death, and nobody should be ruled against. */
    bool is_ko_fight = adviser->trial.has_cycled;
    charge.is_resumed = true;
    finding = run_trial(adviser, charge);
    bool is_reprieved = finding == UNCAPTURABLE && (string->safe_percent >= REPRIEVE_PERCENT ||
                                                    (!is_ko_fight && string->defended_percent >= 50));
    judge(string, is_reprieved ? TA_ALIVE : TA_DEAD, TA_BY_SEARCH,
          finding == CAPTURABLE || (finding != UNCAPTURABLE && is_clearly_dead(adviser, string)));
}

static void estimate(const struct adviser *adviser, struct string *string)
{
    if (string->attacked_percent + string->defended_percent < 100)
        judge(string, TA_DEAD, TA_BY_PLAYOUTS, is_clearly_dead(adviser, string));
    else
        judge(string, TA_ALIVE, TA_BY_PLAYOUTS, is_clearly_alive(adviser, string));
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
            ta_census_share_fate(&adviser->census, head, other)) {
            judge(string, adviser->strings[other].verdict.life, TA_BY_PLAYOUTS, false);
            return;
        }
    }
}

void ta_judge_strings(struct adviser *adviser)
{
    cell_set settled = {0};
    list_strings(adviser);
    judge_unconditional(adviser, &settled);
    take_census(adviser, &settled);
    EACH_LISTED (head, &adviser->heads) {
        struct string *string = &adviser->strings[head];
        if (!string->is_judged)
            follow_larger_string(adviser, head);
        if (!string->is_judged && !set_has(&adviser->walls, head))
            try_string(adviser, head);
        if (!string->is_judged)
            estimate(adviser, string);
        if (string->verdict.life == TA_DEAD)
            acquit_neighbors(adviser, head);
    }
}
