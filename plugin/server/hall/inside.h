/* What the hall's own files share. */
#pragma once

#include "core/util.h"
#include "server/base/map.h"
#include "server/hall/hall.h"
#include "server/hall/remote.h"

struct hall {
    struct hall_setup setup;
    ta_ms now;
    bool is_stalled;
    uint64_t last_session_id;
    struct map sessions_by_id, players_by_name, games_by_id;
    struct list players, games;
    int player_count, listed_game_count;
    struct timers timers;

    struct room remote_room; /* where remote players are */
    struct map remote_games_by_number;
    uint64_t remote_game_serial;
    int remote_player_count;
};

#define LOG(hall, ...) ((hall)->setup.ports.log ? (hall)->setup.ports.log("info", __VA_ARGS__) : (void)0)

/* hall.c */
uint64_t hall_random(const struct hall *hall);
int64_t hall_unix_s(const struct hall *hall);

/* job.c. `resume` runs only if the session is still there. */
struct job *job_new(enum job_kind kind);
void submit(struct hall *hall, struct job *job);
void defer(struct call *call, struct job *job, void (*resume)(struct call *call, struct job *job));

/* player.c */
struct player *player_new(struct hall *hall, const struct account *account, const char *address);
void player_attach(struct hall *hall, struct player *player, struct session *session);
void player_detach(struct hall *hall, struct player *player, ta_ms last_seen);
void player_free_if_unneeded(struct hall *hall, struct player *player);
void player_announce(struct hall *hall, const struct player *player, enum news news);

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
void game_free(struct game *game);
void game_show(const struct game *game, const struct player *player, enum showing showing);

/* watch.c */
void watch_end(struct watch *watch);

/* challenge.c */
void challenge_open(struct hall *hall, struct player *from, struct player *to, ta_color color,
                    const ta_terms *terms);
struct challenge *challenge_find(const struct player *from, const struct player *to);
void challenge_close(struct challenge *challenge, enum news news);
void challenges_cancel(struct player *player);

/* remote.c */
bool is_relayed_as_unknown(struct call *call);
void tell_upstream(const struct hall *hall, const struct message *message);
void remote_player_evict(struct hall *hall, const char *name); /* if it is a remote player's */

/* realm.c takes over a login once the account or the token has been looked up. */
void realm_log_in(struct call *call, struct job *job);
void realm_log_in_by_token(struct call *call, const struct credentials *login);

/* login.c */
bool admit(struct call *call, const struct account *account);
void admit_guest(struct call *call, const char *name);
void want_password(struct call *call, const struct account *account);
void refuse_without_account(struct call *call, const char *name);
void issue_token(struct call *call);
bool check_name(struct call *call, const char *name);
bool password_was_right(struct call *call, const struct job *job);
bool hasher_was_free(struct call *call, const struct job *job);
struct job *job_with(enum job_kind kind, const struct credentials *login);
