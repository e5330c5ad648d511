/* A tournament's invariants. */
#include "core/tourney/state.h"

const char *ta_tourney_fault(const ta_tourney *tourney)
{
    return tourney->fault;
}

ta_status ta_tourney_audit(ta_tourney *tourney)
{
    const char **fault = &tourney->fault;
    ta_assert(fault, tourney->changes.length <= tourney->changes.size, "a line of the record was cut short");
    ta_assert(fault, tourney->round_count <= ta_tourney_planned_rounds(tourney),
              "more rounds are paired than planned");
    ta_assert(fault, !tourney->round_count || tourney->stage != TA_STAGE_ENTRY,
              "a round is paired before play has begun");
    return *fault ? TA_BROKEN : TA_OK;
}

static void audit_round(ta_tourney *tourney, const ta_round *round)
{
    int seated = 0;
    for (int i = 0; i < round->seat_count; i++)
        seated += round->seats[i].board != 0;
    ta_assert(&tourney->fault, seated == 2 * round->table_count,
              "a round has not two players for each board");
    for (int board = 1; board <= round->table_count; board++) {
        EACH_COLOR (color) {
            int player = round->tables[board - 1].pairing.players[color];
            ta_assert(&tourney->fault,
                      is_within(player, 1, round->seat_count) && round->seats[player - 1].board == board,
                      "a board names a player who sits elsewhere");
        }
    }
}

/* The cards keep running totals of the penalties that stand. */
static void audit_penalties(ta_tourney *tourney)
{
    int halves = 0, exclusions = 0;
    for (int i = 0; i < tourney->penalty_count; i++) {
        const ta_penalty *penalty = &tourney->penalties[i];
        halves += !penalty->is_lifted && penalty->kind == TA_PENALTY_POINTS ? penalty->amount : 0;
        exclusions += !penalty->is_lifted && penalty->kind == TA_PENALTY_EXCLUSION;
    }
    EACH_PLAYER (player, tourney) {
        halves -= card_of(tourney, player)->deducted_halves;
        exclusions -= card_of(tourney, player)->exclusions;
    }
    ta_assert(&tourney->fault, halves == 0 && exclusions == 0,
              "the players' cards disagree with the penalties");
}

ta_status ta_tourney_audit_rounds(ta_tourney *tourney)
{
    for (int i = 0; i < tourney->round_count; i++)
        audit_round(tourney, &tourney->rounds[i]);
    audit_penalties(tourney);
    return ta_tourney_audit(tourney);
}
