/* Correspondence games: what this folder offers the rest of the hall. They live in the store. One is *awake*,
 * and a game of the hall like any other, only while somebody looks at it or something happens in it. */
#pragma once

#include "server/hall/inside.h"
#include "server/hall/slow/jobs.h"

/* Of a game that is awake. */
struct slow_game {
    struct game *game;
    struct slow_state state;
    ta_scene scene; /* with the state's moves and awaited players, what they were last told of */
    bool is_unsaved, has_move_to_answer;
    struct timer sleep_timer;
};

/* clock.c */
ta_ms slow_clock_ms(const struct hall *hall); /* for which the server has run, over all its starts */
void slow_clock_start(struct hall *hall);     /* once something that depends on it is stored */
void slow_clock_stop(struct hall *hall);

/* game.c. The last three are for play/game.c. */
struct game *slow_game_start(struct hall *hall, struct player *players[2], const struct room *room,
                             const ta_terms *terms);
struct game *slow_game_adopt(struct hall *hall, const struct game_card *card, ta_game *referee,
                             struct player *players[2], const struct slow_state *state);
void slow_game_linger(struct game *game, ta_ms delay_ms); /* it stays awake for at least so long */
void slow_game_save(struct game *game);                   /* even if nothing has happened; may free it */
void slow_game_hear(struct game *game, const ta_event *event);
void slow_game_settle(struct game *game);
void slow_game_release(struct game *game);

enum { SLOW_LINGER_MS = 15000 };

/* wake.c. The first says whether it has postponed the call, to repeat it once the game that the argument
 * names is awake. */
bool slow_fetch_for(struct call *call, const char *parameter);
void slow_wake_due(struct hall *hall, uint64_t game_id);
bool slow_name_is_free(const struct hall *hall, const struct account *account);
struct player *slow_party(struct hall *hall, const struct account *account); /* whose name is */

/* board.c. A player has at most one open, which is then the game that their commands mean. */
void slow_open_board(struct game *game, struct player *player, enum showing showing);
void slow_open_for(struct call *call); /* its game, or it refuses */
void slow_put_away(const struct player *player);

/* list.c. The first says whether it has taken the call over. */
bool slow_list_stored(struct call *call);
void slow_greet(struct hall *hall, const struct player *player);

/* challenge.c. The last three are false if no such challenge can exist, and otherwise answer the call. */
handler slow_challenge;
void slow_offer(struct call *call, const char *name, struct offer offer); /* whose terms are sound */
void slow_challenge_show(const struct player *reader, const struct slow_challenge *challenge, enum news news);
bool slow_accept(struct call *call);
bool slow_accept_only_offer(struct call *call); /* live or not; of two, it asks which */
bool slow_decline(struct call *call);

/* Their numbers begin here, above those of live ones. */
enum { FIRST_SLOW_CHALLENGE = 1000001, SLOW_CHALLENGE_NUMBERS = 1000000 };

/* conditional.c */
void conditional_answer(struct game *game);

/* reminder.c */
void reminder_call(const struct game *game, ta_color color, enum slow_occasion occasion);
void reminder_of_challenge(struct hall *hall, const struct slow_challenge *challenge);
