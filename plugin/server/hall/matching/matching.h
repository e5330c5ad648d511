/* Finding a game: what this folder offers the rest of the hall. */
#pragma once

#include "server/hall/inside.h"

/* challenge.c */
void challenge_open(struct hall *hall, struct player *from, struct player *to, ta_color color,
                    const ta_terms *terms);
struct challenge *challenge_find(const struct player *from, const struct player *to);
void challenge_close(struct challenge *challenge, enum news news);
void challenges_cancel(struct player *player);
bool room_admits_to_play(struct call *call, const struct room *room, const struct player *player);
bool challenge_may_meet(struct call *call, const struct player *opponent);
bool challenge_put_to_policy(struct call *call, const struct player *opponent, struct offer *offer);
void challenge_make(struct call *call, struct player *opponent, struct offer offer);
void challenge_accept(struct call *call, struct challenge *challenge);
int challenge_next_number(struct hall *hall);
bool challenge_lets_play(struct call *call, const struct room *room, const struct player *player);
bool terms_are_same(const ta_terms *one, const ta_terms *other);

/* Starts the game that `host` has offered to anybody. If a policy changes it, `host` is challenged instead.
 */
void challenge_take(struct call *call, struct player *host, struct offer offer);

/* posting.c */
void posting_close(struct player *host, enum news news); /* if they have one */
void posting_renew(struct call *call, const struct offer *offer, const char *key);
bool posting_is_meant_for(const struct posting *posting, const struct player *reader);
struct posting_view posting_view_of(const struct posting *posting, const struct player *reader,
                                    enum news news);

/* offers.c. Changes `terms` by those of the arguments size, time, handicap and komi that the call has. */
bool offer_read_terms(struct call *call, ta_terms *terms);
void offer_make_private(ta_terms *terms);
bool offer_apply_table(struct call *call, const struct player *opponent, struct offer *offer);
void offer_game(struct call *call, struct player *opponent, ta_color color, const ta_terms *terms);

/* profile.c */
void profile_save(struct hall *hall, const struct player *player);
void profile_note_game(struct hall *hall, struct player *player, const struct player *opponent,
                       const struct room *room);
const struct habit *profile_habit_in(const struct player *player, const struct room *room); /* or NULL */
struct habit *profile_habit_for(struct player *player, const struct room *room); /* made if need be */
const ta_conditions *profile_conditions_in(const struct player *player, const struct room *room);
bool player_needs_fixed_stones(const struct player *player);
ta_contender profile_contender(const struct player *player, const struct room *room);
int profile_games_since_meeting(const struct player *player, const struct player *opponent);
bool name_list_has(const struct name_list *list, const char *name); /* in any case */
void name_list_add(struct name_list *list, const char *name);
bool name_list_remove(struct name_list *list, const char *name); /* false if it was not there */
bool player_blocks(const struct player *player, const struct player *other);
bool player_blocks_name(const struct player *player, const char *name);

/* prefer.c */
int table_difference(int classes); /* either way round, and no more than the handicap table has */
struct phrase obstacle_phrase(ta_obstacle obstacle);
bool offer_decide(struct call *call, const struct player *opponent, struct offer *offer);

/* queue.c. The three that take a hall do nothing for a player who is not waiting. */
void queue_tell(const struct player *player, enum queue_news news);
const ta_queue *queue_of_room(const struct player *player);
ta_contender queue_contender(const struct player *player); /* one who is waiting */
void queue_join(struct call *call, const ta_seek *seek);   /* which is all zeros for their own conditions */
ta_status queue_enter(struct player *player);
void queue_leave(struct hall *hall, struct player *player, enum queue_news news); /* one without a pairing */
void queue_withdraw(struct hall *hall, struct player *player); /* which cancels a pairing */
void queue_refresh(struct hall *hall, struct player *player);  /* after a change that bears on their games */
void queue_follow_room(struct open_room *open);                /* which is new, or has changed */
void queue_close(struct open_room *open);

/* pairing.c */
void pairing_begin(struct hall *hall, const struct room *room, const ta_pair *pair);
void pairing_cancel(struct player *player);
handler run_confirm, run_adjust;
