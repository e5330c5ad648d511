/* The websocket as a link's transport. */
#include <strings.h>

#include "server/web/connection.h"

/* A browser lets any page open a websocket, and says which one did. Other programs send no origin. */
static bool is_own_origin(const struct http_connection *connection)
{
    char origin[ORIGIN_SIZE], host[ORIGIN_SIZE];
    int length = lws_hdr_copy(connection->socket, origin, sizeof origin, WSI_TOKEN_ORIGIN);
    if (length <= 0)
        return length == 0;
    if (connection->proxy && strcasecmp(origin, connection->proxy->origin) == 0)
        return true;
    const char *authority = strstr(origin, "://");
    return authority && lws_hdr_copy(connection->socket, host, sizeof host, WSI_TOKEN_HOST) > 0 &&
           strcasecmp(authority + 3, host) == 0;
}

static int turn_away(struct http_connection *connection, unsigned status, const char *reason)
{
    lws_return_http_status(connection->socket, status, reason);
    return -1;
}

/* From now on it counts as a player's connection, and behind a proxy as one from the player's address. */
static int admit(struct http_connection *connection)
{
    struct peer client = connection->peer;
    client.is_fetching = false;
    if (connection->proxy && !proxy_find_client(connection->proxy, connection->socket, &client))
        return turn_away(connection, HTTP_STATUS_BAD_REQUEST,
                         "The proxy's header must end in an IP address.");
    const char *refusal = net_attribute(connection->front->net, &connection->peer, &client);
    return refusal ? turn_away(connection, HTTP_STATUS_SERVICE_UNAVAILABLE, refusal) : 0;
}

int websocket_check(struct http_connection *connection)
{
    char path[8];
    if (lws_hdr_copy(connection->socket, path, sizeof path, WSI_TOKEN_GET_URI) <= 0 ||
        strcmp(path, "/ws") != 0)
        return turn_away(connection, HTTP_STATUS_NOT_FOUND, "The websocket is at /ws.");
    if (!is_own_origin(connection))
        return turn_away(connection, HTTP_STATUS_FORBIDDEN, "The page must come from this server.");
    return admit(connection);
}

enum { FINAL_TEXT = 0x81, FINAL_PING = 0x89, BYTES_PER_WRITE = 65536 };

/* RFC 6455, 5.2. The library would spend a system call on each frame, and a move makes two. */
static void add_frame(struct buffer *frames, uint8_t kind, const char *payload, size_t length)
{
    size_t length_bytes = length < 126 ? 0 : length <= UINT16_MAX ? 2 : 8;
    uint8_t header[10] = {kind, length_bytes == 0 ? (uint8_t)length : length_bytes == 2 ? 126 : 127};
    for (size_t i = 0; i < length_bytes; i++)
        header[1 + length_bytes - i] = (uint8_t)((uint64_t)length >> 8 * i);
    buffer_add(frames, header, 2 + length_bytes);
    buffer_add(frames, payload, length);
}

static bool gather_frames(struct http_connection *connection, struct buffer *frames)
{
    frames->length = 0;
    if (connection->owes_ping) {
        connection->owes_ping = false;
        connection->is_pinged = true;
        connection->pinged_at = net_now(connection->front->net);
        add_frame(frames, FINAL_PING, "ping", 4);
    }
    for (struct chunk *chunk;
         frames->length < BYTES_PER_WRITE && (chunk = link_take_output(&connection->json.link));
         chunk_free(chunk))
        add_frame(frames, FINAL_TEXT, chunk->text.bytes, chunk->text.length);
    return frames->length > 0;
}

/* At once, since asking the library for a turn costs more than the write. That is sound unless it has had to
 * keep part of an earlier one, and then it would corrupt the stream. */
static void write_output(struct link *link)
{
    struct http_connection *connection = link->carrier;
    struct buffer frames = {0};
    while (!link->is_broken && !lws_partial_buffered(connection->socket) &&
           gather_frames(connection, &frames))
        if (lws_write(connection->socket, (uint8_t *)frames.bytes, frames.length, LWS_WRITE_RAW) < 0)
            link_break(link);
    buffer_free(&frames);
    link->is_writing = lws_partial_buffered(connection->socket);
    if (link->is_writing)
        lws_callback_on_writable(connection->socket);
}

/* A browser answers pings by itself, even for a tab that is asleep. */
static void probe(struct link *link, bool is_due)
{
    struct http_connection *connection = link->carrier;
    connection->owes_ping |= is_due;
    if (is_due)
        write_output(link);
}

static void probe_in_passing(struct link *link)
{
    ((struct http_connection *)link->carrier)->owes_ping = true;
}

static void close_socket(struct link *link)
{
    struct http_connection *connection = link->carrier;
    if (connection->socket) {
        /* Time to send the closing frame, unless the line will not take it. */
        lws_callback_on_writable(connection->socket);
        lws_set_timeout(connection->socket, PENDING_TIMEOUT_USER_OK, link->is_broken ? LWS_TO_KILL_ASYNC : 1);
        lws_cancel_service(
            lws_get_context(connection->socket)); /* or the timeout would wait for other activity */
    }
    http_connection_free_if_done(connection);
}

void websocket_open(struct http_connection *connection)
{
    static const struct transport transport = {.keeps_messages_apart = true,
                                               .write = write_output,
                                               .probe = probe,
                                               .probe_in_passing = probe_in_passing,
                                               .close = close_socket};
    struct link *link = &connection->json.link;
    connection->is_linked = true;
    link->carrier = connection;
    link->session.wants_token = true;
    COPY_TEXT(link->session.address, connection->peer.address);
    link_open(link, connection->front->net, &transport, &json_protocol);
    json_greet(&connection->json);
}

void websocket_on_piece(struct http_connection *connection, const char *bytes, size_t length)
{
    struct link *link = &connection->json.link;
    link_heard(link, 0, -1);
    if (length)
        link_receive(link, bytes, length);
    if (lws_is_final_fragment(connection->socket))
        link_end_command(link);
}

void websocket_on_pong(struct http_connection *connection)
{
    ta_ms round_trip_ms =
        connection->is_pinged ? net_now(connection->front->net) - connection->pinged_at : -1;
    connection->is_pinged = false;
    link_heard(&connection->json.link, 0, round_trip_ms);
}

int websocket_on_writable(struct http_connection *connection)
{
    struct link *link = &connection->json.link;
    if (link->state == LINK_CLOSED) {
        lws_close_reason(connection->socket, LWS_CLOSE_STATUS_NORMAL, NULL, 0);
        return -1;
    }
    write_output(link);
    link_wants_flush(link);
    return 0;
}
