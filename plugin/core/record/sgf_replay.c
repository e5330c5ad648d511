/* From the steps of a record to its last position. */
#include <tachiai/sgf.h>

#include "common/util.h"
#include "core/fields.h"
#include "core/record/sgf_scan.h"

static bool has_liberty(const ta_board *board, const ta_points *string)
{
    for (int k = 0; k < string->count; k++) {
        ta_point around[4];
        for (int i = ta_board_neighbors(board, string->at[k], around); i-- > 0;)
            if (board->stones[around[i]] == TA_NONE)
                return true;
    }
    return false;
}

static bool check_setup(const ta_board *board, size_t offset, ta_sgf_error *error)
{
    bool seen[TA_MAX_POINTS] = {false};
    EACH_POINT (point, board) {
        if (seen[point] || board->stones[point] == TA_NONE)
            continue;
        ta_points string;
        char name[TA_POINT_TEXT_SIZE];
        ta_board_string(board, point, &string);
        if (!has_liberty(board, &string))
            return SGF_FAIL(error, offset, "the set-up leaves the stone at %s without a liberty",
                            ta_point_format(board, point, name));
        for (int i = 0; i < string.count; i++)
            seen[string.at[i]] = true;
    }
    return true;
}

ta_status ta_sgf_replay(const ta_sgf_record *record, ta_board *board, ta_sgf_error *error)
{
    ta_board_init(board, record->width, record->height);
    int move_number = 0;
    for (const ta_sgf_step *step = record->steps, *end = step + record->step_count; step < end; step++) {
        if (!step->is_move) {
            board->stones[step->point] = step->color;
            board->ko = TA_NO_POINT;
            bool ends_setup = step + 1 == end || step[1].is_move;
            if (ends_setup && !check_setup(board, step->offset, error))
                return TA_BAD_RECORD;
            continue;
        }
        move_number++;
        ta_status status = ta_board_play(board, step->color, step->point, NULL);
        if (status != TA_OK) {
            char name[TA_POINT_TEXT_SIZE];
            (void)SGF_FAIL(error, step->offset, "move %d, %s at %s. %s", move_number,
                           step->color == TA_BLACK ? "Black" : "White",
                           ta_point_format(board, step->point, name), ta_status_text(status));
            return status;
        }
    }
    return TA_OK;
}
