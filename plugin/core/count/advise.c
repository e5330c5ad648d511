/* From the verdicts on strings to the advice on groups. */
#include <tachiai/count.h>

#include <stdlib.h>

#include "core/count/adviser.h"

const char *ta_life_name(ta_life life)
{
    static const char *const names[] = {[TA_ALIVE] = "alive", [TA_DEAD] = "dead", [TA_SEKI] = "seki"};
    return life < LENGTH(names) ? names[life] : "unknown";
}

const char *ta_ground_name(ta_ground ground)
{
    static const char *const names[] = {
        [TA_BY_BENSON] = "benson", [TA_BY_SEARCH] = "search", [TA_BY_PLAYOUTS] = "playouts"};
    return ground < LENGTH(names) ? names[ground] : "unknown";
}

static void list_verdicts(const struct adviser *adviser, ta_advice *advice)
{
    *advice = (ta_advice){.nodes = nodes_spent(adviser)};
    for (int point = 0; point < TA_MAX_POINTS; point++) {
        int cell = cell_of((ta_point)point);
        if (is_stone(&adviser->grid, cell))
            advice->verdicts[point] = adviser->strings[head_of(&adviser->grid, cell)].verdict;
        advice->verdicts[point].group = -1;
        if (advice->verdicts[point].life == TA_DEAD)
            advice->dead.at[advice->dead.count++] = (ta_point)point;
    }
}

/* Random play leaves stones in a seki without two eyes, or breaks it and kills one side or the other. */
static bool may_have_seki(const struct adviser *adviser)
{
    EACH_LISTED (head, &adviser->heads) {
        const struct string *string = &adviser->strings[head];
        if (string->verdict.life == TA_ALIVE && !set_has(&adviser->walls, head) &&
            (string->safe_percent < 50 || eyeless_percent(string) > CLEAR_PERCENT))
            return true;
    }
    return false;
}

/* Seki is defined by dame (Article 8), so it takes a count to find it. */
static ta_status find_seki(const struct adviser *adviser, const ta_board *board, ta_advice *advice)
{
    ta_tally tally;
    ta_status status = ta_count_japanese(board, &(ta_marks){.dead = advice->dead}, &tally);
    if (status != TA_OK)
        return status;
    EACH_POINT (point, board) {
        ta_verdict *verdict = &advice->verdicts[point];
        if (tally.roles[point] != TA_ROLE_SEKI_STONE || verdict->ground == TA_BY_BENSON)
            continue;
        verdict->life = TA_SEKI;
        /* The playouts found two eyes where the count finds none. */
        verdict->is_sure &= !set_has(&adviser->walls, head_of(&adviser->grid, cell_of(point)));
    }
    return TA_OK;
}

struct grouping {
    const struct grid *grid;
    ta_advice *advice;
    ta_count plain;
};

/* Whether the group of `first` reaches from a cell to its neighbour. */
static bool reaches(const struct grouping *grouping, int first, int from, int cell)
{
    const struct grid *grid = grouping->grid;
    int color = color_at(grid, first);
    if (color_at(grid, cell) == RIM)
        return false;
    if (color_at(grid, cell) != color)
        return grouping->plain.owner[point_of(cell)] == color ||
               (color_at(grid, cell) == EMPTY && color_at(grid, from) == color);
    ta_verdict one = grouping->advice->verdicts[point_of(first)],
               other = grouping->advice->verdicts[point_of(cell)];
    return one.life == other.life && one.is_sure == other.is_sure;
}

static void add_group(const struct grouping *grouping, int first)
{
    ta_advice *advice = grouping->advice;
    ta_verdict verdict = advice->verdicts[point_of(first)];
    verdict.group = (int16_t)advice->group_count++;
    cell_list cells, stones;
    list_start(&cells, first);
    list_clear(&stones);
    EACH_LISTED (cell, &cells) {
        if (color_at(grouping->grid, cell) == color_at(grouping->grid, first)) {
            list_add(&stones, cell);
            if (advice->verdicts[point_of(cell)].ground > verdict.ground)
                verdict.ground = advice->verdicts[point_of(cell)].ground;
        }
        EACH_NEIGHBOR (next, cell)
            if (reaches(grouping, first, cell, next))
                list_add(&cells, next);
    }
    EACH_LISTED (stone, &stones)
        advice->verdicts[point_of(stone)] = verdict;
}

static void number_groups(const struct grid *grid, const ta_board *board, ta_advice *advice)
{
    struct grouping grouping = {grid, advice};
    ta_count_plain(board, &advice->dead, 0, &grouping.plain);
    EACH_CELL (cell, grid)
        if (is_stone(grid, cell) && advice->verdicts[point_of(cell)].group < 0)
            add_group(&grouping, cell);
}

struct adviser *ta_adviser_new(const ta_board *board, ta_advice_options options)
{
    struct adviser *adviser = calloc(1, sizeof *adviser);
    if (!adviser)
        return NULL;
    adviser->max_nodes = options.max_nodes > 0 ? options.max_nodes : TA_ADVICE_NODES;
    adviser->census.playout.random = scramble(options.seed);
    adviser->board = board;
    ta_grid_init(&adviser->grid, board);
    return adviser;
}

ta_status ta_advise(const ta_board *board, const ta_advice_options *options, ta_advice *advice)
{
    struct adviser *adviser = ta_adviser_new(board, options ? *options : (ta_advice_options){0});
    if (!adviser)
        return TA_NO_MEMORY;
    ta_judge_strings(adviser);
    list_verdicts(adviser, advice);
    ta_status status = may_have_seki(adviser) ? find_seki(adviser, board, advice) : TA_OK;
    number_groups(&adviser->grid, board, advice);
    free(adviser);
    return status;
}
