#include "core/count/tally.h"

#include <string.h>

#include "common/util.h"

void ta_tally_add_up(const ta_board *board, ta_rule_set rule_set, double komi, ta_tally *tally)
{
    ta_count *count = &tally->count;
    bool counts_area = ta_rule_set_about(rule_set)->counts_area;
    EACH_COLOR (color) {
        count->territory[color] = count->stones[color] = 0;
        count->prisoners[color] = counts_area ? 0 : board->prisoners[color];
    }
    EACH_POINT (point, board) {
        ta_color stone = board->stones[point];
        ta_role role = tally->roles[point];
        if (count->owner[point] != TA_NONE)
            count->territory[count->owner[point]]++;
        if (stone != TA_NONE && counts_area)
            count->stones[stone] += role == TA_ROLE_STONE || role == TA_ROLE_SEKI_STONE;
        else if (stone != TA_NONE)
            count->prisoners[ta_opponent(stone)] += role == TA_ROLE_PRISONER;
    }
    EACH_COLOR (color)
        count->score[color] = count->territory[color] + count->prisoners[color] + count->stones[color];
    count->score[TA_WHITE] += komi;
}

void ta_tally_plainly(const ta_board *board, const ta_marks *marks, ta_tally *tally)
{
    ta_board filled = *board;
    EACH_COLOR (color)
        for (int i = 0; i < marks->fills[color].count; i++)
            filled.stones[marks->fills[color].at[i]] = (uint8_t)color;
    memset(tally, 0, sizeof *tally);
    ta_count_plain(&filled, &marks->dead, marks->komi, &tally->count);
    EACH_POINT (point, board) {
        if (filled.stones[point] != TA_NONE) {
            tally->roles[point] = TA_ROLE_STONE;
        } else if (tally->count.owner[point] != TA_NONE) {
            tally->roles[point] = TA_ROLE_TERRITORY;
        } else {
            tally->roles[point] = TA_ROLE_DAME;
            tally->dame.at[tally->dame.count++] = point;
        }
    }
    for (int i = 0; i < marks->dead.count; i++)
        tally->roles[marks->dead.at[i]] = TA_ROLE_PRISONER;
    ta_tally_add_up(board, marks->rule_set, marks->komi, tally);
}
