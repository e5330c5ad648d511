/* /health and /metrics, for programs that watch the server. */
#pragma once

#include "server/web/document.h"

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

struct document *monitor_health(struct monitor *monitor);
struct document *monitor_metrics(struct monitor *monitor, struct lws *socket);
