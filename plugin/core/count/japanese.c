/* The count of Articles 8 and 10. */
#include <tachiai/count.h>

#include <stdlib.h>
#include <string.h>

#include "core/count/filling.h"
#include "core/count/fills.h"

static void add_point(ta_points *points, int cell)
{
    points->at[points->count++] = point_of(cell);
}

static void set_up(struct filling *filling, const ta_board *board, const ta_points *dead)
{
    memset(filling, 0, sizeof *filling);
    filling->reader.nodes_left = REST_NODES;
    ta_grid_init(&filling->stop, board);
    for (int i = 0; i < dead->count; i++)
        if (ta_board_contains(board, dead->at[i]) && board->stones[dead->at[i]] != TA_NONE)
            EACH_STONE (stone, &filling->stop, cell_of(dead->at[i]))
                set_add(&filling->dead, stone);
    ta_filling_start(filling);
    ta_border_survey(filling);
}

/* The filling reads liberties, and so may cut a group off from the eyes that it was agreed to live by. What
 * looks like seki therefore gets a second filling, in which it connects first. */
static void fill_dame(struct filling *filling, int first, cell_set *seki)
{
    cell_set frail = {0};
    *seki = frail;
    ta_dame_fill(filling, first, &frail);
    if (ta_border_retract(filling)) {
        ta_filling_start(filling);
        ta_dame_fill(filling, first, &frail);
    }
    ta_seki_find(filling, &frail);
    if (!set_count(&frail))
        return;
    struct scene earlier = filling->scene;
    ta_filling_start(filling);
    ta_dame_fill(filling, first, &frail);
    ta_seki_find(filling, seki);
    int saved = 0;
    EACH_CELL (cell, &filling->stop)
        if (is_living_stone(filling, &filling->stop, cell))
            saved += set_has(&frail, cell) - set_has(seki, cell);
    if (saved <= 0) {
        filling->scene = earlier;
        *seki = frail;
    }
}

static ta_color owner_of(const struct scene *scene, int cell)
{
    return set_has(&scene->territory[TA_BLACK], cell)   ? TA_BLACK
           : set_has(&scene->territory[TA_WHITE], cell) ? TA_WHITE
                                                        : TA_NONE;
}

static bool touches(const cell_set *set, int cell)
{
    EACH_NEIGHBOR (next, cell)
        if (set_has(set, next))
            return true;
    return false;
}

static ta_role role_of(const struct filling *filling, const cell_set *seki, int cell)
{
    const struct scene *scene = &filling->scene;
    bool is_eye = owner_of(scene, cell) != TA_NONE, is_seki = set_has(seki, cell);
    if (set_has(&filling->dead, cell))
        return !is_seki && (is_eye || !is_dead_stone(filling, &scene->grid, cell)) ? TA_ROLE_PRISONER
                                                                                   : TA_ROLE_STANDING;
    if (is_stone(&filling->stop, cell))
        return is_seki ? TA_ROLE_SEKI_STONE : TA_ROLE_STONE;
    if (!is_eye)
        return !is_stone(&scene->grid, cell) && touches(seki, cell) ? TA_ROLE_SEKI_POINT : TA_ROLE_DAME;
    if (is_seki)
        return TA_ROLE_SEKI_POINT;
    return set_has(&scene->reinforcements, cell) ? TA_ROLE_REINFORCEMENT : TA_ROLE_TERRITORY;
}

static void list_points(const struct filling *filling, const cell_set *seki, ta_tally *tally)
{
    const struct scene *scene = &filling->scene;
    ta_count *count = &tally->count;
    cell_set named_heads = {0};
    memset(count->owner, TA_NONE, sizeof count->owner);
    EACH_CELL (cell, &filling->stop) {
        ta_role role = role_of(filling, seki, cell);
        ta_color owner = set_has(seki, cell) ? TA_NONE : owner_of(scene, cell);
        tally->roles[point_of(cell)] = (uint8_t)role;
        if (role == TA_ROLE_PRISONER)
            count->prisoners[!color_at(&filling->stop, cell)]++;
        if (role == TA_ROLE_DAME)
            add_point(&tally->dame, cell);
        if (role == TA_ROLE_DAME && set_has(&filling->open, cell))
            add_point(&tally->open, cell);
        if (is_stone(&filling->stop, cell) && set_has(&scene->hopeless, cell) &&
            set_add(&named_heads, head_of(&filling->stop, cell)))
            add_point(&tally->unsettled, cell);
        if (owner != TA_NONE && set_has(&scene->reinforcements, cell)) {
            add_point(&tally->reinforcements[owner], cell);
        } else if (owner != TA_NONE) {
            count->owner[point_of(cell)] = (uint8_t)owner;
            count->territory[owner]++;
        }
    }
}

static void count_up(struct filling *filling, const ta_board *board, const ta_marks *marks,
                     const cell_set *seki, ta_tally *tally)
{
    *tally =
        (ta_tally){.count.score[TA_WHITE] = marks->komi, .is_cut_short = filling->reader.nodes_left <= 0};
    list_points(filling, seki, tally);
    EACH_COLOR (color) {
        tally->count.prisoners[color] += board->prisoners[color];
        tally->count.score[color] += tally->count.territory[color] + tally->count.prisoners[color];
    }
}

ta_status ta_count_japanese(const ta_board *board, const ta_marks *marks, ta_tally *tally)
{
    struct filling *filling = malloc(sizeof *filling);
    if (!filling)
        return TA_NO_MEMORY;
    cell_set seki;
    set_up(filling, board, &marks->dead);
    fill_dame(filling, marks->first == TA_WHITE, &seki);
    ta_secure_territories(filling, &seki);
    count_up(filling, board, marks, &seki, tally);

    /* Fills change no status, so the seki is still that of the stop. */
    ta_board filled = *board;
    if (ta_fills_place(&filled, marks, tally)) {
        set_up(filling, &filled, &marks->dead);
        ta_dame_fill(filling, marks->first == TA_WHITE, &(cell_set){0});
        ta_secure_territories(filling, &seki);
        count_up(filling, board, marks, &seki, tally);
    }
    free(filling);
    return TA_OK;
}
