/* A listening socket. Both wires accept through one, so both have the same limits and the same errors. */
#pragma once

#include "server/base/log.h"
#include "server/net/net.h"

struct listener {
    /* Set by the owner. `adopt` gets a descriptor that is counted in, and must see to net_leave. */
    struct net *net;
    void (*adopt)(struct listener *listener, int descriptor, const struct peer *peer);
    /* Optional: a connection over the limits is sent this, the reason and a line end. */
    const char *refusal_start;
    const char *proxy_address; /* optional, and spelt as a peer's */
    bool is_for_fetching;      /* its peers begin as such */

    int port; /* the one it got */
    bool is_open;
    int descriptor, spare;
    bool is_short; /* of descriptors, and the log has been told */
    uv_poll_t poll;
    uv_timer_t rest;
};

/* `address` is numeric, IPv4 or IPv6. Port 0 picks a free one. `option` is named if the port is taken. */
bool listener_open_tcp(struct listener *listener, const char *address, int port, const char *option,
                       struct failure *failure);

bool listener_open_unix(struct listener *listener, const char *path, struct failure *failure);

/* Harmless if it is not open. The memory is in use until the loop has run again. */
void listener_close(struct listener *listener);
