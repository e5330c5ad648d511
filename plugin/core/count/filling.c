#include "core/count/filling.h"

#include <string.h>

/* Fewer stones than this leave no room to live in when they are taken. */
enum { ROOMY_STONES = 4 };

enum { OPEN_AREA_POINTS = 40 };

int ta_filling_region(const struct filling *filling, const struct grid *grid, int cell, cell_list *region)
{
    bool touches[2] = {false};
    list_start(region, cell);
    EACH_LISTED (member, region)
        EACH_NEIGHBOR (next, member) {
            if (is_living_stone(filling, grid, next))
                touches[color_at(grid, next)] = true;
            else if (color_at(grid, next) != RIM)
                list_add(region, next);
        }
    return touches[TA_BLACK] == touches[TA_WHITE] ? TA_NONE : touches[TA_BLACK] ? TA_BLACK : TA_WHITE;
}

/* Losing a few stones inside one's own territory costs nothing: each prisoner leaves a point behind. */
static bool is_vital(const struct scene *scene, int stone)
{
    const struct grid *grid = &scene->grid;
    int color = color_at(grid, stone);
    EACH_NEIGHBOR (next, stone)
        if (color_at(grid, next) != color && color_at(grid, next) != RIM &&
            !set_has(&scene->territory[color], next))
            return true;
    return string_at(grid, stone)->size >= ROOMY_STONES;
}

void ta_filling_start(struct filling *filling)
{
    struct scene *scene = &filling->scene;
    const struct grid *stop = &filling->stop;
    *scene = (struct scene){.grid = *stop};
    cell_set seen = {0};
    EACH_CELL (cell, stop) {
        if (is_living_stone(filling, stop, cell) || set_has(&seen, cell))
            continue;
        cell_list region;
        int owner = ta_filling_region(filling, stop, cell, &region);
        set_join(&seen, &region.members);
        if (owner != TA_NONE) {
            set_join(&scene->territory[owner], &region.members);
            continue;
        }
        /* The middle of an open area is nobody's liberty, so filling it would force nothing. */
        EACH_LISTED (member, &region)
            if (color_at(stop, member) == EMPTY && !set_has(&filling->unfinished, member) &&
                (region.count <= OPEN_AREA_POINTS ||
                 count_neighbors(stop, member, TA_BLACK) + count_neighbors(stop, member, TA_WHITE)))
                set_add(&scene->dame, member);
    }
    EACH_CELL (cell, stop)
        if (is_living_stone(filling, stop, cell) && is_vital(scene, cell))
            scene->grid.cells[head_of(stop, cell)].is_vital = true;
    filling->start = *scene;
    filling->line.count = 0;
}

static bool is_allowed(const struct filling *filling, const struct scene *scene, int color, int cell)
{
    const struct grid *grid = &scene->grid;
    if (color_at(grid, cell) != EMPTY || !is_legal(grid, color, cell) ||
        set_has(&scene->territory[!color], cell))
        return false;
    EACH_NEIGHBOR (next, cell) {
        if (!is_stone(grid, next))
            continue;
        bool is_dead = is_dead_stone(filling, grid, next);
        if (color_at(grid, next) == color ? is_dead || set_has(&scene->hopeless, next)
                                          : !is_dead && liberties_of(grid, next) == 1)
            return false;
    }
    return true;
}

/* Gives `color` the region at `cell` if it is claimable and now enclosed. */
static void claim(const struct filling *filling, struct scene *scene, int color, int cell)
{
    const struct grid *grid = &scene->grid;
    cell_list region;
    list_start(&region, cell);
    EACH_LISTED (member, &region) {
        if (!set_has(&filling->claimable[color], member))
            return;
        EACH_NEIGHBOR (next, member) {
            if (!is_living_stone(filling, grid, next) && color_at(grid, next) != RIM)
                list_add(&region, next);
            else if (color_at(grid, next) == !color)
                return;
        }
    }
    set_join(&scene->territory[color], &region.members);
    EACH_LISTED (member, &region)
        set_remove(&scene->dame, member);
}

static void play(const struct filling *filling, struct scene *scene, int color, int cell)
{
    cell_list captured;
    list_clear(&captured);
    ta_grid_play(&scene->grid, color, cell, &captured);
    if (set_has(&scene->territory[color], cell)) {
        set_add(&scene->reinforcements, cell);
        return;
    }
    scene->grid.cells[head_of(&scene->grid, cell)].is_vital = true;
    set_remove(&scene->dame, cell);
    EACH_NEIGHBOR (next, cell)
        if (color_at(&scene->grid, next) != RIM && !is_living_stone(filling, &scene->grid, next))
            claim(filling, scene, color, next);
}

bool ta_filling_try(const struct filling *filling, const struct scene *before, int color, int cell,
                    struct scene *after)
{
    if (!is_allowed(filling, before, color, cell))
        return false;
    ta_grid_copy(&after->grid, &before->grid);
    memcpy(after->territory, before->territory, sizeof *after - offsetof(struct scene, territory));
    play(filling, after, color, cell);
    return true;
}

int ta_filling_gain(const struct scene *before, const struct scene *after, int color)
{
    return set_count(&after->territory[color]) - set_count(&before->territory[color]);
}

void ta_filling_play(struct filling *filling, int color, int cell)
{
    if (filling->line.count < LINE_MOVES)
        filling->line.moves[filling->line.count++] = (struct move){color, cell};
    play(filling, &filling->scene, color, cell);
}

bool ta_filling_take_back(const struct filling *filling, const struct scene *with, int reinforcement,
                          struct scene *without)
{
    const struct grid *end = &with->grid;
    struct grid *grid = &without->grid;
    *without = *with;
    *grid = filling->start.grid;
    set_remove(&without->reinforcements, reinforcement);
    /* Some stones have to wait for a capture. */
    for (uint64_t hash = ~grid->hash; hash != grid->hash;) {
        hash = grid->hash;
        EACH_CELL (cell, end) {
            if (cell == reinforcement || !is_living_stone(filling, end, cell) || is_stone(grid, cell) ||
                !is_legal(grid, color_at(end, cell), cell))
                continue;
            ta_grid_play(grid, color_at(end, cell), cell, NULL);
            grid->cells[head_of(grid, cell)].is_vital |= !set_has(&without->reinforcements, cell);
        }
    }
    EACH_CELL (cell, end)
        if (cell != reinforcement && is_living_stone(filling, end, cell) &&
            color_at(grid, cell) != color_at(end, cell))
            return false;
    return true;
}
