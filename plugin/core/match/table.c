/* The handicap table. */
#include <tachiai/handicap.h>

#include <math.h>
#include <stdlib.h>

static const int sizes[TA_BOARD_KINDS] = {[TA_19X19] = 19, [TA_13X13] = 13, [TA_9X9] = 9};

int ta_board_kind_size(ta_board_kind kind)
{
    return sizes[kind];
}

ta_board_kind ta_board_kind_of(int size)
{
    ta_board_kind kind = 0;
    while (kind < TA_BOARD_KINDS && sizes[kind] != size)
        kind++;
    return kind;
}

ta_handicap_table ta_handicap_table_default(void)
{
    return (ta_handicap_table){
        .worth = {6, 6, 18, 30, 42, 54, 66, 78, 90, 108},
        .class_points = {[TA_19X19] = 3, [TA_13X13] = 1, [TA_9X9] = 0.5},
        .even_komi = ta_usual_komi(0),
    };
}

/* It leaves room for the added half point, and is false for a NaN. */
static bool is_komi(double points)
{
    return fabs(points) < TA_MAX_KOMI && points * 2 == floor(points * 2);
}

static double in_points(const ta_handicap_table *table, ta_board_kind kind, int difference)
{
    return floor(difference * table->class_points[kind] * 2 + 0.5) / 2;
}

ta_status ta_handicap_table_check(const ta_handicap_table *table)
{
    const double *worth = table->worth;
    bool valid = is_komi(table->even_komi) && is_komi(worth[0]);
    for (int stones = 2; stones <= TA_MAX_HANDICAP; stones++)
        valid &= is_komi(worth[stones]) && worth[stones] > worth[stones == 2 ? 0 : stones - 1];
    for (ta_board_kind kind = 0; kind < TA_BOARD_KINDS; kind++)
        valid &=
            table->class_points[kind] > 0 && is_komi(worth[0] - in_points(table, kind, TA_WEAKEST_CLASS - 1));
    return valid ? TA_OK : TA_BAD_TABLE;
}

static double as_played(const ta_handicap_table *table, double komi)
{
    return table->adds_half_point && komi == floor(komi) ? komi + 0.5 : komi;
}

ta_status ta_handicap_for(const ta_handicap_table *table, int difference, int size, int most_stones,
                          ta_handicap *handicap)
{
    ta_board_kind kind = ta_board_kind_of(size);
    if (difference < 0 || difference >= TA_WEAKEST_CLASS)
        return TA_BAD_CLASS;
    if (kind == TA_BOARD_KINDS)
        return TA_UNLISTED_SIZE;
    if (most_stones < 0 || most_stones > TA_MAX_HANDICAP)
        return TA_BAD_HANDICAP;

    double points = in_points(table, kind, difference);
    int stones = 0;
    for (int more = 2; difference && more <= most_stones && table->worth[more] <= points; more++)
        stones = more;
    double komi = difference ? table->worth[stones] - points : table->even_komi;
    *handicap = (ta_handicap){stones, as_played(table, komi)};
    return TA_OK;
}

double ta_handicap_classes(const ta_handicap_table *table, const ta_terms *terms)
{
    if (!terms->handicap && terms->komi == as_played(table, table->even_komi))
        return 0;
    int area = terms->width * terms->height;
    ta_board_kind nearest = 0;
    for (ta_board_kind kind = 1; kind < TA_BOARD_KINDS; kind++)
        if (abs(sizes[kind] * sizes[kind] - area) < abs(sizes[nearest] * sizes[nearest] - area))
            nearest = kind;
    return (table->worth[terms->handicap] - terms->komi) / table->class_points[nearest];
}
