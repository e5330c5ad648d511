#include "client.h"

#include <errno.h>
#include <fcntl.h>
#include <netinet/tcp.h>
#include <openssl/ssl.h>
#include <stdio.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/timerfd.h>
#include <unistd.h>

#include "measure.h"
#include "server/base/memory.h"

enum { PATIENCE_MS = 30000, EVENTS_PER_TURN = 64, SOURCE_ADDRESSES = 16 };

static int poller, metronome;
int64_t bytes_received;

static void poll_for(int descriptor, struct client *client)
{
    poller = poller ?: epoll_create1(EPOLL_CLOEXEC);
    if (epoll_ctl(poller, EPOLL_CTL_ADD, descriptor, &(struct epoll_event){EPOLLIN, {client}}) != 0)
        give_up("cannot poll: %s", strerror(errno));
}

/* From one address, the kernel's search for a free port grows slow after 14,000 connections. */
static bool vary_source(int descriptor)
{
    static unsigned turn;
    struct sockaddr_in source = {AF_INET, 0, {htonl(INADDR_LOOPBACK + turn++ % SOURCE_ADDRESSES)}};
    setsockopt(descriptor, IPPROTO_IP, IP_BIND_ADDRESS_NO_PORT, &(int){1}, sizeof(int));
    return bind(descriptor, &source, sizeof source) == 0;
}

/* The dialect begins when it is done. The certificate is the run's own, and is not checked. */
static void shake_hands(struct client *client)
{
    int outcome = SSL_do_handshake(client->tls);
    if (outcome == 1 && client->dialect->begin)
        client->dialect->begin(client);
    else if (outcome != 1 && SSL_get_error(client->tls, outcome) != SSL_ERROR_WANT_READ)
        give_up("%s cannot begin TLS", client->name);
}

static void begin_tls(struct client *client)
{
    static SSL_CTX *context;
    context = context ?: must(SSL_CTX_new(TLS_client_method()));
    client->tls = must(SSL_new(context));
    fcntl(client->descriptor, F_SETFL, O_NONBLOCK);
    SSL_set_mode(client->tls, SSL_MODE_RELEASE_BUFFERS);
    SSL_set1_groups_list(client->tls, "X25519"); /* as browsers do, whatever this system prefers */
    SSL_set_read_ahead(client->tls, true);
    SSL_set_fd(client->tls, client->descriptor);
    SSL_set_connect_state(client->tls);
    shake_hands(client);
}

void client_connect(struct client *client, const struct host *host)
{
    const struct sockaddr_in *address = client->dialect->is_web ? &host->web : &host->lines;
    int descriptor = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (descriptor < 0 || (host->is_child && !vary_source(descriptor)) ||
        connect(descriptor, address, sizeof *address) != 0)
        give_up("%s cannot connect: %s", client->name, strerror(errno));
    setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    /* A reset at the end leaves no ports waiting, which the next run would lack. */
    setsockopt(descriptor, SOL_SOCKET, SO_LINGER, &(struct linger){1, 0}, sizeof(struct linger));
    poll_for(descriptor, client);
    client->descriptor = descriptor;
    client->stage = CONNECTED;
    client->has_board = false;
    if (host->has_tls && client->dialect->is_web)
        begin_tls(client);
    else if (client->dialect->begin)
        client->dialect->begin(client);
}

void client_close(struct client *client)
{
    SSL_free(client->tls);
    client->tls = NULL;
    close(client->descriptor);
    buffer_free(&client->unread);
}

void client_write(struct client *client, const void *bytes, size_t length)
{
    ssize_t count = client->tls ? SSL_write(client->tls, bytes, (int)length)
                                : send(client->descriptor, bytes, length, MSG_NOSIGNAL);
    if (count != (ssize_t)length)
        give_up("%s cannot write: %s", client->name, strerror(errno));
}

void client_print(struct client *client, const char *format, ...)
{
    struct buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprint(&text, format, arguments);
    va_end(arguments);
    client_write(client, text.bytes, text.length);
    buffer_free(&text);
}

static void add_arrived(struct client *client, struct buffer *all)
{
    static char arrived[65536];
    do {
        int count = client->tls ? SSL_read(client->tls, arrived, sizeof arrived)
                                : (int)recv(client->descriptor, arrived, sizeof arrived, MSG_DONTWAIT);
        if (count <= 0 && client->tls && SSL_get_error(client->tls, count) == SSL_ERROR_WANT_READ)
            return;
        if (count <= 0)
            give_up("the server hung up on %s", client->name);
        buffer_add(all, arrived, (size_t)count);
        bytes_received += count;
    } while (client->tls && SSL_has_pending(client->tls));
}

static void receive(struct client *client)
{
    if (client->tls && !SSL_is_init_finished(client->tls)) {
        shake_hands(client);
        return;
    }
    struct buffer all = client->unread;
    add_arrived(client, &all);
    size_t used = 0;
    for (size_t step = 1; step && used < all.length; used += step)
        step = client->dialect->read(client, all.bytes + used, all.length - used);
    client->unread = (struct buffer){0};
    if (used < all.length)
        buffer_add(&client->unread, all.bytes + used, all.length - used);
    buffer_free(&all);
}

void clients_set_beat(int beats_per_second)
{
    if (!metronome)
        poll_for(metronome = timerfd_create(CLOCK_MONOTONIC, TFD_CLOEXEC), NULL);
    int64_t period_ns = beats_per_second ? NS_PER_S / beats_per_second : 0;
    struct timespec period = {period_ns / NS_PER_S, period_ns % NS_PER_S};
    timerfd_settime(metronome, 0, &(struct itimerspec){period, period}, NULL);
}

int clients_serve(void)
{
    struct epoll_event events[EVENTS_PER_TURN];
    int count = epoll_wait(poller, events, EVENTS_PER_TURN, PATIENCE_MS);
    if (count == 0)
        give_up("the server has said nothing for %d s", PATIENCE_MS / 1000);
    uint64_t beats = 0;
    for (int i = 0; i < count; i++) {
        if (events[i].data.ptr)
            receive(events[i].data.ptr);
        else if (read(metronome, &beats, sizeof beats) < 0)
            give_up("cannot read the timer: %s", strerror(errno));
    }
    return (int)beats;
}
