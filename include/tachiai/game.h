/* The referee of one game.
 *
 *     PLAYING --two passes--> TIDYING --both accept--> OVER
 *       |  ^  <--resume--
 *       v  |        Resignation ends any phase, and so does a countdown that runs out.
 *     ADJOURNED     ending.h has the steps of TIDYING.
 *
 * A function that takes `now` first enforces whatever fell due by then, as ta_game_expire does. Apart
 * from that, one that fails changes nothing. A player's action can always fail with TA_GAME_OVER or
 * TA_PLAYER_AWAY, and any change with TA_BROKEN; its comment names the other errors. `who` is TA_BLACK or
 * TA_WHITE. */
#ifndef TACHIAI_GAME_H
#define TACHIAI_GAME_H

#include <tachiai/count.h>
#include <tachiai/event.h>
#include <tachiai/terms.h>

TA_BEGIN_DECLS

enum {
    TA_MAX_MOVES = 2000,    /* then play stops as after two passes */
    TA_MAX_REQUESTS = 1000, /* offers, marks, fills and gifts by one player; then TA_TOO_MANY_REQUESTS */
    TA_MAX_RETURNS = 1000,  /* then the player has no allowance left */
};

typedef struct ta_game ta_game;
typedef enum { TA_PLAYING, TA_TIDYING, TA_ADJOURNED, TA_OVER } ta_phase;
typedef enum { TA_BUTTON_PASS, TA_BUTTON_RESIGN, TA_BUTTON_ADJUDICATE } ta_button;

typedef struct {
    ta_point point;
    ta_color who;
    ta_clock clock;  /* the mover's, afterwards */
    int stones_lost; /* by suicide, the one played included */
    TA_RESERVED(2);
} ta_move;

typedef struct {
    ta_offer offer; /* TA_OFFER_NONE when none is open */
    ta_color by;
    double komi;
    TA_RESERVED(2);
} ta_open_offer;

/* Hears each event once it has taken effect. It may read the game, but not change or free it. */
typedef void ta_listener(void *context, const ta_event *event);

/* ---- Lifetime and time ---- */

/* Starts a game with both players present. Fails as ta_terms_check does, or with TA_NO_MEMORY. */
ta_status ta_game_new(ta_game **game, const ta_terms *terms, ta_ms now);

/* Rebuilds a game from its record: the line of its first terms, then one line for each numbered event.
 * Nothing is decided again and nothing runs; call ta_game_suspend before an unfinished game goes on.
 * Fails with TA_BAD_RECORD or TA_NO_MEMORY. */
ta_status ta_game_restore(ta_game **game, const char *record);

/* Takes NULL too. A function that fails to make a game leaves `*game` alone. */
void ta_game_free(ta_game *game);

/* Keeps both pointers, in place of any earlier ones. */
void ta_game_listen(ta_game *game, ta_listener *listener, void *context);

/* When to call ta_game_expire, or TA_NEVER. Ask again after every call that changes the game. */
ta_ms ta_game_deadline(const ta_game *game);
void ta_game_expire(ta_game *game, ta_ms now);

/* NULL, unless a bug has broken the game: then a constant English clause that says which assertion failed.
 * Ask whenever you ask for the deadline. A broken game has no deadline, work or events, so its record stays
 * sound and can be restored. Or ta_game_rule ends it, for any reason but TA_BY_COUNT. */
const char *ta_game_fault(const ta_game *game);

/* ---- Play ---- */

/* Plays a stone or TA_PASS; a pass after the stop is ignored. In TA_SCENE_PLACING it puts down one of
 * Black's free handicap stones, while no clock runs. Fails with TA_NOT_IN_PLAY, TA_NOT_YOUR_TURN,
 * TA_STILL_PLACING (to pass), TA_NO_MEMORY or as ta_game_check_move does. */
ta_status ta_game_play(ta_game *game, ta_color who, ta_point point, ta_ms now);
ta_status ta_game_resign(ta_game *game, ta_color who, ta_ms now);

/* Holds a stone over a point, or moves the held one. The clock stands still for a while, and the point
 * is played if time runs out. Fails as ta_game_play does, or with TA_HAND_BUSY. */
ta_status ta_game_hold(ta_game *game, ta_color who, ta_point point, ta_ms now);

/* Stops the player's clock until they pass, resign or adjudicate, as pressed. Fails with TA_NOT_IN_PLAY or
 * TA_HAND_BUSY, as ta_game_play does (to pass), or as ta_game_adjudicate does (to adjudicate). */
ta_status ta_game_press(ta_game *game, ta_color who, ta_button button, ta_ms now);

/* Cancels a hold or a button, if there is one, and charges its time even if that loses the game. */
ta_status ta_game_release(ta_game *game, ta_color who, ta_ms now);

/* ---- Between the players ----
 * These fail with TA_NOT_IN_PLAY, TA_NOT_ALLOWED (by the rules) or TA_TOO_MANY_REQUESTS. */

/* Makes an offer, or accepts the opponent's of the same kind. Only TA_OFFER_KOMI uses `komi`, and there
 * another value is a counter-offer. Also fails with TA_ALREADY_OFFERED, TA_OFFER_PENDING,
 * TA_NOTHING_TO_UNDO, TA_BAD_KOMI or TA_PLAY_HAS_BEGUN. TA_OFFER_NO_RESULT is ta_game_adjudicate. */
ta_status ta_game_offer(ta_game *game, ta_color who, ta_offer offer, double komi, ta_ms now);

/* Refuses the opponent's offer. Fails only with TA_NO_OFFER. */
ta_status ta_game_refuse(ta_game *game, ta_color who, ta_offer offer, ta_ms now);

/* Turns an even game into one with stones, and the rule set's komi for that. Also fails with TA_BAD_HANDICAP
 * or TA_PLAY_HAS_BEGUN. */
ta_status ta_game_set_handicap(ta_game *game, ta_color who, int stones, ta_ms now);

/* Adds main time to the opponent's clock. Also fails with TA_BAD_TIME. */
ta_status ta_game_give_time(ta_game *game, ta_color who, ta_ms gift_ms, ta_ms now);

/* Takes up an adjourned game, with both present, after a grace. Fails only with TA_NOT_ADJOURNED. */
ta_status ta_game_reconvene(ta_game *game, ta_ms now);

/* ---- Tidying up ----
 * These fail with TA_NOT_STOPPED, TA_COUNTING or TA_PROPOSAL_MADE. The rest is in ending.h. */

/* Marks the opponent's string at a point dead, concedes one's own, or takes back one's own mark; in a
 * proposal, any mark. A change of the common board cancels both acceptances. Also fails with TA_OFF_BOARD,
 * TA_NO_STONE, TA_CANNOT_DIE, TA_NOT_YOUR_MARK or TA_TOO_MANY_REQUESTS. */
ta_status ta_game_mark(ta_game *game, ta_color who, ta_point point, bool dead, ta_ms now);

/* Accepts the common board, or makes the player's proposal. If the adviser's best count gives the player a
 * better outcome than that board, a TA_EVENT_WARNING comes instead, or as soon as that is known, and it takes
 * a second call. Also fails with TA_TOO_SOON. */
ta_status ta_game_accept(ta_game *game, ta_color who, ta_ms now);

/* ---- The host ---- */

/* Ends the game in any phase, with the winner and the reason of `result`. The scores of a TA_BY_COUNT are
 * those of ta_game_count. Fails only with TA_GAME_OVER, or with TA_NOT_ALLOWED for a follower. */
ta_status ta_game_rule(ta_game *game, const ta_result *result, ta_ms now);

/* Gives a player time, or with a negative change takes it as thinking would. Fails with TA_GAME_OVER,
 * TA_NOT_ALLOWED (untimed, or a follower), or TA_BAD_TIME, also for all the time that is left. */
ta_status ta_game_rule_time(ta_game *game, ta_color who, ta_ms change_ms, ta_ms now);

/* ---- Lines ----
 * The host reports on them. A report that says nothing new is ignored. */

/* The round trip that the host has measured, which is credited to the player's moves. */
void ta_game_set_lag(ta_game *game, ta_color who, ta_ms round_trip_ms);

/* The line may be dead. The player cannot lose on time until ta_game_drop or ta_game_return follows. */
void ta_game_doubt(ta_game *game, ta_color who, ta_ms last_seen);

/* Stops the game as it stood at `last_seen`, from when the absence is counted. */
void ta_game_drop(ta_game *game, ta_color who, ta_ms last_seen, ta_ms now);

/* Ends an absence. In doubt it is a drop and a return, and so is any action of that player. */
void ta_game_return(ta_game *game, ta_color who, ta_ms now);

/* The host is stopping, or has restored the game. Both players are away, at first for free. */
void ta_game_suspend(ta_game *game, ta_ms now);

/* ---- Reading ----
 * Pointers stay valid until the game is freed. */

const ta_terms *ta_game_terms(const ta_game *game);
const ta_board *ta_game_board(const ta_game *game);
ta_phase ta_game_phase(const ta_game *game);
const char *ta_phase_name(ta_phase phase);
ta_color ta_game_turn(const ta_game *game);
ta_timing ta_game_timing(const ta_game *game, ta_ms now);
ta_open_offer ta_game_open_offer(const ta_game *game);
uint32_t ta_game_event_count(const ta_game *game);

/* Whether the rule set lets `who` play there now, whoever's turn it is. Fails as ta_board_play does, or
 * with TA_SUPERKO. */
ta_status ta_game_check_move(const ta_game *game, ta_color who, ta_point point);

/* Handicap stones are not moves. `index` is below the count. */
int ta_game_move_count(const ta_game *game);
ta_move ta_game_move(const ta_game *game, int index);

/* The free handicap stones that are down, in their order. Returns how many: 0 if the stones are fixed. */
int ta_game_placed_stones(const ta_game *game, ta_point stones[TA_MAX_HANDICAP]);

/* The position before the first move. */
void ta_game_first_board(const ta_game *game, ta_board *board);

/* Who marked the stone at a point of the board dead, or TA_NONE. These readers see what ta_game_view shows
 * an observer. */
ta_color ta_game_marked_by(const ta_game *game, ta_point point);
void ta_game_dead_stones(const ta_game *game, ta_points *dead);
bool ta_game_has_accepted(const ta_game *game, ta_color who);

/* The count of the board as it is marked now. */
void ta_game_count(const ta_game *game, ta_count *count);

/* NULL until the game is over. */
const ta_result *ta_game_result(const ta_game *game);

TA_END_DECLS
#endif
