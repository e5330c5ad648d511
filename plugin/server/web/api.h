/* The read-only HTTP API. Each address stands for a command, which the hall carries out as for a guest. */
#pragma once

#include "server/base/map.h"
#include "server/hall/outsider.h"
#include "server/web/document.h"

struct web_front;

struct api {
    struct outsider outsider;
    const struct inquiry *inquiry; /* that the hall is answering */
    struct document *answer;       /* to it, so far */

    /* api_allowance.c */
    struct map counts;                  /* of requests in this minute, by the key of an address */
    struct request_count *latest_count; /* of a chain of them all */
    ta_ms minute_ends_at;
};

void api_open(struct web_front *front);
void api_close(struct web_front *front);
