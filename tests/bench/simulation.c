/* The simulation of tests/sim/world, optimised: ./run bench simulation [GAMES [FIRST_SEED]] */
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "../sim/world/simulation.h"
#include "server/base/words.h"

static char last_words[64];

static void name_seed(int number)
{
    _exit(write(STDERR_FILENO, last_words, strlen(last_words)) < 0 ? EXIT_FAILURE : 128 + number);
}

int main(int count, char **words)
{
    int64_t games = 20000, first_seed = 1, figures[FIGURE_COUNT] = {0};
    if ((count > 1 && !read_integer(words[1], &games)) ||
        (count > 2 && !read_integer(words[2], &first_seed))) {
        fprintf(stderr, "Usage: ./run bench simulation [GAMES [FIRST_SEED]]\n");
        return EXIT_FAILURE;
    }
    signal(SIGSEGV, name_seed);
    signal(SIGABRT, name_seed);
    int64_t seed = first_seed;
    for (; figures[FIGURE_GAMES] < games; seed++) {
        snprintf(last_words, sizeof last_words, "Seed %" PRId64 " crashes.\n", seed);
        simulate((uint64_t)seed, figures);
    }
    printf("The simulation passes from seed %" PRId64 " to %" PRId64 ", in %.0f s of CPU:\n", first_seed,
           seed - 1, (double)clock() / CLOCKS_PER_SEC);
    print_figures(figures, "");
}
