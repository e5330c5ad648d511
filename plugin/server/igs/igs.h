/* The IGS protocol over telnet, for people who type and for their clients. proto/igs.md is its manual. */
#pragma once

#include "server/net/listener.h"

enum { GAME_NUMBERS = 1000 }; /* clients have three columns for one, and 0 is none */

struct tls;

struct igs_front {
    struct listener listener, tls_listener;
    struct tls *tls;
    uint64_t game_by_number[GAME_NUMBERS];
};

bool igs_open(struct igs_front *front, struct net *net, const char *address, int port,
              struct failure *failure);

/* After igs_open: a second port, with the same inside TLS. */
bool igs_open_tls(struct igs_front *front, struct tls *tls, const char *address, int port,
                  struct failure *failure);
