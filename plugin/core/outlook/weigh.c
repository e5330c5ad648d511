/* Whether what is still in doubt can change the winner. */
#include <math.h>

#include "core/outlook/outlook.h"

static void spread_group(const ta_board *board, const uint8_t *kinds, ta_point first, int16_t *groups)
{
    bool seen[TA_MAX_POINTS] = {false};
    ta_points reached = {1, {first}};
    seen[first] = true;
    for (int done = 0; done < reached.count; done++) {
        ta_point point = reached.at[done], around[4];
        bool is_stone = board->stones[point] != TA_NONE;
        if (is_stone)
            groups[point] = groups[first];
        for (int i = ta_board_neighbors(board, point, around); i-- > 0;) {
            ta_point next = around[i];
            bool is_alike = board->stones[next] == board->stones[first] && kinds[next] == kinds[first];
            if (!seen[next] && (is_alike || (is_stone && board->stones[next] == TA_NONE))) {
                seen[next] = true;
                reached.at[reached.count++] = next;
            }
        }
    }
}

int ta_number_groups(const ta_board *board, const uint8_t *kinds, int16_t *groups)
{
    int count = 0;
    for (int point = 0; point < TA_MAX_POINTS; point++)
        groups[point] = -1;
    EACH_POINT (point, board) {
        if (kinds[point] && groups[point] < 0) {
            groups[point] = (int16_t)count++;
            spread_group(board, kinds, point, groups);
        }
    }
    return count;
}

/* Gives each undecided stone the bit of the bundle that it falls with, and returns all the bits. A bundle is
 * one group, unless there are too many: then groups of one colour share, which keeps each player's best and
 * worst case among the ways that are counted. */
static unsigned bundle(const ta_board *board, const bool *is_undecided, int most_bundles, unsigned *bits)
{
    uint8_t kinds[TA_MAX_POINTS] = {0};
    int16_t groups[TA_MAX_POINTS];
    EACH_POINT (point, board)
        kinds[point] = is_undecided[point];
    bool must_share = ta_number_groups(board, kinds, groups) > most_bundles;
    unsigned all = 0;
    EACH_POINT (point, board) {
        int index =
            must_share ? groups[point] % (most_bundles / 2) * 2 + board->stones[point] : groups[point];
        bits[point] = groups[point] < 0 ? 0 : 1U << index;
        all |= bits[point];
    }
    return all;
}

static double margin_of(const ta_tally *tally)
{
    return fabs(tally->count.score[TA_BLACK] - tally->count.score[TA_WHITE]);
}

ta_status ta_weigh(const ta_board *board, struct doubts doubts, ta_tally *closest, bool *is_decided)
{
    unsigned bits[TA_MAX_POINTS], all = bundle(board, doubts.is_undecided, doubts.most_bundles, bits);
    bool is_first = true;
    *is_decided = true;
    /* The bundles that fall Black's way: all first and none next, the two that are likeliest to differ. */
    unsigned blacks = all;
    do {
        ta_marks way = *doubts.marks;
        EACH_POINT (point, board)
            if (bits[point] && ((bits[point] & blacks) != 0) == (board->stones[point] == TA_WHITE))
                add_point(&way.dead, point);
        struct closed_count closed;
        ta_status status = ta_count_closed(board, &way, doubts.is_thrown, &closed);
        if (status != TA_OK)
            return status;
        EACH_COLOR (favored) {
            ta_tally tally;
            ta_count_favoring(board, &closed, favored, &tally);
            *is_decided &= is_first || leader_of(&tally.count) == leader_of(&closest->count);
            if (is_first || margin_of(&tally) < margin_of(closest))
                *closest = tally;
            is_first = false;
        }
        blacks = (blacks - all) & all; /* the next subset */
    } while (*is_decided && blacks != all);
    return TA_OK;
}
