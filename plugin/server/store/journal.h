/* For games.c and spool.c. */
#pragma once

#include "server/base/buffer.h"
#include "server/store/database.h"

void journal_append(struct database *database, const struct journal_entry *entry);

/* Only if it is later than all that the journal has, and follows a line of its own unfinished game. */
void journal_append_if_next(struct database *database, const struct journal_entry *entry);

/* Adds a game's lines up to `last_entry`, and returns their number. If that one is missing, it is an error.
 */
int journal_read(struct database *database, uint64_t game_id, uint64_t last_entry, struct buffer *record);

struct journal_record {
    struct buffer lines;
    uint64_t last_entry;
    bool has_gap;
};

/* Fills a map's records in one pass, which for many games is far quicker than following each. Returns the
 * number of the last line that could not be read, or 0. */
uint64_t journal_read_all(struct database *database, const struct map *records_by_game);

/* Pays for the database's `lines_to_sweep`, which are those of games that have just been marked as ended. */
void journal_sweep(struct database *database);
