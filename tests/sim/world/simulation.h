/* The whole hall and the store's real SQL, on fake time, a fake network and a fake disk. All that happens in
 * a world follows from its seed. A check that fails prints the seed, and ends the process. */
#pragma once

#include <stdint.h>

#define FIGURES(X)                                                                                           \
    X(GAMES, "games")                                                                                        \
    X(QUEUED, "games from the queue")                                                                        \
    X(RATED, "rated games")                                                                                  \
    X(MOVES, "moves shown")                                                                                  \
    X(HANDS, "holds and buttons")                                                                            \
    X(DROPS, "drops")                                                                                        \
    X(ADJOURNMENTS, "adjournments")                                                                          \
    X(FLAGS, "losses on time")                                                                               \
    X(COUNTS, "counts")                                                                                      \
    X(DISPUTES, "disputes")                                                                                  \
    X(CASES, "cases")                                                                                        \
    X(CORRECTIONS, "results ruled on or annulled")                                                           \
    X(EVENTS, "events")                                                                                      \
    X(EVENT_GAMES, "games in them")                                                                          \
    X(FORFEITS, "boards without a game")                                                                     \
    X(RELOADS, "reloads")                                                                                    \
    X(STOPS, "orderly stops")                                                                                \
    X(CRASHES, "crashes")                                                                                    \
    X(LOST_JOBS, "writes lost in them")                                                                      \
    X(SPOOLED, "moves that only the spool had")                                                              \
    X(FAILURES, "failed batches")

#define AS_CONSTANT(name, text) FIGURE_##name,
enum figure { FIGURES(AS_CONSTANT) FIGURE_COUNT };
#undef AS_CONSTANT

enum { GAMES_A_WORLD = 250 }; /* and those that it takes to wind up */

/* Runs one world to its end, and adds what happened in it to `figures`. */
void simulate(uint64_t seed, int64_t figures[FIGURE_COUNT]);

/* A line for each, after `prefix`. */
void print_figures(const int64_t figures[FIGURE_COUNT], const char *prefix);
