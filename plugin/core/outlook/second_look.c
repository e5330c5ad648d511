/* A second look at the stones on which a dispute turns. One reading is cautious: it doubts whatever its
 * playouts lose now and then. But both players passed, so neither saw anything to do there. A verdict is fit
 * to decide if several more readings all come to it, and their playouts bear it out. */
#include "core/count/survival.h"
#include "core/outlook/outlook.h"

enum {
    READINGS = 4,
    /* Of the playouts. Random play breaks a seki far more often than it makes one, so death needs more. */
    ALIVE_PERCENT = 40,
    DEAD_PERCENT = 80,
};

/* Of one group, summed over its stones and the readings. */
struct evidence {
    int stones, percent;
    bool has_wavered;
};

static bool is_convincing(struct evidence evidence, bool is_dead)
{
    return !evidence.has_wavered &&
           evidence.percent >= evidence.stones * (is_dead ? DEAD_PERCENT : ALIVE_PERCENT);
}

ta_status ta_look_again(const ta_board *board, const bool *is_thrown, int max_nodes, ta_advice *advice)
{
    enum { SURE, LIKELY_ALIVE, LIKELY_DEAD };
    ta_board cleared = *board;
    uint8_t kinds[TA_MAX_POINTS] = {SURE};
    EACH_POINT (point, board) {
        if (is_thrown[point])
            cleared.stones[point] = TA_NONE;
        else if (board->stones[point] != TA_NONE && !advice->verdicts[point].is_sure)
            kinds[point] = advice->verdicts[point].life == TA_DEAD ? LIKELY_DEAD : LIKELY_ALIVE;
    }
    int16_t groups[TA_MAX_POINTS];
    struct evidence evidence[TA_MAX_POINTS] = {0}; /* by group */
    ta_number_groups(board, kinds, groups);
    for (uint64_t seed = 1; seed <= READINGS; seed++) {
        struct survival stones[TA_MAX_POINTS];
        ta_status status = ta_read_survival(&cleared, (ta_advice_options){seed, max_nodes}, stones);
        if (status != TA_OK)
            return status;
        EACH_POINT (point, board) {
            if (kinds[point] == SURE)
                continue;
            struct survival stone = stones[point];
            struct evidence *group = &evidence[groups[point]];
            group->stones++;
            group->percent += stone.is_dead ? 100 - stone.percent : stone.percent;
            group->has_wavered |= !stone.is_well_known || stone.is_dead != (kinds[point] == LIKELY_DEAD);
        }
    }
    EACH_POINT (point, board)
        if (kinds[point] != SURE)
            advice->verdicts[point].is_sure =
                is_convincing(evidence[groups[point]], kinds[point] == LIKELY_DEAD);
    return TA_OK;
}
