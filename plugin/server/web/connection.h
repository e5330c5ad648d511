/* One connection to the web port. What the files of this adapter share. */
#pragma once

#include <libwebsockets.h>

#include "server/json/wire.h"
#include "server/web/document.h"
#include "server/web/web.h"

struct http_connection {
    struct web_front *front;
    struct peer peer;
    const struct proxy *proxy; /* that it came through, or NULL */
    struct lws *socket;        /* NULL once the library has closed it */

    enum { HTTP_IDLE, HTTP_WAITING, HTTP_SENDING, HTTP_CLOSING } state;
    bool is_hasty;             /* it has sent more while it waited, so this answer is its last */
    struct order *order;       /* while its answer is yet to be made */
    struct document *document; /* from then until all of it is written */
    const char *unsent;
    size_t unsent_length;
    struct list in_line; /* the workshop's queue, or one of the front's lists */

    /* Once it is a websocket. */
    bool is_linked;
    struct json_link json;
    bool owes_ping, is_pinged;
    ta_ms pinged_at;
};

/* Each function that returns an int answers as a libwebsockets callback does: anything but 0 closes the
 * connection. */

/* http.c */
int http_on_request(struct http_connection *connection, const char *path);
void http_on_writable(struct http_connection *connection);
void http_on_gone(struct http_connection *connection);

/* Takes over a hold on a sealed document, and sends it when the store allows. */
void http_answer(struct http_connection *connection, struct document *document);
void http_send_stored(struct web_front *front);
void http_hang_up(struct http_connection *connection); /* what the kernel has taken is still delivered */

/* routes.c. Sees to it that the request is answered, now or later. */
void routes_serve(struct http_connection *connection, const char *path);

/* What answers a route. `rest` is what the * of its pattern stood for. */
typedef void route_server(struct http_connection *connection, const char *rest);
route_server pages_serve, api_serve, site_serve_page, site_serve_manifest, site_serve_logo, site_serve_embed;
void openapi_serve(struct http_connection *connection);

/* api_allowance.c. The first gives a refusal that is not sealed yet, or NULL. */
struct document *api_count_request(struct http_connection *connection);
void api_forget_counts(struct api *api);

/* websocket.c */
int websocket_check(struct http_connection *connection);
void websocket_open(struct http_connection *connection);
void websocket_on_piece(struct http_connection *connection, const char *bytes, size_t length);
void websocket_on_pong(struct http_connection *connection);
int websocket_on_writable(struct http_connection *connection);

/* web.c. The record goes when both the library and the link have done with it. */
void http_connection_free_if_done(struct http_connection *connection);
