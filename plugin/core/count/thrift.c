/* Threats are answered one at a time, as they come. A player who sees them all coming can sometimes meet two
 * with one stone. */
#include "core/count/filling.h"

/* `stone` is played instead of `one` and `other`, at the time of the earlier. It may be one of them. */
struct saving {
    int color;
    int one, other, stone;
};

static bool is_calm(struct filling *filling, const struct grid *grid, int color, const cell_list *cells)
{
    EACH_LISTED (cell, cells)
        if (is_threatened(filling, grid, color, cell))
            return false;
    return true;
}

/* A threat may come and go as liberties are filled, so the whole line is played again, and the opponent must
 * find none on any of their turns. */
static bool try_saving(struct filling *filling, struct saving saving)
{
    struct scene scene = filling->start, next;
    struct line line = {0};
    cell_list unchecked;
    list_clear(&unchecked);
    bool has_branched = false;
    for (int i = 0; i < filling->line.count; i++) {
        struct move move = filling->line.moves[i];
        if (move.color != saving.color) {
            if (has_branched && !is_calm(filling, &scene.grid, saving.color, &unchecked))
                return false;
            list_clear(&unchecked);
        }
        list_add(&unchecked, move.cell);
        if (move.cell == saving.one || move.cell == saving.other) {
            if (has_branched)
                continue;
            has_branched = true;
            move.cell = saving.stone;
        }
        if (!ta_filling_try(filling, &scene, move.color, move.cell, &next))
            return false;
        scene = next;
        line.moves[line.count++] = move;
    }
    /* A reinforcement may lie too far from what it guards for a threat to be found from there. */
    list_add(&unchecked, saving.one);
    list_add(&unchecked, saving.other);
    EACH_CELL (head, &scene.grid)
        if (is_vital_head(&scene.grid, saving.color, head) &&
            liberties_of(&scene.grid, head) <= THREAT_LIBERTIES)
            list_add(&unchecked, head);
    if (!is_calm(filling, &scene.grid, saving.color, &unchecked))
        return false;
    filling->scene = scene;
    filling->line = line;
    return true;
}

/* `without` lacks the reinforcement at `one`. Only a stone that would do once all is filled is tried. */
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
            !is_threatened(filling, &after.grid, color, other) &&
            try_saving(filling, (struct saving){color, one, other, move}))
            return true;
    return false;
}

void ta_thrift_merge(struct filling *filling)
{
    const struct scene *scene = &filling->scene;
    /* The line cannot be played again if it is cut short, and does not say when stones were given up. */
    if (filling->line.count == LINE_MOVES || set_count(&scene->hopeless))
        return;
    EACH_MEMBER (one, &scene->reinforcements) {
        struct scene without;
        if (!ta_filling_take_back(filling, scene, one, &without))
            continue;
        EACH_MEMBER (other, &without.reinforcements)
            if (color_at(&scene->grid, other) == color_at(&scene->grid, one) &&
                merge(filling, &without, one, other))
                break;
    }
}
