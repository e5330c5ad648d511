#include <tachiai/count.h>

#include <string.h>

#include "common/util.h"

static ta_color sole_neighbor(const ta_board *board, const ta_points *region)
{
    bool touches[TA_NONE + 1] = {false};
    for (int k = 0; k < region->count; k++) {
        ta_point around[4];
        for (int i = ta_board_neighbors(board, region->at[k], around); i-- > 0;)
            touches[board->stones[around[i]]] = true;
    }
    if (touches[TA_BLACK] == touches[TA_WHITE])
        return TA_NONE;
    return touches[TA_BLACK] ? TA_BLACK : TA_WHITE;
}

void ta_count_plain(const ta_board *board, const ta_points *dead, double komi, ta_count *count)
{
    ta_board lifted = *board;
    for (int i = 0; i < dead->count; i++) {
        ta_point point = dead->at[i];
        if (!ta_board_contains(&lifted, point) || lifted.stones[point] == TA_NONE)
            continue;
        lifted.prisoners[ta_opponent(lifted.stones[point])]++;
        lifted.stones[point] = TA_NONE;
    }

    *count = (ta_count){.score[TA_WHITE] = komi};
    memset(count->owner, TA_NONE, sizeof count->owner);
    bool seen[TA_MAX_POINTS] = {false};
    EACH_POINT (point, &lifted) {
        if (seen[point] || lifted.stones[point] != TA_NONE)
            continue;
        ta_points region;
        ta_board_string(&lifted, point, &region);
        ta_color owner = sole_neighbor(&lifted, &region);
        for (int i = 0; i < region.count; i++) {
            seen[region.at[i]] = true;
            count->owner[region.at[i]] = (uint8_t)owner;
        }
        if (owner != TA_NONE)
            count->territory[owner] += region.count;
    }
    EACH_COLOR (color) {
        count->prisoners[color] = lifted.prisoners[color];
        count->score[color] += count->territory[color] + count->prisoners[color];
    }
}
