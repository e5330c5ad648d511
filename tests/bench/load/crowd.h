/* Players who replay games at their tables, and observers of one more game. A game ends by resignation after
 * its last move, and the next begins at once. */
#pragma once

#include "client.h"
#include "measure.h"
#include "repertoire.h"

struct crowd_plan {
    const struct host *host;
    const struct dialect *dialect;
    int games;
    int flag_games; /* besides: at these, White lets the clock run out again and again */
    int observers;
    int storming; /* members who log in over and over */
};

struct tally {
    double moves_per_second;
    double cpu_us; /* of the host for each move, or 0 if its process is not known */
    int finished_games, logins;
    struct samples delay_ms;    /* from the sending of a move until the opponent has it */
    struct samples late_ms;     /* of each loss on time */
    struct samples audience_ms; /* until the last observer has a move */
};

/* Logs everybody in, as guests. */
struct crowd *crowd_gather(const struct crowd_plan *plan);

/* Begins the games, and plays each as fast as can be to a stage of its own. So some end at every moment, and
 * their lines lie scattered over the journal, as on a server that has been busy for long. */
void crowd_begin_games(struct crowd *crowd);

/* Moves at an even beat, each time at a table chosen at random. */
struct tally crowd_play(struct crowd *crowd, int moves_per_second, int seconds);
void tally_free(struct tally *tally);

/* After the host has been started again: browsers connect anew, and wait for their boards. */
void crowd_return(struct crowd *crowd);

void crowd_hang_up(struct crowd *crowd);
void crowd_free(struct crowd *crowd);
