#include "server/net/listener.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

enum { ACCEPTS_PER_TURN = 16 /* each may bring a TLS handshake */, REST_MS = 200 };

union endpoint {
    struct sockaddr any;
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
    struct sockaddr_un local;
};

static void turn_away(const struct listener *listener, int descriptor, const char *reason)
{
    if (listener->refusal_start)
        dprintf(descriptor, "%s%s.\r\n", listener->refusal_start, reason);
    close(descriptor);
}

static void admit(struct listener *listener, int descriptor, const union endpoint *endpoint)
{
    struct peer peer = peer_at(&endpoint->any);
    peer.is_proxy = listener->proxy_address && strcmp(peer.address, listener->proxy_address) == 0;
    peer.is_fetching = listener->is_for_fetching;
    const char *reason = net_enter(listener->net, &peer);
    if (reason) {
        turn_away(listener, descriptor, reason);
        return;
    }
    if (endpoint->any.sa_family != AF_UNIX)
        setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    listener->adopt(listener, descriptor, &peer);
}

static void keep_spare(struct listener *listener)
{
    listener->spare = fcntl(listener->descriptor, F_DUPFD_CLOEXEC, 0);
}

/* Out of descriptors, the spare one is enough to say so. False if nobody was told, and errno says why. */
static bool turn_away_with_spare(struct listener *listener)
{
    if (!listener->is_short)
        log_error("cannot accept connections: %s. Raise the limit on descriptors", strerror(errno));
    listener->is_short = true;
    if (listener->spare >= 0)
        close(listener->spare);
    int descriptor = accept4(listener->descriptor, NULL, NULL, SOCK_NONBLOCK | SOCK_CLOEXEC), cause = errno;
    if (descriptor >= 0)
        turn_away(listener, descriptor, "the server is full");
    keep_spare(listener);
    errno = cause;
    return descriptor >= 0;
}

static void on_connection(uv_poll_t *poll, int status, int events);

static void on_rested(uv_timer_t *timer)
{
    uv_poll_start(&CONTAINER_OF(timer, struct listener, rest)->poll, UV_READABLE, on_connection);
}

static void on_connection(uv_poll_t *poll, int status, int events)
{
    (void)status, (void)events;
    struct listener *listener = CONTAINER_OF(poll, struct listener, poll);
    for (int i = 0; i < ACCEPTS_PER_TURN; i++) {
        union endpoint endpoint = {0};
        socklen_t size = sizeof endpoint;
        int descriptor = accept4(listener->descriptor, &endpoint.any, &size, SOCK_NONBLOCK | SOCK_CLOEXEC);
        if (descriptor >= 0) {
            listener->is_short = false;
            admit(listener, descriptor, &endpoint);
            continue;
        }
        if ((errno == EMFILE || errno == ENFILE) && turn_away_with_spare(listener))
            continue;
        /* Without even that, or out of memory, the connection stays queued and would wake the loop at once.
         */
        if (errno != EAGAIN && errno != ECONNABORTED) {
            uv_poll_stop(poll);
            uv_timer_start(&listener->rest, on_rested, REST_MS, 0);
        }
        return;
    }
}

/* On failure, errno says why. */
static bool start(struct listener *listener, const union endpoint *endpoint, socklen_t size)
{
    int descriptor = socket(endpoint->any.sa_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (descriptor < 0)
        return false;
    setsockopt(descriptor, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    if (bind(descriptor, &endpoint->any, size) != 0 || listen(descriptor, SOMAXCONN) != 0) {
        int cause = errno;
        close(descriptor);
        errno = cause;
        return false;
    }
    listener->descriptor = descriptor;
    keep_spare(listener);
    listener->is_open = true;
    uv_timer_init(listener->net->loop, &listener->rest);
    uv_poll_init(listener->net->loop, &listener->poll, descriptor);
    uv_poll_start(&listener->poll, UV_READABLE, on_connection);
    return true;
}

bool listener_open_tcp(struct listener *listener, const char *address, int port, const char *option,
                       struct failure *failure)
{
    union endpoint endpoint;
    if (uv_ip4_addr(address, port, &endpoint.v4) != 0 && uv_ip6_addr(address, port, &endpoint.v6) != 0)
        return fail(failure, "%s is not an IP address", address);
    socklen_t size = endpoint.any.sa_family == AF_INET ? sizeof endpoint.v4 : sizeof endpoint.v6;
    if (!start(listener, &endpoint, size)) {
        if (errno == EADDRINUSE)
            return fail(
                failure,
                "port %d on %s is already in use. Stop the program that has it, or choose another with %s",
                port, address, option);
        return fail(failure,
                    "cannot listen on %s port %d: %s. Check the address in the configuration, and %s",
                    address, port, strerror(errno), option);
    }
    getsockname(listener->descriptor, &endpoint.any, &size);
    listener->port = ntohs(endpoint.any.sa_family == AF_INET ? endpoint.v4.sin_port : endpoint.v6.sin6_port);
    return true;
}

bool listener_open_unix(struct listener *listener, const char *path, struct failure *failure)
{
    union endpoint endpoint = {.local.sun_family = AF_UNIX};
    COPY_TEXT(endpoint.local.sun_path, path);
    unlink(path); /* left by a server that was killed; the caller holds the folder's lock */
    if (!start(listener, &endpoint, sizeof endpoint.local) || chmod(path, S_IRUSR | S_IWUSR) != 0)
        return fail(failure, "cannot make the control socket in the data folder: %s", strerror(errno));
    return true;
}

void listener_close(struct listener *listener)
{
    if (!listener->is_open)
        return;
    listener->is_open = false;
    uv_close((uv_handle_t *)&listener->poll, NULL);
    uv_close((uv_handle_t *)&listener->rest, NULL);
    close(listener->descriptor);
    if (listener->spare >= 0)
        close(listener->spare);
}
