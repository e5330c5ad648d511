/* Games of days a move. Their host reports no lines, so the clocks run whoever is there. It need not keep one
 * in memory: the record and two durations bring it back as it would have stood. */
#ifndef TACHIAI_CORRESPONDENCE_H
#define TACHIAI_CORRESPONDENCE_H

#include <tachiai/game.h>

TA_BEGIN_DECLS

/* Gives the terms TA_CORRESPONDENCE time, and countdowns of as many days. Fails with TA_BAD_TIME, unless they
 * are from 1 to TA_MAX_MOVE_DAYS. */
ta_status ta_terms_set_days(ta_terms *terms, int days);

/* The play time after which the clock or the countdown runs out. 0 if the game waits for no player. */
ta_ms ta_game_time_left_ms(const ta_game *game, ta_ms now);

/* The play time since the stop, which limits how often its countdown is prolonged. 0 unless TA_TIDYING. */
ta_ms ta_game_tidied_ms(const ta_game *game, ta_ms now);

/* In place of ta_game_suspend, for a game that has just been restored: it goes on with both players present,
 * and `idle_ms` of play time after its last event. `tidied_ms` is as it was at that event. Whatever is
 * overdue happens now. */
void ta_game_wake(ta_game *game, ta_ms idle_ms, ta_ms tidied_ms, ta_ms now);

/* All clocks and countdowns stand still for so long from now, in place of any earlier pause; 0 ends one. The
 * players can still act. It shows as `grace_ms`, and is not in the record. */
void ta_game_pause(ta_game *game, ta_ms pause_ms, ta_ms now);

TA_END_DECLS
#endif
