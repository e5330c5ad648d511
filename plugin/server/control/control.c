#include "server/control/control.h"

#include <stdlib.h>

#include "server/json/wire.h"
#include "server/net/stream.h"

struct console {
    struct json_link json;
    struct stream stream;
};

static void on_bytes(struct stream *stream, const char *bytes, size_t length)
{
    link_receive_lines(stream->link, bytes, length);
}

static void on_destroy(struct stream *stream)
{
    free(CONTAINER_OF(stream, struct console, stream));
}

static void adopt(struct listener *listener, int descriptor, const struct peer *peer)
{
    struct console *console = NEW(struct console);
    console->stream = (struct stream){.receive = on_bytes, .destroy = on_destroy};
    console->json.link.session.is_operator = true;
    stream_open(&console->stream, &console->json.link, listener->net, &json_protocol, descriptor, peer);
    json_greet(&console->json);
}

bool control_open(struct listener *listener, struct net *net, const char *path, struct failure *failure)
{
    *listener = (struct listener){.net = net, .adopt = adopt, .refusal_start = ""};
    return listener_open_unix(listener, path, failure);
}
