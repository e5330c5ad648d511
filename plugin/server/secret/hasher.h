/* Password hashing (Argon2id), off the loop. */
#pragma once

#include <uv.h>

#include "server/hall/job.h"

enum { MAX_WAITING_HASHES = 256 }; /* further jobs come back refused */

struct hasher {
    uv_loop_t *loop;
    void (*done)(struct hasher *hasher, struct job *job); /* on the loop, and never from inside submit */
    int waiting;
};

void hasher_submit(struct hasher *hasher, struct job *job);
