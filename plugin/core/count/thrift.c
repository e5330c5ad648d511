/* Threats are answered one at a time, as they come. A player who sees them all coming can sometimes meet two
 * with one stone. */
#include "core/count/filling.h"

static bool is_calm(struct filling *filling, const struct grid *grid, int color)
{
    EACH_CELL (head, grid)
        if (is_vital_head(grid, color, head) && liberties_of(grid, head) <= THREAT_LIBERTIES &&
            is_threatened(filling, grid, color, head))
            return false;
    return true;
}

/* `without` lacks the reinforcement at `one`. Takes back `other` as well, if a single stone does for both. */
static bool merge(struct filling *filling, const struct scene *without, int one, int other)
{
    int color = color_at(&without->grid, other);
    struct scene neither, after;
    struct threat threat;
    if (!ta_filling_take_back(filling, without, other, &neither) ||
        !ta_threat_find(&filling->reader, &neither.grid, !color, one, &threat))
        return false;
    cell_list moves;
    ta_defence_list(&neither.grid, &threat, &moves);
    EACH_LISTED (move, &moves)
        if (set_has(&neither.territory[color], move) &&
            ta_defence_holds(filling, &neither, color, move, one, &after) &&
            !is_threatened(filling, &after.grid, color, other) && is_calm(filling, &after.grid, color)) {
            filling->scene = after;
            return true;
        }
    return false;
}

static void spare(struct filling *filling, int stone)
{
    const struct scene *scene = &filling->scene;
    int color = color_at(&scene->grid, stone);
    struct scene without;
    if (!ta_filling_take_back(filling, scene, stone, &without))
        return;
    if (!is_threatened(filling, &without.grid, color, stone) && is_calm(filling, &without.grid, color)) {
        filling->scene = without;
        return;
    }
    EACH_MEMBER (other, &without.reinforcements)
        if (color_at(&without.grid, other) == color && merge(filling, &without, stone, other))
            return;
}

void ta_thrift_spare(struct filling *filling)
{
    EACH_MEMBER (stone, &filling->scene.reinforcements)
        spare(filling, stone);
}
