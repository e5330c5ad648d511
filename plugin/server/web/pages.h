/* The public pages of tournaments, under /events. A page is made once for each change of its event, and all
 * its readers are sent the one copy. Making pages gets only a share of the loop's time; beyond it, readers
 * wait. */
#pragma once

#include "server/net/net.h"

struct pages {
    struct net *net;     /* NULL unless open */
    struct list made;    /* the one that has been asked for least lately first */
    struct list queue;   /* of readers whose page is yet to be made */
    struct list reading; /* readers who have theirs */
    size_t made_bytes;
    uint64_t made_count; /* since the start */
    uint64_t rested_at_ns;
    uv_timer_t timer; /* runs while there are readers */
};

struct http_connection;

void pages_open(struct pages *pages, struct net *net);
void pages_close(struct pages *pages);

/* True if `path` is one of the pages. The connection then has a `reader`, and is answered later. */
bool pages_take(struct pages *pages, struct http_connection *connection, const char *path, bool is_head);

void pages_on_gone(struct http_connection *connection);
