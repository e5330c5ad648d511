/* Games, their watchers and their records: what this folder offers the rest of the hall. */
#pragma once

#include "server/hall/inside.h"

/* game.c. Follow every call that changes a referee with game_settle, which may free the game. */
void game_start(struct hall *hall, struct player *players[2], const struct room *room, const ta_terms *terms);
struct game_card game_card_for(const struct hall *hall, uint64_t id, struct player *players[2],
                               const struct room *room);
struct game *game_new(struct hall *hall, const struct game_card *card, ta_game *referee,
                      struct player *players[2]);
void game_adopt_referee(struct game *game, ta_game *referee);
void game_open_boards(struct game *game, enum showing showing, enum news news);
void game_reconvene(struct game *game);
void game_settle(struct game *game);
void game_set_timer(struct game *game); /* for a change that cannot have ended it */
void game_free(struct game *game);

/* For a game that is over: counts its result for the players, and fills in what any stored game has. */
void game_take_result(struct game *game, struct stored_game *stored);
void game_show(const struct game *game, const struct player *player, enum showing showing);

/* Gives the condition. If that is false, the game is annulled when it is next settled, and no other. */
#define GAME_ASSERT(game, condition) game_check(game, condition, INVARIANT_TEXT(__LINE__, #condition))

static inline bool game_check(struct game *game, bool holds, const char *invariant)
{
    if (!holds && !game->fault)
        game->fault = invariant;
    return holds;
}

/* views.c. `referee` has been restored from its record. */
struct game_view stored_game_view_of(const struct stored_game *stored, const ta_game *referee, ta_ms now);
struct seated_game_view parties_view_of(const struct hall *hall, const struct game_view *game);
const struct player *party_of(const struct hall *hall, const struct game_card *card,
                              ta_color color); /* NULL for one who has left */

/* gate.c. Whatever shows a game to somebody asks one of these first. The second refuses the call. */
bool gate_admits(const struct hall *hall, const struct player *reader, const struct game_view *game,
                 enum way way, char reason[REASON_SIZE]);
bool gate_admits_call(struct call *call, const struct game_view *game, enum way way);

/* Whether it is the private game of others, of which the reader must not even learn. */
bool gate_hides(const struct player *reader, const struct game_card *card, const ta_terms *terms);
bool gate_hides_game(const struct player *reader, const struct game *game);

/* seat.c. These change the referee. */
void seat_doubt(const struct seat *seat, ta_ms last_seen);
void seat_drop(const struct seat *seat, ta_ms last_seen);
void seat_return(const struct seat *seat); /* of a connected player, whose lag may have changed */

/* Whether that player must move, or finish the count. */
bool game_awaits(const struct game *game, ta_color color);
void seats_show(const struct player *player, enum showing showing); /* the boards that they have */

/* simul.c */
void simul_set_live(struct seat *seat, bool is_live);
void simul_turn_to(struct seat *seat);
bool simul_turn_to_next(const struct player *player); /* false if no other board awaits the player */
bool simul_needs_board_named(const struct player *player);

/* trail.c */
void trail_stop(struct player *player);
void trailers_follow(struct game *game); /* which has just been listed */

/* work.c */
void work_open(struct game *game);
void work_ask_for(struct game *game); /* if its referee wants any */
void work_close(struct game *game);
void budget_spend(struct budget *budget, ta_ms cpu_ms, ta_ms now);
ta_ms budget_rest_ms(const struct budget *budget, ta_ms now); /* until more may be spent */

/* adjourned.c. The first answers with the caller's adjourned games, and then those others. */
void adjourned_list(struct call *call, const struct game_view *others, int other_count);
bool load_request_decline(const struct player *player,
                          const struct player *other); /* false if there is none */
void load_requests_show(const struct player *player);  /* who has just logged in */
void load_requests_forget(const struct player *asker);

/* archive.c. Games go by the first, so that whoever takes a name does not inherit them. */
uint64_t identity_in_hall(const struct hall *hall, const char *name); /* 0 if nobody here has that name */

/* The first looks for the game that the argument "record" names. It presents one that is unfinished,
 * and for any other its `after_read` must call the second. */
typedef void presenter(struct call *call, const struct game_view *game);
void archive_find_record(struct call *call, presenter *present,
                         void (*after_read)(struct call *, struct job *));
void archive_present_stored(struct call *call, const struct job *job, presenter *present);
void archive_present_sgf(struct call *call, const struct game_view *game, const ta_review *review,
                         ta_color whose);
void archive_tell_correction(struct hall *hall, struct job *job);
struct job *archive_correction_job(const struct call *call, uint64_t game_id, const ta_result *result,
                                   const char *reason);
void archive_ask_missed_results(struct hall *hall, const struct player *player);

/* play.c, for "decline undo" and the like. False if `word` names no kind of offer. */
bool game_decline_offer(struct call *call, const char *word);

/* For the handlers of seated players: the leading and trailing arguments of nearly every call to the referee,
 * their argument "point", and what must follow the call. */
#define SEAT call->game->referee, call->color
#define NOW call->hall->now
ta_point call_point(const struct call *call);
void call_settle_game(struct call *call, ta_status status);

/* ending.c */
handler ending_take_back_marks;
