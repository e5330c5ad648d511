/* Slow work off the loop: counts, the adviser's opinions, reviews for the panel, and the clerk's reading of
 * uploaded files. */
#pragma once

#include <uv.h>

#include "server/hall/job.h"

struct adviser {
    uv_loop_t *loop;
    void (*done)(struct adviser *adviser, struct job *job); /* on the loop, and never from inside submit */
    int waiting;
};

/* The hall hands out few enough to leave threads of libuv's pool for passwords and name look-ups. */
void adviser_submit(struct adviser *adviser, struct job *job);
