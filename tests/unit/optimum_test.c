/* The heaviest perfect matching, against LEMON's. */
#include <stdlib.h>

#include "../support/lemon.h"
#include "core/optimum/optimum.h"
#include "testing.h"

enum { MOST = 120 };

struct matrix {
    int count;
    int64_t weights[MOST * MOST];
};

static int64_t weight_at(const void *context, int one, int other)
{
    const struct matrix *matrix = context;
    return matrix->weights[one * matrix->count + other];
}

static int64_t exact_ceiling(const void *context, int one, int first, int last)
{
    int64_t most = -((int64_t)1 << 53);
    for (int other = first; other <= last; other++)
        most = other == one ? most : max_int64(most, weight_at(context, one, other));
    return most;
}

static int64_t useless_ceiling(const void *context, int one, int first, int last)
{
    (void)context, (void)one, (void)first, (void)last;
    return (int64_t)1 << 53;
}

enum shape { TIES, SPREAD, SCALES, PLANE, ODD_CLIQUES, HUBS, SHAPES };

/* `spots` are a random number for each vertex. */
static int64_t draw_weight(uint64_t *seed, enum shape shape, const int *spots, int one, int other)
{
    int across = spots[one] / 100 - spots[other] / 100, down = spots[one] % 100 - spots[other] % 100;
    switch (shape) {
    case TIES:
        return draw(seed, 3);
    case SPREAD:
        return draw(seed, 2001) - 1000;
    case SCALES:
        return (int64_t)(1 + draw(seed, 7)) << draw(seed, 50);
    case PLANE:
        return -(across * across + down * down);
    case ODD_CLIQUES: /* blossoms within blossoms */
        return 1000000 * (one / 3 == other / 3) + 10000 * (one / 9 == other / 9) +
               100 * (one / 27 == other / 27) + draw(seed, 300);
    default: /* everybody's best edges go to the same few */
        return (int64_t)spots[one] * spots[other] + draw(seed, 100);
    }
}

static void assert_heaviest(const struct matrix *matrix, bool has_ceiling)
{
    int mates[MOST];
    ta_complete_graph graph = {matrix->count, weight_at, has_ceiling ? exact_ceiling : useless_ceiling,
                               matrix};
    assert_ok(ta_optimum_match(&graph, mates));
    int64_t total = 0;
    for (int vertex = 0; vertex < matrix->count; vertex++) {
        assert_int_not_equal(mates[vertex], vertex);
        assert_int_equal(mates[mates[vertex]], vertex);
        total += vertex < mates[vertex] ? weight_at(matrix, vertex, mates[vertex]) : 0;
    }
    assert_int_equal(total, lemon_best_total(matrix->count, matrix->weights, &(double){0}));
}

TEST(graphs_of_every_shape_get_the_total_that_lemon_finds)
{
    static struct matrix matrix;
    for (uint64_t trial = 0; trial < 1200; trial++) {
        uint64_t seed = trial;
        int count = matrix.count = 2 + 2 * draw(&seed, trial % 5 ? MOST / 6 : MOST / 2), spots[MOST];
        for (int one = 0; one < count; one++) {
            spots[one] = draw(&seed, 10000);
            for (int other = 0; other < one; other++)
                matrix.weights[one * count + other] = matrix.weights[other * count + one] =
                    draw_weight(&seed, trial % SHAPES, spots, one, other);
        }
        assert_heaviest(&matrix, trial % 7 < 4);
    }
}

TEST(nobody_is_matched_at_once)
{
    assert_ok(ta_optimum_match(&(ta_complete_graph){0}, NULL));
}

int main(void)
{
    return RUN_ALL(RUN(graphs_of_every_shape_get_the_total_that_lemon_finds), RUN(nobody_is_matched_at_once));
}
