/* Requests and answers, one after the other on a connection that is kept alive. */
#include <stdlib.h>

#include "server/web/connection.h"
#include "server/web/request.h"

enum {
    PIECE_BYTES = 64 << 10, /* the most that the library holds for a slow reader */
    PATIENCE_S = 120,       /* for a whole answer */
};

void http_on_gone(struct http_connection *connection)
{
    list_remove(&connection->in_line);
    document_release(connection->document);
    free(connection->order);
    connection->document = NULL;
    connection->order = NULL;
}

void http_hang_up(struct http_connection *connection)
{
    http_on_gone(connection);
    connection->state = HTTP_CLOSING;
    lws_set_timeout(connection->socket, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_ASYNC);
    lws_cancel_service(connection->front->context); /* or the timeout would wait for other activity */
}

/* The connection is ready for another request as soon as the last byte is written, since the client may be
 * quicker than the next turn of the loop. `piece` may hold the head. */
static void write_pieces(struct http_connection *connection, struct buffer *piece)
{
    bool is_sound;
    do {
        size_t length = connection->unsent_length < PIECE_BYTES - piece->length ? connection->unsent_length
                                                                                : PIECE_BYTES - piece->length;
        buffer_add(piece, connection->unsent, length);
        connection->unsent += length;
        connection->unsent_length -= length;
        is_sound = lws_write(connection->socket, (uint8_t *)piece->bytes, piece->length, LWS_WRITE_RAW) >= 0;
        piece->length = 0;
    } while (is_sound && connection->unsent_length && !lws_partial_buffered(connection->socket));
    buffer_free(piece);

    if (!is_sound || connection->is_hasty) {
        http_hang_up(connection);
    } else if (connection->unsent_length) {
        lws_callback_on_writable(connection->socket);
    } else {
        http_on_gone(connection);
        connection->state = HTTP_IDLE;
        if (lws_http_transaction_completed(connection->socket))
            http_hang_up(connection);
    }
}

/* The ETag is weak, since it stands for both encodings. */
static void begin_answer(struct http_connection *connection)
{
    const struct document *document = connection->document;
    struct lws *socket = connection->socket;
    bool is_gzipped = document->gzipped.length && request_accepts_gzip(socket);
    bool has_copy = request_has_copy(socket, document->etag);
    const struct buffer *body = is_gzipped ? &document->gzipped : &document->body;

    struct buffer head = {0};
    buffer_print(&head, "HTTP/1.1 %s\r\nCache-Control: %s\r\n%s%s%s",
                 has_copy ? "304 Not Modified" : document->status,
                 document->is_immutable ? "max-age=31536000, immutable" : "no-cache",
                 document->gzipped.length ? "Vary: Accept-Encoding\r\n" : "",
                 connection->is_hasty ? "Connection: close\r\n" : "", document->headers.bytes ?: "");
    if (*document->etag)
        buffer_print(&head, "ETag: W/\"%s\"\r\n", document->etag);
    if (!has_copy)
        buffer_print(&head,
                     "Content-Type: %s\r\nContent-Length: %zu\r\n%sX-Content-Type-Options: nosniff\r\n",
                     document->type, body->length, is_gzipped ? "Content-Encoding: gzip\r\n" : "");
    buffer_print(&head, "\r\n");

    connection->state = HTTP_SENDING;
    connection->unsent = body->bytes ?: "";
    connection->unsent_length = has_copy || request_method(socket) == METHOD_HEAD ? 0 : body->length;
    list_remove(&connection->in_line);
    list_append(&connection->front->sending, &connection->in_line);
    write_pieces(connection, &head);
}

void http_answer(struct http_connection *connection, struct document *document)
{
    http_on_gone(connection);
    connection->document = document;
    if (document->batch <= connection->front->net->stored_batch)
        begin_answer(connection);
    else
        list_append(&connection->front->awaiting_store, &connection->in_line);
}

void http_send_stored(struct web_front *front)
{
    LIST_EACH (connection, &front->awaiting_store, struct http_connection, in_line)
        if (connection->document->batch <= front->net->stored_batch)
            begin_answer(connection);
}

void http_on_writable(struct http_connection *connection)
{
    if (connection->state == HTTP_SENDING)
        write_pieces(connection, &(struct buffer){0});
}

/* Input that comes before an answer is complete is thrown away by the library, which repeats the open request
 * and never again says that the socket is writable. No browser does that. Another client gets what the kernel
 * takes at once, and must ask again for the rest. */
static void on_haste(struct http_connection *connection)
{
    if (connection->state == HTTP_WAITING && !connection->is_hasty)
        connection->is_hasty = true;
    else
        http_hang_up(connection);
}

int http_on_request(struct http_connection *connection, const char *path)
{
    lws_set_timeout(connection->socket, PENDING_TIMEOUT_USER_OK, PATIENCE_S);
    bool is_early = connection->state != HTTP_IDLE || lws_partial_buffered(connection->socket);
    bool is_read =
        request_method(connection->socket) != METHOD_OTHER && !request_has_body(connection->socket);
    if (is_early) {
        on_haste(connection);
        return is_read ? 0 : -1;
    }
    connection->state = HTTP_WAITING;
    if (is_read) {
        routes_serve(connection, path);
        return 0;
    }
    /* libwebsockets 4.1 spins for ever on some bodies, so it is never left to read one. */
    struct document *refusal =
        document_of_text("405 Method Not Allowed", "Only GET and HEAD are served, without a body.");
    buffer_print(&refusal->headers, "Allow: GET, HEAD, OPTIONS\r\n");
    connection->is_hasty = true;
    http_answer(connection, refusal);
    return -1;
}
