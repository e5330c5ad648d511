#include "core/tourney/lineup.h"

#include <stdlib.h>
#include <string.h>

#include "core/tourney/country.h"

/* A rival while the lineup is sorted. */
struct candidate {
    ta_rival rival;
    ta_name_parts name;
    char key[2 * TA_LABEL_SIZE];
    double merits[TA_MAX_TIEBREAKS + 1]; /* the score, the tie-breaks, and perhaps the rating */
};

static bool is_trail_byte(char byte)
{
    return (byte & 0xC0) == 0x80;
}

/* FNV-1a of the first letters, or with 0 of all, and without the case of ASCII. */
static uint64_t hash_of(const char *text, int letters)
{
    uint64_t hash = UINT64_C(0xCBF29CE484222325);
    for (int count = 0; *text && (is_trail_byte(*text) || !letters || count++ < letters); text++)
        hash = (hash ^ (unsigned char)(*text >= 'A' && *text <= 'Z' ? *text | ' ' : *text)) * 0x100000001B3;
    return hash;
}

static void add_letter(ta_rival *rival, int unit)
{
    rival->letter_sum += unit;
    rival->placed_letter_sum += (int64_t)unit * ++rival->letter_count;
}

/* In UTF-16, so that OpenGotha draws the same colours. */
static void add_letters(ta_rival *rival, const char *text)
{
    while (*text) {
        int lead = (unsigned char)*text++, code = lead & (lead >= 0xF0 ? 0x07 : lead >= 0xE0 ? 0x0F : 0x3F);
        for (int i = 0; i < 3 && lead >= 0x80 && is_trail_byte(*text); i++)
            code = code << 6 | (*text++ & 0x3F);
        if (code > 0xFFFF)
            add_letter(rival, 0xD800 + ((code - 0x10000) >> 10));
        add_letter(rival, lead < 0x80 ? lead : code > 0xFFFF ? 0xDC00 + (code & 0x3FF) : code);
    }
}

static void read_entrant(const ta_lineup *lineup, struct candidate *candidate)
{
    ta_rival *rival = &candidate->rival;
    const ta_entrant *entrant = &lineup->tourney->cards[rival->player - 1].entrant;
    char country[4];
    rival->strength = ta_entrant_strength(entrant);
    rival->category = ta_category_of(lineup->rules, rival->strength);
    rival->country = hash_of(*ta_country_code(entrant->country, 2, country) ? country : entrant->country, 0);
    rival->club = hash_of(entrant->club, lineup->rules->club_letters);
    rival->region = *entrant->region ? hash_of(entrant->region, 0) : 0;

    candidate->name = ta_entrant_name_parts(entrant);
    size_t length = strlen(candidate->name.surname);
    memcpy(candidate->key, candidate->name.surname, length);
    memcpy(candidate->key + length, candidate->name.given, strlen(candidate->name.given) + 1);
    add_letters(rival, candidate->key);
}

static void read_games(const ta_lineup *lineup, ta_rival *rival, int *opponents)
{
    const ta_tourney *tourney = lineup->tourney;
    rival->opponents = opponents;
    for (int round = 1; round <= lineup->played; round++) {
        const ta_pairing *pairing = pairing_of(tourney, rival->player, round);
        if (!pairing)
            continue;
        int opponent = opponents[round - 1] = opponent_in(pairing, rival->player);
        int lead = whole_points(ta_score_halves(tourney, rival->player, round - 1)) -
                   whole_points(ta_score_halves(tourney, opponent, round - 1));
        rival->ups += lead < 0;
        rival->downs += lead > 0;
        if (!pairing->handicap)
            rival->balance += color_in(pairing, rival->player) == TA_WHITE ? 1 : -1;
    }
}

static void read_scores(const ta_lineup *lineup, struct candidate *candidate, const ta_standing *row)
{
    const ta_plan *plan = &lineup->tourney->plan;
    const ta_weighting *rules = lineup->rules;
    ta_rival *rival = &candidate->rival;
    rival->score_halves = ta_score_halves(lineup->tourney, rival->player, lineup->played);
    rival->wins_halves = ta_wins_halves(lineup->tourney, rival->player, lineup->played);
    rival->level = whole_points(rival->score_halves) - rival->category * lineup->score_range;

    int start = ta_start_grade(rules, &lineup->tourney->cards[rival->player - 1].entrant);
    int earned = plan->system == TA_MCMAHON ? whole_points(rival->score_halves) + rules->zero
                                            : start + whole_points(rival->score_halves);
    rival->handicap_level = rules->handicaps_by_rank ? rival->strength : earned;
    rival->is_exempt =
        (rules->exempts_top_group && start >= rules->bar) ||
        (rules->exempt_grade && 2 * rival->strength + rival->wins_halves >= 2 * rules->exempt_grade) ||
        (rules->exempts_winners && rival->wins_halves >= plan->rounds);

    double *merit = candidate->merits;
    *merit++ = rival->score_halves;
    for (const ta_tiebreak *tiebreak = ta_plan_tiebreaks(plan); *tiebreak != TA_TIE_LOT; tiebreak++)
        *merit++ = row->ties[*tiebreak];
    if (rules->seeds_by_rating[lineup->played >= rules->early_rounds])
        *merit = ta_entrant_go_rating(&lineup->tourney->cards[rival->player - 1].entrant);
}

/* ---- Orders. Each sorts pointers to candidates ---- */

#define CANDIDATE(pointer) (*(struct candidate *const *)(pointer))

static int compare_keys(const void *left, const void *right)
{
    const struct candidate *a = CANDIDATE(left), *b = CANDIDATE(right);
    return strcmp(a->key, b->key) ?: a->rival.player - b->rival.player;
}

static int compare_names(const void *left, const void *right)
{
    const struct candidate *a = CANDIDATE(left), *b = CANDIDATE(right);
    return ta_name_parts_compare(&a->name, &b->name) ?: a->rival.player - b->rival.player;
}

static int compare_merits(const void *left, const void *right)
{
    const struct candidate *a = CANDIDATE(left), *b = CANDIDATE(right);
    if (a->rival.level != b->rival.level)
        return b->rival.level - a->rival.level;
    for (size_t i = 0; i < LENGTH(a->merits); i++)
        if (a->merits[i] != b->merits[i])
            return a->merits[i] < b->merits[i] ? 1 : -1;
    return a->rival.name_order - b->rival.name_order;
}

static void line_up(ta_lineup *lineup, struct candidate **order)
{
    size_t count = (size_t)lineup->count;
    qsort(order, count, sizeof(struct candidate *), compare_keys);
    for (int i = 0; i < lineup->count; i++)
        order[i]->rival.key_order = i;
    qsort(order, count, sizeof(struct candidate *), compare_names);
    for (int i = 0; i < lineup->count; i++)
        order[i]->rival.name_order = i;
    qsort(order, count, sizeof(struct candidate *), compare_merits);

    for (int first = 0, end = 0; first < lineup->count; first = end) {
        while (end < lineup->count && order[end]->rival.level == order[first]->rival.level)
            end++;
        for (int i = first; i < end; i++) {
            lineup->rivals[i] = order[i]->rival;
            lineup->rivals[i].place = i - first;
            lineup->rivals[i].group_size = end - first;
        }
    }
}

static void fill(ta_lineup *lineup, const ta_sitting *sittings, ta_standing *rows,
                 struct candidate *candidates, struct candidate **order)
{
    const ta_tourney *tourney = lineup->tourney;
    ta_tally_standings(tourney, lineup->played, rows);
    EACH_PLAYER (player, tourney) {
        if (sittings[player - 1] != TA_SIT_AT_BOARD && sittings[player - 1] != TA_SIT_BYE)
            continue;
        struct candidate *candidate = order[lineup->count++] = candidates++;
        candidate->rival.player = player;
        for (int i = 0; i < tourney->wish_count; i++)
            candidate->rival.is_kept_from_some |=
                !tourney->wishes[i].round && names_player(&tourney->wishes[i], player);
        read_entrant(lineup, candidate);
        read_games(lineup, &candidate->rival, &lineup->opponents[(ptrdiff_t)(player - 1) * lineup->played]);
        read_scores(lineup, candidate, &rows[player - 1]);
    }
    line_up(lineup, order);
    ta_weights_prepare(lineup);
}

bool ta_lineup_init(ta_lineup *lineup, const ta_tourney *tourney, int round, const ta_sitting *sittings)
{
    enum { CORRECTED_SCORES = 3 }; /* OpenGotha allows for one below the floor, and two above the bar */
    const ta_weighting *rules = &tourney->plan.weighting;
    size_t room = (size_t)tourney->card_count + 1;
    int rank_range = rules->bar - rules->floor + CORRECTED_SCORES + round;
    *lineup = (ta_lineup){
        .tourney = tourney,
        .rules = rules,
        .played = round - 1,
        .score_range = tourney->plan.system == TA_MCMAHON ? rank_range : round,
        .rank_range = rank_range,
        .category_count = ta_category_of(rules, 0) + 1,
        .seeding = rules->seedings[round > rules->early_rounds],
        .rivals = calloc(room, sizeof *lineup->rivals),
        .opponents = calloc(room * (size_t)round, sizeof *lineup->opponents),
    };
    ta_standing *rows = calloc(room, sizeof *rows);
    struct candidate *candidates = calloc(room, sizeof *candidates);
    struct candidate **order = calloc(room, sizeof(struct candidate *));
    bool has_memory = lineup->rivals && lineup->opponents && rows && candidates && order;
    if (has_memory)
        fill(lineup, sittings, rows, candidates, order);
    free(rows);
    free(candidates);
    free(order);
    return has_memory;
}

void ta_lineup_free(ta_lineup *lineup)
{
    free(lineup->rivals);
    free(lineup->opponents);
}

const ta_rival *ta_lineup_find(const ta_lineup *lineup, int player)
{
    for (int i = 0; i < lineup->count; i++)
        if (lineup->rivals[i].player == player)
            return &lineup->rivals[i];
    return NULL;
}
