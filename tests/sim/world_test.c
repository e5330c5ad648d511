/* A few worlds of the simulation, or the one that TACHIAI_TEST_SEED names. ./run bench simulation runs more.
 */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../unit/testing.h"
#include "common/util.h"
#include "server/hall/command.h"
#include "world/simulation.h"

enum { WORLDS = 4, MOST_WORLDS = 12 };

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

static bool is_out_of_reach(const struct command *command)
{
    static const char *const names[] = {
        "upstream",   /* only a bridge has it */
        "adjudicate", /* these games repeat no position, which unit/repetition does */
        "more",       /* only the telnet adapter cuts an answer into pages */
    };
    for (size_t i = 0; i < LENGTH(names); i++)
        if (strcmp(command->name, names[i]) == 0)
            return true;
    return false;
}

/* NULL if there is none. */
static const struct command *first_never_done(void)
{
    size_t index = 0;
    while (command_at(index) && (times_done(index) || is_out_of_reach(command_at(index))))
        index++;
    return command_at(index);
}

/* Any change to the hall throws the dice anew, so a command that seldom succeeds gets a few more worlds. */
TEST(the_worlds_carry_out_every_command)
{
    int64_t figures[FIGURE_COUNT] = {0};
    if (getenv("TACHIAI_TEST_SEED"))
        return;
    for (uint64_t seed = WORLDS + 1; seed <= MOST_WORLDS && first_never_done(); seed++)
        simulate(seed, figures);
    if (first_never_done())
        fail_msg("%s was never carried out. It may need rows in world/words.c", first_never_done()->name);
}

int main(void)
{
    return RUN_ALL(RUN(no_shown_move_is_lost_time_is_conserved_and_each_game_has_one_result_and_one_rating),
                   RUN(the_worlds_carry_out_every_command));
}
