/* What an admin is shown of the server itself. */
#pragma once

#include "server/base/phrase.h"
#include "server/hall/view.h"

enum { MAX_OUTBOXES = 17 };

struct outbox_view {
    const char *webhook; /* NULL for mail */
    int waiting_count;
    uint64_t delivered_count, lost_count;
    const char *error; /* of the latest attempt; or NULL */
};

struct configuration_view {
    const char *path; /* NULL for the one that is built in */
    int64_t loaded_unix_s;
    const char *error;             /* of the latest reload; or NULL */
    const char *waits_for_restart; /* such as "listen, upstream"; or NULL */
};

/* What only the program around the hall knows. Counts are since the start. */
struct vitals {
    int64_t started_unix_s;
    int connection_count, most_connections;
    uint64_t games_begun;
    int64_t memory_bytes, free_disk_bytes; /* -1 if unknown */
    uint64_t damage_count;
    ta_ms stopped_ms; /* for which all clocks stood still */
    bool is_upstream_unreachable;
    int64_t certificate_ends_unix_s; /* 0 without one */
    struct configuration_view configuration;
    struct outbox_view outboxes[MAX_OUTBOXES];
    int outbox_count;
};

struct trouble {
    const char *code;
    struct phrase phrase;
};

struct health_view {
    const struct vitals *vitals;
    int player_count, game_count;
    const struct trouble *troubles;
    int trouble_count;
    const struct log_memory *log;
};

#define UPKEEP_MESSAGES(X) X(MESSAGE_HEALTH, health, struct health_view)
