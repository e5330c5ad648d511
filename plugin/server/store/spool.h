/* The spool: a small ring in a file, which holds moves until the database has them.
 *
 * A commit and its two changes of thread cost more than the move itself. One write to the kernel's cache
 * survives the death of the process just as well, so a move can be shown at once and committed later. */
#pragma once

#include "server/base/buffer.h"
#include "server/store/database.h"

#define SPOOL_FILE "tachiai.spool"

struct spool {
    int descriptor;
    uint64_t run; /* random, and noted in the database, which so knows its own lines from any others */
    uint64_t put_count;
    uint64_t stored_count; /* of those; the owner raises it, and their places are used again */
};

/* Commits what a crash has left in the file, and empties it. The descriptor stays the caller's to close. */
bool spool_open(struct spool *spool, int descriptor, struct database *database, struct failure *cause);

/* False if the ring is full or the write fails. */
bool spool_put(struct spool *spool, const struct journal_entry *entry);

/* The two halves of a recovery, for a backup. The first sets errno if it fails. The second passes over what
 * is torn or of another run, is in the journal already, or does not continue an unfinished game there. */
bool spool_read(int descriptor, struct buffer *contents);
void spool_recover(struct database *database, const struct buffer *contents);
