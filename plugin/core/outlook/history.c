/* Stones thrown into a finished territory while its owner passed. The thrower had every move to spare, so the
 * burden is theirs: what the adviser is not sure lives is dead, and casts no doubt on the stones around it.
 */
#include <string.h>

#include "core/outlook/outlook.h"

/* The position before the stones were thrown, as the adviser sees it. */
struct earlier {
    const ta_board *board;
    ta_advice advice;
    ta_board lifted; /* without the stones that are surely dead */
};

static bool is_new(const ta_board *board, const ta_board *before, ta_point point, ta_color color)
{
    return board->stones[point] == color && before->stones[point] != color;
}

static bool surely_lives(ta_verdict verdict)
{
    return verdict.is_sure && verdict.life != TA_DEAD;
}

static ta_status look_back(const ta_board *before, const ta_advice_options *options, struct earlier *earlier)
{
    ta_status status = ta_advise(before, options, &earlier->advice);
    earlier->board = before;
    earlier->lifted = *before;
    for (int i = 0; status == TA_OK && i < earlier->advice.dead.count; i++)
        if (earlier->advice.verdicts[earlier->advice.dead.at[i]].is_sure)
            earlier->lifted.stones[earlier->advice.dead.at[i]] = TA_NONE;
    return status;
}

/* Whether only the owner's stones surround the region, and those are surely alive. */
static bool was_finished(const struct earlier *earlier, const ta_points *region, ta_color owner)
{
    bool has_wall = false;
    for (int k = 0; k < region->count; k++) {
        ta_point around[4];
        for (int i = ta_board_neighbors(&earlier->lifted, region->at[k], around); i-- > 0;) {
            ta_color color = earlier->lifted.stones[around[i]];
            ta_verdict verdict = earlier->advice.verdicts[around[i]];
            if (color != TA_NONE && (color != owner || !verdict.is_sure || verdict.life != TA_ALIVE))
                return false;
            has_wall |= color == owner;
        }
    }
    return has_wall;
}

static bool lies_within(const ta_points *string, const bool *is_inside)
{
    for (int i = 0; i < string->count; i++)
        if (!is_inside[string->at[i]])
            return false;
    return true;
}

/* Flags every stone of the strings that have failed to show that they live in a territory. */
static void find_intruders(const ta_board *board, const ta_advice *advice, const struct earlier *earlier,
                           const ta_points *territory, ta_color owner, bool *is_intruder)
{
    bool is_inside[TA_MAX_POINTS] = {false}, was_answered = false;
    for (int i = 0; i < territory->count; i++) {
        is_inside[territory->at[i]] = true;
        was_answered |= is_new(board, earlier->board, territory->at[i], owner);
    }
    for (int i = 0; i < territory->count; i++) {
        ta_point stone = territory->at[i];
        ta_verdict verdict = advice->verdicts[stone];
        /* An owner who answered took up the fight, and it is judged like any other. */
        bool lives = was_answered ? verdict.life != TA_DEAD : surely_lives(verdict);
        if (lives || !is_new(board, earlier->board, stone, ta_opponent(owner)))
            continue;
        ta_points string;
        ta_board_string(board, stone, &string);
        for (int k = lies_within(&string, is_inside) ? string.count : 0; k-- > 0;)
            is_intruder[string.at[k]] = true;
    }
}

static void search_territories(const ta_board *board, const ta_advice *advice, const struct earlier *earlier,
                               ta_color owner, bool *is_intruder)
{
    bool is_seen[TA_MAX_POINTS] = {false};
    EACH_POINT (point, board) {
        if (is_seen[point] || earlier->lifted.stones[point] != TA_NONE)
            continue;
        ta_points region;
        ta_board_string(&earlier->lifted, point, &region);
        for (int i = 0; i < region.count; i++)
            is_seen[region.at[i]] = true;
        if (was_finished(earlier, &region, owner))
            find_intruders(board, advice, earlier, &region, owner, is_intruder);
    }
}

/* Nearly every game ends with a stone that was answered by a pass, and nearly always it is plainly alive. */
static bool has_suspects(const ta_board *board, const ta_advice *advice, const ta_board *before,
                         ta_color owner)
{
    EACH_POINT (point, board)
        if (is_new(board, before, point, ta_opponent(owner)) && !surely_lives(advice->verdicts[point]))
            return true;
    return false;
}

/* Judges the rest of the board as if the stones had never been thrown. */
static ta_status advise_without(const ta_board *board, const bool *is_intruder, const bool *is_thrown,
                                const ta_advice_options *options, ta_advice *advice)
{
    ta_board cleared = *board;
    cleared.ko = TA_NO_POINT;
    EACH_POINT (point, board)
        if (is_thrown[point])
            cleared.stones[point] = TA_NONE;
    ta_status status = ta_advise(&cleared, options, advice);
    advice->dead.count = 0;
    EACH_POINT (point, board) {
        if (is_intruder[point])
            advice->verdicts[point] = (ta_verdict){-1, TA_DEAD, TA_BY_PLAYOUTS, .is_sure = true};
        if (board->stones[point] != TA_NONE && advice->verdicts[point].life == TA_DEAD)
            add_point(&advice->dead, point);
    }
    return status;
}

ta_status ta_advise_with_history(const ta_board *board, const ta_board before_passing[2], int max_nodes,
                                 ta_advice *advice, bool is_thrown[TA_MAX_POINTS])
{
    const ta_advice_options options = {.max_nodes = max_nodes};
    bool is_intruder[TA_MAX_POINTS] = {false}, any_thrown = false;
    ta_status status = ta_advise(board, &options, advice);
    EACH_COLOR (owner) {
        struct earlier earlier;
        if (status != TA_OK || !has_suspects(board, advice, &before_passing[owner], owner))
            continue;
        status = look_back(&before_passing[owner], &options, &earlier);
        if (status == TA_OK)
            search_territories(board, advice, &earlier, owner, is_intruder);
    }
    memset(is_thrown, false, TA_MAX_POINTS);
    EACH_POINT (point, board) {
        ta_color color = board->stones[point];
        is_thrown[point] =
            is_intruder[point] && is_new(board, &before_passing[ta_opponent(color)], point, color);
        any_thrown |= is_thrown[point];
    }
    return status == TA_OK && any_thrown ? advise_without(board, is_intruder, is_thrown, &options, advice)
                                         : status;
}
