/* The websocket as a link's transport. */
#include <strings.h>

#include "server/web/visit.h"

/* A browser lets any page open a websocket, and says which one did. Other programs send no origin. */
static bool is_own_origin(const struct visit *visit)
{
    char origin[ORIGIN_SIZE], host[ORIGIN_SIZE];
    int length = lws_hdr_copy(visit->socket, origin, sizeof origin, WSI_TOKEN_ORIGIN);
    if (length <= 0)
        return length == 0;
    if (visit->proxy && strcasecmp(origin, visit->proxy->origin) == 0)
        return true;
    const char *authority = strstr(origin, "://");
    return authority && lws_hdr_copy(visit->socket, host, sizeof host, WSI_TOKEN_HOST) > 0 &&
           strcasecmp(authority + 3, host) == 0;
}

static int refuse(struct visit *visit, unsigned status, const char *reason)
{
    lws_return_http_status(visit->socket, status, reason);
    return -1;
}

static int admit_client_of_proxy(struct visit *visit)
{
    struct peer client;
    if (!proxy_find_client(visit->proxy, visit->socket, &client))
        return refuse(visit, HTTP_STATUS_BAD_REQUEST, "The proxy's header must end in an IP address.");
    const char *refusal = net_attribute(visit->net, &visit->peer, &client);
    return refusal ? refuse(visit, HTTP_STATUS_SERVICE_UNAVAILABLE, refusal) : 0;
}

int websocket_check(struct visit *visit)
{
    char path[8];
    if (lws_hdr_copy(visit->socket, path, sizeof path, WSI_TOKEN_GET_URI) <= 0 || strcmp(path, "/ws") != 0)
        return refuse(visit, HTTP_STATUS_NOT_FOUND, "The websocket is at /ws.");
    if (!is_own_origin(visit))
        return refuse(visit, HTTP_STATUS_FORBIDDEN, "The page must come from this server.");
    return visit->peer.is_proxy ? admit_client_of_proxy(visit) : 0;
}

static void ask_to_write(struct link *link)
{
    struct visit *visit = link->carrier;
    link->is_writing = true;
    lws_callback_on_writable(visit->socket);
}

/* A browser answers pings by itself, even for a tab that is asleep. */
static void probe(struct link *link, bool is_due)
{
    struct visit *visit = link->carrier;
    visit->owes_ping |= is_due;
    if (is_due)
        ask_to_write(link);
}

static void close_socket(struct link *link)
{
    struct visit *visit = link->carrier;
    if (visit->socket) {
        /* Time to send the closing frame, unless the line will not take it. */
        lws_callback_on_writable(visit->socket);
        lws_set_timeout(visit->socket, PENDING_TIMEOUT_USER_OK, link->is_broken ? LWS_TO_KILL_ASYNC : 1);
        lws_cancel_service(lws_get_context(visit->socket)); /* or the timeout would wait for other activity */
    }
    visit_free_if_done(visit);
}

void websocket_open(struct visit *visit)
{
    static const struct transport transport = {
        .keeps_messages_apart = true, .write = ask_to_write, .probe = probe, .close = close_socket};
    struct link *link = &visit->json.link;
    visit->is_linked = true;
    link->carrier = visit;
    link->session.wants_token = true;
    COPY_TEXT(link->session.address, visit->peer.address);
    link_open(link, visit->net, &transport, &json_protocol);
    json_greet(&visit->json);
}

void websocket_on_piece(struct visit *visit, const char *bytes, size_t length)
{
    struct link *link = &visit->json.link;
    link_heard(link, 0, -1);
    if (length)
        link_receive(link, bytes, length);
    if (lws_is_final_fragment(visit->socket))
        link_end_command(link);
}

void websocket_on_pong(struct visit *visit)
{
    ta_ms round_trip_ms = visit->is_pinged ? net_now(visit->net) - visit->pinged_at : -1;
    visit->is_pinged = false;
    link_heard(&visit->json.link, 0, round_trip_ms);
}

int websocket_on_writable(struct visit *visit)
{
    struct link *link = &visit->json.link;
    if (link->state == LINK_CLOSED) {
        lws_close_reason(visit->socket, LWS_CLOSE_STATUS_NORMAL, NULL, 0);
        return -1;
    }
    bool is_sound = true;
    if (visit->owes_ping) {
        visit->owes_ping = false;
        visit->is_pinged = true;
        visit->pinged_at = net_now(visit->net);
        is_sound = visit_write(visit, "ping", 4, LWS_WRITE_PING);
    }
    /* Writing on after the library has had to keep part of a frame would corrupt the stream. */
    for (struct chunk *chunk;
         is_sound && !lws_partial_buffered(visit->socket) && (chunk = link_take_output(link));
         chunk_free(chunk))
        is_sound = visit_write(visit, chunk->text.bytes, chunk->text.length, LWS_WRITE_TEXT);

    link->is_writing = false;
    if (lws_partial_buffered(visit->socket))
        ask_to_write(link);
    link_wants_flush(link);
    return is_sound ? 0 : -1;
}
