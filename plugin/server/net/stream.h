/* The transport of a socket: Unix, or TCP with or without TLS. */
#pragma once

#include <openssl/types.h>

#include "server/net/link.h"

struct stream {
    /* Set by the owner. `destroy` frees the record that holds this. */
    void (*receive)(struct stream *stream, const char *bytes, size_t length);
    void (*destroy)(struct stream *stream);
    SSL *tls; /* optional: from tls_accept, and freed with the stream */

    struct link *link;
    struct peer peer;
    union {
        uv_handle_t handle;
        uv_stream_t any;
        uv_tcp_t tcp;
        uv_pipe_t pipe;
    } socket;
};

/* Takes over a descriptor from a listener, and opens `link` on it. */
void stream_open(struct stream *stream, struct link *link, struct net *net, const struct protocol *protocol,
                 int descriptor, const struct peer *peer);
