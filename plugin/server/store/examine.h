/* Going through a whole database from outside the server, to find its damage or to save all the rest. */
#pragma once

#include "server/store/database.h"

/* Opens a folder's database for reading only, so a server may be using it. Close it in either case. */
bool examine_open(struct database *source, const char *folder, struct failure *failure);

/* By SQLite's own check of its pages and indexes. After false, the database may have an error. */
bool examine_structure(struct database *database);

/* Reads everything as it is at one instant, and reports the damage. If there is a `copy`, which must be
 * empty, all that can be read goes there. False if it could not go through; damage alone is no failure. */
bool database_examine(struct database *source, struct database *copy, struct failure *cause);

/* As store_read_unfinished_games. What cannot be read is reported as damage. */
void examine_unfinished_games(struct database *source, stored_game_reader *reader, void *context);
