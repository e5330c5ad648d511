/* A few worlds of the simulation, or the one that TACHIAI_TEST_SEED names. ./run bench simulation runs more.
 */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "../unit/testing.h"
#include "world/simulation.h"

enum { WORLDS = 4 };

TEST(no_shown_move_is_lost_time_is_conserved_and_each_game_has_one_result_and_one_rating)
{
    const char *chosen = getenv("TACHIAI_TEST_SEED");
    uint64_t first = chosen ? strtoull(chosen, NULL, 10) : 1;
    int64_t figures[FIGURE_COUNT] = {0};
    for (uint64_t seed = first; seed < first + (chosen ? 1 : WORLDS); seed++) {
        printf("# seed %" PRIu64 "\n", seed);
        fflush(stdout);
        simulate(seed, figures);
    }
    print_figures(figures, "# ");
    /* Or a check might pass for want of anything to check. */
    for (int i = 0; i < FIGURE_COUNT && !chosen; i++)
        assert_true(figures[i] >= WORLDS);
}

int main(void)
{
    return RUN_ALL(RUN(no_shown_move_is_lost_time_is_conserved_and_each_game_has_one_result_and_one_rating));
}
