/* Mail and posts to webhooks. Each destination has an outbox, from which one parcel at a time is under way,
 * so a slow one holds up no other. The loop keeps the queues and the time, and only the attempts have
 * threads. */
#pragma once

#include "server/net/net.h"
#include "server/outbound/transfer.h"
#include "server/worker/worker.h"

enum {
    MAX_PARCELS = 1000, /* in one outbox; further ones are dropped, and counted */
    MAX_POST_BYTES = 16 << 10,
};

struct outbox_tally {
    uint64_t delivered, lost;
    char error[TRANSFER_ERROR_SIZE]; /* of the latest attempt; empty if that succeeded */
};

struct outbox {
    struct destination destination;
    struct list parcels;
    int parcel_count; /* with the one under way */
    bool is_overflowing;
    struct outbox_tally tally;
    struct list in_outbound;
};

struct courier {
    struct worker worker;
    bool has_thread;
    struct transfer transfer; /* its parcel is NULL while the courier is free */
    struct outbox *outbox;    /* NULL if a reload has taken it away */
};

struct outbound {
    struct net *net;
    struct list outboxes;
    struct courier couriers[MAX_DESTINATIONS];
    uv_timer_t alarm;
    uint64_t closes_at_ms; /* by the loop's clock; 0 until the server stops */
};

void outbound_start(struct outbound *outbound, struct net *net);

/* What waits for a destination goes to its new address, or is dropped if it is no longer declared. */
void outbound_configure(struct outbound *outbound, const struct destinations *destinations);

/* Once a turn: begins the attempts that are due. */
void outbound_serve(struct outbound *outbound);

/* NULL unless it is declared. */
struct outbox *outbound_find(const struct outbound *outbound, const char *name);

/* Both are false if the parcel was dropped. A post takes its body. */
bool outbound_post(struct outbound *outbound, const char *webhook, const char *content_type,
                   struct buffer *body);
bool outbound_mail(struct outbound *outbound, const struct mail *mail);

/* What waits gets two more seconds. */
void outbound_wind_down(struct outbound *outbound);
bool outbound_is_idle(const struct outbound *outbound);

/* Once it is idle. The memory is in use until the loop has run again. */
void outbound_close(struct outbound *outbound);
