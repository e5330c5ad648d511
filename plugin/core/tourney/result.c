/* What becomes of a board. */
#include <inttypes.h>

#include "core/tourney/state.h"

static void judge_scoresheet(ta_table *table)
{
    ta_outcome outcome = table->pairing.outcome;
    bool agrees =
        table->stated == outcome || table->stated == TA_OUTCOME_PENDING || outcome == TA_OUTCOME_PENDING;
    table->pairing.scoresheet =
        table->is_scoresheet_legal && agrees ? TA_SCORESHEET_SOUND : TA_SCORESHEET_FAULTY;
}

void ta_table_decide(ta_table *table, ta_outcome outcome)
{
    table->pairing.outcome = outcome;
    table->is_touched = true;
    if (table->pairing.scoresheet != TA_SCORESHEET_NONE)
        judge_scoresheet(table);
}

ta_status ta_table_open(ta_tourney *tourney, int round, int board, bool is_valid, ta_table **table)
{
    if (!is_within(round, 1, tourney->round_count))
        return TA_NO_ROUND;
    if (!ta_tourney_board(tourney, round, board))
        return TA_NO_BOARD;
    if (!is_valid)
        return TA_BAD_DETAIL;
    *table = &tourney->rounds[round - 1].tables[board - 1];
    return ta_record_reserve(tourney, 0);
}

ta_status ta_tourney_set_outcome(ta_tourney *tourney, int round, int board, ta_outcome outcome)
{
    if (outcome == TA_OUTCOME_PENDING && tourney->stage == TA_STAGE_CLOSED)
        return TA_TOURNEY_CLOSED;
    ta_table *table;
    ta_status status = ta_table_open(tourney, round, board, outcome < TA_OUTCOME_COUNT, &table);
    if (status != TA_OK)
        return status;
    RECORD(tourney, "result %d %d %s\n", round, board, ta_outcome_name(outcome));
    const ta_pairing *was = &table->pairing;
    if (outcome == TA_OUTCOME_PENDING)
        *table = (ta_table){{{was->players[0], was->players[1]}, was->handicap}};
    table->is_lost_by[TA_BLACK] = table->is_lost_by[TA_WHITE] = false;
    ta_table_decide(table, outcome);
    return TA_OK;
}

ta_status ta_tourney_set_scoresheet(ta_tourney *tourney, int round, int board, bool is_legal,
                                    ta_outcome stated)
{
    ta_table *table;
    ta_status status = ta_table_open(tourney, round, board, stated < TA_OUTCOME_COUNT, &table);
    if (status != TA_OK)
        return status;
    RECORD(tourney, "scoresheet %d %d %d %s\n", round, board, is_legal, ta_outcome_name(stated));
    table->is_scoresheet_legal = is_legal;
    table->stated = stated;
    judge_scoresheet(table);
    return TA_OK;
}

ta_status ta_tourney_clear_outcome(ta_tourney *tourney, int round, int board)
{
    ta_table *table;
    ta_status status = ta_table_open(tourney, round, board, true, &table);
    if (status == TA_OK)
        status = ta_record_reserve(tourney, 2); /* so that the second line cannot fail */
    if (status != TA_OK)
        return status;
    ta_table before = *table;
    status = ta_tourney_set_outcome(tourney, round, board, TA_OUTCOME_PENDING);
    return status == TA_OK && before.pairing.scoresheet != TA_SCORESHEET_NONE
               ? ta_tourney_set_scoresheet(tourney, round, board, before.is_scoresheet_legal, before.stated)
               : status;
}

ta_status ta_tourney_report_game(ta_tourney *tourney, int round, int board, uint64_t game, ta_outcome outcome)
{
    ta_table *table;
    bool is_valid = outcome < TA_OUTCOME_COUNT && game > 0 && game <= TA_LARGEST_NUMBER;
    ta_status status = ta_table_open(tourney, round, board, is_valid, &table);
    if (status != TA_OK || (table->pairing.game == game && table->pairing.reported == outcome))
        return status;
    RECORD(tourney, "game %d %d %" PRIu64 " %s\n", round, board, game, ta_outcome_name(outcome));
    table->pairing.game = game;
    table->pairing.reported = outcome;
    if (!table->is_lost_by[TA_BLACK] && !table->is_lost_by[TA_WHITE])
        ta_table_decide(table, outcome);
    return TA_OK;
}

bool ta_tourney_lacks_scoresheet(const ta_tourney *tourney, int round, int board)
{
    const ta_pairing *pairing = ta_tourney_board(tourney, round, board);
    return ta_plan_pace(&tourney->plan) == TA_PACE_LONG && pairing->outcome != TA_OUTCOME_PENDING &&
           !ta_outcome_is_forfeit(pairing->outcome) && !pairing->game &&
           pairing->scoresheet == TA_SCORESHEET_NONE;
}

int ta_tourney_board_count(const ta_tourney *tourney, int round)
{
    return is_within(round, 1, tourney->round_count) ? tourney->rounds[round - 1].table_count : 0;
}

const ta_pairing *ta_tourney_board(const ta_tourney *tourney, int round, int board)
{
    bool exists = is_within(board, 1, ta_tourney_board_count(tourney, round));
    return exists ? &tourney->rounds[round - 1].tables[board - 1].pairing : NULL;
}

int ta_tourney_count_outcomes(const ta_tourney *tourney, int round, ta_outcome outcome)
{
    int count = 0;
    for (int i = 0; i < ta_tourney_board_count(tourney, round); i++)
        count += tourney->rounds[round - 1].tables[i].pairing.outcome == outcome;
    return count;
}
