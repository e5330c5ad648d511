/* What the last dame may uncover inside a territory, and no count of liberties shows: stones there that could
 * make a seki, win a ko or win a long race. A trial finds them, and their captor has to answer. */
#include "core/count/filling.h"

#include "core/count/shape.h"

enum {
    SITE_EMPTIES = 14,     /* in a larger territory the owner has room to spare */
    INTRUSION_EMPTIES = 8, /* of a territory in which a new stone is tried as well */
    FIGHT_EMPTIES = 30,
    DEAD_STONE_NODES = 3000,
    INTRUSION_NODES = 1000,
    MAX_REMEDIES = 4,
};

/* One piece of a territory. */
struct site {
    struct filling *filling;
    int owner;
    cell_list cells; /* empty or dead */
};

/* The middle of an eye space comes first, as the likeliest place for a stone of either player. */
static void survey(struct site *site, const struct grid *grid, int start)
{
    cell_list region;
    ta_filling_region(site->filling, grid, start, &region);
    list_clear(&site->cells);
    for (int room = 4; room >= 0; room--)
        EACH_LISTED (cell, &region)
            if (count_neighbors(grid, cell, EMPTY) == room)
                list_add(&site->cells, cell);
}

static int count_empties(const struct grid *grid, const cell_list *cells)
{
    int empties = 0;
    EACH_LISTED (cell, cells)
        empties += color_at(grid, cell) == EMPTY;
    return empties;
}

static bool is_walled_in(const struct grid *grid, int stone, const cell_list *area)
{
    cell_list liberties;
    list_clear(&liberties);
    ta_grid_list_liberties(grid, stone, &liberties);
    set_subtract(&liberties.members, &area->members);
    return set_count(&liberties.members) <= 1;
}

/* The fight spreads through every string of the owner's that it could cost its liberties. The place of a
 * long one is left out, so that to take it is to win. */
static void enclose(const struct site *site, struct grid *grid, cell_list *area)
{
    cell_list reached = site->cells;
    *area = site->cells;
    for (int count = 0; count < reached.count;) {
        count = reached.count;
        EACH_LISTED (cell, &reached)
            EACH_NEIGHBOR (next, cell) {
                if (color_at(grid, next) == RIM || set_has(&reached.members, next))
                    continue;
                bool is_wall = is_living_stone(site->filling, grid, next);
                if (is_wall && (color_at(grid, next) != site->owner ||
                                (string_at(grid, next)->is_vital && !is_walled_in(grid, next, area))))
                    continue;
                list_add(&reached, next);
                if (is_wall)
                    grid->cells[head_of(grid, next)].is_vital = false;
                if (!is_wall || string_at(grid, next)->size <= MAX_NAKADE)
                    list_add(area, next);
            }
    }
}

/* Whether a stone of the opponent's at `cell`, put there now if need be, cannot be taken. */
static bool can_stay(const struct site *site, const struct grid *start, int cell, int first)
{
    struct trial *trial = &site->filling->trial;
    struct grid grid = *start;
    cell_list area;
    enclose(site, &grid, &area);
    if (count_empties(&grid, &area) > FIGHT_EMPTIES || trial->nodes > SECURING_NODES)
        return false;
    struct charge charge = {&grid, &area, cell, first != site->owner, DEAD_STONE_NODES};
    if (!is_stone(&grid, cell)) {
        ta_grid_play(&grid, !site->owner, cell, NULL);
        charge.max_nodes = INTRUSION_NODES;
    }
    enum finding finding = ta_trial_run(trial, charge);
    return finding == UNCAPTURABLE || finding == ENDLESS;
}

/* Where the opponent can keep a stone, or NO_CELL. */
static int find_foothold(const struct site *site, const struct grid *grid)
{
    int intruder = !site->owner;
    EACH_LISTED (cell, &site->cells)
        if (color_at(grid, cell) == intruder && head_of(grid, cell) == cell &&
            can_stay(site, grid, cell, intruder))
            return cell;
    if (count_empties(grid, &site->cells) > INTRUSION_EMPTIES)
        return NO_CELL;
    EACH_LISTED (cell, &site->cells)
        if (color_at(grid, cell) == EMPTY && !count_neighbors(grid, cell, intruder) &&
            ta_grid_foresee(grid, intruder, cell).liberties > 1 && can_stay(site, grid, cell, site->owner))
            return cell;
    return NO_CELL;
}

static bool is_calm(const struct site *site, const struct grid *grid)
{
    cell_set seen = {0};
    EACH_LISTED (cell, &site->cells)
        EACH_NEIGHBOR (next, cell)
            if (color_at(grid, next) == site->owner && liberties_of(grid, next) <= THREAT_LIBERTIES &&
                set_add(&seen, head_of(grid, next)) && is_threatened(site->filling, grid, site->owner, next))
                return false;
    return true;
}

/* Makes the site safe with so many stones, if that can be done. They are played in a row, because the owner
 * would have begun while there were still dame. All but the last take a liberty from dead stones. */
// NOLINTNEXTLINE(misc-no-recursion): MAX_REMEDIES bounds it
static bool remedy(const struct site *site, const struct scene *scene, int stones)
{
    struct scene after;
    EACH_LISTED (move, &site->cells) {
        if ((stones > 1 && !count_neighbors(&scene->grid, move, !site->owner)) ||
            !ta_filling_try(site->filling, scene, site->owner, move, &after))
            continue;
        if (stones > 1 && remedy(site, &after, stones - 1))
            return true;
        if (stones == 1 && is_calm(site, &after.grid) && !find_foothold(site, &after.grid)) {
            site->filling->scene = after;
            return true;
        }
    }
    return false;
}

/* The same, after taking back a reinforcement that a better one would make needless. */
static bool remedy_instead(const struct site *site, int stones)
{
    struct filling *filling = site->filling;
    EACH_MEMBER (stone, &filling->scene.reinforcements) {
        struct scene without;
        if (color_at(&filling->scene.grid, stone) != site->owner ||
            !ta_filling_take_back(filling, &filling->scene, stone, &without))
            continue;
        struct site wider = {filling, site->owner};
        survey(&wider, &without.grid, stone);
        if (set_has(&wider.cells.members, site->cells.at[0]) && remedy(&wider, &without, stones))
            return true;
    }
    return false;
}

static void secure(const struct site *site)
{
    const struct scene *scene = &site->filling->scene;
    if (count_empties(&scene->grid, &site->cells) > SITE_EMPTIES)
        return;
    int foothold = find_foothold(site, &scene->grid);
    if (!foothold)
        return;
    /* Stones that could not be taken even at the stop were given up by agreement, and cost nothing. */
    if (is_stone(&scene->grid, foothold) && can_stay(site, &site->filling->start.grid, foothold, site->owner))
        return;
    for (int stones = 1; stones <= MAX_REMEDIES; stones++)
        if (remedy_instead(site, stones) || remedy(site, scene, stones))
            return;
}

void ta_secure_territories(struct filling *filling, const cell_set *seki)
{
    const struct grid *grid = &filling->scene.grid;
    EACH_COLOR (owner) {
        cell_set seen = *seki;
        ta_shape_unconditional(grid, owner, &seen);
        EACH_MEMBER (cell, &filling->scene.territory[owner]) {
            if (set_has(&seen, cell) || color_at(grid, cell) == (int)owner)
                continue;
            struct site site = {filling, owner};
            survey(&site, grid, cell);
            set_join(&seen, &site.cells.members);
            secure(&site);
        }
    }
}
