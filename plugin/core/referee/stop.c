/* How play stops, and the ways out of tidying up other than agreement (Articles 9 and 13). */
#include "core/referee/ending.h"

bool ta_ref_play_has_stopped(const ta_game *game)
{
    int count = game->move_count;
    return count == TA_MAX_MOVES ||
           (count >= game->resumed_at_move + 2 && game->moves[count - 1].point == TA_PASS &&
            game->moves[count - 2].point == TA_PASS);
}

/* The ending has been reserved. */
void ta_ref_stop(ta_game *game, ta_color forcer)
{
    ta_ref_close_offer(game, TA_NONE);
    ta_ref_commit(game, event_by(TA_EVENT_STOP, forcer));
    ta_ref_advance(game);
}

bool ta_game_may_force_stop(const ta_game *game, ta_color who)
{
    int needed = game->terms.rules.passes_to_stop, passes = 0;
    for (int i = game->move_count - 1; i >= game->resumed_at_move; i--) {
        if (game->moves[i].who != who)
            continue;
        if (game->moves[i].point != TA_PASS)
            break;
        passes++;
    }
    return game->phase == TA_PLAYING && !game->is_follower && needed > 0 && passes >= needed;
}

ta_status ta_game_force_stop(ta_game *game, ta_color who, ta_ms now)
{
    ta_status status = ta_ref_admit(game, who, now);
    if (status != TA_OK)
        return status;
    if (game->phase != TA_PLAYING)
        return TA_NOT_IN_PLAY;
    if (!ta_game_may_force_stop(game, who))
        return TA_TOO_FEW_PASSES;
    if (ta_ref_reserve_ending(game) != TA_OK)
        return TA_NO_MEMORY;
    game->seats[who].hand.state = HAND_FREE; /* not what it announced, so its time is charged */
    ta_game_expire(game, now);
    if (game->phase == TA_OVER)
        return TA_GAME_OVER;
    ta_ref_bank_thinking(game);
    ta_ref_stop(game, who);
    return TA_OK;
}

ta_status ta_game_resume(ta_game *game, ta_color who, ta_ms now)
{
    ta_status status = ta_ref_admit_to_common(game, who, now);
    if (status != TA_OK)
        return status;
    if (ta_ref_resumptions_left(game, who) == 0)
        return TA_NO_RESUMPTIONS;
    if (game->seats[ta_opponent(who)].line.state != LINE_UP)
        return TA_OPPONENT_AWAY;
    ta_ref_begin_grace(game, game->terms.rules.resume_grace_ms);
    ta_ref_commit(game, event_by(TA_EVENT_RESUME, who));
    return TA_OK;
}

ta_status ta_game_dispute(ta_game *game, ta_color who, ta_ms now)
{
    ta_status status = ta_ref_admit_to_common(game, who, now);
    if (status != TA_OK)
        return status;
    ta_ref_commit(game, event_by(TA_EVENT_DISPUTE, who));
    ta_ref_advance(game);
    return TA_OK;
}

ta_status ta_game_declare_unsettled(ta_game *game, ta_color who, ta_ms now)
{
    ta_status status = ta_ref_admit_to_common(game, who, now);
    if (status != TA_OK || game->ending->parties[who].finds_unsettled)
        return status;
    if (game->seats[who].requests >= TA_MAX_REQUESTS)
        return TA_TOO_MANY_REQUESTS;
    ta_ref_commit(game, event_by(TA_EVENT_UNSETTLED, who));
    ta_ref_advance(game);
    return TA_OK;
}

/* One player or both have run out of time. The other goes on alone, with a proposal, so that nobody can cut
 * the opponent's marking short by leaving. */
void ta_ref_silence(ta_game *game, bool black, bool white)
{
    bool waits = (!black && is_missed(game, TA_BLACK)) || (!white && is_missed(game, TA_WHITE));
    if (!waits && game->watch.runs_from == TA_NEVER)
        stopwatch_start(&game->watch, game->now, 0);
    ta_color who = black ? TA_BLACK : TA_WHITE;
    ta_ref_commit(game, event_by(TA_EVENT_SILENCE, black && white ? TA_NONE : who));
    ta_ref_advance(game);
}
