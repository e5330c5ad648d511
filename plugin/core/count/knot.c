/* Which dame matter. Most can be filled in any order; the others fall into knots that do not affect each
 * other. */
#include "core/count/filling.h"

/* The scene if the opponent got every dame that they can fill. */
static void imagine_worst(const struct filling *filling, const struct scene *scene, int color,
                          struct scene *worst)
{
    struct scene next;
    *worst = *scene;
    for (int count = 0; count != set_count(&worst->dame);) {
        count = set_count(&worst->dame);
        EACH_MEMBER (cell, &worst->dame)
            if (ta_filling_try(filling, worst, !color, cell, &next) && liberties_of(&next.grid, cell) > 1)
                *worst = next;
    }
}

int ta_knot_count_weaknesses(struct filling *filling, const struct scene *scene, int color)
{
    struct scene worst;
    imagine_worst(filling, scene, color, &worst);
    int count = 0;
    EACH_CELL (head, &worst.grid)
        if (is_vital_head(&worst.grid, color, head) && liberties_of(&worst.grid, head) <= THREAT_LIBERTIES)
            count += is_threatened(filling, &worst.grid, color, head);
    return count;
}

static int liberties_besides_dame(const struct scene *scene, int stone)
{
    cell_list liberties;
    list_clear(&liberties);
    ta_grid_list_liberties(&scene->grid, stone, &liberties);
    int count = 0;
    EACH_LISTED (liberty, &liberties)
        count += !set_has(&scene->dame, liberty);
    return count;
}

static void add_string(const struct grid *grid, int stone, cell_set *cells)
{
    EACH_STONE (member, grid, stone)
        set_add(cells, member);
}

/* Adds the strings that may come to be threatened, and the cells of the fights over them. */
static void find_weaknesses(struct filling *filling, int color)
{
    struct scene worst;
    const struct grid *grid = &worst.grid;
    imagine_worst(filling, &filling->scene, color, &worst);
    EACH_CELL (head, grid) {
        if (!is_vital_head(grid, color, head))
            continue;
        struct threat threat;
        if (liberties_besides_dame(&worst, head) <= 1)
            add_string(grid, head, &filling->weak);
        if (liberties_of(grid, head) > THREAT_LIBERTIES ||
            !ta_threat_find(&filling->reader, grid, !color, head, &threat))
            continue;
        add_string(grid, head, &filling->weak);
        EACH_MEMBER (cell, &threat.zone) {
            set_add(&filling->weak, cell);
            EACH_NEIGHBOR (next, cell)
                if (color_at(grid, next) == color && liberties_of(grid, next) <= THREAT_LIBERTIES)
                    add_string(grid, next, &filling->weak);
        }
    }
}

/* Two living enemies that only touch share no dame. */
static bool is_tied(const struct filling *filling, int cell, int next)
{
    const struct grid *grid = &filling->scene.grid;
    bool are_enemies = is_living_stone(filling, grid, cell) && is_living_stone(filling, grid, next) &&
                       color_at(grid, cell) != color_at(grid, next);
    return set_has(&filling->scene.dame, next) || (set_has(&filling->weak, next) && !are_enemies);
}

int ta_knot_find(struct filling *filling, cell_set knots[MAX_KNOTS])
{
    const struct scene *scene = &filling->scene;
    filling->weak = (cell_set){0};
    EACH_COLOR (color) {
        find_weaknesses(filling, color);
        EACH_MEMBER (cell, &filling->claimable[color])
            if (!set_has(&scene->territory[color], cell) && !is_living_stone(filling, &scene->grid, cell))
                set_add(&filling->weak, cell);
    }
    int count = 0;
    cell_set seen = {0};
    EACH_MEMBER (start, &filling->weak) {
        if (set_has(&seen, start) || count == MAX_KNOTS)
            continue;
        cell_list cells;
        list_start(&cells, start);
        knots[count] = (cell_set){0};
        EACH_LISTED (cell, &cells) {
            if (set_has(&scene->dame, cell))
                set_add(&knots[count], cell);
            EACH_NEIGHBOR (next, cell)
                if (is_tied(filling, cell, next))
                    list_add(&cells, next);
        }
        set_join(&seen, &cells.members);
        count += set_count(&knots[count]) > 0;
    }
    return count;
}
