/* The count by area. Nothing is filled in thought, since under these rules a dame is worth a point and a
 * reinforcement costs none. The Japanese count is asked only where the seki and the gaps are. */
#include "common/util.h"
#include "core/count/tally.h"

static bool is_dead(const ta_tally *tally, ta_point point)
{
    return tally->roles[point] == TA_ROLE_PRISONER || tally->roles[point] == TA_ROLE_STANDING;
}

static void name_seki_and_gaps(const ta_board *board, const ta_tally *reading, ta_tally *tally)
{
    tally->dame.count = 0;
    EACH_POINT (point, board) {
        ta_role read = reading->roles[point];
        if (read == TA_ROLE_SEKI_STONE || (read == TA_ROLE_SEKI_POINT && tally->roles[point] == TA_ROLE_DAME))
            tally->roles[point] = (uint8_t)read;
        if (tally->roles[point] == TA_ROLE_DAME)
            tally->dame.at[tally->dame.count++] = point;
    }
    tally->open = reading->open;
    tally->unsettled = reading->unsettled;
}

static ta_status count_area(const ta_board *board, const ta_marks *marks, ta_tally *tally)
{
    ta_marks lifted = {.komi = marks->komi, .first = marks->first, .rule_set = marks->rule_set};
    if (ta_rule_set_about(marks->rule_set)->keeps_dead_stones) {
        ta_tally_plainly(board, &lifted, tally);
        return TA_OK;
    }
    ta_tally reading;
    lifted.dead = marks->dead;
    ta_status status = ta_count_japanese(board, &lifted, &reading);
    if (status != TA_OK)
        return status;
    lifted.dead.count = 0;
    EACH_POINT (point, board)
        if (is_dead(&reading, point))
            lifted.dead.at[lifted.dead.count++] = point;
    ta_tally_plainly(board, &lifted, tally);
    name_seki_and_gaps(board, &reading, tally);
    return TA_OK;
}

ta_status ta_count_by_rules(const ta_board *board, const ta_marks *marks, ta_tally *tally)
{
    const ta_rule_set_info *rule_set = ta_rule_set_about(marks->rule_set);
    if (!rule_set)
        return TA_BAD_RULES;
    return rule_set->counts_area ? count_area(board, marks, tally) : ta_count_japanese(board, marks, tally);
}
