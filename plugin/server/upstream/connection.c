#include "server/upstream/connection.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "server/base/invariant.h"
#include "server/base/memory.h"
#include "server/upstream/lines.h"

struct connection {
    const struct connection_listener *listener; /* NULL once closed */
    void *context;
    bool has_socket; /* false while the host is looked up */

    uv_getaddrinfo_t lookup;
    struct addrinfo *addresses, *untried;
    uv_connect_t connect;
    uv_tcp_t socket;

    struct lines lines;
};

struct write {
    uv_write_t request;
    size_t length;
    char bytes[];
};

static void destroy(struct connection *connection)
{
    uv_freeaddrinfo(connection->addresses);
    lines_free(&connection->lines);
    free(connection);
}

static void end(struct connection *connection, const char *cause)
{
    const struct connection_listener *listener = connection->listener;
    connection_close(connection);
    if (listener)
        listener->end(connection->context, cause);
}

/* ---- Reading ---- */

static void on_line(struct lines *lines, char *line)
{
    const struct connection *connection = CONTAINER_OF(lines, struct connection, lines);
    if (connection->listener)
        connection->listener->line(connection->context, line);
}

static void lend_buffer(uv_handle_t *handle, size_t wanted, uv_buf_t *buffer)
{
    static char shared[4096]; /* small, since libuv fills it 32 times before a flood lets the loop go on */
    (void)handle, (void)wanted;
    *buffer = uv_buf_init(shared, sizeof shared);
}

static void on_read(uv_stream_t *socket, ssize_t count, const uv_buf_t *buffer)
{
    struct connection *connection = socket->data;
    struct lines *lines = &connection->lines;
    if (count < 0)
        end(connection, count == UV_EOF ? "it hung up" : uv_strerror((int)count));
    else if (!lines_feed(lines, buffer->base, (size_t)count))
        end(connection, "it broke the telnet protocol");
    else if (connection->listener && lines->length &&
             connection->listener->fragment(connection->context, lines->fragment))
        lines_drop_fragment(lines);
}

/* ---- Connecting ---- */

static void try_next_address(struct connection *connection, uv_loop_t *loop);

static void on_closed(uv_handle_t *socket)
{
    struct connection *connection = socket->data;
    if (connection->listener)
        try_next_address(connection, socket->loop);
    else
        destroy(connection);
}

static void on_connected(uv_connect_t *request, int status)
{
    struct connection *connection = CONTAINER_OF(request, struct connection, connect);
    if (!connection->listener)
        return;
    if (status == 0) {
        uv_tcp_nodelay(&connection->socket, true);
        uv_read_start((uv_stream_t *)&connection->socket, lend_buffer, on_read);
    } else if (connection->untried) {
        uv_close((uv_handle_t *)&connection->socket, on_closed);
    } else {
        end(connection, uv_strerror(status));
    }
}

static void try_next_address(struct connection *connection, uv_loop_t *loop)
{
    const struct addrinfo *address = connection->untried;
    connection->untried = address->ai_next;
    connection->has_socket = true;
    uv_tcp_init(loop, &connection->socket);
    connection->socket.data = connection;
    int status = uv_tcp_connect(&connection->connect, &connection->socket, address->ai_addr, on_connected);
    if (status < 0)
        on_connected(&connection->connect, status);
}

static void on_looked_up(uv_getaddrinfo_t *lookup, int status, struct addrinfo *addresses)
{
    struct connection *connection = CONTAINER_OF(lookup, struct connection, lookup);
    connection->addresses = connection->untried = addresses;
    if (connection->listener && status == 0) {
        try_next_address(connection, lookup->loop);
        return;
    }
    end(connection, status < 0 ? uv_strerror(status) : "");
    destroy(connection);
}

struct connection *connection_open(uv_loop_t *loop, const struct upstream_options *options,
                                   const struct connection_listener *listener, void *context)
{
    struct connection *connection = NEW(struct connection);
    connection->listener = listener;
    connection->context = context;
    lines_init(&connection->lines, options->encoding, on_line);
    char service[8];
    snprintf(service, sizeof service, "%d", options->port);
    /* This fails only for want of memory, or for a host that the configuration refuses. */
    int status = uv_getaddrinfo(loop, &connection->lookup, on_looked_up, options->host, service,
                                &(struct addrinfo){.ai_socktype = SOCK_STREAM});
    ASSERT(status == 0 || status == UV_ENOMEM);
    return must(status == 0 ? connection : NULL);
}

/* ---- Writing and closing ---- */

/* A write that fails is followed by a read that does. */
static void on_written(uv_write_t *request, int status)
{
    (void)status;
    struct write *write = CONTAINER_OF(request, struct write, request);
    explicit_bzero(write->bytes, write->length);
    free(write);
}

void connection_send(struct connection *connection, const char *line)
{
    char *text = must(strdup(line));
    if (*connection->lines.encoding)
        encoding_encode(connection->lines.encoding, text);
    struct write *write = allocate(sizeof *write + 2 * strlen(text) + sizeof "\r\n");
    char *end = write->bytes;
    for (const char *byte = text; *byte; byte++) {
        *end++ = *byte;
        if ((uint8_t)*byte == TELNET_IAC) /* a letter in Latin-1, which alone would begin a command */
            *end++ = *byte;
    }
    write->length = (size_t)(stpcpy(end, "\r\n") - write->bytes);
    explicit_bzero(text, strlen(text));
    free(text);
    uv_buf_t buffer = uv_buf_init(write->bytes, (unsigned)write->length);
    if (uv_write(&write->request, (uv_stream_t *)&connection->socket, &buffer, 1, on_written) < 0)
        on_written(&write->request, 0);
}

void connection_close(struct connection *connection)
{
    if (!connection->listener) /* libuv would finish a look-up twice if it were cancelled twice */
        return;
    connection->listener = NULL;
    if (!connection->has_socket)
        uv_cancel((uv_req_t *)&connection->lookup);
    else if (!uv_is_closing((uv_handle_t *)&connection->socket))
        uv_close((uv_handle_t *)&connection->socket, on_closed);
}
