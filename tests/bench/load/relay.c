#include "relay.h"

#include <uv.h>

#include "measure.h"
#include "server/base/memory.h"

static void lend_buffer(uv_handle_t *handle, size_t wanted, uv_buf_t *buffer)
{
    static char shared[16384];
    (void)handle, (void)wanted;
    *buffer = uv_buf_init(shared, sizeof shared);
}

static void on_read(uv_stream_t *mover, ssize_t count, const uv_buf_t *buffer)
{
    if (count < 0)
        uv_read_stop(mover);
    if (count <= 0)
        return;
    /* A game has one move under way at a time, so no socket is ever full. */
    uv_buf_t move = uv_buf_init(buffer->base, (unsigned)count);
    uv_try_write(mover->data, &move, 1);
    uv_try_write(mover, &move, 1);
}

static void on_connection(uv_stream_t *listener, int status)
{
    uv_tcp_t *arrival = NEW(uv_tcp_t), *waiting = listener->data;
    uv_tcp_init(listener->loop, arrival);
    if (status < 0 || uv_accept(listener, (uv_stream_t *)arrival) != 0)
        give_up("the relay cannot accept a connection");
    uv_tcp_nodelay(arrival, true);
    listener->data = waiting ? NULL : arrival;
    if (!waiting)
        return;
    arrival->data = waiting;
    waiting->data = arrival;
    uv_read_start((uv_stream_t *)arrival, lend_buffer, on_read);
    uv_read_start((uv_stream_t *)waiting, lend_buffer, on_read);
    uv_try_write((uv_stream_t *)arrival, &(uv_buf_t){"\n", 1}, 1);
    uv_try_write((uv_stream_t *)waiting, &(uv_buf_t){"\n", 1}, 1);
}

void relay_serve(int listening)
{
    static uv_tcp_t listener;
    uv_tcp_init(uv_default_loop(), &listener);
    if (uv_tcp_open(&listener, listening) == 0 &&
        uv_listen((uv_stream_t *)&listener, SOMAXCONN, on_connection) == 0)
        uv_run(uv_default_loop(), UV_RUN_DEFAULT);
    give_up("the relay cannot listen");
}
