/* One connection to the web port. What the files of this adapter share. */
#pragma once

#include <libwebsockets.h>

#include "server/base/assets.h"
#include "server/json/wire.h"
#include "server/web/proxy.h"

struct http_connection {
    struct net *net;
    struct peer peer;
    const struct proxy *proxy;  /* that it came through, or NULL */
    struct lws *socket;         /* NULL once the library has closed it */
    struct page_reader *reader; /* if it is being sent one of the public pages */

    /* Once it is a websocket. */
    bool is_linked;
    struct json_link json;
    bool owes_ping, is_pinged;
    ta_ms pinged_at;
};

/* Each answers as a libwebsockets callback does: anything but 0 closes the connection. */

/* http.c */
int http_on_request(struct http_connection *connection, const char *path);

/* The end of every page's Content-Security-Policy. */
#define CLOSED_POLICY "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

/* The extension of `name` gives the type, and `headers` are further whole lines. */
void http_write_head(struct buffer *answer, const char *status, const char *name, size_t length,
                     const char *headers);

/* websocket.c */
int websocket_check(struct http_connection *connection);
void websocket_open(struct http_connection *connection);
void websocket_on_piece(struct http_connection *connection, const char *bytes, size_t length);
void websocket_on_pong(struct http_connection *connection);
int websocket_on_writable(struct http_connection *connection);

/* web.c */
bool http_connection_write(struct http_connection *connection, const char *bytes, size_t length,
                           enum lws_write_protocol kind);

/* The record goes when both the library and the link have done with it. */
void http_connection_free_if_done(struct http_connection *connection);
