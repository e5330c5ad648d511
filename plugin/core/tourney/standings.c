/* Tie-breaks, and the order that they give. */
#include <stdlib.h>

#include "core/tourney/state.h"

#define DIVISION_APART 1e6 /* more than any two scores are */

/* A sum that remembers its two lowest terms. */
struct sum {
    double total, lowest[2];
    int count;
};

static void add_term(struct sum *sum, double term)
{
    sum->total += term;
    if (sum->count == 0 || term < sum->lowest[0]) {
        sum->lowest[1] = sum->lowest[0];
        sum->lowest[0] = term;
    } else if (sum->count == 1 || term < sum->lowest[1]) {
        sum->lowest[1] = term;
    }
    sum->count++;
}

/* `rows` are in the order of the start numbers, and their scores have no deductions yet. */
static void add_up_ties(const ta_tourney *tourney, int rounds, ta_standing *rows, int player)
{
    double *ties = rows[player - 1].ties, so_far = 0;
    struct sum real = {0}, virtual = {0};
    for (int round = 1; round <= rounds; round++) {
        const ta_pairing *pairing = pairing_of(tourney, player, round);
        bool is_bye = seat_of(tourney, player, round).sitting == TA_SIT_BYE;
        double points = ta_round_halves(tourney, player, round) / 2.0;
        double term = pairing ? rows[opponent_in(pairing, player) - 1].score : 0;
        add_term(&real, term);
        add_term(&virtual, is_bye ? so_far + (rounds - round) / 2.0 : term);
        ties[TA_TIE_SODOS] += points * term;
        ties[TA_TIE_WINS] += points == 1 && (pairing || is_bye);
        ties[TA_TIE_BLACKS] += pairing && pairing->outcome != TA_OUTCOME_PENDING && gives_colors(pairing) &&
                               color_in(pairing, player) == TA_BLACK;
        so_far += points;
    }
    ties[TA_TIE_SOS] = real.total;
    ties[TA_TIE_QUALITY] = real.total - real.lowest[0];
    ties[TA_TIE_SOS_CUT2] = real.total - real.lowest[0] - real.lowest[1];
    ties[TA_TIE_VIRTUAL] = virtual.total - virtual.lowest[0];
}

/* Whether `player` has met every other one of the tied, and if so the points from those games. */
static bool points_among(const ta_tourney *tourney, int rounds, const ta_standing *tied, int count,
                         int player, double *points)
{
    for (const ta_standing *other = tied; other < tied + count; other++) {
        bool has_met = other->player == player;
        for (int round = 1; round <= rounds; round++) {
            const ta_pairing *pairing = pairing_of(tourney, player, round);
            if (pairing && pairing->outcome != TA_OUTCOME_PENDING &&
                opponent_in(pairing, player) == other->player) {
                has_met = true;
                *points += ta_round_halves(tourney, player, round) / 2.0;
            }
        }
        if (!has_met)
            return false;
    }
    return true;
}

static void add_up_direct(const ta_tourney *tourney, int rounds, ta_standing *tied, int count)
{
    bool have_all_met = true;
    for (int i = 0; i < count && have_all_met; i++)
        have_all_met =
            points_among(tourney, rounds, tied, count, tied[i].player, &tied[i].ties[TA_TIE_DIRECT]);
    for (int i = 0; i < count && !have_all_met; i++)
        tied[i].ties[TA_TIE_DIRECT] = 0;
}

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

static void break_ties(const ta_tourney *tourney, int rounds, ta_standing *rows, ta_tiebreak tiebreak)
{
    for (int first = 0, end = 0; first < tourney->card_count; first = end) {
        while (end < tourney->card_count && rows[end].place == first + 1)
            end++;
        if (tiebreak == TA_TIE_DIRECT)
            add_up_direct(tourney, rounds, &rows[first], end - first);
        for (int i = first; i < end; i++)
            rows[i].key = rows[i].ties[tiebreak];
        sort_tied(rows, first, end);
    }
}

void ta_tourney_standings(const ta_tourney *tourney, int rounds, ta_standing *rows)
{
    if (!tourney->card_count)
        return;
    EACH_PLAYER (player, tourney)
        rows[player - 1] = (ta_standing){
            player, .score = ta_halves_until(tourney, player, rounds) / 2.0,
            .rating_before = ta_entrant_rating(&tourney->plan, &tourney->cards[player - 1].entrant)};
    EACH_PLAYER (player, tourney)
        add_up_ties(tourney, rounds, rows, player);

    /* A deduction made in a round without results counts at once. */
    bool is_latest = rounds >= ta_tourney_scored_rounds(tourney);
    EACH_PLAYER (player, tourney) {
        ta_standing *row = &rows[player - 1];
        const ta_card *card = &tourney->cards[player - 1];
        for (int round = 1; round <= rounds; round++) {
            const ta_pairing *pairing = pairing_of(tourney, player, round);
            row->ties[TA_TIE_SOSOS] += pairing ? rows[opponent_in(pairing, player) - 1].ties[TA_TIE_SOS] : 0;
        }
        row->rating_after = row->rating_before + ta_rating_change(tourney, rows, player, rounds);
        row->ties[TA_TIE_LOT] = UINT32_MAX - card->lot;
        row->key = row->score = is_latest ? row->score - card->deducted_halves / 2.0
                                          : ta_score_halves(tourney, player, rounds) / 2.0;
        row->key -= DIVISION_APART * ta_division_order(tourney, player);
    }

    sort_tied(rows, 0, tourney->card_count);
    const ta_tiebreak *tiebreak = ta_plan_tiebreaks(&tourney->plan);
    do
        break_ties(tourney, rounds, rows, *tiebreak);
    while (*tiebreak++ != TA_TIE_LOT);

    for (int i = 0; i < tourney->card_count; i++) /* where even the lots are equal */
        rows[i].place = i + 1;
}
