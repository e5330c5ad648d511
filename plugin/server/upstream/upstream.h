/* The bridge to an existing server, to which each player has a connection of their own: an uplink.
 * docs/bridge.md says what players and operators get from it. */
#pragma once

#include "server/hall/remote.h"
#include "server/net/net.h"
#include "server/text/encoding.h"

enum { HOST_SIZE = 254, DIALECT_NAME_SIZE = 12 };

struct upstream_options {
    char host[HOST_SIZE]; /* empty when the server stands alone */
    int port;
    char dialect[DIALECT_NAME_SIZE];
    char name[ROOM_NAME_SIZE]; /* shown to players, and the realm of its accounts */
    ta_ms patience_ms;         /* for a login or a step of a mirror; an uplink gets six times as long */
    char encoding[ENCODING_NAME_SIZE]; /* of its text; empty for UTF-8 */
};

struct upstream {
    struct upstream_port port; /* for the hall */

    struct upstream_options options;
    const struct dialect *dialect;
    struct net *net;
    struct list uplinks, awake, mirrors_with_work;
    struct map uplinks_by_identity, mirrors_by_game;
    struct uplink *scout; /* the one that is not quiet, and whose news keeps the lists true */
    ta_ms lists_asked_at, swept_at;
    bool is_unreachable, is_closed;
    uv_timer_t sweep;
};

bool upstream_host_is_valid(const char *host);
bool dialect_is_known(const char *name);

/* Fills in the port, which the hall needs before there is a loop. */
void upstream_init(struct upstream *upstream, const struct upstream_options *options);
void upstream_start(struct upstream *upstream, struct net *net);

/* Takes a job_log_in_upstream. */
void upstream_submit(struct upstream *upstream, struct job *job);

/* Does what the hall's deliveries could not, since they may not call it. Call it after net_serve, and both
 * again for as long as it returns true. */
bool upstream_serve(struct upstream *upstream);

/* Hangs up on every uplink. The memory is in use until the loop has run again. */
void upstream_close(struct upstream *upstream);
