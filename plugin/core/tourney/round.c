/* Making and taking back rounds, and the stage that they leave a tournament in. */
#include <stdlib.h>

#include <tachiai/rank.h>

#include "core/tourney/state.h"

bool ta_draft_init(ta_draft *draft, const ta_tourney *tourney)
{
    *draft = (ta_draft){
        .boards = calloc((size_t)tourney->card_count + 1, sizeof *draft->boards),
        .sittings = calloc((size_t)tourney->card_count + 1, sizeof *draft->sittings),
    };
    return draft->boards && draft->sittings;
}

void ta_draft_free(ta_draft *draft)
{
    free(draft->boards);
    free(draft->sittings);
}

static bool has_taken_part(const ta_tourney *tourney, int player)
{
    for (int round = 1; round <= tourney->round_count; round++)
        if (seat_of(tourney, player, round).sitting <= TA_SIT_BYE)
            return true;
    return false;
}

/* In McMahon an absence is worth something, but not to a player who never came. */
static ta_sitting next_sitting(const ta_tourney *tourney, int player)
{
    ta_sitting excuse = ta_tourney_excuse_of(tourney, player, tourney->round_count + 1);
    if (ta_tourney_presence(tourney, player) == TA_PRESENT)
        return excuse;
    bool is_idle =
        ta_plan_is_weighted(&tourney->plan) && excuse == TA_SIT_AT_BOARD && !has_taken_part(tourney, player);
    return is_idle ? TA_SIT_IDLE : TA_SIT_ABSENT;
}

void ta_draft_read(ta_draft *draft, const ta_tourney *tourney, int round)
{
    EACH_PLAYER (player, tourney)
        draft->sittings[player - 1] = round <= tourney->round_count ? seat_of(tourney, player, round).sitting
                                                                    : next_sitting(tourney, player);
    draft->board_count = ta_tourney_board_count(tourney, round);
    for (int i = 0; i < draft->board_count; i++)
        draft->boards[i] = *ta_tourney_board(tourney, round, i + 1);
}

static ta_status check_next_round(const ta_tourney *tourney)
{
    if (tourney->stage == TA_STAGE_CLOSED)
        return TA_TOURNEY_CLOSED;
    if (tourney->card_count < 2)
        return TA_TOO_FEW_PLAYERS;
    return tourney->round_count < ta_tourney_planned_rounds(tourney) ? TA_OK : TA_ALL_ROUNDS_PAIRED;
}

static bool seat_players(const ta_tourney *tourney, ta_round *round, const ta_pairing *boards,
                         const ta_sitting *sittings)
{
    for (int i = 0; i < round->table_count; i++) {
        round->tables[i].pairing = (ta_pairing){{boards[i].players[0], boards[i].players[1]},
                                                boards[i].handicap,
                                                boards[i].outcome,
                                                boards[i].is_unrated};
        if (boards[i].outcome >= TA_OUTCOME_COUNT || !is_within(boards[i].handicap, 0, TA_MAX_HANDICAP))
            return false;
        EACH_COLOR (color) {
            int player = boards[i].players[color];
            if (!card_of(tourney, player) || round->seats[player - 1].board)
                return false;
            round->seats[player - 1].board = i + 1;
        }
    }
    for (int i = 0; i < round->seat_count; i++) {
        if (!round->seats[i].board && !is_within(sittings[i], TA_SIT_BYE, TA_SIT_IDLE))
            return false;
        round->seats[i].sitting = round->seats[i].board ? TA_SIT_AT_BOARD : sittings[i];
    }
    return true;
}

static void record_round(ta_tourney *tourney, const char *verb, const ta_round *round)
{
    RECORD(tourney, "%s", verb);
    for (int i = 0; i < round->table_count; i++) {
        const ta_pairing *pairing = &round->tables[i].pairing;
        RECORD(tourney, " %s=%d/%d/%d/%d", ta_outcome_name(pairing->outcome), pairing->players[TA_WHITE],
               pairing->players[TA_BLACK], pairing->handicap, pairing->is_unrated);
    }
    for (int i = 0; i < round->seat_count; i++)
        if (!round->seats[i].board)
            RECORD(tourney, " %s=%d", ta_sitting_name(round->seats[i].sitting), i + 1);
    RECORD(tourney, "\n");
}

static void free_round(ta_round *round)
{
    free(round->tables);
    free(round->seats);
    *round = (ta_round){0};
}

/* And room for its line. Free it after a failure too. */
static ta_status make_round(ta_tourney *tourney, const ta_pairing *boards, int board_count,
                            const ta_sitting *sittings, ta_round *round)
{
    if (!is_within(board_count, 0, tourney->card_count / 2))
        return TA_BAD_DETAIL;
    *round = (ta_round){
        .tables = calloc((size_t)board_count + 1, sizeof *round->tables),
        .seats = calloc((size_t)tourney->card_count, sizeof *round->seats),
        .table_count = board_count,
        .seat_count = tourney->card_count,
    };
    ta_status status =
        round->tables && round->seats ? ta_record_reserve(tourney, tourney->card_count) : TA_NO_MEMORY;
    return status != TA_OK || seat_players(tourney, round, boards, sittings) ? status : TA_BAD_DETAIL;
}

static ta_status note_pile(const ta_tourney *tourney, ta_round *round)
{
    int *pile = ta_monrad_pile(tourney);
    if (!pile)
        return TA_NO_MEMORY;
    for (int i = 0; i < tourney->card_count; i++)
        round->seats[pile[i] - 1].pile = i + 1;
    free(pile);
    return TA_OK;
}

ta_status ta_tourney_add_round(ta_tourney *tourney, const ta_pairing *boards, int board_count,
                               const ta_sitting *sittings)
{
    ta_round round = {0};
    ta_status status = check_next_round(tourney);
    if (status == TA_OK)
        status = make_round(tourney, boards, board_count, sittings, &round);
    if (status == TA_OK && tourney->plan.system == TA_MONRAD)
        status = note_pile(tourney, &round);
    if (status != TA_OK) {
        free_round(&round);
        return status;
    }
    record_round(tourney, "round", &round);
    tourney->rounds[tourney->round_count++] = round;
    tourney->stage = TA_STAGE_PLAY;
    return TA_OK;
}

static bool is_same_board(const ta_pairing *one, const ta_pairing *other)
{
    return one->players[0] == other->players[0] && one->players[1] == other->players[1] &&
           one->handicap == other->handicap;
}

static ta_status carry_over(const ta_tourney *tourney, ta_round *round)
{
    const ta_round *old = &tourney->rounds[tourney->round_count - 1];
    if (round->table_count < old->table_count)
        return TA_BAD_DETAIL;
    for (int i = 0; i < old->table_count; i++) {
        const ta_pairing *was = &old->tables[i].pairing;
        if (is_same_board(was, &round->tables[i].pairing))
            round->tables[i] = old->tables[i];
        else if (was->outcome != TA_OUTCOME_PENDING || was->game || was->scoresheet != TA_SCORESHEET_NONE)
            return TA_ROUND_HAS_RESULTS;
    }
    EACH_PLAYER (player, tourney) {
        ta_seat *seat = &round->seats[player - 1], before = seat_of(tourney, player, tourney->round_count);
        const ta_pairing *is = seat->board ? &round->tables[seat->board - 1].pairing : NULL;
        const ta_pairing *was = pairing_of(tourney, player, tourney->round_count);
        seat->pile = before.pile;
        seat->is_by_hand = before.is_by_hand || (is && (!was || !is_same_board(was, is)));
    }
    round->due_unix_s = old->due_unix_s;
    return TA_OK;
}

ta_status ta_tourney_replace_round(ta_tourney *tourney, const ta_draft *draft)
{
    if (!tourney->round_count || ta_plan_is_all_play_all(&tourney->plan))
        return TA_BAD_DETAIL;
    if (tourney->stage == TA_STAGE_CLOSED)
        return TA_TOURNEY_CLOSED;
    ta_round round = {0}, *last = &tourney->rounds[tourney->round_count - 1];
    ta_status status = make_round(tourney, draft->boards, draft->board_count, draft->sittings, &round);
    if (status == TA_OK)
        status = carry_over(tourney, &round);
    if (status != TA_OK) {
        free_round(&round);
        return status;
    }
    record_round(tourney, "reseat", &round);
    free_round(last);
    *last = round;
    return TA_OK;
}

static int declared_strength(const ta_tourney *tourney, int player)
{
    const ta_entrant *entrant = &tourney->cards[player - 1].entrant;
    return entrant->class_number || entrant->pairing_grade ? ta_entrant_strength(entrant) : 0;
}

/* The weaker player takes Black. A player without a rank plays even. */
void ta_give_handicap(const ta_tourney *tourney, ta_pairing *pairing)
{
    const ta_plan *plan = &tourney->plan;
    int black = pairing->players[TA_BLACK], white = pairing->players[TA_WHITE];
    int grades[2] = {declared_strength(tourney, black), declared_strength(tourney, white)};
    if (plan->sport != TA_GO || !grades[0] || !grades[1] || pairing->outcome != TA_OUTCOME_PENDING)
        return;
    int gap = grades[1] - grades[0];
    int most = min_int(plan->max_stones, max_int(1, ta_handicap_limit(plan->size, plan->size)));
    int stones = min_int(abs(gap) - plan->handicap_reduction, most);
    if (stones > 0)
        *pairing = (ta_pairing){{gap > 0 ? black : white, gap > 0 ? white : black}, .handicap = stones};
}

static ta_status pair_into(ta_tourney *tourney, ta_draft *draft)
{
    int present_count = 0;
    EACH_PLAYER (player, tourney)
        present_count += ta_tourney_presence(tourney, player) == TA_PRESENT;
    ta_draft_read(draft, tourney, tourney->round_count + 1);
    ta_status status = TA_OK;
    bool is_weighted = ta_plan_is_weighted(&tourney->plan);
    if (ta_plan_is_all_play_all(&tourney->plan))
        ta_berger_draft(tourney, draft);
    else if (present_count < 2)
        status = TA_TOO_FEW_PLAYERS;
    else
        status = (is_weighted ? ta_weighted_draft : ta_monrad_draft)(tourney, draft);
    if (status != TA_OK)
        return status;
    for (int i = 0; !is_weighted && i < draft->board_count; i++)
        ta_give_handicap(tourney, &draft->boards[i]);
    status = ta_tourney_add_round(tourney, draft->boards, draft->board_count, draft->sittings);
    return ta_assert(&tourney->fault, status != TA_BAD_DETAIL,
                     "a pairing seats a player twice, or not at all")
               ? status
               : TA_BROKEN;
}

static bool lacks_results(const ta_tourney *tourney)
{
    for (int round = 1; round <= tourney->round_count; round++)
        if (ta_tourney_count_outcomes(tourney, round, TA_OUTCOME_PENDING))
            return true;
    return false;
}

ta_status ta_tourney_pair(ta_tourney *tourney)
{
    ta_status status = lacks_results(tourney) ? TA_RESULTS_MISSING : check_next_round(tourney);
    if (status == TA_OK)
        status = ta_tourney_audit_rounds(tourney);
    if (status != TA_OK)
        return status;
    ta_draft draft;
    status = ta_draft_init(&draft, tourney) ? pair_into(tourney, &draft) : TA_NO_MEMORY;
    ta_draft_free(&draft);
    return status;
}

static bool is_untouched(const ta_round *round)
{
    for (const ta_table *table = round->tables; table < round->tables + round->table_count; table++) {
        ta_outcome outcome = table->pairing.outcome;
        /* Berger's forfeits come with the pairing. */
        bool is_entered =
            outcome != TA_OUTCOME_PENDING && (table->is_touched || !ta_outcome_is_forfeit(outcome));
        if (is_entered || table->pairing.game || table->pairing.scoresheet != TA_SCORESHEET_NONE)
            return false;
    }
    return true;
}

bool ta_tourney_is_fresh(const ta_tourney *tourney)
{
    int last = tourney->round_count;
    return last && ta_tourney_count_outcomes(tourney, last, TA_OUTCOME_PENDING) &&
           is_untouched(&tourney->rounds[last - 1]);
}

ta_status ta_tourney_check_unpair(const ta_tourney *tourney)
{
    if (tourney->stage == TA_STAGE_CLOSED)
        return TA_TOURNEY_CLOSED;
    if (!tourney->round_count)
        return TA_NO_ROUND;
    return is_untouched(&tourney->rounds[tourney->round_count - 1]) ? TA_OK : TA_ROUND_HAS_RESULTS;
}

ta_status ta_tourney_unpair(ta_tourney *tourney)
{
    ta_status status = ta_tourney_check_unpair(tourney);
    if (status == TA_OK)
        status = ta_record_reserve(tourney, 0);
    if (status != TA_OK)
        return status;
    RECORD(tourney, "unpair\n");
    free_round(&tourney->rounds[--tourney->round_count]);
    /* What was done in that round stands, as if done just before it. */
    for (int i = 0; i < tourney->penalty_count; i++)
        tourney->penalties[i].round = min_int(tourney->penalties[i].round, tourney->round_count);
    for (int i = 0; i < tourney->protest_count; i++)
        tourney->protests[i].round = min_int(tourney->protests[i].round, tourney->round_count);
    return TA_OK;
}

ta_status ta_tourney_set_stage(ta_tourney *tourney, ta_stage stage)
{
    if (stage > TA_STAGE_CLOSED)
        return TA_BAD_DETAIL;
    if (stage == TA_STAGE_ENTRY && tourney->round_count)
        return TA_ROUNDS_BEGUN;
    if (stage == TA_STAGE_CLOSED && lacks_results(tourney))
        return TA_RESULTS_MISSING;
    ta_status status = ta_record_reserve(tourney, 0);
    if (status != TA_OK)
        return status;
    RECORD(tourney, "stage %s\n", ta_stage_name(stage));
    tourney->stage = stage;
    return TA_OK;
}
