/* Each scenario starts what it measures, prints its figures, and leaves nothing behind. */
#pragma once

#include "client.h"

struct options {
    int games, moves_per_second, seconds, observers, stored_games, people;
    int nngs_port;              /* on loopback, for the bridge; or 0 */
    const struct dialect *only; /* or NULL for both wires */
    const char *address;        /* of another IGS server */
    int pid;                    /* its process, or 0 */
};

/* scenarios.c */
void measure_moves(const struct options *options);
void measure_club(const struct options *options);
void measure_audience(const struct options *options);
void measure_storm(const struct options *options);
void measure_restart(const struct options *options);
void measure_bridge(const struct options *options);
void measure_other_server(const struct options *options);

/* evening.c */
void measure_evening(const struct options *options);
void measure_arrivals(const struct options *options);

/* disk.c */
void measure_disk(const struct options *options);

/* archive.c */
void measure_archive(const struct options *options);
