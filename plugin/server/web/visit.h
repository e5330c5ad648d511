/* One connection to the web port. What the files of this adapter share. */
#pragma once

#include <libwebsockets.h>

#include "server/base/assets.h"
#include "server/json/wire.h"
#include "server/web/proxy.h"

struct visit {
    struct net *net;
    struct peer peer;
    const struct proxy *proxy; /* that it came through, or NULL */
    struct lws *socket;        /* NULL once the library has closed it */

    /* Once it is a websocket. */
    bool is_linked;
    struct json_link json;
    bool owes_ping, is_pinged;
    ta_ms pinged_at;
};

/* Each answers as a libwebsockets callback does: anything but 0 closes the connection. */

/* http.c */
int http_on_request(struct visit *visit, const char *path);

/* websocket.c */
int websocket_check(struct visit *visit);
void websocket_open(struct visit *visit);
void websocket_on_piece(struct visit *visit, const char *bytes, size_t length);
void websocket_on_pong(struct visit *visit);
int websocket_on_writable(struct visit *visit);

/* web.c */
bool visit_write(struct visit *visit, const char *bytes, size_t length, enum lws_write_protocol kind);

/* The record goes when both the library and the link have done with it. */
void visit_free_if_done(struct visit *visit);
