/* What the hall's own files share. */
#pragma once

#include "core/util.h"
#include "server/base/log.h"
#include "server/base/map.h"
#include "server/hall/hall.h"

struct hall {
    struct hall_setup setup;
    ta_ms now;
    bool is_stalled;
    uint64_t last_session_id;
    struct map sessions_by_id, players_by_name, games_by_id;
    struct list players, games;
    int player_count, listed_game_count;
    struct timers timers;
};

struct argument {
    const char *word; /* NULL if absent, and then the rest is zero */
    union {
        int number;
        double points;
        bool is_on;
        ta_color color;
        struct player *player;
    };
};

/* A command being carried out. Unless its handler refuses or defers it, it is done on returning. */
struct call {
    struct hall *hall;
    struct session *session;
    struct player *player;
    const struct command *command;
    struct argument arguments[MAX_PARAMETERS];
    struct game *game; /* named by a PARAMETER_GAME, or implied by FOR_SEATED */
    ta_color color;    /* with FOR_SEATED */
    bool is_answered;
};

#define MESSAGE(...) (&(struct message){__VA_ARGS__})

#define LOG(hall, ...) ((hall)->setup.ports.log ? (hall)->setup.ports.log("info", __VA_ARGS__) : (void)0)

/* call.c. The refusals return false, so that a check can end with `return refuse(...)`. */
void reply(struct call *call, const struct message *message);
PRINTF_LIKE(2) void notice(struct call *call, const char *format, ...);
PRINTF_LIKE(3) bool refuse(struct call *call, const char *code, const char *format, ...);
bool refuse_unless_ok(struct call *call, ta_status status);
void conclude(struct call *call);

/* job.c. `resume` runs only if the session is still there. */
struct job *job_new(enum job_kind kind);
void submit(struct hall *hall, struct job *job);
void defer(struct call *call, struct job *job, void (*resume)(struct call *call, struct job *job));

/* player.c */
bool name_is_valid(const char *name);
struct player *player_find(const struct hall *hall, const char *name);
struct player *player_new(struct hall *hall, const struct account *account, const char *address);
void player_attach(struct hall *hall, struct player *player, struct session *session);
void player_detach(struct hall *hall, struct player *player, ta_ms last_seen);
void player_free_if_unneeded(struct hall *hall, struct player *player);
void player_tell(const struct player *player, const struct message *message);
void player_announce(struct hall *hall, const struct player *player, enum news news);

/* game.c. Follow every call that changes a referee with game_settle, which may free the game. */
void game_start(struct hall *hall, struct player *players[2], const struct room *room, const ta_terms *terms);
void game_reconvene(struct game *game);
void game_settle(struct game *game);
void game_free(struct game *game);
void game_show(const struct game *game, const struct player *player, enum showing showing);

/* watch.c */
struct watch *watch_find(const struct player *player, const struct game *game);
void watch_end(struct watch *watch);
struct game *game_in_view(struct call *call);

/* challenge.c */
void challenges_cancel(struct player *player);

/* login.c */
void issue_token(struct call *call);
bool check_name(struct call *call, const char *name);
bool password_was_right(struct call *call, const struct job *job);
bool hasher_was_free(struct call *call, const struct job *job);
struct job *job_with(enum job_kind kind, const struct credentials *login);
