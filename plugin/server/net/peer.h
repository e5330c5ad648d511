/* Where a connection comes from. */
#pragma once

#include <sys/socket.h>

#include "server/hall/hall.h"

struct peer {
    char address[ADDRESS_SIZE]; /* each address has one spelling */
    uint64_t key;               /* what it is counted by: an IPv6 network of 64 bits is one address */
    bool is_proxy;              /* it stands for many, so only the limit on all connections applies */
    bool is_fetching;           /* over HTTP, and so is counted apart from the connections of players */
};

struct peer peer_at(const struct sockaddr *endpoint);

/* False unless `text` is an IPv4 or IPv6 address and nothing more. */
bool peer_parse(const char *text, struct peer *peer);
