/* A league's divisions: who is in which, and who goes up and down. */
#include <stdlib.h>

#include "core/tourney/state.h"

bool ta_plan_has_divisions(const ta_plan *plan)
{
    return plan->division_size && (plan->system == TA_BERGER || plan->system == TA_DOUBLE_BERGER);
}

int ta_league_division_size(const ta_tourney *tourney, int division)
{
    return is_within(division, 0, TA_MAX_DIVISIONS) ? tourney->division_sizes[division] : 0;
}

int ta_league_division_count(const ta_tourney *tourney)
{
    int last = ta_plan_has_divisions(&tourney->plan) ? TA_MAX_DIVISIONS : 0;
    while (last && !tourney->division_sizes[last])
        last--;
    return last;
}

static int divided_up(int count, int size)
{
    return (count + size - 1) / size;
}

int ta_berger_field(const ta_tourney *tourney, const ta_plan *plan)
{
    if (!ta_plan_has_divisions(plan))
        return tourney->card_count;
    int largest = 0, waiting = tourney->division_sizes[0];
    for (int division = 1; division <= TA_MAX_DIVISIONS; division++)
        largest = max_int(largest, tourney->division_sizes[division]);
    if (tourney->round_count || !waiting)
        return largest;
    int expected = divided_up(tourney->card_count, divided_up(tourney->card_count, plan->division_size));
    return max_int(largest, expected);
}

ta_status ta_division_check_entry(const ta_tourney *tourney, int division)
{
    if (!division || !ta_plan_has_divisions(&tourney->plan))
        return TA_OK;
    int size = tourney->division_sizes[division];
    return (tourney->round_count ? size % 2 : size < TA_MAX_DIVISION_SIZE) ? TA_OK : TA_FIELD_FULL;
}

/* ---- Forming them ---- */

struct seed {
    int player, division;
    double rating;
    uint32_t lot;
};

static int compare_seeds(const void *left, const void *right)
{
    const struct seed *a = left, *b = right;
    if (a->division != b->division)
        return (a->division ?: INT32_MAX) < (b->division ?: INT32_MAX) ? -1 : 1;
    if (a->rating != b->rating)
        return a->rating > b->rating ? -1 : 1;
    return a->lot != b->lot ? (a->lot < b->lot ? -1 : 1) : a->player - b->player;
}

/* Numbers the divisions of the sorted seeds afresh. */
static void cut(struct seed *seeds, int count, int size)
{
    int division = 0;
    for (int first = 0, end = 0; first < count; first = end) {
        int given = seeds[first].division, left = count - first;
        while (given && end < count && seeds[end].division == given)
            end++;
        if (end < count && !seeds[end].division)
            end = given ? max_int(end, first + min_int(size, left))
                        : first + divided_up(left, divided_up(left, size));
        division += division < TA_MAX_DIVISIONS && (!division || end - first > 1);
        if (end == 1 && count > 1) /* alone at the top, so the next best comes up */
            end++;
        for (int i = first; i < end; i++)
            seeds[i].division = division;
    }
}

ta_status ta_league_form_divisions(ta_tourney *tourney)
{
    if (tourney->round_count)
        return TA_ROUNDS_BEGUN;
    if (!ta_plan_has_divisions(&tourney->plan))
        return TA_OK;
    struct seed *seeds = calloc((size_t)tourney->card_count + 1, sizeof *seeds);
    ta_status status = seeds ? ta_record_reserve(tourney, tourney->card_count) : TA_NO_MEMORY;
    int count = 0;
    for (int player = 1; status == TA_OK && player <= tourney->card_count; player++) {
        const ta_card *card = card_of(tourney, player);
        seeds[count++] = (struct seed){player, card->entrant.division,
                                       ta_entrant_rating(&tourney->plan, &card->entrant), card->lot};
    }
    if (count)
        qsort(seeds, (size_t)count, sizeof *seeds, compare_seeds);
    cut(seeds, count, tourney->plan.division_size);
    for (int i = 0; i < count; i++)
        ta_division_assign(tourney, seeds[i].player, seeds[i].division);
    free(seeds);
    return status;
}

void ta_division_assign(ta_tourney *tourney, int player, int division)
{
    int *own = &card_of(tourney, player)->entrant.division;
    if (*own == division)
        return;
    RECORD(tourney, "division %d %d\n", player, division);
    tourney->division_sizes[*own]--;
    tourney->division_sizes[ *own = division]++;
}

/* ---- Places ---- */

int ta_division_order(const ta_tourney *tourney, int player)
{
    int division = card_of(tourney, player)->entrant.division;
    return ta_plan_has_divisions(&tourney->plan) ? division ?: TA_MAX_DIVISIONS + 1 : 0;
}

int ta_league_place(const ta_tourney *tourney, const ta_standing *row)
{
    int place = row->place;
    for (int above = ta_division_order(tourney, row->player) - 1; above > 0; above--)
        place -= tourney->division_sizes[above];
    return place;
}

/* The rows of one division, of which those who have left count for nothing. */
struct stretch {
    int first, end, staying;
};

static bool stays(const ta_tourney *tourney, const ta_standing *row)
{
    return ta_tourney_presence(tourney, row->player) == TA_PRESENT;
}

static struct stretch stretch_from(const ta_tourney *tourney, const ta_standing *rows, int first,
                                   int division)
{
    struct stretch stretch = {first, first + ta_league_division_size(tourney, division)};
    for (int i = stretch.first; i < stretch.end; i++)
        stretch.staying += stays(tourney, &rows[i]);
    return stretch;
}

/* Hands out the places of the next season from the top. */
struct ladder {
    const ta_tourney *tourney;
    const ta_standing *rows;
    int *divisions;
    int division, free_places;
};

/* The next `count` of a stretch who stay and have no place yet. */
static void place_next(struct ladder *ladder, struct stretch *from, int count)
{
    for (; count > 0; from->first++) {
        if (!stays(ladder->tourney, &ladder->rows[from->first]))
            continue;
        while (!ladder->free_places)
            ladder->free_places = ladder->tourney->division_sizes[++ladder->division];
        ladder->divisions[from->first] = ladder->division;
        ladder->free_places--;
        from->staying--;
        count--;
    }
}

void ta_league_next_divisions(const ta_tourney *tourney, const ta_standing *rows, int *divisions)
{
    struct ladder ladder = {tourney, rows, divisions};
    int last = ta_league_division_count(tourney);
    EACH_PLAYER (player, tourney)
        divisions[player - 1] = 0;
    struct stretch upper = stretch_from(tourney, rows, 0, 1);
    for (int division = 1; division <= last; division++) {
        struct stretch lower = stretch_from(tourney, rows, upper.end, division + 1);
        int smaller = min_int(tourney->division_sizes[division], lower.end - lower.first);
        int up = min_int(min_int(tourney->plan.promoted, smaller / 2), lower.staying);
        int down = min_int(up, upper.staying);
        place_next(&ladder, &upper, upper.staying - down);
        place_next(&ladder, &lower, up);
        place_next(&ladder, &upper, down);
        upper = lower;
    }
}
