/* Stopping an opponent who plays on and on. It is granted only on a finished board, or whoever is behind
 * could pass ten times and have the game counted as it stands. */
#include "core/referee/ending.h"

static int passes_running(const ta_game *game, ta_color who)
{
    int passes = 0;
    for (int i = game->move_count - 1; i >= game->resumed_at_move; i--) {
        if (game->moves[i].who != who)
            continue;
        if (game->moves[i].point != TA_PASS)
            break;
        passes++;
    }
    return passes;
}

static ta_status check_request(const ta_game *game, ta_color who)
{
    int needed = game->terms.rules.passes_to_stop;
    if (game->phase != TA_PLAYING)
        return TA_NOT_IN_PLAY;
    if (needed == 0 || passes_running(game, who) < needed)
        return TA_TOO_FEW_PASSES;
    return game->seats[who].was_refused_stop ? TA_NOT_FINISHED : TA_OK;
}

bool ta_game_may_force_stop(const ta_game *game, ta_color who)
{
    return !game->is_follower && game->stop_asker == TA_NONE && check_request(game, who) == TA_OK;
}

ta_color ta_game_stop_asker(const ta_game *game)
{
    return game->stop_asker;
}

ta_status ta_game_force_stop(ta_game *game, ta_color who, ta_ms now)
{
    ta_status status = ta_ref_admit(game, who, now);
    if (status == TA_OK)
        status = check_request(game, who);
    if (status != TA_OK || game->stop_asker == who)
        return status;
    if (ta_ref_reserve_ending(game) != TA_OK)
        return TA_NO_MEMORY;
    game->seats[who].hand.state = HAND_FREE; /* not what it announced, so its time is charged */
    ta_game_expire(game, now);
    if (game->phase != TA_PLAYING)
        return game->phase == TA_OVER ? TA_GAME_OVER : TA_NOT_IN_PLAY;
    if (who == game->turn)
        ta_ref_bank_thinking(game);
    game->stop_asker = who;
    game->asked_version = game->event_count;
    renew_patience(game);
    ta_ref_commit(game, event_by(TA_EVENT_HAND, who));
    ta_ref_advance(game);
    return game->seats[who].was_refused_stop ? TA_NOT_FINISHED : soundness(game);
}

void ta_ref_grant_stop(ta_game *game)
{
    ta_ref_bank_thinking(game);
    ta_ref_close_offer(game, TA_NONE);
    ta_ref_commit(game, event_by(TA_EVENT_STOP, game->stop_asker));
}

static void refuse_stop(ta_game *game)
{
    ta_color asker = game->stop_asker;
    if (asker == game->turn)
        ta_ref_bank_thinking(game); /* so the clock goes on from where it stood */
    game->stop_asker = TA_NONE;
    game->seats[asker].was_refused_stop = true;
    ta_ref_commit(game, event_by(TA_EVENT_NOT_FINISHED, asker));
}

/* A doubt that an opponent has not made good in twice as many free moves must not keep the game going for
 * ever. They can still resume, dispute and appeal. */
static bool has_waited_long_enough(const ta_game *game, const struct work *work)
{
    return passes_running(game, game->stop_asker) / 2 >= game->terms.rules.passes_to_stop &&
           !work->answer.is_wide_open &&
           leader_of(&work->answer.tally.count) != ta_opponent(game->stop_asker);
}

/* Where no stone is lifted, the stop is the end. So it must not cut short the capture of stones that matter.
 */
static bool would_stop_change_winner(const ta_game *game, const struct work *work)
{
    if (!rule_set_of(game)->keeps_dead_stones)
        return false;
    ta_marks marks;
    ta_tally tally;
    ta_ref_marks(game, NULL, &marks);
    ta_tally_plainly(&game->board, &marks, &tally);
    return leader_of(&tally.count) != leader_of(&work->answer.tally.count);
}

void ta_ref_take_stop_check(ta_game *game, const struct work *work)
{
    if (game->stop_asker == TA_NONE || work->question.version != game->asked_version)
        return;
    if ((work->answer.is_decided || has_waited_long_enough(game, work)) &&
        !would_stop_change_winner(game, work)) {
        ta_ref_grant_stop(game);
        if (!rule_set_of(game)->keeps_dead_stones)
            ta_ref_take_advice(game, work);
    } else {
        refuse_stop(game);
    }
}
