/* Benson's test, then playouts to find what is in doubt, then a trial of whatever is enclosed. */
#include "core/count/adviser.h"

#include "core/count/shape.h"

enum {
    MIN_ROUNDS = 64,
    CENSUS_NODES = 64000,         /* which only an open board uses up */
    WALL_PERCENT = 85,            /* with two eyes */
    REPRIEVE_PERCENT = 27,        /* with two eyes, for stones that live or die by who begins */
    UNTIDY_REPRIEVE_PERCENT = 40, /* the same, if their life would leave more to nobody */
    MAX_EMPTIES = 20,             /* of an enclosure that is worth a trial */
    TIDY_POINTS = 5,              /* the dame that any living group may have */
    TRIAL_NODES = 20000,
    CONFIRMING_NODES =
        1000, /* for a trial of what the playouts have found clearly dead, or of loose stones */
    WALL_NODES = 300,
};

static int64_t nodes_left(const struct adviser *adviser)
{
    return adviser->max_nodes - nodes_spent(adviser);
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
           nodes_spent(adviser) < min_int64(CENSUS_NODES, adviser->max_nodes / 2));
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
        run_trial(adviser, (struct charge){&grid, &area, head, true, WALL_NODES, true}) != CAPTURABLE)
        set_add(&adviser->walls, head);
}

/* For a string that can be taken. `resumed` is the finding if its owner begins. */
static bool is_reprieved(const struct adviser *adviser, int head, enum finding resumed, bool is_ko_fight)
{
    const struct string *string = &adviser->strings[head];
    if (resumed == CAPTURABLE)
        return false;
    /* However untidy its seki, if it seldom falls even when the opponent begins. */
    if (!is_ko_fight && string->attacked_percent >= 100 - LIKELY_PERCENT)
        return true;
    bool is_defensible = !is_ko_fight && string->defended_percent >= 50;
    if (!is_defensible && string->safe_percent < REPRIEVE_PERCENT)
        return false;
    int untidy_points = ta_odds_untidiness(adviser, head);
    /* Where the trial has not shown that it can be saved, the board must speak for it. */
    if (resumed != UNCAPTURABLE)
        return untidy_points < 0;
    return untidy_points <= 0 || (untidy_points <= TIDY_POINTS &&
                                  (is_defensible || string->safe_percent >= UNTIDY_REPRIEVE_PERCENT));
}

static void try_string(struct adviser *adviser, int head)
{
    struct string *string = &adviser->strings[head];
    struct grid grid = adviser->grid;
    cell_list area;
    int empties = ta_trial_enclose(&grid, head, &adviser->walls, &area);
    if (empties > MAX_EMPTIES)
        return;
    bool is_brief = mostly_dies(string) || set_has(&adviser->loose, head);
    struct charge charge = {&grid, &area, head, false, is_brief ? CONFIRMING_NODES : TRIAL_NODES};
    enum finding finding = run_trial(adviser, charge);
    if (finding == UNCAPTURABLE || finding == ENDLESS)
        judge(string, TA_ALIVE, TA_BY_SEARCH, finding == UNCAPTURABLE && !mostly_dies(string));
    if (finding != CAPTURABLE)
        return;

    /* By Article 7 it is dead. But if its owner could save it by resuming, both players have more likely
     * overlooked a reinforcement than agreed on its death, and nobody should be ruled against. */
    bool is_ko_fight = adviser->trial.has_cycled;
    charge.is_resumed = charge.has_ko_threat = true;
    finding = run_trial(adviser, charge);
    judge(string, is_reprieved(adviser, head, finding, is_ko_fight) ? TA_ALIVE : TA_DEAD, TA_BY_SEARCH,
          finding == CAPTURABLE || (finding != UNCAPTURABLE && is_clearly_dead(string)));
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
    if (!verdict->is_sure || verdict->life != TA_ALIVE || verdict->ground != TA_BY_PLAYOUTS ||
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
    ta_loose_find(adviser);
    EACH_LISTED (head, &adviser->heads)
        if (!adviser->strings[head].is_judged && set_has(&adviser->walls, head))
            try_wall(adviser, head);
    EACH_LISTED (head, &adviser->heads) {
        struct string *string = &adviser->strings[head];
        if (!string->is_judged)
            follow_larger_string(adviser, head);
        if (!string->is_judged && !set_has(&adviser->walls, head))
            try_string(adviser, head);
        if (!string->is_judged)
            ta_odds_judge(adviser, head);
        if (string->verdict.life == TA_DEAD)
            acquit_neighbors(adviser, head);
    }
    ta_loose_find(adviser);
    EACH_LISTED (head, &adviser->heads) {
        ta_verdict *verdict = &adviser->strings[head].verdict;
        if (verdict->ground == TA_BY_PLAYOUTS && set_has(&adviser->loose, head))
            verdict->is_sure = false;
        doubt_if_threatened(adviser, head);
    }
}
