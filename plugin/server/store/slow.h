/* For the files of correspondence games, and for games.c and ratings.c. */
#pragma once

#include "server/hall/slow/jobs.h"
#include "server/store/database.h"

extern const struct job_runner slow_game_runners[], slow_player_runners[];

/* When the holiday of an identity ends, or 0. */
#define HOLIDAY_END(identity)                                                                                \
    "coalesce((SELECT holiday_until FROM slow_players WHERE identity = " identity "), 0)"

/* Each write that notes an instant does this too, so that the clock never starts again behind one. */
void store_save_slow_clock(struct database *database, ta_ms clock_ms);

/* Does nothing where there has never been a correspondence game. */
void store_read_correspondence(struct database *database, struct hall *hall, ta_ms now);

/* The first gives the card and the record of an unfinished game, by the card's id; false if there is none.
 * The second gives the record of one that has ended, and forgets the rest. */
bool store_read_slow_game(struct database *database, struct stored_game *game);
void store_take_slow_record(struct database *database, uint64_t game_id, struct buffer *record);

void store_list_slow_games(struct database *database, struct slow_list *list);
void store_follow_holiday(struct database *database, uint64_t identity, ta_ms clock_ms);

/* games.c */
bool store_read_card(struct database *database, uint64_t id, struct game_card *card);

/* ratings.c. False for a player who has none. */
bool store_read_slow_rating(struct database *database, uint64_t identity, ta_rating *rating);
