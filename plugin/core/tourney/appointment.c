/* Rounds that last for days: their deadlines, and the times that players agree on. */
#include <inttypes.h>

#include "core/tourney/calendar.h"
#include "core/tourney/state.h"

static bool is_valid(const ta_appointment *appointment)
{
    EACH_COLOR (color)
        if (appointment->proposal_counts[color] < 0 || appointment->efforts[color] > TA_EFFORT_CAME)
            return false;
    return is_within(appointment->agreed_unix_s, 0, TA_LAST_UNIX_S) &&
           is_within(appointment->proposed_unix_s, 0, TA_LAST_UNIX_S) && appointment->proposer < TA_NONE;
}

const ta_appointment *ta_league_appointment(const ta_tourney *tourney, int round, int board)
{
    return ta_tourney_board(tourney, round, board) ? &tourney->rounds[round - 1].tables[board - 1].appointment
                                                   : NULL;
}

ta_status ta_league_set_appointment(ta_tourney *tourney, int round, int board,
                                    const ta_appointment *appointment)
{
    ta_table *table;
    ta_status status = ta_table_open(tourney, round, board, is_valid(appointment), &table);
    if (status != TA_OK)
        return status;
    RECORD(tourney, "appointment %d %d %" PRId64 " %" PRId64 " %u", round, board, appointment->agreed_unix_s,
           appointment->proposed_unix_s, appointment->proposer);
    EACH_COLOR (color)
        RECORD(tourney, " %d %u", appointment->proposal_counts[color], appointment->efforts[color]);
    RECORD(tourney, "\n");
    table->appointment = *appointment;
    return TA_OK;
}

ta_outcome ta_appointment_forfeit(const ta_appointment *appointment)
{
    ta_effort black = appointment->efforts[TA_BLACK], white = appointment->efforts[TA_WHITE];
    if (black == white)
        return TA_OUTCOME_BOTH_FORFEIT;
    return black > white ? TA_OUTCOME_BLACK_BY_FORFEIT : TA_OUTCOME_WHITE_BY_FORFEIT;
}

int64_t ta_league_deadline(const ta_tourney *tourney, int round)
{
    return is_within(round, 1, tourney->round_count) ? tourney->rounds[round - 1].due_unix_s : 0;
}

ta_status ta_league_set_deadline(ta_tourney *tourney, int round, int64_t unix_s)
{
    if (!is_within(round, 1, tourney->round_count))
        return TA_NO_ROUND;
    ta_status status = is_within(unix_s, 1, TA_LAST_UNIX_S) ? ta_record_reserve(tourney, 0) : TA_BAD_DETAIL;
    if (status != TA_OK)
        return status;
    RECORD(tourney, "deadline %d %" PRId64 "\n", round, unix_s);
    tourney->rounds[round - 1].due_unix_s = unix_s;
    return TA_OK;
}

ta_status ta_league_parse_time(const char *text, int64_t *unix_s)
{
    return ta_instant_parse(text, unix_s) && is_within(*unix_s, 1, TA_LAST_UNIX_S) ? TA_OK : TA_BAD_DETAIL;
}
