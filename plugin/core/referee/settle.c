/* Two proposals that differ: what the adviser settles, and whether the rest matters. */
#include <math.h>

#include "core/referee/ending.h"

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

/* Joins strings of one colour and one kind that share a liberty. Points of kind 0 are in group -1. Returns
 * how many groups there are. */
int ta_ref_number_groups(const ta_board *board, const uint8_t *kinds, int16_t *groups)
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

/* A silent player is given the adviser's opinion. Where that is unsure, they concede none of their own stones
 * and keep every claim on the opponent's. Without any opinion they claim all that can die, or a late adviser
 * would hand the game to whoever stayed. */
bool ta_ref_proposes_dead(const ta_game *game, ta_color whose, ta_point stone)
{
    const struct ending *ending = game->ending;
    bool is_marked = ending->sheets[whose].marked_by[stone] != TA_NONE;
    if (!ending->parties[whose].is_silent || ending->parties[whose].has_accepted)
        return is_marked;
    ta_verdict verdict = ending->advice.verdicts[stone];
    if (verdict.is_sure)
        return verdict.life == TA_DEAD;
    if (game->board.stones[stone] == whose || ending->cannot_die[stone])
        return false;
    return ending->advice_state != ADVICE_GIVEN || verdict.life == TA_DEAD || is_marked ||
           ending->was_conceded[stone];
}

static bool is_disputed(const ta_game *game, ta_point point)
{
    return game->board.stones[point] != TA_NONE &&
           ta_ref_proposes_dead(game, TA_BLACK, point) != ta_ref_proposes_dead(game, TA_WHITE, point);
}

/* Lists the stones that are dead by agreement or by the sure verdict of `judge`, which may be NULL, and flags
 * those still in question. Returns whether there are any. */
bool ta_ref_frame_dispute(const ta_game *game, const ta_advice *judge, ta_marks *marks, bool *is_open)
{
    bool any_open = false;
    ta_ref_marks(game, NULL, marks);
    EACH_POINT (point, &game->board) {
        bool is_dead = game->board.stones[point] != TA_NONE && ta_ref_proposes_dead(game, TA_BLACK, point);
        is_open[point] = false;
        if (is_disputed(game, point)) {
            is_open[point] = !judge || !judge->verdicts[point].is_sure;
            is_dead = !is_open[point] && judge->verdicts[point].life == TA_DEAD;
        }
        if (is_dead)
            marks->dead.at[marks->dead.count++] = point;
        any_open |= is_open[point];
    }
    return any_open;
}

/* Whether the adviser settled a group against both the player's proposal and the player's interest. */
bool ta_ref_was_overruled(const ta_game *game, ta_color who)
{
    EACH_POINT (point, &game->board) {
        ta_verdict verdict = game->ending->advice.verdicts[point];
        bool is_dead = verdict.life == TA_DEAD, is_own = game->board.stones[point] == who;
        if (game->terms.rules.adviser_rules && verdict.is_sure && is_disputed(game, point) &&
            is_dead == is_own && is_dead != ta_ref_proposes_dead(game, who, point))
            return true;
    }
    return false;
}

/* Gives each open stone the bit of the bundle that it falls with, and returns all the bits. A bundle is one
 * group, unless there are too many: then groups of one colour share, which keeps each player's best and worst
 * case among the ways that are counted. */
static unsigned bundle(const ta_board *board, const bool *is_open, int most_bundles, unsigned *bits)
{
    uint8_t kinds[TA_MAX_POINTS] = {0};
    int16_t groups[TA_MAX_POINTS];
    EACH_POINT (point, board)
        kinds[point] = is_open[point];
    bool must_share = ta_ref_number_groups(board, kinds, groups) > most_bundles;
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

/* Counts each way that the open stones may fall. If all have the same winner, or all are jigo, the game is
 * decided and `closest` is the count with the smallest margin. `most_bundles` is even. */
ta_status ta_ref_weigh(const ta_board *board, const ta_marks *marks, const bool *is_open, int most_bundles,
                       ta_tally *closest, bool *is_decided)
{
    unsigned bits[TA_MAX_POINTS], all = bundle(board, is_open, most_bundles, bits);
    /* The bundles that fall Black's way: all first and none next, the two that are likeliest to differ. */
    unsigned blacks = all;
    do {
        ta_marks way = *marks;
        EACH_POINT (point, board)
            if (bits[point] && ((bits[point] & blacks) != 0) == (board->stones[point] == TA_WHITE))
                way.dead.at[way.dead.count++] = point;
        ta_tally tally;
        ta_status status = ta_count_japanese(board, &way, &tally);
        if (status != TA_OK)
            return status;
        *is_decided = blacks == all || leader_of(&tally.count) == leader_of(&closest->count);
        if (blacks == all || margin_of(&tally) < margin_of(closest))
            *closest = tally;
        blacks = (blacks - all) & all; /* the next subset */
    } while (*is_decided && blacks != all);
    return TA_OK;
}
