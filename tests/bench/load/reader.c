/* A program that polls the API on a connection that stays open, as a club's site would. */
#include <stdlib.h>
#include <string.h>

#include "common/util.h"
#include "server/base/memory.h"
#include "visitor.h"

enum { POLLING_MS = 3000 };

struct reader {
    struct client client;
    struct party *party;
    struct timer timer;
    size_t turn;
};

static void ask(struct client *client)
{
    static const char *const paths[] = {"games?limit=20", "ratings", "events/evening", "live"};
    struct reader *reader = CONTAINER_OF(client, struct reader, client);
    client_print(client, "GET /api/v1/%s HTTP/1.1\r\nHost: localhost\r\nAccept-Encoding: gzip\r\n\r\n",
                 paths[reader->turn++ % LENGTH(paths)]);
}

static void on_due(struct timer *timer)
{
    ask(&CONTAINER_OF(timer, struct reader, timer)->client);
}

static size_t read_answer(struct client *client, char *bytes, size_t length)
{
    struct reader *reader = CONTAINER_OF(client, struct reader, client);
    const char *body = strstr(bytes, "\r\n\r\n"), *size = strcasestr(bytes, "content-length:");
    if (!body)
        return 0;
    if (strncmp(bytes, "HTTP/1.1 200", strlen("HTTP/1.1 200")) != 0 || !size)
        give_up("a reader of the API was told: %s", bytes);
    size_t whole = (size_t)(body + 4 - bytes) + strtoul(size + strlen("content-length:"), NULL, 10);
    if (length < whole)
        return 0;
    reader->party->deeds[DEED_READING]++;
    timers_set(&reader->party->timers, &reader->timer,
               reader->party->now + party_draw_ms(reader->party, POLLING_MS));
    return whole;
}

struct reader *reader_new(struct party *party)
{
    static const struct dialect http = {"HTTP", true, ask, read_answer};
    struct reader *reader = NEW(struct reader);
    *reader = (struct reader){{&http, .name = "a reader"}, party, .timer.fire = on_due};
    client_connect(&reader->client, party->host);
    return reader;
}

void reader_free(struct reader *reader)
{
    timers_set(&reader->party->timers, &reader->timer, TA_NEVER);
    client_close(&reader->client);
    free(reader);
}
