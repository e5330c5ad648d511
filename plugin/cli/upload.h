/* A file, as the requests that send it to the hall. */
#pragma once

#include "server/base/log.h"
#include "server/hall/command.h"

/* All zeros is empty. */
struct request_queue {
    struct request *requests;
    struct piece *pieces; /* which those of an upload point into */
    int count, piece_count;
};

/* Once for a queue. The path "-" is standard input. */
bool queue_upload(struct request_queue *queue, const char *path, struct failure *failure);
void request_queue_free(struct request_queue *queue);
