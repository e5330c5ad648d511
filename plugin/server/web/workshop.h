/* Where answers that take work are made: one at a time, and once for all who have asked for the same. That
 * gets only a share of the loop's time; beyond it, readers wait. */
#pragma once

#include <stdalign.h>
#include <uv.h>

#include "server/base/list.h"
#include "server/web/document.h"

struct http_connection;
struct web_front;

struct maker {
    /* Follow it with workshop_finish, now or later. `wish` lasts until then. */
    void (*make)(struct web_front *front, const void *wish);
    /* Differs whenever the answer may have changed. Without it, none is kept for later readers. */
    uint64_t (*version)(struct web_front *front, const void *wish);
    size_t wish_size;
};

struct order {
    const struct maker *maker;
    alignas(max_align_t) char wish[]; /* two are compared as memory */
};

struct workshop {
    struct list queue;       /* of connections */
    struct list customers;   /* the connections that wait for `in_hand` */
    struct product *in_hand; /* or NULL */
    struct list shelf;       /* of products, the one that has been asked for least lately first */
    size_t shelf_bytes;
    uint64_t kept_count; /* since the start */
    uint64_t rested_at_ns;
    uv_timer_t alarm;
};

void workshop_open(struct workshop *workshop, uv_loop_t *loop);
void workshop_close(struct workshop *workshop);

/* Has the connection's request answered, now or later. */
void workshop_order(struct http_connection *connection, const struct maker *maker, const void *wish);

/* Takes a document that is not sealed yet. It may be called from inside a delivery. */
void workshop_finish(struct workshop *workshop, struct document *document);

/* Once a turn of the loop. */
void workshop_serve(struct workshop *workshop);
