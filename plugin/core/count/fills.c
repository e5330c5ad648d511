#include "core/count/fills.h"

#include "common/util.h"

static bool touches_own_dead(const ta_board *board, const ta_tally *tally, ta_color who, ta_point point)
{
    ta_point around[4];
    for (int i = ta_board_neighbors(board, point, around); i-- > 0;) {
        ta_role role = tally->roles[around[i]];
        if (board->stones[around[i]] == who && (role == TA_ROLE_PRISONER || role == TA_ROLE_STANDING))
            return true;
    }
    return false;
}

static bool is_among(const ta_points *points, ta_point point)
{
    for (int i = 0; i < points->count; i++)
        if (points->at[i] == point)
            return true;
    return false;
}

static ta_fill_verdict check(const ta_board *board, const ta_tally *tally, ta_color who, ta_point point)
{
    if (!ta_board_contains(board, point))
        return TA_FILL_OFF_BOARD;
    if (board->stones[point] != TA_NONE)
        return TA_FILL_OCCUPIED;
    if (tally->roles[point] == TA_ROLE_SEKI_POINT)
        return TA_FILL_IN_SEKI;
    if (tally->count.owner[point] == ta_opponent(who) ||
        is_among(&tally->reinforcements[ta_opponent(who)], point))
        return TA_FILL_IN_ENEMY_TERRITORY;
    ta_board trial = *board;
    ta_points captured;
    trial.ko = TA_NO_POINT;
    if (ta_board_play(&trial, who, point, &captured) != TA_OK)
        return TA_FILL_SUICIDE;
    if (captured.count > 0)
        return TA_FILL_CAPTURES;
    return touches_own_dead(board, tally, who, point) ? TA_FILL_JOINS_DEAD : TA_FILL_OK;
}

bool ta_fills_place(ta_board *board, const ta_marks *marks, const ta_tally *tally)
{
    bool has_placed = false;
    EACH_COLOR (who)
        for (int i = 0; i < marks->fills[who].count; i++) {
            ta_point point = marks->fills[who].at[i];
            if (check(board, tally, who, point) == TA_FILL_OK) {
                board->stones[point] = (uint8_t)who;
                has_placed = true;
            }
        }
    return has_placed;
}

ta_fill_verdict ta_fill_check(const ta_board *board, const ta_marks *marks, const ta_tally *tally,
                              ta_color who, ta_point point)
{
    ta_board filled = *board;
    EACH_COLOR (color)
        for (int i = 0; i < marks->fills[color].count; i++) {
            ta_point fill = marks->fills[color].at[i];
            if (ta_board_contains(board, fill) && filled.stones[fill] == TA_NONE &&
                tally->roles[fill] == TA_ROLE_STONE)
                filled.stones[fill] = (uint8_t)color;
        }
    return check(&filled, tally, who, point);
}
