/* What each player proposes, and what the adviser makes of the difference. */
#include "core/referee/ending.h"

/* A silent player is given the adviser's opinion. Where that is unsure, they concede none of their own stones
 * and keep every claim on the opponent's. Without any opinion they claim all that can die, so that a panel
 * sees every group in question. */
bool ta_ref_proposes_dead(const ta_game *game, ta_color whose, ta_point stone)
{
    const struct ending *ending = game->ending;
    bool is_marked = ending->markings[whose].marked_by[stone] != TA_NONE;
    if (!ending->parties[whose].is_silent || ending->parties[whose].has_accepted)
        return is_marked;
    ta_verdict verdict = ending->advice.verdicts[stone];
    if (verdict.is_sure)
        return verdict.life == TA_DEAD;
    if (game->board.stones[stone] == whose || ending->cannot_die[stone])
        return false;
    return !ending->has_advice || verdict.life == TA_DEAD || is_marked || ending->was_conceded[stone];
}

bool ta_ref_is_disputed(const ta_game *game, ta_point point)
{
    return game->board.stones[point] != TA_NONE &&
           ta_ref_proposes_dead(game, TA_BLACK, point) != ta_ref_proposes_dead(game, TA_WHITE, point);
}

/* Lists the stones that are dead by agreement or by the adviser's ruling, and flags those still in question.
 * Returns whether there are any. */
bool ta_ref_frame_dispute(const ta_game *game, ta_marks *marks, bool *is_undecided)
{
    bool any_undecided = false;
    ta_ref_marks(game, NULL, marks);
    EACH_POINT (point, &game->board) {
        ta_verdict verdict = game->ending->advice.verdicts[point];
        bool is_dead = game->board.stones[point] != TA_NONE && ta_ref_proposes_dead(game, TA_BLACK, point);
        is_undecided[point] = false;
        if (ta_ref_is_disputed(game, point)) {
            is_undecided[point] = !game->terms.rules.adviser_rules || !verdict.is_sure;
            is_dead = !is_undecided[point] && verdict.life == TA_DEAD;
        }
        if (is_dead)
            add_point(&marks->dead, point);
        any_undecided |= is_undecided[point];
    }
    return any_undecided;
}
