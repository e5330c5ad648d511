/* Counting a board whose borders may be open. Stones are lifted and put down in thought, and the tally is
 * then told in terms of the real board. */
#include "core/count/tally.h"
#include "core/outlook/outlook.h"

/* Gives a point that holds no living stone to a player, or to nobody. */
static void assign(const ta_board *board, ta_tally *tally, ta_point point, ta_color owner)
{
    ta_color stone = board->stones[point];
    tally->count.owner[point] = (uint8_t)owner;
    if (stone == TA_NONE)
        tally->roles[point] = owner == TA_NONE ? TA_ROLE_DAME : TA_ROLE_TERRITORY;
    else
        tally->roles[point] = owner == ta_opponent(stone) ? TA_ROLE_PRISONER : TA_ROLE_STANDING;
}

/* Makes the sums and the lists agree with the points. */
static void add_up(const ta_board *board, const struct closed_count *closed, ta_tally *tally)
{
    ta_count *count = &tally->count;
    tally->dame.count = 0;
    EACH_COLOR (color) {
        ta_points *reinforcements = &tally->reinforcements[color];
        int kept = 0;
        for (int i = 0; i < reinforcements->count; i++) {
            ta_point point = reinforcements->at[i];
            if (count->owner[point] == TA_NONE && tally->roles[point] != TA_ROLE_DAME)
                reinforcements->at[kept++] = point;
        }
        reinforcements->count = kept;
    }
    EACH_POINT (point, board)
        if (tally->roles[point] == TA_ROLE_DAME)
            add_point(&tally->dame, point);
    ta_tally_add_up(board, closed->rule_set, closed->komi, tally);
}

/* Counts `imagined`, which is `board` with some dead stones lifted and some gaps closed. */
static ta_status count_imagined(const ta_board *board, const ta_board *imagined, const ta_marks *marks,
                                ta_tally *tally)
{
    ta_marks left = {.komi = marks->komi, .first = marks->first, .rule_set = marks->rule_set};
    for (int i = 0; i < marks->dead.count; i++)
        if (imagined->stones[marks->dead.at[i]] == board->stones[marks->dead.at[i]])
            add_point(&left.dead, marks->dead.at[i]);
    ta_status status = ta_count_by_rules(imagined, &left, tally);
    EACH_POINT (point, board)
        if (imagined->stones[point] != board->stones[point])
            tally->roles[point] = board->stones[point] == TA_NONE ? TA_ROLE_DAME : TA_ROLE_PRISONER;
    return status;
}

/* Puts a stone in each narrow gap where that takes nothing. Returns whether there was one. */
static bool close_gaps(const struct borders *borders, ta_board *imagined)
{
    bool has_closed = false;
    EACH_POINT (point, imagined) {
        ta_color owner = borders->gap_of[point];
        if (owner == TA_NONE || borders->is_wide_open[point] || imagined->stones[point] == owner)
            continue;
        ta_board closed = *imagined;
        ta_points captured;
        closed.stones[point] = TA_NONE;
        if (ta_board_play(&closed, owner, point, &captured) == TA_OK && captured.count == 0) {
            *imagined = closed;
            has_closed = true;
        }
    }
    return has_closed;
}

ta_status ta_count_closed(const ta_board *board, const ta_marks *marks, const bool *is_thrown,
                          struct closed_count *closed)
{
    ta_tally *tally = &closed->tally;
    const struct borders *borders = &closed->borders;
    ta_board imagined = *board;
    closed->rule_set = marks->rule_set;
    closed->komi = marks->komi;
    for (int i = 0; i < marks->dead.count; i++) {
        if (is_thrown[marks->dead.at[i]]) {
            imagined.stones[marks->dead.at[i]] = TA_NONE;
            imagined.ko = TA_NO_POINT;
        }
    }
    ta_status status = count_imagined(board, &imagined, marks, tally);
    if (status != TA_OK)
        return status;
    ta_borders_survey(board, tally, &closed->borders);
    /* A narrow gap is worth a second count, which finds the reinforcements behind it. */
    if (close_gaps(borders, &imagined))
        status = count_imagined(board, &imagined, marks, tally);
    EACH_POINT (point, board)
        if (borders->is_wide_open[point] && borders->area_of[point] != TA_NONE)
            assign(board, tally, point, borders->area_of[point]);
    add_up(board, closed, tally);
    return status;
}

void ta_count_favoring(const ta_board *board, const struct closed_count *closed, ta_color favored,
                       ta_tally *tally)
{
    *tally = closed->tally;
    EACH_POINT (point, board) {
        if (closed->borders.is_wide_open[point])
            assign(board, tally, point, favored);
        else if (closed->borders.area_of[point] == ta_opponent(favored))
            assign(board, tally, point, TA_NONE);
    }
    add_up(board, closed, tally);
}
