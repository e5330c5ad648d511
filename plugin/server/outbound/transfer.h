/* One attempt to deliver a mail or a post, by libcurl. */
#pragma once

#include "server/base/list.h"
#include "server/outbound/destination.h"

enum { PARCEL_ID_SIZE = 33, TRANSFER_ERROR_SIZE = 300 };

/* A mail or a post, from when it is queued until it is delivered or given up. */
struct parcel {
    struct buffer body;
    char id[PARCEL_ID_SIZE];           /* the same in every attempt, so that a receiver can drop a repeat */
    const char *content_type;          /* of a post; a literal */
    char recipient[MAIL_ADDRESS_SIZE]; /* of a mail */

    uint64_t batch;  /* of the store, which must be committed first */
    uint64_t due_ms; /* by the loop's clock */
    int attempts;
    struct list in_outbox;
};

struct transfer {
    struct destination destination; /* a copy, since a reload may come meanwhile */
    struct parcel *parcel;
    _Atomic bool is_cancelled; /* ends it within a second */

    enum { TRANSFER_DELIVERED, TRANSFER_FAILED_FOR_NOW, TRANSFER_REFUSED } outcome;
    ta_ms retry_after_ms; /* that the receiver asks for, or 0 */
    char error[TRANSFER_ERROR_SIZE];
};

/* Blocks for up to the destination's time-out, so it needs a thread. libcurl's interface for event loops
 * would not spare us that: it blocks too, while it waits for an SMTP server to accept the text. */
void transfer_run(struct transfer *transfer);
