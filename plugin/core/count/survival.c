#include "core/count/survival.h"

#include <stdlib.h>

#include "core/count/adviser.h"

ta_status ta_read_survival(const ta_board *board, ta_advice_options options,
                           struct survival stones[TA_MAX_POINTS])
{
    struct adviser *adviser = ta_adviser_new(board, options);
    if (!adviser)
        return TA_NO_MEMORY;
    ta_judge_strings(adviser);
    EACH_POINT (point, board) {
        if (board->stones[point] == TA_NONE)
            continue;
        const struct string *string = &adviser->strings[head_of(&adviser->grid, cell_of(point))];
        stones[point] = (struct survival){string->verdict.life == TA_DEAD, string->is_well_known,
                                          (uint8_t)mean_percent(string)};
    }
    free(adviser);
    return TA_OK;
}
