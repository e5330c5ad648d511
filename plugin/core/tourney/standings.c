/* The order that scores and tie-breaks give. */
#include <stdlib.h>

#include "core/tourney/state.h"

#define DIVISION_APART 1e6 /* more than any two scores are */

/* ---- Sorting ----
 * One criterion at a time, since a direct encounter depends on who is still tied. */

static int compare_keys(const void *left, const void *right)
{
    const ta_standing *a = left, *b = right;
    return a->key != b->key ? (a->key < b->key) - (a->key > b->key) : a->player - b->player;
}

/* Rows with equal keys come to share a place. */
static void sort_tied(ta_standing *rows, int first, int end)
{
    qsort(&rows[first], (size_t)(end - first), sizeof *rows, compare_keys);
    for (int i = first; i < end; i++)
        rows[i].place = i > first && rows[i].key == rows[i - 1].key ? rows[i - 1].place : i + 1;
}

static void break_ties(const ta_tourney *tourney, int rounds, ta_standing *rows, const ta_tiebreak *tiebreak)
{
    for (int first = 0, end = 0; first < tourney->card_count; first = end) {
        while (end < tourney->card_count && rows[end].place == first + 1)
            end++;
        if (*tiebreak == TA_TIE_DIRECT)
            ta_add_up_direct(tourney, rounds, &rows[first], end - first);
        if (*tiebreak == TA_TIE_CONFRONTATION && end - first > 1)
            ta_add_up_confrontation(tourney, rounds, &rows[first], end - first, tiebreak + 1);
        for (int i = first; i < end; i++)
            rows[i].key = rows[i].ties[*tiebreak];
        sort_tied(rows, first, end);
    }
}

/* Divisions and categories are ranked one below the other. */
static int table_of(const ta_tourney *tourney, int player)
{
    const ta_weighting *rules = &tourney->plan.weighting;
    return ta_plan_is_weighted(&tourney->plan) && rules->ranks_by_category
               ? ta_category_of(rules, ta_entrant_strength(&tourney->cards[player - 1].entrant))
               : ta_division_order(tourney, player);
}

void ta_tourney_standings(const ta_tourney *tourney, int rounds, ta_standing *rows)
{
    if (!tourney->card_count)
        return;
    ta_tally_standings(tourney, rounds, rows);

    /* A deduction made in a round without results counts at once. */
    bool is_latest = rounds >= ta_tourney_scored_rounds(tourney);
    EACH_PLAYER (player, tourney) {
        ta_standing *row = &rows[player - 1];
        const ta_card *card = &tourney->cards[player - 1];
        row->rating_after = row->rating_before + ta_rating_change(tourney, rows, player, rounds);
        row->key = row->score = is_latest ? row->score - card->deducted_halves / 2.0
                                          : ta_score_halves(tourney, player, rounds) / 2.0;
        row->key -= DIVISION_APART * table_of(tourney, player);
    }

    sort_tied(rows, 0, tourney->card_count);
    const ta_tiebreak *tiebreak = ta_plan_tiebreaks(&tourney->plan);
    do
        break_ties(tourney, rounds, rows, tiebreak);
    while (*tiebreak++ != TA_TIE_LOT);

    for (int i = 0; i < tourney->card_count; i++) /* where even the lots are equal */
        rows[i].place = i + 1;
}
