/* Swiss pairing with cards: the pile, the bye and the colours. */
#include <stdlib.h>
#include <string.h>

#include "core/tourney/pile.h"
#include "core/tourney/state.h"

struct ranked {
    int item, first_key, second_key; /* the lowest keys come first */
};

static int compare_ranked(const void *left, const void *right)
{
    const struct ranked *a = left, *b = right;
    return a->first_key != b->first_key ? a->first_key - b->first_key : a->second_key - b->second_key;
}

int *ta_monrad_pile(const ta_tourney *tourney)
{
    size_t count = (size_t)tourney->card_count;
    int last = tourney->round_count, *pile = calloc(count + 1, sizeof *pile);
    struct ranked *cards = calloc(count + 1, sizeof *cards);
    if (!pile || !cards) {
        free(pile);
        free(cards);
        return NULL;
    }
    EACH_PLAYER (player, tourney) {
        /* A late entry's number is beyond every place in the last pile. */
        int place = last && !tourney->plan.orders_by_start ? seat_of(tourney, player, last).pile : 0;
        cards[player - 1] = (struct ranked){player, -ta_score_halves(tourney, player, last), place ?: player};
    }
    qsort(cards, count, sizeof *cards, compare_ranked);
    for (size_t i = 0; i < count; i++)
        pile[i] = cards[i].item;
    free(cards);
    return pile;
}

struct desk {
    ta_tourney *tourney;
    int forgotten_rounds;
    int *present, count; /* in the order of the pile */
    struct ranked *byes; /* places in `present`, in the order in which they are tried */
    int *rest, *paired;
    int bye;
};

static bool have_met(const void *context, int one, int other)
{
    const struct desk *desk = context;
    for (int round = desk->forgotten_rounds + 1; round <= desk->tourney->round_count; round++) {
        int board = seat_of(desk->tourney, one, round).board;
        if (board && board == seat_of(desk->tourney, other, round).board)
            return true;
    }
    return false;
}

static int free_points(const ta_tourney *tourney, int player)
{
    int count = 0;
    for (int round = 1; round <= tourney->round_count; round++) {
        const ta_pairing *pairing = pairing_of(tourney, player, round);
        count += pairing ? ta_outcome_is_forfeit(pairing->outcome) && ta_round_halves(tourney, player, round)
                         : seat_of(tourney, player, round).sitting == TA_SIT_BYE;
    }
    return count;
}

static ta_status pair_present(struct desk *desk)
{
    ta_pile pile = {
        .cards = desk->present,
        .count = desk->count - desk->count % 2,
        .most_met = desk->tourney->round_count - desk->forgotten_rounds,
        .have_met = have_met,
        .context = desk,
    };
    if (desk->count % 2 == 0)
        return ta_pile_pair(&pile, desk->paired);

    ta_status status = TA_UNPAIRABLE;
    pile.cards = desk->rest;
    for (int i = 0; i < desk->count && status == TA_UNPAIRABLE; i++) {
        int aside = desk->byes[i].item;
        desk->bye = desk->present[aside];
        for (int place = 0; place < pile.count; place++)
            desk->rest[place] = desk->present[place + (place >= aside)];
        status = ta_pile_pair(&pile, desk->paired);
    }
    return status;
}

static int whites_less_blacks(const ta_tourney *tourney, int player)
{
    int balance = 0;
    for (int round = 1; round <= tourney->round_count; round++) {
        const ta_pairing *pairing = pairing_of(tourney, player, round);
        if (pairing && gives_colors(pairing))
            balance += color_in(pairing, player) == TA_WHITE ? 1 : -1;
    }
    return balance;
}

static ta_status draft_at(struct desk *desk, ta_draft *draft)
{
    const ta_tourney *tourney = desk->tourney;
    for (int i = 0; i < tourney->card_count; i++)
        if (draft->sittings[desk->present[i] - 1] == TA_SIT_AT_BOARD)
            desk->present[desk->count++] = desk->present[i];
    for (int i = 0; i < desk->count; i++)
        desk->byes[i] = (struct ranked){i, free_points(tourney, desk->present[i]), -i};
    qsort(desk->byes, (size_t)desk->count, sizeof *desk->byes, compare_ranked);

    /* With every round forgotten it cannot fail. */
    ta_status status;
    while ((status = pair_present(desk)) == TA_UNPAIRABLE && tourney->plan.allows_repeats)
        desk->forgotten_rounds++;
    if (status != TA_OK)
        return status;

    if (desk->bye)
        draft->sittings[desk->bye - 1] = TA_SIT_BYE;
    for (int i = 0; i + 1 < desk->count; i += 2) {
        int upper = desk->paired[i], lower = desk->paired[i + 1];
        if (!ta_assert(&desk->tourney->fault, !have_met(desk, upper, lower), "two players are paired again"))
            return TA_BROKEN;
        bool is_upper_black = whites_less_blacks(tourney, upper) >= whites_less_blacks(tourney, lower);
        draft->boards[draft->board_count++] = (ta_pairing){
            {[TA_BLACK] = is_upper_black ? upper : lower, [TA_WHITE] = is_upper_black ? lower : upper}};
    }
    return TA_OK;
}

ta_status ta_monrad_draft(ta_tourney *tourney, ta_draft *draft)
{
    size_t count = (size_t)tourney->card_count;
    struct desk desk = {
        .tourney = tourney,
        .present = ta_monrad_pile(tourney),
        .byes = calloc(count, sizeof *desk.byes),
        .rest = calloc(count, sizeof *desk.rest),
        .paired = calloc(count, sizeof *desk.paired),
    };
    ta_status status =
        desk.present && desk.byes && desk.rest && desk.paired ? draft_at(&desk, draft) : TA_NO_MEMORY;
    free(desk.present);
    free(desk.byes);
    free(desk.rest);
    free(desk.paired);
    return status;
}
