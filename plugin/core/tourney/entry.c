/* Players: their entries, numbers and absences. */
#include <stdlib.h>
#include <string.h>

#include "core/tourney/state.h"

ta_status ta_tourney_has_places(const ta_tourney *tourney, int count)
{
    ta_system system = tourney->plan.system;
    if (tourney->stage == TA_STAGE_CLOSED)
        return TA_TOURNEY_CLOSED;
    if (count > TA_MAX_ENTRANTS - tourney->card_count)
        return TA_FIELD_FULL;
    if (ta_plan_has_divisions(&tourney->plan))
        return tourney->card_count + count <= TA_MAX_DIVISIONS * tourney->plan.division_size ? TA_OK
                                                                                             : TA_FIELD_FULL;
    int most_rounds = tourney->round_count ? ta_tourney_planned_rounds(tourney) : TA_MAX_ROUNDS;
    bool fits = !ta_plan_is_all_play_all(&tourney->plan) ||
                ta_berger_rounds(system, tourney->card_count + count) <= most_rounds;
    return fits ? TA_OK : TA_FIELD_FULL;
}

ta_status ta_tourney_enter(ta_tourney *tourney, const ta_entrant *entrant, uint32_t lot)
{
    ta_status status = ta_entrant_is_valid(entrant) ? ta_tourney_has_places(tourney, 1) : TA_BAD_DETAIL;
    if (status == TA_OK)
        status = ta_division_check_entry(tourney, entrant->division);
    if (status == TA_OK)
        status = ta_record_reserve(tourney, 0);
    if (status != TA_OK)
        return status;
    ta_card card = {*entrant, lot}; /* first, in case it is one of ours that is about to move */
    ta_card *cards = ta_grown(tourney->cards, tourney->card_count, sizeof *cards);
    if (!cards)
        return TA_NO_MEMORY;
    tourney->cards = cards;
    card.key = ++tourney->last_key;
    cards[tourney->card_count++] = card;
    tourney->division_sizes[card.entrant.division]++;
    RECORD(tourney, "enter %u", lot);
    ta_record_entrant(tourney, &card.entrant);
    return TA_OK;
}

static ta_status open_card(ta_tourney *tourney, int player, ta_status objection)
{
    if (!card_of(tourney, player))
        return TA_NO_ENTRANT;
    return objection != TA_OK ? objection : ta_record_reserve(tourney, 0);
}

ta_status ta_tourney_amend(ta_tourney *tourney, int player, const ta_entrant *entrant)
{
    ta_status status = open_card(tourney, player, ta_entrant_is_valid(entrant) ? TA_OK : TA_BAD_DETAIL);
    if (status != TA_OK)
        return status;
    int division = tourney->cards[player - 1].entrant.division;
    if (entrant->division != division) {
        status = tourney->round_count ? TA_ROUNDS_BEGUN : ta_division_check_entry(tourney, entrant->division);
        if (status != TA_OK)
            return status;
    }
    tourney->division_sizes[division]--;
    tourney->division_sizes[entrant->division]++;
    tourney->cards[player - 1].entrant = *entrant;
    RECORD(tourney, "amend %d", player);
    ta_record_entrant(tourney, entrant);
    return TA_OK;
}

static bool is_known_at_desk(const ta_tourney *tourney, int player)
{
    for (int i = 0; i < tourney->penalty_count; i++)
        if (tourney->penalties[i].player == player)
            return true;
    for (int i = 0; i < tourney->protest_count; i++)
        if (tourney->protests[i].player == player)
            return true;
    return false;
}

ta_status ta_tourney_strike(ta_tourney *tourney, int player)
{
    bool is_too_late = tourney->round_count || is_known_at_desk(tourney, player);
    ta_status status = open_card(tourney, player, is_too_late ? TA_ROUNDS_BEGUN : TA_OK);
    if (status != TA_OK)
        return status;
    RECORD(tourney, "strike %d\n", player);
    ta_wishes_strike(tourney, player);
    tourney->division_sizes[tourney->cards[player - 1].entrant.division]--;
    memmove(&tourney->cards[player - 1], &tourney->cards[player],
            (size_t)(tourney->card_count-- - player) * sizeof *tourney->cards);
    for (int i = 0; i < tourney->penalty_count; i++)
        tourney->penalties[i].player -= tourney->penalties[i].player > player;
    for (int i = 0; i < tourney->protest_count; i++)
        tourney->protests[i].player -= tourney->protests[i].player > player;
    return TA_OK;
}

static ta_status renumber_with(ta_tourney *tourney, const int *order, int *new_numbers, ta_card *old_cards)
{
    EACH_PLAYER (player, tourney) {
        int old = order[player - 1];
        if (!card_of(tourney, old) || new_numbers[old])
            return TA_BAD_DETAIL;
        new_numbers[old] = player;
        old_cards[old] = tourney->cards[old - 1];
    }
    RECORD(tourney, "draw");
    EACH_PLAYER (player, tourney) {
        RECORD(tourney, " %d", order[player - 1]);
        tourney->cards[player - 1] = old_cards[order[player - 1]];
    }
    RECORD(tourney, "\n");
    for (int i = 0; i < tourney->penalty_count; i++)
        tourney->penalties[i].player = new_numbers[tourney->penalties[i].player];
    for (int i = 0; i < tourney->protest_count; i++)
        tourney->protests[i].player = new_numbers[tourney->protests[i].player];
    for (int i = 0; i < tourney->wish_count; i++) {
        tourney->wishes[i].player = new_numbers[tourney->wishes[i].player];
        tourney->wishes[i].opponent = new_numbers[tourney->wishes[i].opponent];
    }
    tourney->is_drawn = true;
    return TA_OK;
}

ta_status ta_tourney_renumber(ta_tourney *tourney, const int *order)
{
    if (tourney->round_count)
        return TA_ROUNDS_BEGUN;
    int *new_numbers = calloc((size_t)tourney->card_count + 1, sizeof *new_numbers);
    ta_card *old_cards = calloc((size_t)tourney->card_count + 1, sizeof *old_cards);
    ta_status status =
        new_numbers && old_cards ? ta_record_reserve(tourney, tourney->card_count) : TA_NO_MEMORY;
    if (status == TA_OK)
        status = renumber_with(tourney, order, new_numbers, old_cards);
    free(new_numbers);
    free(old_cards);
    return status;
}

ta_status ta_tourney_draw(ta_tourney *tourney, uint64_t seed)
{
    int *order = calloc((size_t)tourney->card_count + 1, sizeof *order);
    if (!order)
        return TA_NO_MEMORY;
    EACH_PLAYER (player, tourney) {
        uint64_t place = next_random(&seed) % (uint64_t)player;
        order[player - 1] = order[place];
        order[place] = player;
    }
    ta_status status = ta_tourney_renumber(tourney, order);
    free(order);
    return status;
}

ta_status ta_tourney_withdraw(ta_tourney *tourney, int player, bool is_withdrawn)
{
    bool is_excluded = card_of(tourney, player) && card_of(tourney, player)->exclusions;
    ta_status status = open_card(tourney, player, is_excluded ? TA_PLAYER_EXCLUDED : TA_OK);
    if (status != TA_OK)
        return status;
    RECORD(tourney, "%s %d\n", is_withdrawn ? "withdraw" : "return", player);
    tourney->cards[player - 1].is_withdrawn = is_withdrawn;
    return TA_OK;
}

ta_status ta_tourney_excuse(ta_tourney *tourney, int player, int round, ta_sitting sitting)
{
    if (!is_within(round, 1, TA_MAX_ROUNDS))
        return TA_NO_ROUND;
    if (sitting != TA_SIT_AT_BOARD && !is_within(sitting, TA_SIT_ABSENT, TA_SIT_ABSENT_FULL))
        return TA_BAD_DETAIL;
    ta_status status = open_card(tourney, player, round <= tourney->round_count ? TA_ROUNDS_BEGUN : TA_OK);
    if (status != TA_OK)
        return status;
    RECORD(tourney, "excuse %d %d %s\n", player, round, ta_sitting_name(sitting));
    tourney->cards[player - 1].excuses[round - 1] = (uint8_t)sitting;
    return TA_OK;
}

bool ta_tourney_is_drawn(const ta_tourney *tourney)
{
    return tourney->is_drawn;
}

int ta_tourney_player_count(const ta_tourney *tourney)
{
    return tourney->card_count;
}

const ta_entrant *ta_tourney_entrant(const ta_tourney *tourney, int player)
{
    const ta_card *card = card_of(tourney, player);
    return card ? &card->entrant : NULL;
}

int ta_tourney_player_key(const ta_tourney *tourney, int player)
{
    return tourney->cards[player - 1].key;
}

int ta_tourney_find_key(const ta_tourney *tourney, int key)
{
    EACH_PLAYER (player, tourney)
        if (tourney->cards[player - 1].key == key)
            return player;
    return 0;
}

ta_presence ta_tourney_presence(const ta_tourney *tourney, int player)
{
    const ta_card *card = &tourney->cards[player - 1];
    if (card->exclusions)
        return TA_EXCLUDED;
    return card->is_withdrawn ? TA_WITHDRAWN : TA_PRESENT;
}

ta_sitting ta_tourney_excuse_of(const ta_tourney *tourney, int player, int round)
{
    return tourney->cards[player - 1].excuses[round - 1];
}
