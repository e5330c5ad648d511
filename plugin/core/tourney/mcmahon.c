/* Pairing a round of McMahon or Swiss: the director's wishes, the bye, the matching, and the order of boards.
 */
#include <stdlib.h>

#include "core/optimum/optimum.h"
#include "core/tourney/lineup.h"

/* ---- The matching ---- */

struct field {
    const ta_lineup *lineup;
    ta_rival *rivals; /* those whom it pairs */
    int count;
    int64_t home_ceiling; /* of two who are not exempt */
};

/* An exempt player adds about the same to every pair. To take that off changes no choice, and lets one
 * ceiling fit all. */
static int64_t exemption(const struct field *field, const ta_rival *rival)
{
    return rival->is_exempt ? (field->lineup->rules->weights[TA_TERM_HOME] - field->home_ceiling) / 2 : 0;
}

static int64_t weight_of(const void *context, int one, int other)
{
    const struct field *field = context;
    const ta_rival *a = &field->rivals[one], *b = &field->rivals[other];
    int64_t terms[TA_TERM_COUNT];
    return ta_pair_weight(field->lineup, a, b, terms) - exemption(field, a) - exemption(field, b);
}

static int64_t ceiling_of(const void *context, int one, int first, int last)
{
    enum { ROUNDING = 1 };
    const struct field *field = context;
    const ta_rival *rivals = field->rivals;
    return ta_weight_ceiling(field->lineup, &rivals[one], &rivals[first], &rivals[last]) +
           field->home_ceiling + ROUNDING;
}

static int64_t home_ceiling(const struct field *field)
{
    bool has_countries = false, has_clubs = false;
    for (int i = 1; i < field->count; i++) {
        has_countries |= field->rivals[i].country != field->rivals[0].country;
        has_clubs |= field->rivals[i].club != field->rivals[0].club;
    }
    return field->lineup->home_terms[has_countries][has_clubs ? TA_STRANGERS : TA_SAME_CLUB];
}

/* `opponents` is by start number, and has 0 for those who are still to be paired. */
static ta_status match_the_rest(const ta_lineup *lineup, int *opponents)
{
    struct field field = {lineup, calloc((size_t)lineup->count + 1, sizeof *field.rivals)};
    int *mates = calloc((size_t)lineup->count + 1, sizeof *mates);
    ta_status status = TA_NO_MEMORY;
    if (field.rivals && mates) {
        for (int i = 0; i < lineup->count; i++)
            if (!opponents[lineup->rivals[i].player])
                field.rivals[field.count++] = lineup->rivals[i];
        qsort(field.rivals, (size_t)field.count, sizeof *field.rivals, ta_compare_likeness);
        field.home_ceiling = home_ceiling(&field);
        status = ta_optimum_match(&(ta_complete_graph){field.count, weight_of, ceiling_of, &field}, mates);
    }
    for (int i = 0; status == TA_OK && i < field.count; i++)
        opponents[field.rivals[i].player] = field.rivals[mates[i]].player;
    free(field.rivals);
    free(mates);
    return status;
}

/* ---- Before it ---- */

enum { NOT_TO_PAIR = -1 };

static int bye_key(const ta_lineup *lineup, const ta_rival *rival)
{
    enum { FOR_A_BYE = 100000, FOR_HALF_A_WIN = 20 };
    int key = lineup->tourney->plan.system == TA_MCMAHON
                  ? rival->score_halves
                  : rival->strength + FOR_HALF_A_WIN * rival->score_halves;
    for (int round = 1; round <= lineup->played; round++)
        key += seat_of(lineup->tourney, rival->player, round).sitting == TA_SIT_BYE ? FOR_A_BYE : 0;
    return key;
}

/* The lowest score that has had the fewest, and of those the last in the alphabet. */
static int choose_bye(const ta_lineup *lineup, const int *opponents)
{
    const ta_rival *chosen = NULL;
    int lowest = INT32_MAX;
    for (const ta_rival *rival = lineup->rivals; rival < lineup->rivals + lineup->count; rival++) {
        int key = bye_key(lineup, rival);
        if (!opponents[rival->player] &&
            (!chosen || key < lowest || (key == lowest && rival->name_order > chosen->name_order))) {
            chosen = rival;
            lowest = key;
        }
    }
    return chosen ? chosen->player : 0;
}

/* Gives the player for whom the bye is asked, or 0. */
static int grant_wishes(const ta_tourney *tourney, const ta_sitting *sittings, int *opponents)
{
    int bye = 0;
    for (int i = 0; i < tourney->wish_count; i++) {
        ta_pair_wish wish = tourney->wishes[i];
        if (wish.round != tourney->round_count + 1 || sittings[wish.player - 1] != TA_SIT_AT_BOARD)
            continue;
        if (!wish.opponent) {
            bye = wish.player;
        } else if (sittings[wish.opponent - 1] == TA_SIT_AT_BOARD) {
            opponents[wish.player] = wish.opponent;
            opponents[wish.opponent] = wish.player;
        }
    }
    return bye;
}

/* ---- After it ---- */

/* From 0, or -1. If both have a table, the better player's counts. */
static int fixed_board(const ta_lineup *lineup, const ta_draft *draft, int player, int opponent)
{
    int table = lineup->tourney->cards[player - 1].entrant.table
                    ?: lineup->tourney->cards[opponent - 1].entrant.table;
    return is_within(table, 1, draft->board_count) && !draft->boards[table - 1].players[TA_WHITE] ? table - 1
                                                                                                  : -1;
}

/* First those with a table of their own, and then the rest from the top. */
static bool number_boards(const ta_lineup *lineup, int *opponents, ta_draft *draft)
{
    int *indices = calloc((size_t)lineup->tourney->card_count + 1, sizeof *indices);
    if (!indices)
        return false;
    for (int i = 0; i < lineup->count; i++)
        indices[lineup->rivals[i].player] = i;
    draft->board_count = lineup->count / 2;
    for (int takes_any = 0, vacant = 0; takes_any < 2; takes_any++) {
        for (const ta_rival *rival = lineup->rivals; rival < lineup->rivals + lineup->count; rival++) {
            int opponent = opponents[rival->player];
            if (opponent == NOT_TO_PAIR)
                continue;
            while (draft->boards[vacant].players[TA_WHITE])
                vacant++;
            int board = takes_any ? vacant : fixed_board(lineup, draft, rival->player, opponent);
            if (board < 0)
                continue;
            draft->boards[board] = ta_board_for(lineup, rival, &lineup->rivals[indices[opponent]]);
            opponents[rival->player] = opponents[opponent] = NOT_TO_PAIR;
        }
    }
    free(indices);
    return true;
}

static ta_status draft_from(const ta_lineup *lineup, int *opponents, ta_draft *draft)
{
    int bye = grant_wishes(lineup->tourney, draft->sittings, opponents);
    if (lineup->count % 2) {
        bye = bye ?: choose_bye(lineup, opponents);
        draft->sittings[bye - 1] = TA_SIT_BYE;
        opponents[bye] = NOT_TO_PAIR;
    }
    ta_status status = match_the_rest(lineup, opponents);
    return status != TA_OK || number_boards(lineup, opponents, draft) ? status : TA_NO_MEMORY;
}

ta_status ta_weighted_draft(ta_tourney *tourney, ta_draft *draft)
{
    ta_lineup lineup;
    int *opponents = calloc((size_t)tourney->card_count + 1, sizeof *opponents);
    ta_status status =
        ta_lineup_init(&lineup, tourney, tourney->round_count + 1, draft->sittings) && opponents
            ? draft_from(&lineup, opponents, draft)
            : TA_NO_MEMORY;
    ta_assert(&tourney->fault, status != TA_BROKEN, "the duals do not prove the pairing the best");
    ta_lineup_free(&lineup);
    free(opponents);
    return status;
}
