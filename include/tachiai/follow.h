/* A game that another referee decides, for a host that shows the games of another server.
 *
 * A follower is read, listened to and freed like any game. It enforces nothing: it has no deadline and no
 * countdown, ignores what it is told of lines, and refuses the players' actions with TA_NOT_ALLOWED. Its
 * clocks run on from the last readings that it was given. */
#ifndef TACHIAI_FOLLOW_H
#define TACHIAI_FOLLOW_H

#include <tachiai/game.h>

TA_BEGIN_DECLS

/* Fails as ta_game_new does. */
ta_status ta_game_new_follower(ta_game **game, const ta_terms *terms, ta_ms now);

/* Applies what the other referee has decided, with the two clocks of the event's timing: a move, undo,
 * handicap, komi, offer, refusal, stop, mark, acceptance, adjournment or end. An undo needs neither `who` nor
 * `point`, and after the stop it takes play up again.
 *
 * Fails with TA_NOT_ALLOWED if the game is no follower, TA_BAD_RECORD if the event cannot happen now, or
 * TA_NO_MEMORY, and then changes nothing. */
ta_status ta_game_follow(ta_game *game, const ta_event *event, ta_ms now);

TA_END_DECLS
#endif
