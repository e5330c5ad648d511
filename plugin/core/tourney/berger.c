/* All play all, by Berger's tables. */
#include "core/tourney/state.h"

/* With an odd field, the last place is nobody's. */
static int places_for(int player_count)
{
    return player_count + player_count % 2;
}

int ta_berger_rounds(ta_system system, int player_count)
{
    return player_count < 2 ? 0 : (places_for(player_count) - 1) * (system == TA_DOUBLE_BERGER ? 2 : 1);
}

/* Both count from 0. */
static ta_pairing look_up(int places, int row, int board)
{
    int cycle = places - 1, pivot = row * places / 2 % cycle;
    int white = (pivot + board) % cycle + 1, black = (pivot - board + cycle) % cycle + 1;
    if (board == 0)
        *(row % 2 ? &white : &black) = places;
    return (ta_pairing){{[TA_BLACK] = black, [TA_WHITE] = white}};
}

static ta_outcome forfeit_of(const ta_draft *draft, const ta_pairing *pairing)
{
    bool has_black = draft->sittings[pairing->players[TA_BLACK] - 1] == TA_SIT_AT_BOARD;
    if (draft->sittings[pairing->players[TA_WHITE] - 1] == TA_SIT_AT_BOARD)
        return has_black ? TA_OUTCOME_PENDING : TA_OUTCOME_WHITE_BY_FORFEIT;
    return has_black ? TA_OUTCOME_BLACK_BY_FORFEIT : TA_OUTCOME_BOTH_FORFEIT;
}

void ta_berger_draft(const ta_tourney *tourney, ta_draft *draft)
{
    int places = places_for(tourney->card_count), cycle = places - 1, row = tourney->round_count % cycle;
    bool is_return = tourney->round_count >= cycle;
    /* The first cycle's last two rounds change places, or somebody would have one colour thrice running. */
    if (tourney->plan.system == TA_DOUBLE_BERGER && !is_return && cycle > 1 && row >= cycle - 2)
        row = 2 * cycle - 3 - row;

    for (int board = 0; board < places / 2; board++) {
        ta_pairing pairing = look_up(places, row, board);
        int black = pairing.players[TA_BLACK], white = pairing.players[TA_WHITE];
        if (black > tourney->card_count || white > tourney->card_count) {
            draft->sittings[(black < white ? black : white) - 1] = TA_SIT_IDLE;
            continue;
        }
        if (is_return)
            pairing = (ta_pairing){{[TA_BLACK] = white, [TA_WHITE] = black}};
        pairing.outcome = forfeit_of(draft, &pairing);
        draft->boards[draft->board_count++] = pairing;
    }
}
