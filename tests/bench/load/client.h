/* One connection of the generator. Its dialect turns what arrives into tidings, and deeds into bytes. */
#pragma once

#include "host.h"
#include "server/base/buffer.h"

enum tiding {
    HEARD_WELCOME, /* the login is answered, and all that is asked with it */
    HEARD_BOARD,   /* of a game that begins, is returned to or is watched */
    HEARD_MOVE,
    HEARD_END,
    HEARD_PROMPT, /* only in the IGS dialect */
};

struct client {
    /* Set by the owner. */
    const struct dialect *dialect;
    void (*hear)(struct client *client, enum tiding tiding);
    char name[11];

    int descriptor;
    struct ssl_st *tls; /* or NULL */
    enum { CONNECTED, INTRODUCED, LOGGING_IN, LOGGED_IN } stage;
    bool has_board;
    char token[64]; /* with which it comes back */
    struct buffer unread;
};

struct dialect {
    const char *name;
    bool is_web;
    /* Optional. */
    void (*begin)(struct client *client);
    /* Deals with the first whole message, and returns its length. 0 if there is none yet. */
    size_t (*read)(struct client *client, char *bytes, size_t length);
    /* A game as Black, which the opponent accepts by itself: with `flag_s` in all, or with 0 ample time. */
    void (*offer)(struct client *client, const char *opponent, int flag_s);
    void (*play)(struct client *client, const char *point);
    void (*resign)(struct client *client);
    void (*watch)(struct client *client, const char *player);
};

extern const struct dialect igs_dialect, web_dialect, relay_dialect;

void client_connect(struct client *client, const struct host *host);
void client_close(struct client *client);
void client_write(struct client *client, const void *bytes, size_t length);
PRINTF_LIKE(2) void client_print(struct client *client, const char *format, ...);

/* Of all clients so far, without what TLS adds. */
extern int64_t bytes_received;

/* Starts a metronome, or with 0 stops it. */
void clients_set_beat(int beats_per_second);

/* Waits for something to happen, and reads what has arrived. Returns how many beats have passed. */
int clients_serve(void);
