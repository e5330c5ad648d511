/* /health and /metrics, for programs that watch the server. */
#pragma once

#include "server/base/buffer.h"

struct lws;

enum { SHORTEST_METRICS_TOKEN = 16, METRICS_TOKEN_SIZE = 129 };

/* Loopback earns no trust, since a proxy's visitors come from there too. With neither of these, there is no
 * such page. */
struct metrics_access {
    char token[METRICS_TOKEN_SIZE];
    bool is_open;
};

struct monitor {
    const char *(*trouble)(struct monitor *monitor); /* why the server cannot serve, or NULL */
    void (*write_metrics)(struct monitor *monitor, struct buffer *text);
    struct metrics_access access;
};

/* Writes the page and returns its status, which further headers may follow. NULL if it is not one of ours. */
const char *monitor_answer(struct monitor *monitor, struct lws *socket, const char *path,
                           struct buffer *page);
