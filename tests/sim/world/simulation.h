/* The whole hall and the store's real SQL, on fake time, a fake network and a fake disk. All that happens in
 * a world follows from its seed. A check that fails prints the seed, and ends the process. */
#pragma once

#include <stddef.h>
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
    X(LEAGUE_GAMES, "of them in leagues")                                                                    \
    X(FORFEITS, "boards without a game")                                                                     \
    X(AREA_COUNTS, "counts by area")                                                                         \
    X(PRIVATE, "private games")                                                                              \
    X(EXTRA_BOARDS, "games on a teacher's further boards")                                                   \
    X(SLOW, "correspondence games")                                                                          \
    X(SLOW_FLAGS, "of them lost on time")                                                                    \
    X(SLOW_COUNTS, "of them counted")                                                                        \
    X(CONDITIONAL, "conditional moves played")                                                               \
    X(HOLIDAYS, "nights of a game during a holiday")                                                         \
    X(MAILS, "mails")                                                                                        \
    X(KEPT_LINES, "lines of chat found after a restart")                                                     \
    X(KEPT_REPORTS, "reports found after one")                                                               \
    X(KEPT_STUDIES, "edited studies found after one")                                                        \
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

/* How often the worlds so far have carried out the command at that index of the table. */
int64_t times_done(size_t command_index);
