/* The hall as a bridge. The server upstream owns the accounts, and has players and games of its own, which
 * stand in the hall's lists as remote ones. Its adapter keeps them up to date through these functions. */
#pragma once

#include "server/hall/call.h"

enum {
    MAX_REMOTE_PLAYERS = 2000, /* further ones are not listed */
    MAX_REMOTE_GAMES = 1000,
};

struct upstream_port {
    void *context;
    const char *name; /* what players know it by */

    /* Whether this very account is logged in there, and a second login would throw it out. */
    bool (*is_linked)(void *context, const struct account *account);

    /* These three are handlers. `relay` is offered each command of a player before the hall's own handler,
     * and `relay_unknown` each that names a player, a game or a topic that the hall does not have. Both
     * return whether they took it. `relay_line` gets whatever is no command here. */
    bool (*relay)(void *context, struct call *call);
    bool (*relay_unknown)(void *context, struct call *call);
    void (*relay_line)(void *context, struct call *call, const char *line);

    /* Deliveries, about local players and games, and challenges with a remote side. An event that all may see
     * is a game's NEWS_CHANGED. */
    void (*hear_of_player)(void *context, const struct player *player, enum news news);
    void (*hear_of_game)(void *context, const struct game *game, enum news news);
    void (*hear_of_challenge)(void *context, const struct challenge *challenge, enum news news);

    /* Begins a watch of a remote game that the player has not asked for just now, if it can. */
    void (*watch_game)(void *context, const struct player *player, const struct game *game);
};

/* Lists a player, or changes one. NULL if the name is a local player's, or there are too many. */
struct player *remote_player_meet(struct hall *hall, const struct account *account);
void remote_player_part(struct hall *hall, struct player *player);

/* Takes every remote player and game away. */
void remote_clear(struct hall *hall);

/* A remote player's offer to a local one. False if the local one cannot take it up. */
bool remote_challenge(struct hall *hall, struct player *from, struct player *to, ta_color color,
                      const ta_terms *terms);

/* Closes the challenge, if there is one. */
void remote_challenge_close(const struct player *from, const struct player *to, enum news news);

/* Makes a game of two players who have none, which nobody sees before remote_game_open. NULL if the terms
 * make no sense, or there are too many. */
struct game *remote_game_new(struct hall *hall, int number, struct player *players[2], const ta_terms *terms);
void remote_game_open(struct game *game);

/* Forgets the moves of a game, to follow it anew. False as for remote_game_new. */
bool remote_game_rewind(struct game *game, const ta_terms *terms);

/* Fails as ta_game_follow does. A game that ends or is adjourned is freed. */
ta_status remote_game_follow(struct game *game, const ta_event *event);
void remote_game_adjourn(struct game *game);

struct remote_speech {
    enum channel channel;
    const struct account *from; /* the reader's own, for what they have said themselves */
    const char *to;             /* for say and tell */
    const struct game *game;    /* for say and kibitz */
    const char *text;
};
void remote_chat_hear(struct hall *hall, struct player *reader, const struct remote_speech *speech);

/* The checks of `observe`, and its effect. */
struct game *game_in_view(struct call *call);
bool watch_is_allowed(struct call *call, const struct game *game);
struct watch *watch_find(const struct player *player, const struct game *game);
struct watch *watch_begin(struct player *player, struct game *game);
void watch_stop(struct watch *watch);

/* The player has changed their password upstream, which also signs out every other browser. */
void realm_remember_password(struct hall *hall, struct player *player, const char *password);
