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

/* `players` are those of one table, by start number. A table that has had all its rounds is idle. */
static void draft_table(const ta_tourney *tourney, const int *players, int count, ta_draft *draft)
{
    int places = places_for(count), cycle = places - 1, row = tourney->round_count % cycle;
    bool is_return = tourney->round_count >= cycle;
    if (tourney->round_count >= ta_berger_rounds(tourney->plan.system, count)) {
        for (int i = 0; i < count; i++)
            draft->sittings[players[i] - 1] = TA_SIT_IDLE;
        return;
    }
    /* The first cycle's last two rounds change places, or somebody would have one colour thrice running. */
    if (tourney->plan.system == TA_DOUBLE_BERGER && !is_return && cycle > 1 && row >= cycle - 2)
        row = 2 * cycle - 3 - row;

    for (int board = 0; board < places / 2; board++) {
        ta_pairing pairing = look_up(places, row, board);
        int black = pairing.players[TA_BLACK], white = pairing.players[TA_WHITE];
        if (black > count || white > count) {
            draft->sittings[players[min_int(black, white) - 1] - 1] = TA_SIT_IDLE;
            continue;
        }
        pairing.players[is_return ? TA_WHITE : TA_BLACK] = players[black - 1];
        pairing.players[is_return ? TA_BLACK : TA_WHITE] = players[white - 1];
        pairing.outcome = forfeit_of(draft, &pairing);
        draft->boards[draft->board_count++] = pairing;
    }
}

void ta_berger_draft(const ta_tourney *tourney, ta_draft *draft)
{
    bool has_divisions = ta_plan_has_divisions(&tourney->plan);
    EACH_PLAYER (player, tourney)
        if (has_divisions && !card_of(tourney, player)->entrant.division)
            draft->sittings[player - 1] = TA_SIT_ABSENT;
    for (int order = has_divisions, last = ta_league_division_count(tourney); order <= last; order++) {
        int players[TA_MAX_ROUNDS + 1], count = 0; /* a larger table would need too many rounds */
        EACH_PLAYER (player, tourney)
            if (ta_division_order(tourney, player) == order && count < (int)LENGTH(players))
                players[count++] = player;
        if (count)
            draft_table(tourney, players, count, draft);
    }
}
