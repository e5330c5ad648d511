/* A reverse proxy in front of the web port, whose word is taken for where its clients are. */
#pragma once

#include "server/base/log.h"
#include "server/net/peer.h"

struct lws;

enum { HEADER_NAME_SIZE = 32, ORIGIN_SIZE = 300 };

struct proxy {
    char address[ADDRESS_SIZE]; /* empty if there is none */
    /* Only one is read, since a proxy passes on whatever a client writes in the others. */
    char header[HEADER_NAME_SIZE];
    char origin[ORIGIN_SIZE]; /* of the page as browsers see it; empty if the Host header tells */
};

/* Checks what the operator wrote, and puts it in the spelling that is compared. */
bool proxy_settle(struct proxy *proxy, struct failure *failure);

/* For a request from the proxy. Without the header it is the proxy's own. False if that holds no address. */
bool proxy_find_client(const struct proxy *proxy, struct lws *socket, struct peer *client);
