/* How play stops, and the ways out of tidying up other than agreement and resumption (Articles 9 and 13). */
#include "core/referee/ending.h"

enum { STOPPING_PASSES = 2 };

int ta_ref_passes_lacking(const ta_game *game)
{
    int lacking = STOPPING_PASSES;
    for (int i = game->move_count - 1;
         lacking && i >= game->resumed_at_move && game->moves[i].point == TA_PASS; i--)
        lacking--;
    return lacking;
}

bool ta_ref_play_has_stopped(const ta_game *game)
{
    return game->move_count == TA_MAX_MOVES || ta_ref_passes_lacking(game) == 0;
}

/* The ending has been reserved. */
void ta_ref_stop(ta_game *game)
{
    ta_ref_close_offer(game, TA_NONE);
    ta_ref_commit(game, event_by(TA_EVENT_STOP, TA_NONE));
    ta_ref_advance(game);
}

static void begin_proposals(ta_game *game, ta_event_kind cause, ta_color who)
{
    ta_event event = event_by(cause, who);
    event.amount = PROPOSALS_FROM_OWN_MARKS;
    ta_ref_commit(game, event);
    ta_ref_advance(game);
}

ta_status ta_game_dispute(ta_game *game, ta_color who, ta_ms now)
{
    ta_status status = ta_ref_admit_to_common(game, who, now);
    if (status != TA_OK)
        return status;
    /* Taking dead stones costs nothing by area, so the board can decide. One who will not let it meets the
     * adviser once the resumptions are spent. */
    if (rule_set_of(game)->counts_area && ta_game_resume(game, who, now) == TA_OK)
        return TA_OK;
    begin_proposals(game, TA_EVENT_DISPUTE, who);
    return soundness(game);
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
    return soundness(game);
}

/* One player or both have run out of time. The other goes on alone, with a proposal, so that nobody can cut
 * the opponent's marking short by leaving. */
void ta_ref_silence(ta_game *game, bool black, bool white)
{
    bool waits = (!black && is_missed(game, TA_BLACK)) || (!white && is_missed(game, TA_WHITE));
    if (!waits && game->watch.runs_from == TA_NEVER)
        stopwatch_start(&game->watch, game->now, 0);
    ta_color who = black ? TA_BLACK : TA_WHITE;
    begin_proposals(game, TA_EVENT_SILENCE, black && white ? TA_NONE : who);
}
