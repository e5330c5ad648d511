/* The tie-breaks that a player has whoever else is tied. */
#include "core/tourney/state.h"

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

struct tally {
    const ta_tourney *tourney;
    int rounds;
    ta_standing *rows; /* by start number, with scores that have no deductions yet */
};

/* What a player adds to their opponents' sums. */
struct worth {
    double score, wins;
};

static struct worth worth_of(const struct tally *tally, int player)
{
    const ta_plan *plan = &tally->tourney->plan;
    const ta_standing *row = &tally->rows[player - 1];
    if (!ta_plan_is_weighted(plan))
        return (struct worth){row->score, row->score};
    if (!plan->weighting.halves_unplayed)
        return (struct worth){row->score, row->ties[TA_TIE_WINS]};
    int halves = 0;
    for (int round = 1; round <= tally->rounds; round++) {
        const ta_pairing *pairing = pairing_of(tally->tourney, player, round);
        bool is_played =
            pairing && pairing->outcome != TA_OUTCOME_PENDING && !ta_outcome_is_forfeit(pairing->outcome);
        halves += is_played ? ta_round_halves(tally->tourney, player, round) : 1;
    }
    return (struct worth){ta_tourney_start_score(tally->tourney, player) + halves / 2.0, halves / 2.0};
}

static int stones_given(const ta_pairing *pairing, int player)
{
    return color_in(pairing, player) == TA_WHITE ? pairing->handicap : -pairing->handicap;
}

/* From 0 to 3, by how far the handicap fell short of what the player's rank was due. */
static int hardship(const struct tally *tally, const ta_pairing *pairing, int player)
{
    double due = tally->rows[player - 1].ties[TA_TIE_RANK] -
                 tally->rows[opponent_in(pairing, player) - 1].ties[TA_TIE_RANK];
    return max_int(0, min_int(stones_given(pairing, player) - (int)due + 1, 3));
}

static void add_up_opponents(const struct tally *tally, int player)
{
    const ta_tourney *tourney = tally->tourney;
    double *ties = tally->rows[player - 1].ties, so_far = 0, start = ta_tourney_start_score(tourney, player);
    struct sum real = {0}, virtual = {0}, wins = {0};
    for (int round = 1; round <= tally->rounds; round++) {
        const ta_pairing *pairing = pairing_of(tourney, player, round);
        double points = ta_round_halves(tourney, player, round) / 2.0;
        struct worth term = {start, 0};
        if (pairing) {
            term = worth_of(tally, opponent_in(pairing, player));
            term.score += tourney->plan.system == TA_MCMAHON ? stones_given(pairing, player) : 0;
            ties[TA_TIE_SODOS] += points * term.score;
            ties[TA_TIE_SODOSW] += points * term.wins;
            double exploit = hardship(tally, pairing, player) * term.wins;
            ties[TA_TIE_EXPLOITS_TRIED] += exploit;
            ties[TA_TIE_EXPLOITS_WON] += points == 1 ? exploit : 0;
        }
        bool is_bye = seat_of(tourney, player, round).sitting == TA_SIT_BYE;
        add_term(&real, term.score);
        add_term(&virtual, is_bye ? term.score + so_far + (tally->rounds - round) / 2.0 : term.score);
        add_term(&wins, term.wins);
        so_far += points;
    }
    ties[TA_TIE_SOS] = real.total;
    ties[TA_TIE_QUALITY] = ties[TA_TIE_SOS_CUT1] = real.total - real.lowest[0];
    ties[TA_TIE_SOS_CUT2] = real.total - real.lowest[0] - real.lowest[1];
    ties[TA_TIE_VIRTUAL] = virtual.total - virtual.lowest[0];
    ties[TA_TIE_SOSW] = wins.total;
    ties[TA_TIE_SOSW_CUT1] = wins.total - wins.lowest[0];
    ties[TA_TIE_SOSW_CUT2] = wins.total - wins.lowest[0] - wins.lowest[1];
}

static void add_up_their_sums(const struct tally *tally, int player)
{
    double *ties = tally->rows[player - 1].ties;
    for (int round = 1; round <= tally->rounds; round++) {
        const ta_pairing *pairing = pairing_of(tally->tourney, player, round);
        const double *theirs = pairing ? tally->rows[opponent_in(pairing, player) - 1].ties : NULL;
        ties[TA_TIE_SOSOS] +=
            theirs ? theirs[TA_TIE_SOS] : ta_tourney_start_score(tally->tourney, player) * tally->rounds;
        ties[TA_TIE_SOSOSW] += theirs ? theirs[TA_TIE_SOSW] : 0;
    }
}

static ta_standing own_row(const ta_tourney *tourney, int rounds, int player)
{
    const ta_card *card = &tourney->cards[player - 1];
    ta_standing row = {player, .score = ta_tourney_start_score(tourney, player),
                       .rating_before = ta_entrant_rating(&tourney->plan, &card->entrant)};
    ta_running_score running = {0};
    for (int round = 1; round <= rounds; round++) {
        const ta_pairing *pairing = pairing_of(tourney, player, round);
        bool is_bye = seat_of(tourney, player, round).sitting == TA_SIT_BYE;
        row.score = ta_score_next_round(tourney, player, round, &running) / 2.0;
        row.ties[TA_TIE_CUMULATIVE] += row.score;
        row.ties[TA_TIE_WINS] += ta_round_halves(tourney, player, round) == 2 && (pairing || is_bye);
        row.ties[TA_TIE_BLACKS] += pairing && pairing->outcome != TA_OUTCOME_PENDING &&
                                   gives_colors(pairing) && color_in(pairing, player) == TA_BLACK;
    }
    if (ta_plan_is_weighted(&tourney->plan))
        row.ties[TA_TIE_WINS] = ta_wins_halves(tourney, player, rounds) / 2.0;
    row.ties[TA_TIE_RANK] = ta_entrant_strength(&card->entrant);
    row.ties[TA_TIE_RATING] = row.rating_before;
    row.ties[TA_TIE_LOT] = UINT32_MAX - card->lot;
    return row;
}

void ta_tally_standings(const ta_tourney *tourney, int rounds, ta_standing *rows)
{
    struct tally tally = {tourney, rounds, rows};
    EACH_PLAYER (player, tourney)
        rows[player - 1] = own_row(tourney, rounds, player);
    EACH_PLAYER (player, tourney)
        add_up_opponents(&tally, player);
    EACH_PLAYER (player, tourney)
        add_up_their_sums(&tally, player);
}
