/* HTTP for the browser client, and the websocket at /ws. */
#pragma once

#include "server/net/listener.h"
#include "server/net/tls.h"
#include "server/web/api.h"
#include "server/web/monitor.h"
#include "server/web/proxy.h"
#include "server/web/workshop.h"

struct web_front {
    struct monitor monitor; /* set by the owner */
    struct listener listener;
    struct net *net;
    bool is_open;
    struct workshop workshop;
    struct api api;
    struct list awaiting_store, sending; /* connections that have a document */
    struct tls *tls;
    struct proxy proxy;
    struct lws_context *context;
    struct lws_vhost *host;
    void *loops[1];
};

/* `tls` is NULL for plain HTTP. */
bool web_open(struct web_front *front, struct net *net, const char *address, int port, struct tls *tls,
              const struct proxy *proxy, struct failure *failure);

/* Once a turn of the loop, before net_serve. */
void web_serve(struct web_front *front);

/* On a loop that is not its own, libwebsockets stops in two steps: call web_close once there are no links,
 * let the loop run out, and call it again. Harmless on a front that was never opened. */
void web_close(struct web_front *front);
