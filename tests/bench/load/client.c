#include "client.h"

#include <errno.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/timerfd.h>
#include <unistd.h>

#include "measure.h"

enum { PATIENCE_MS = 30000, EVENTS_PER_TURN = 64, SOURCE_ADDRESSES = 16 };

static int poller, metronome;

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
    if (client->dialect->begin)
        client->dialect->begin(client);
}

void client_close(struct client *client)
{
    close(client->descriptor);
    buffer_free(&client->unread);
}

void client_write(struct client *client, const void *bytes, size_t length)
{
    if (send(client->descriptor, bytes, length, MSG_NOSIGNAL) != (ssize_t)length)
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

static void receive(struct client *client)
{
    static char arrived[65536];
    ssize_t count = recv(client->descriptor, arrived, sizeof arrived, MSG_DONTWAIT);
    if (count <= 0)
        give_up("the server hung up on %s", client->name);
    struct buffer all = client->unread;
    buffer_add(&all, arrived, (size_t)count);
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
