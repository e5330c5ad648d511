/* All connections together: the server's clock, the limits, and the turn of the loop that serves them.
 *
 * Socket callbacks only queue what they read. net_serve, once a turn, runs the queued commands and then
 * sends whatever the store has made safe to send. So the hall is never re-entered.
 *
 * Work for a crowd is done in slices, with everybody's commands between them: the sending of a broadcast, and
 * the sweep that looks after each link every SWEEP_MS. So is all the work for those who are not in mid-game,
 * which comes in bursts: a round ends, or a class logs in. */
#pragma once

#include <uv.h>

#include "server/base/map.h"
#include "server/hall/hall.h"
#include "server/net/peer.h"

struct limits {
    int connections;
    int per_address;
    int commands_per_second; /* faster ones wait their turn */
    ta_ms login_ms;
    int api_per_minute; /* requests from one address */
};

/* Links that wait to be served. */
struct lane {
    struct list with_input, with_output;
};

struct net {
    uv_loop_t *loop;
    struct hall *hall;
    struct limits limits;

    ta_ms now, last_reading_ms;
    uint64_t gathers_until_ns; /* by uv_hrtime */
    bool is_frozen, is_closing;

    uint64_t awaited_batch; /* output made now may go once the store has committed this */
    uint64_t swift_batch;   /* the same for a swift message; it is raised only when the spool is of no help */
    uint64_t stored_batch;

    struct list links; /* in the order of their turn in the sweep */
    struct lane mid_game, others;
    struct list with_broadcasts, awaiting_store;
    int link_count;
    uint64_t swept_at;  /* by the loop's own clock */
    struct map tallies; /* by the key of an address */
    int connection_count;
    ta_ms quiet_until; /* about being full */
    uv_timer_t sweep, alarm;
};

/* Also lowers `limits.connections` to what the process can have descriptors for. */
void net_init(struct net *net, uv_loop_t *loop, struct hall *hall, const struct limits *limits,
              int descriptors_each);

/* Closes every link, after the output that it still has. */
void net_close_links(struct net *net);

/* Throws that output away. */
void net_break_links(struct net *net);

/* Once there are no links. The memory is in use until the loop has run again. */
void net_close(struct net *net);

/* Monotonic, but without the time during which the server was frozen, suspended or stalled. */
ta_ms net_now(struct net *net);
void net_freeze(struct net *net, bool is_frozen);

void net_batch_stored(struct net *net, uint64_t batch);
void net_serve(struct net *net);
bool net_has_backlog(const struct net *net); /* which the next turn goes on with */

/* For the end of a turn: how long the loop had better leave the sockets alone. Mostly 0. */
uint64_t net_gathering_ns(const struct net *net);

/* admission.c. Counts a connection in, or returns why it is refused. */
const char *net_enter(struct net *net, const struct peer *peer);
void net_leave(struct net *net, const struct peer *peer);

/* Counts a connection as `client`'s from now on, or returns why it is refused. */
const char *net_attribute(struct net *net, struct peer *peer, const struct peer *client);
