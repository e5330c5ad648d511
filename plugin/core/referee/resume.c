/* Taking play up again after a stop (Article 9.3). */
#include "core/referee/ending.h"

static int resumptions_unspent(const ta_game *game, ta_color who)
{
    bool is_closed = game->is_follower || game->phase == TA_OVER || game->move_count == TA_MAX_MOVES ||
                     (game->phase == TA_TIDYING && game->ending->has_waived[who]) || is_silent(game, who);
    return is_closed ? 0 : max_int(0, game->terms.rules.resumptions - game->seats[who].resumptions);
}

static bool has_made_proposal(const ta_game *game, ta_color who)
{
    return game->phase == TA_TIDYING && game->ending->has_proposals &&
           game->ending->parties[who].has_accepted;
}

int ta_ref_resumptions_left(const ta_game *game, ta_color who)
{
    return has_made_proposal(game, who) ? 0 : resumptions_unspent(game, who);
}

/* A warning that comes late hands a proposal back, and with it the right to resume. */
bool ta_ref_may_yet_be_resumed(const ta_game *game)
{
    EACH_COLOR (color)
        if (resumptions_unspent(game, color) &&
            !(has_made_proposal(game, color) && ta_ref_is_acceptance_final(game, color)))
            return true;
    return false;
}

ta_status ta_game_resume(ta_game *game, ta_color who, ta_ms now)
{
    ta_status status = ta_ref_admit_to_marking(game, who, now);
    if (status != TA_OK)
        return status;
    ta_color other = ta_opponent(who);
    if (game->ending->has_waived[who] && game->ending->is_disputed)
        return TA_DISPUTED;
    if (ta_ref_resumptions_left(game, who) == 0)
        return TA_NO_RESUMPTIONS;
    /* One who has left for good must not take the other's right along. */
    if (game->seats[other].line.state != LINE_UP && !is_silent(game, other))
        return TA_OPPONENT_AWAY;
    if (game->seats[other].line.state == LINE_DOWN) {
        ta_ref_settle_line(&game->seats[other].line, game->now);
        stopwatch_stop(&game->watch, game->now, 0);
        game->in_grace = false;
    } else {
        ta_ref_begin_grace(game, game->terms.rules.resume_grace_ms);
    }
    ta_ref_commit(game, event_by(TA_EVENT_RESUME, who));
    ta_game_expire(game, now);
    return soundness(game);
}

bool ta_ref_awaits_first_resumed_move(const ta_game *game)
{
    return game->resumed_at_move > 0 && game->move_count == game->resumed_at_move;
}

ta_color ta_game_resumer(const ta_game *game)
{
    bool is_fresh = game->phase == TA_PLAYING && ta_ref_awaits_first_resumed_move(game);
    return is_fresh ? ta_opponent(game->turn) : TA_NONE;
}

/* A winner who has passed may well have left the table, and a loser must not win on time by resuming then. So
 * the position goes back to the count. */
void ta_ref_stop_for_no_show(ta_game *game)
{
    if (ta_ref_reserve_ending(game) != TA_OK) {
        ta_ref_finish(game, TA_NONE, TA_BY_HELD_DISPUTE);
        return;
    }
    ta_ref_bank_thinking(game);
    ta_ref_close_offer(game, TA_NONE);
    if (!is_missed(game, ta_opponent(game->turn)) && game->watch.runs_from == TA_NEVER)
        stopwatch_start(&game->watch, game->now, 0);
    ta_event stop = event_by(TA_EVENT_STOP, TA_NONE);
    stop.amount = STOP_FOR_NO_SHOW;
    ta_ref_commit(game, stop);
    ta_ref_advance(game);
}

ta_color ta_game_no_show(const ta_game *game)
{
    return game->ending ? game->ending->no_show : TA_NONE;
}
