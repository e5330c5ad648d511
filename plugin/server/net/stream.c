#include "server/net/stream.h"

#include <netinet/tcp.h>
#include <stdlib.h>

struct write {
    uv_write_t request;
    struct chunk *chunk;
};

static struct stream *stream_of(const struct link *link)
{
    return link->carrier;
}

static void on_written(uv_write_t *request, int status)
{
    struct write *write = CONTAINER_OF(request, struct write, request);
    struct link *link = CONTAINER_OF(request->handle, struct stream, socket.any)->link;
    chunk_free(write->chunk);
    free(write);
    link->is_writing = false;
    if (status < 0)
        link_break(link);
    link_wants_flush(link);
}

static void write_output(struct link *link)
{
    uv_stream_t *socket = &stream_of(link)->socket.any;
    for (struct chunk *chunk; (chunk = link_take_output(link)); chunk_free(chunk)) {
        uv_buf_t rest = uv_buf_init(chunk->text.bytes, (unsigned)chunk->text.length);
        int sent = uv_try_write(socket, &rest, 1);
        if (sent == (int)rest.len)
            continue;
        /* A full socket, or an error that the real write will meet again. */
        if (sent > 0)
            rest = uv_buf_init(rest.base + sent, (unsigned)rest.len - (unsigned)sent);
        struct write *write = NEW(struct write);
        write->chunk = chunk;
        write->request.handle = socket;
        link->is_writing = true;
        int status = uv_write(&write->request, socket, &rest, 1, on_written);
        if (status < 0)
            on_written(&write->request, status);
        return;
    }
}

/* A telnet client may rightly say nothing for minutes, but its kernel answers keep-alive probes and data.
 * Keep-alive alone stops while a write is unacknowledged; the time of the last answer works in both cases. */
static void probe_tcp(struct link *link, bool is_due)
{
    (void)is_due;
    int descriptor;
    struct tcp_info info;
    socklen_t size = sizeof info;
    if (uv_fileno(&stream_of(link)->socket.handle, &descriptor) == 0 &&
        getsockopt(descriptor, IPPROTO_TCP, TCP_INFO, &info, &size) == 0)
        link_heard(link, info.tcpi_last_ack_recv, info.tcpi_rtt / 1000);
}

static void keep_alive(int descriptor)
{
    setsockopt(descriptor, SOL_SOCKET, SO_KEEPALIVE, &(int){1}, sizeof(int));
    setsockopt(descriptor, IPPROTO_TCP, TCP_KEEPIDLE, &(int){HEARTBEAT_MS / 1000}, sizeof(int));
    setsockopt(descriptor, IPPROTO_TCP, TCP_KEEPINTVL, &(int){HEARTBEAT_MS / 1000}, sizeof(int));
    setsockopt(descriptor, IPPROTO_TCP, TCP_KEEPCNT, &(int){DEAD_IDLE_MS / HEARTBEAT_MS}, sizeof(int));
}

static void on_closed(uv_handle_t *handle)
{
    struct stream *stream = CONTAINER_OF(handle, struct stream, socket.handle);
    net_leave(stream->link->net, &stream->peer);
    link_destroy(stream->link);
    stream->destroy(stream);
}

static void close_socket(struct link *link)
{
    uv_close(&stream_of(link)->socket.handle, on_closed);
}

static void lend_buffer(uv_handle_t *handle, size_t wanted, uv_buf_t *buffer)
{
    static char shared[16384]; /* each read is used up before the next */
    (void)handle, (void)wanted;
    *buffer = uv_buf_init(shared, sizeof shared);
}

static void on_read(uv_stream_t *socket, ssize_t count, const uv_buf_t *buffer)
{
    struct stream *stream = CONTAINER_OF(socket, struct stream, socket.any);
    if (count > 0) {
        link_heard(stream->link, 0, -1);
        stream->receive(stream, buffer->base, (size_t)count);
    } else if (count < 0) {
        uv_read_stop(socket);
        link_end_of_input(stream->link, count != UV_EOF);
    }
}

void stream_open(struct stream *stream, struct link *link, struct net *net, const struct protocol *protocol,
                 int descriptor, const struct peer *peer)
{
    static const struct transport tcp = {.write = write_output, .probe = probe_tcp, .close = close_socket};
    static const struct transport local = {.write = write_output, .close = close_socket};
    bool is_tcp = uv_guess_handle(descriptor) == UV_TCP;
    if (is_tcp) {
        keep_alive(descriptor);
        uv_tcp_init(net->loop, &stream->socket.tcp);
        uv_tcp_open(&stream->socket.tcp, descriptor);
    } else {
        uv_pipe_init(net->loop, &stream->socket.pipe, false);
        uv_pipe_open(&stream->socket.pipe, descriptor);
    }
    stream->link = link;
    stream->peer = *peer;
    link->carrier = stream;
    COPY_TEXT(link->session.address, peer->address);
    link_open(link, net, is_tcp ? &tcp : &local, protocol);
    uv_read_start(&stream->socket.any, lend_buffer, on_read);
}
