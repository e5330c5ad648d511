/* Marking, filling and accepting, on the common board or in a proposal (Articles 9.2 and 10). */
#include "core/referee/ending.h"

ta_status ta_ref_admit_to_marking(ta_game *game, ta_color who, ta_ms now)
{
    ta_status status = ta_ref_admit(game, who, now);
    if (status != TA_OK)
        return status;
    if (game->phase != TA_TIDYING)
        return TA_NOT_STOPPED;
    if (is_counting(game))
        return TA_COUNTING;
    return game->ending->has_proposals && has_finished(&game->ending->parties[who]) ? TA_PROPOSAL_MADE
                                                                                    : TA_OK;
}

ta_status ta_ref_admit_to_common(ta_game *game, ta_color who, ta_ms now)
{
    ta_status status = ta_ref_admit_to_marking(game, who, now);
    return status == TA_PROPOSAL_MADE || (status == TA_OK && game->ending->has_proposals) ? TA_DISPUTED
                                                                                          : status;
}

static ta_status change(ta_game *game, ta_event_kind kind, ta_color who, ta_point point)
{
    if (game->seats[who].requests >= TA_MAX_REQUESTS)
        return TA_TOO_MANY_REQUESTS;
    if (!game->ending->has_proposals)
        game->ending->guard_ends_at[ta_opponent(who)] = game->now + game->terms.rules.accept_guard_ms;
    ta_event event = event_by(kind, who);
    event.point = point;
    ta_ref_commit(game, event);
    ta_ref_advance(game);
    return soundness(game);
}

ta_status ta_game_mark(ta_game *game, ta_color who, ta_point point, bool dead, ta_ms now)
{
    ta_status status = ta_ref_admit_to_marking(game, who, now);
    if (status != TA_OK)
        return status;
    if (!ta_board_contains(&game->board, point))
        return TA_OFF_BOARD;
    if (game->board.stones[point] == TA_NONE)
        return TA_NO_STONE;
    ta_color marker = game->ending->markings[marking_of(game, who)].marked_by[point];
    if (dead == (marker != TA_NONE))
        return TA_OK;
    if (dead && game->ending->cannot_die[point])
        return TA_CANNOT_DIE;
    if (game->ending->has_proposals)
        return change(game, dead ? TA_EVENT_PROPOSE_DEAD : TA_EVENT_PROPOSE_ALIVE, who, point);
    if (!dead && marker != who)
        return TA_NOT_YOUR_MARK;
    return change(game, dead ? TA_EVENT_MARK : TA_EVENT_UNMARK, who, point);
}

/* Fills change no status, so a count from before the latest ones will do. Without even that, the plain count
 * may let a wrong fill through, which the real one then leaves out. */
static ta_status check_fill(const ta_game *game, ta_color who, ta_point point)
{
    const struct marking *common = &game->ending->markings[TA_NONE];
    const ta_tally *tally = &common->tally;
    ta_marks marks;
    ta_tally plain;
    ta_ref_marks(game, common, &marks);
    if (common->tally_version < common->marks_version) {
        ta_tally_plainly(&game->board, &marks, &plain);
        tally = &plain;
    }
    switch (ta_fill_check(&game->board, &marks, tally, who, point)) {
    case TA_FILL_OK:
        return TA_OK;
    case TA_FILL_OCCUPIED:
        return TA_OCCUPIED;
    case TA_FILL_CAPTURES:
        return TA_WOULD_CAPTURE;
    case TA_FILL_SUICIDE:
        return TA_SUICIDE;
    default:
        return TA_NOT_FILLABLE;
    }
}

ta_status ta_game_fill(ta_game *game, ta_color who, ta_point point, bool filled, ta_ms now)
{
    ta_status status = ta_ref_admit_to_common(game, who, now);
    if (status != TA_OK)
        return status;
    if (rule_set_of(game)->counts_area)
        return TA_NOT_ALLOWED;
    if (!ta_board_contains(&game->board, point))
        return TA_OFF_BOARD;
    if (filled)
        status = check_fill(game, who, point);
    else if (game->ending->markings[TA_NONE].filled_by[point] != who)
        status = TA_NOT_YOUR_FILL;
    return status != TA_OK ? status : change(game, filled ? TA_EVENT_FILL : TA_EVENT_UNFILL, who, point);
}

static ta_status accept_marking(ta_game *game, ta_color who)
{
    if (game->ending->parties[who].has_accepted)
        return TA_OK;
    if (game->now < game->ending->guard_ends_at[who])
        return TA_TOO_SOON;
    ta_ref_commit(game, event_by(ta_ref_needs_warning(game, who) ? TA_EVENT_WARNING : TA_EVENT_ACCEPT, who));
    ta_ref_advance(game);
    return soundness(game);
}

ta_status ta_game_accept(ta_game *game, ta_color who, ta_ms now)
{
    ta_status status = ta_ref_admit_to_marking(game, who, now);
    return status != TA_OK ? status : accept_marking(game, who);
}

ta_status ta_game_accept_version(ta_game *game, ta_color who, uint32_t version, ta_ms now)
{
    ta_status status = ta_ref_admit_to_marking(game, who, now);
    if (status != TA_OK)
        return status;
    return version == game->ending->markings[marking_of(game, who)].version ? accept_marking(game, who)
                                                                            : TA_BOARD_CHANGED;
}
