/* Penalties and protests. */
#include <string.h>

#include "core/tourney/state.h"

enum { LONGEST_PENALTY_S = 24 * 3600, LARGEST_DEDUCTION_HALVES = 2 * TA_MAX_ROUNDS };

static bool has_fit_amount(const ta_penalty *penalty)
{
    if (penalty->kind == TA_PENALTY_TIME_GIVEN || penalty->kind == TA_PENALTY_TIME_TAKEN)
        return is_within(penalty->amount, 1, LONGEST_PENALTY_S);
    if (penalty->kind == TA_PENALTY_POINTS)
        return is_within(penalty->amount, 1, LARGEST_DEDUCTION_HALVES);
    return penalty->amount == 0;
}

/* It takes the player's points, and gives none to an opponent who has forfeited or is punished too. */
static void lose_game(ta_tourney *tourney, int player, int round)
{
    ta_table *table = &tourney->rounds[round - 1].tables[seat_of(tourney, player, round).board - 1];
    ta_outcome outcome = table->pairing.outcome;
    ta_color color = color_in(&table->pairing, player);
    table->is_lost_by[color] = true;
    if (ta_outcome_is_forfeit(outcome))
        ta_table_decide(table, ta_outcome_points(outcome, color) > 0 ? TA_OUTCOME_BOTH_FORFEIT : outcome);
    else if (table->is_lost_by[ta_opponent(color)] || outcome == TA_OUTCOME_BOTH_LOSE)
        ta_table_decide(table, TA_OUTCOME_BOTH_LOSE);
    else
        ta_table_decide(table, color == TA_WHITE ? TA_OUTCOME_BLACK : TA_OUTCOME_WHITE);
}

static const ta_pairing *game_of(const ta_tourney *tourney, const ta_penalty *penalty)
{
    return penalty->round ? pairing_of(tourney, penalty->player, penalty->round) : NULL;
}

/* With a `sign` of -1 it undoes that. */
static void mark_card(ta_tourney *tourney, const ta_penalty *penalty, int sign)
{
    ta_card *card = &tourney->cards[penalty->player - 1];
    card->deducted_halves += penalty->kind == TA_PENALTY_POINTS ? sign * penalty->amount : 0;
    card->exclusions += penalty->kind == TA_PENALTY_EXCLUSION ? sign : 0;
}

ta_status ta_tourney_check_penalty(const ta_tourney *tourney, const ta_penalty *penalty)
{
    if (!card_of(tourney, penalty->player))
        return TA_NO_ENTRANT;
    if (!is_within(penalty->round, 0, tourney->round_count))
        return TA_NO_ROUND;
    if (penalty->kind >= TA_PENALTY_COUNT || !has_fit_amount(penalty) || penalty->is_lifted ||
        !ta_text_fits(penalty->reason, sizeof penalty->reason))
        return TA_BAD_DETAIL;
    if (penalty->kind == TA_PENALTY_GAME_LOST && !game_of(tourney, penalty))
        return TA_NO_BOARD;
    return tourney->penalty_count < TA_MAX_PENALTIES ? TA_OK : TA_DESK_FULL;
}

ta_status ta_tourney_penalize(ta_tourney *tourney, const ta_penalty *penalty)
{
    ta_status status = ta_tourney_check_penalty(tourney, penalty);
    if (status == TA_OK)
        status = ta_record_reserve(tourney, 0);
    if (status != TA_OK)
        return status;
    ta_penalty given = *penalty; /* in case it is one of ours that is about to move */
    const ta_pairing *pairing = game_of(tourney, &given);
    ta_penalty *penalties = ta_grown(tourney->penalties, tourney->penalty_count, sizeof given);
    if (!penalties)
        return TA_NO_MEMORY;

    tourney->penalties = penalties;
    penalties[tourney->penalty_count++] = given;
    RECORD(tourney, "penalty %d %d %s %d ", given.player, given.round, ta_penalty_name(given.kind),
           given.amount);
    ta_record_text(tourney, given.reason);
    RECORD(tourney, "\n");
    mark_card(tourney, &given, 1);
    if (given.kind == TA_PENALTY_GAME_LOST ||
        (given.kind == TA_PENALTY_EXCLUSION && pairing && pairing->outcome == TA_OUTCOME_PENDING))
        lose_game(tourney, given.player, given.round);
    return TA_OK;
}

ta_status ta_tourney_lift(ta_tourney *tourney, int penalty)
{
    if (!ta_tourney_penalty(tourney, penalty) || tourney->penalties[penalty - 1].is_lifted)
        return TA_NO_ENTRY;
    ta_status status = ta_record_reserve(tourney, 0);
    if (status != TA_OK)
        return status;
    RECORD(tourney, "lift %d\n", penalty);
    tourney->penalties[penalty - 1].is_lifted = true;
    mark_card(tourney, &tourney->penalties[penalty - 1], -1);
    return TA_OK;
}

ta_status ta_tourney_protest(ta_tourney *tourney, int player, int round, const char *complaint)
{
    if (!card_of(tourney, player))
        return TA_NO_ENTRANT;
    if (!is_within(round, 0, tourney->round_count))
        return TA_NO_ROUND;
    if (!*complaint || !ta_text_fits(complaint, TA_REMARK_SIZE))
        return TA_BAD_DETAIL;
    int own_count = 0;
    for (int i = 0; i < tourney->protest_count; i++)
        own_count += tourney->protests[i].player == player;
    if (tourney->protest_count == TA_MAX_PROTESTS || own_count == TA_MAX_OWN_PROTESTS)
        return TA_DESK_FULL;
    ta_status status = ta_record_reserve(tourney, 0);
    if (status != TA_OK)
        return status;
    ta_protest protest = {player, round};
    memcpy(protest.complaint, complaint, strlen(complaint) + 1);
    ta_protest *protests = ta_grown(tourney->protests, tourney->protest_count, sizeof protest);
    if (!protests)
        return TA_NO_MEMORY;

    tourney->protests = protests;
    protests[tourney->protest_count++] = protest;
    RECORD(tourney, "protest %d %d ", player, round);
    ta_record_text(tourney, protest.complaint);
    RECORD(tourney, "\n");
    return TA_OK;
}

ta_status ta_tourney_settle(ta_tourney *tourney, int protest, ta_protest_state state, const char *answer)
{
    if (!ta_tourney_protest_at(tourney, protest))
        return TA_NO_ENTRY;
    if (state > TA_PROTEST_REJECTED || !ta_text_fits(answer, TA_REMARK_SIZE))
        return TA_BAD_DETAIL;
    ta_status status = ta_record_reserve(tourney, 0);
    if (status != TA_OK)
        return status;
    RECORD(tourney, "settle %d %s ", protest, ta_protest_state_name(state));
    ta_record_text(tourney, answer);
    RECORD(tourney, "\n");
    tourney->protests[protest - 1].state = state;
    memmove(tourney->protests[protest - 1].answer, answer, strlen(answer) + 1);
    return TA_OK;
}

const ta_penalty *ta_tourney_penalty(const ta_tourney *tourney, int penalty)
{
    return is_within(penalty, 1, tourney->penalty_count) ? &tourney->penalties[penalty - 1] : NULL;
}

const ta_protest *ta_tourney_protest_at(const ta_tourney *tourney, int protest)
{
    return is_within(protest, 1, tourney->protest_count) ? &tourney->protests[protest - 1] : NULL;
}
