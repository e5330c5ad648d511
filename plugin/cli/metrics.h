/* What a server tells the programs that watch it. */
#pragma once

#include <stdint.h>

#include "server/hall/job.h"
#include "server/web/monitor.h"

/* What no other part counts. */
struct metrics {
    uint64_t games_begun, games_ended, journal_lines;
    int64_t started_unix_s;
    ta_ms origin_ms;  /* the reading of the machine's clock at which the server's would have read 0 */
    ta_ms stopped_ms; /* for which the server's has stood still, as last logged */
};

struct server;

/* Once the server has its clock. */
void metrics_start(struct server *server);

void metrics_count_job(struct metrics *metrics, const struct job *job);

/* Once a turn: warns when the clocks run again after standing still. */
void metrics_watch_clock(struct server *server);

/* Both are -1 if the system does not say. */
int64_t metrics_memory_bytes(void);
int64_t metrics_free_disk_bytes(const struct server *server);
