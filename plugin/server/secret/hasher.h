/* Password hashing (Argon2id), off the loop. A storm of logins waits in a queue here, so that it leaves a
 * core to the games and libuv's other threads to the adviser. */
#pragma once

#include <uv.h>

#include "server/hall/people/jobs.h"

enum { MAX_WAITING_HASHES = 256 }; /* further jobs come back refused */

struct hasher {
    uv_loop_t *loop;
    void (*done)(struct hasher *hasher, struct job *job); /* on the loop, and never from inside submit */
    int waiting;                                          /* submitted and not done */

    /* Private, and zero at first. */
    int running;
    struct hash_task *first, *last; /* of those that have no thread yet */
};

void hasher_submit(struct hasher *hasher, struct job *job);
