#include "server/net/stream.h"

#include <netinet/tcp.h>
#include <openssl/err.h>
#include <openssl/ssl.h>
#include <stdlib.h>

enum {
    READ_BYTES = 16384,
    MAX_TLS_REPLY_BYTES = 64 * 1024, /* of handshakes and alerts that the peer has not read; then it is cut */
};

struct write {
    uv_write_t request;
    struct chunk *chunk;
};

static struct stream *stream_of(const struct link *link)
{
    return link->carrier;
}

/* All that TLS has to send, or NULL. */
static struct chunk *take_records(SSL *tls)
{
    char *bytes;
    long length = BIO_get_mem_data(SSL_get_wbio(tls), &bytes);
    if (length == 0)
        return NULL;
    struct chunk *records = NEW(struct chunk);
    buffer_add(&records->text, bytes, (size_t)length);
    SSL_set0_wbio(tls, must(BIO_new(BIO_s_mem()))); /* one that is only emptied keeps its memory */
    return records;
}

/* Until the handshake is over, the link's output stays in its queue and under its limit. */
static struct chunk *take_output(struct link *link)
{
    SSL *tls = stream_of(link)->tls;
    if (!tls)
        return link_take_output(link);
    for (struct chunk *chunk; SSL_is_init_finished(tls) && (chunk = link_take_output(link));
         chunk_free(chunk))
        SSL_write(tls, chunk->text.bytes, (int)chunk->text.length);
    ERR_clear_error();
    return take_records(tls);
}

static void end_write(struct link *link, struct write *write, int status)
{
    chunk_free(write->chunk);
    free(write);
    link->is_writing = false;
    if (status < 0)
        link_break(link);
    link_wants_flush(link);
}

static void write_output(struct link *link);

// NOLINTNEXTLINE(misc-no-recursion): libuv calls it, on a later turn
static void on_written(uv_write_t *request, int status)
{
    struct stream *stream = CONTAINER_OF(request->handle, struct stream, socket.any);
    end_write(stream->link, CONTAINER_OF(request, struct write, request), status);
    if (status == 0 && stream->tls && stream->link->state != LINK_CLOSED)
        write_output(stream->link); /* TLS may have replies of its own, of which the link knows nothing */
}

// NOLINTNEXTLINE(misc-no-recursion): it only names on_written
static void write_output(struct link *link)
{
    uv_stream_t *socket = &stream_of(link)->socket.any;
    for (struct chunk *chunk; (chunk = take_output(link)); chunk_free(chunk)) {
        uv_buf_t rest = uv_buf_init(chunk->text.bytes, (unsigned)chunk->text.length);
        int sent = uv_try_write(socket, &rest, 1);
        if (sent == (int)rest.len)
            continue;
        /* A full socket, or an error that the real write will meet again. */
        if (sent > 0)
            rest = uv_buf_init(rest.base + sent, (unsigned)rest.len - (unsigned)sent);
        struct write *write = NEW(struct write);
        write->chunk = chunk;
        link->is_writing = true;
        int status = uv_write(&write->request, socket, &rest, 1, on_written);
        if (status < 0)
            end_write(link, write, status);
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
    SSL_free(stream->tls);
    stream->destroy(stream);
}

static void close_socket(struct link *link)
{
    struct stream *stream = stream_of(link);
    if (stream->tls && SSL_is_init_finished(stream->tls) && !link->is_writing) {
        char *bytes;
        SSL_shutdown(stream->tls);
        ERR_clear_error();
        long length = BIO_get_mem_data(SSL_get_wbio(stream->tls), &bytes);
        uv_try_write(&stream->socket.any, &(uv_buf_t){bytes, (size_t)length}, 1);
    }
    uv_close(&stream->socket.handle, on_closed);
}

static void lend_buffer(uv_handle_t *handle, size_t wanted, uv_buf_t *buffer)
{
    static char shared[READ_BYTES]; /* each read is used up before the next */
    (void)handle, (void)wanted;
    *buffer = uv_buf_init(shared, sizeof shared);
}

static void end_input(struct stream *stream, bool is_broken)
{
    uv_read_stop(&stream->socket.any);
    link_end_of_input(stream->link, is_broken);
}

static void decrypt(struct stream *stream, const char *bytes, int length)
{
    static char text[READ_BYTES];
    SSL *tls = stream->tls;
    ERR_clear_error(); /* the queue is shared with the web port */
    BIO_write(SSL_get_rbio(tls), bytes, length);
    int count;
    while ((count = SSL_read(tls, text, sizeof text)) > 0)
        stream->receive(stream, text, (size_t)count);
    int error = SSL_get_error(tls, count);
    ERR_clear_error();
    if (!stream->link->is_writing)
        write_output(stream->link);
    link_wants_flush(stream->link);
    if (error != SSL_ERROR_WANT_READ || BIO_pending(SSL_get_wbio(tls)) > MAX_TLS_REPLY_BYTES)
        end_input(stream, error != SSL_ERROR_ZERO_RETURN);
}

static void on_read(uv_stream_t *socket, ssize_t count, const uv_buf_t *buffer)
{
    struct stream *stream = CONTAINER_OF(socket, struct stream, socket.any);
    if (count < 0)
        end_input(stream, count != UV_EOF || (stream->tls && !SSL_is_init_finished(stream->tls)));
    if (count <= 0)
        return;
    link_heard(stream->link, 0, -1);
    if (stream->tls)
        decrypt(stream, buffer->base, (int)count);
    else
        stream->receive(stream, buffer->base, (size_t)count);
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
