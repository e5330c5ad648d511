/* An outgoing telnet connection that brings lines of clean UTF-8. It frees itself. */
#pragma once

#include <stdbool.h>
#include <uv.h>

#include "server/upstream/upstream.h"

struct connection;

/* None of these is called from inside a function below, or after connection_close. */
struct connection_listener {
    void (*line)(void *context, char *line);
    /* What has arrived of the next line, which may be a prompt. Returns whether it was. */
    bool (*fragment)(void *context, const char *fragment);
    /* The connection is closed already. */
    void (*end)(void *context, const char *cause);
};

/* Looks the host up off the loop, and tries each of its addresses. `options` must outlive it. */
struct connection *connection_open(uv_loop_t *loop, const struct upstream_options *options,
                                   const struct connection_listener *listener, void *context);

/* Encodes the line and adds its end. The caller limits how much may wait. The copy is wiped, as it may be a
 * password. */
void connection_send(struct connection *connection, const char *line);

void connection_close(struct connection *connection);
