/* What the players are told of the adviser's part: why it warns, and what it decided. */
#include <string.h>

#include "core/referee/ending.h"

static void list_gaps(const ta_game *game, ta_points *gaps)
{
    EACH_POINT (point, &game->board)
        if (game->ending->outlook.is_gap[point])
            add_point(gaps, point);
}

bool ta_game_warning(const ta_game *game, ta_color who, ta_warning *warning)
{
    ta_party party = ta_game_party(game, who);
    if (game->phase != TA_TIDYING || !party.is_warned || has_finished(&party))
        return false;
    const struct ending *ending = game->ending;
    *warning = (ta_warning){.is_unfinished = ending->outlook.is_wide_open};
    list_gaps(game, &warning->gaps);
    EACH_POINT (point, &game->board) {
        bool is_marked = ending->markings[marking_of(game, who)].marked_by[point] != TA_NONE;
        bool is_dead = ending->advice.verdicts[point].life == TA_DEAD;
        if (game->board.stones[point] == who && is_marked && !is_dead)
            add_point(&warning->alive, point);
        if (game->board.stones[point] == ta_opponent(who) && !is_marked && is_dead)
            add_point(&warning->dead, point);
    }
    return true;
}

static bool is_agreed_against_adviser(const ta_game *game, ta_point point)
{
    ta_verdict verdict = game->ending->advice.verdicts[point];
    return game->board.stones[point] != TA_NONE && verdict.is_sure && !ta_ref_is_disputed(game, point) &&
           ta_ref_proposes_dead(game, TA_BLACK, point) != (verdict.life == TA_DEAD);
}

static void list_disputed(const ta_game *game, ta_decision *decision)
{
    ta_marks marks;
    bool is_undecided[TA_MAX_POINTS];
    ta_ref_frame_dispute(game, &marks, is_undecided);
    bool is_held = ta_result_is_held(&game->ending->first_result);
    EACH_POINT (point, &game->board) {
        bool is_dead = game->ending->advice.verdicts[point].life == TA_DEAD;
        if (is_undecided[point] || (is_held && is_agreed_against_adviser(game, point)))
            add_point(&decision->undecided, point);
        else if (ta_ref_is_disputed(game, point))
            add_point(is_dead ? &decision->dead : &decision->alive, point);
    }
}

static ta_decider decider_of(const struct ending *ending, const ta_decision *decision)
{
    if (ending->first_result.reason == TA_BY_HELD_DISPUTE)
        return ending->has_failed ? TA_ADVISER_FAILED : TA_LEFT_TO_PANEL;
    if (ending->first_result.reason != TA_BY_COUNT)
        return TA_LOST_BY_NO_SHOW;
    bool has_had_a_say = decision->dead.count || decision->alive.count || decision->undecided.count ||
                         decision->gaps.count || decision->is_unfinished || decision->was_silent[TA_BLACK] ||
                         decision->was_silent[TA_WHITE];
    return has_had_a_say ? TA_DECIDED_BY_ADVISER : TA_DECIDED_BY_PLAYERS;
}

static bool has_ended_here(const ta_game *game)
{
    const struct ending *ending = game->ending;
    if (game->phase != TA_OVER || !ending || game->is_follower)
        return false;
    ta_reason reason = ending->first_result.reason;
    if (reason == TA_BY_TIME || reason == TA_BY_ABSENCE)
        return ending->no_show != TA_NONE;
    return (reason == TA_BY_COUNT || reason == TA_BY_HELD_DISPUTE) &&
           has_finished(&ending->parties[TA_BLACK]) && has_finished(&ending->parties[TA_WHITE]);
}

bool ta_game_decision(const ta_game *game, ta_decision *decision)
{
    if (!has_ended_here(game))
        return false;
    const struct ending *ending = game->ending;
    memset(decision, 0, sizeof *decision);
    EACH_COLOR (color)
        decision->was_silent[color] =
            ending->parties[color].is_silent && !ending->parties[color].has_accepted;
    if (ending->has_proposals && !ending->has_failed) {
        decision->is_unfinished = ending->outlook.is_wide_open;
        list_gaps(game, &decision->gaps);
        if (has_finished(&ending->parties[TA_BLACK]) && has_finished(&ending->parties[TA_WHITE]))
            list_disputed(game, decision);
    }
    decision->by = decider_of(ending, decision);
    return true;
}

const char *ta_decider_name(ta_decider decider)
{
    static const char *const names[] = {[TA_DECIDED_BY_PLAYERS] = "players",
                                        [TA_DECIDED_BY_ADVISER] = "adviser",
                                        [TA_LEFT_TO_PANEL] = "panel",
                                        [TA_ADVISER_FAILED] = "failure",
                                        [TA_LOST_BY_NO_SHOW] = "no_show"};
    return decider < LENGTH(names) ? names[decider] : "unknown";
}
