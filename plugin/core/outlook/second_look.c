/* A second look at the stones on which a dispute turns. One reading is cautious: it doubts whatever its
 * playouts lose now and then. But both players passed, so neither saw anything to do there. If several more
 * readings, each with its own chance moves, all come to the same verdict, it is fit to decide. */
#include "core/outlook/outlook.h"

enum { READINGS = 6 };

ta_status ta_look_again(const ta_board *board, const bool *is_thrown, int max_nodes, ta_advice *advice)
{
    ta_board cleared = *board;
    uint8_t kinds[TA_MAX_POINTS] = {0};
    EACH_POINT (point, board) {
        if (is_thrown[point])
            cleared.stones[point] = TA_NONE;
        else if (board->stones[point] != TA_NONE && !advice->verdicts[point].is_sure)
            kinds[point] = 1 + (advice->verdicts[point].life == TA_DEAD);
    }
    int16_t groups[TA_MAX_POINTS];
    bool has_wavered[TA_MAX_POINTS] = {false}; /* by group */
    ta_number_groups(board, kinds, groups);
    for (uint64_t seed = 1; seed <= READINGS; seed++) {
        ta_advice other;
        ta_status status = ta_advise(&cleared, &(ta_advice_options){seed, max_nodes}, &other);
        if (status != TA_OK)
            return status;
        EACH_POINT (point, board)
            if (kinds[point] &&
                (other.verdicts[point].life == TA_DEAD) != (advice->verdicts[point].life == TA_DEAD))
                has_wavered[groups[point]] = true;
    }
    EACH_POINT (point, board)
        if (kinds[point])
            advice->verdicts[point].is_sure = !has_wavered[groups[point]];
    return TA_OK;
}
