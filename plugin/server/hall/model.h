/* Who and what is in the hall. Only the hall changes these, and no renderer reads them. */
#pragma once

#ifdef TACHIAI_RENDERER
#error "A renderer sees only views. Add what it needs to one: see server/hall/view.h."
#endif

#include "server/base/list.h"
#include "server/base/timers.h"
#include "server/hall/message.h"
#include "server/hall/notation.h"

/* As the shipped room "free" is. */
struct room room_default(const char *name);
ta_match_rules room_match_rules(const struct room *room);

/* One connection, as the hall sees it. It lives inside the adapter's own record of that connection. */
struct session {
    /* Set by the adapter before hall_connect. */
    void (*deliver)(struct session *session, const struct message *message);
    char address[ADDRESS_SIZE];
    bool wants_token;
    bool is_igs; /* so the `client` toggle says what it can show */
    enum dialog dialog;
    bool is_operator; /* has access to the data folder, and needs no login */

    uint64_t id;
    struct player *player; /* NULL until logged in, and after a goodbye */
    bool is_busy;          /* the last command has not been answered yet; hold back the next */
    bool is_typing;        /* that command came through `typed` */
    bool is_dismissed;
    bool is_in_doubt;
    ta_ms last_seen; /* while in doubt */
    ta_ms lag_ms;
    int failed_passwords;
    uint64_t open_guess; /* the pair of a password that its command is trying, or 0; see guesses.h */
    char program[24];    /* what the client calls itself */
    const struct language *language; /* in which a terminal gets phrases; NULL is English */
    struct buffer upload;            /* an admin's file, until a command takes it */
    size_t upload_pieces;
    struct buffer unread;   /* the rest of a long answer; see paging.h */
    struct buffer download; /* a person's export, until its last piece has been asked for */
};

/* What a player has in one room. */
struct habit {
    char room[ROOM_NAME_SIZE];
    bool has_conditions;
    ta_conditions conditions;
    int balance; /* games against stronger opponents, less those against weaker ones */
};

/* Where a blocked person has last been; see talk/shun.c. */
struct shun {
    char name[NAME_SIZE], address[ADDRESS_SIZE];
    int64_t until_unix_s;
    uint64_t last_spared_session; /* not stored */
};

/* All zeros is empty. */
struct profile {
    struct habit *habits;
    struct name_list blocked, friends;
    uint32_t *opponents; /* of the last TA_MAX_GAP games, the latest last */
    struct shun *shuns;
    int habit_count, opponent_count, shun_count;
};

void profile_free(struct profile *profile);

/* A player's place in the queue of their room. */
struct waiting {
    int64_t since;
    ta_seek seek;            /* all zeros unless they came by one */
    struct pairing *pairing; /* while a game that was found is being confirmed */
    bool is_widened;         /* so these stand in for the saved conditions: */
    ta_conditions widened;
};

/* Of the adviser's CPU. All zeros is full. */
struct budget {
    ta_ms earned_back_at;
};

/* Exists while connected or seated in an unfinished game. A remote one is connected to the server upstream.
 */
struct player {
    struct account account;
    struct session *session; /* NULL while away, and if remote */
    bool is_remote, is_bot;
    bool is_outsider;   /* see outsider.h */
    bool is_subscriber; /* see lobby/lobby.h */
    bool has_stored_pursuits;
    bool has_profile; /* it has been read, and so may be saved */
    ta_ms listed_at;  /* if remote: when upstream last named them */
    char address[ADDRESS_SIZE];
    const struct room *room;
    struct waiting *waiting; /* or NULL */
    struct posting *posting; /* their open challenge, or NULL */
    struct profile profile;
    ta_ms active_at;
    int lobby_pages;             /* that a subscriber shows */
    int extra_boards;            /* on which a teacher plays at once, beyond the first */
    bool is_board_unchosen;      /* their current one has taken another's place by itself; see play/simul.c */
    struct budget review_budget; /* for looking at cases */
    struct list seats, watches, challenges_sent, challenges_received;
    struct list in_hall;          /* while connected */
    int channel_number;           /* or 0 */
    char trailed[NAME_SIZE];      /* whose games they watch as those begin; or empty */
    struct watch *attendance;     /* in a study, or NULL. It is not among `watches` */
    uint64_t last_ended_game;     /* that they played or watched to its end, and may be invited to review */
    struct list with_same_ending; /* a ring, with no head, of those who have the same `last_ended_game` */
    struct list in_channels, in_trailers; /* while they have a channel; while they trail */
    uint64_t revision;                    /* of their row in the lobby */
    uint64_t followed_key;                /* of a player, while in_fans */
    struct list in_lobby; /* among the subscribers or the listeners; in neither while a page shows no list */
    struct list in_free, in_fans, in_unsaved;
};

struct seat {
    struct game *game;
    struct player *player;
    ta_color color;
    bool is_live; /* the game claims its player; see player_is_busy. Never for a bot, or by correspondence */
    bool is_open; /* a correspondence game that is on its player's screen */
    struct list of_player;
};

/* Those who watch something. */
struct audience {
    struct game *game; /* NULL for a study */
    struct list watches;
    int count;
    struct chat_place chat_place; /* unless it is a game's */
};

/* What a player's lost connection does to their game. */
enum absence {
    ABSENCE_STOPS_CLOCKS, /* for as long as the allowance lasts */
    ABSENCE_IS_IGNORED,   /* the referee is not told, as in a game that upstream referees or a slow one */
};

/* A game's place with the adviser. */
struct game_work {
    struct list in_line;
    ta_ms wanted_at; /* since when it has been in line or under way without a break; or TA_NEVER */
    ta_ms began_at;  /* the piece that is under way; or TA_NEVER */
    ta_ms rests_until;
    struct budget budget;
    bool has_told_of_wait;
    struct timer timer;
};

struct game {
    struct game_card card;
    ta_game *referee;
    struct seat seats[2];
    struct audience audience;
    enum absence absence;
    struct slow_game *slow; /* NULL unless it is played by correspondence; see slow/slow.h */
    const char *fault;      /* which of the hall's invariants it has broken; see GAME_ASSERT */
    bool follows_pass;      /* the last move was one */
    bool is_listed;         /* being played: neither adjourned nor over */
    struct {                /* to take it up, while it is adjourned */
        ta_color by;
        ta_ms lapses_at; /* in the past if there is none */
    } load_request;
    struct { /* of a game that the server upstream referees, and `referee` only follows; its adapter's to
                change */
        int number;                  /* there; 0 for a game of our own */
        int move_count, watch_count; /* as it last listed them */
        ta_ms listed_at;
        uint64_t source; /* the identity of the player through whom its moves come; 0 if it is only listed */
        bool is_astray;  /* a move did not fit, and no more are followed */
    } remote;

    struct hall *hall;
    uint64_t revision;                    /* of its row in the lobby */
    uint64_t last_entry, last_slow_entry; /* in the journal; the second was not swift */
    struct timer timer;
    struct list in_hall;
    struct game_work work;
};

struct watch {
    struct audience *audience;
    struct player *player;
    ta_ms unasked_until; /* a restart has brought it back, and a client that asks for it now does not mean to
                            stop */
    struct list of_audience, of_player;
};

struct offer {
    ta_color color; /* of whoever makes it, or TA_NONE to draw for it */
    ta_terms terms;
};

struct challenge {
    struct player *from, *to;
    ta_color color; /* the challenger's, or TA_NONE to draw for it */
    ta_terms terms;
    int number; /* tells it from one that takes its place */

    struct hall *hall;
    struct timer timer;
    struct list of_sender, of_receiver;
};

enum { POSTING_KEY_LENGTH = 16 };

/* A challenge to whoever takes it. */
struct posting {
    struct player *host;
    struct offer offer;
    int number;
    char key[POSTING_KEY_LENGTH + 1]; /* of its link; empty for one in the lobby */

    struct hall *hall;
    struct timer timer;
    struct list in_hall;
};

struct pairing {
    struct player *players[2]; /* by colour; NULL for one who has cancelled, which is a secret */
    ta_match match;
    bool is_blind, has_confirmed[2], may_adjust[2];

    struct hall *hall;
    struct timer timer;
};

static inline bool player_has(const struct player *player, enum toggle toggle)
{
    return player->account.toggles & toggle;
}

static inline ta_color pairing_color_of(const struct pairing *pairing, const struct player *player)
{
    return pairing->players[TA_BLACK] == player ? TA_BLACK : TA_WHITE;
}

/* NULL if there is none, or no player. Of a teacher's, the one that they last turned to. */
static inline struct seat *player_live_seat(const struct player *player)
{
    struct seat *live = NULL;
    if (player)
        LIST_EACH (seat, &player->seats, struct seat, of_player)
            if (seat->is_live)
                live = seat;
    return live;
}

static inline bool game_is_private(const struct game *game)
{
    return ta_game_terms(game->referee)->rules.is_private;
}

static inline struct game *player_live_game(const struct player *player)
{
    const struct seat *seat = player_live_seat(player);
    return seat ? seat->game : NULL;
}

/* The one that a command means if it names none: the live one, or else the open one. */
static inline struct seat *player_current_seat(const struct player *player)
{
    if (player)
        LIST_EACH (seat, &player->seats, struct seat, of_player)
            if (seat->is_open) /* which never is beside a live one */
                return seat;
    return player_live_seat(player);
}

static inline struct game *player_current_game(const struct player *player)
{
    const struct seat *seat = player_current_seat(player);
    return seat ? seat->game : NULL;
}

static inline int player_live_count(const struct player *player)
{
    int count = 0;
    LIST_EACH (seat, &player->seats, const struct seat, of_player)
        count += seat->is_live;
    return count;
}

/* Whether they can take no further challenge to a live game. */
static inline bool player_is_busy(const struct player *player)
{
    return player_live_count(player) > player->extra_boards;
}

/* Live and adjourned ones. A correspondence game is in the hall only now and then. */
static inline int player_game_count(const struct player *player)
{
    int count = 0;
    LIST_EACH (seat, &player->seats, const struct seat, of_player)
        count += !seat->game->slow;
    return count;
}

static inline bool game_is_remote(const struct game *game)
{
    return game->remote.number != 0;
}

/* TA_NONE for anyone who is not one of its players. */
static inline ta_color game_color_of(const struct game *game, const struct player *player)
{
    if (game->seats[TA_BLACK].player == player)
        return TA_BLACK;
    return game->seats[TA_WHITE].player == player ? TA_WHITE : TA_NONE;
}

static inline const char *game_name(const struct game *game, ta_color color)
{
    return game->card.sides[color].name;
}

/* IGS clients draw only square boards. */
static inline bool player_can_see(const struct player *player, const ta_terms *terms)
{
    return terms->width == terms->height ||
           (player->session && (!player->session->is_igs || !player_has(player, TOGGLE_CLIENT)));
}

/* ---- Views. A `reader` is NULL for a crowd ---- */

struct player_view player_view_of(const struct player *player, ta_ms now);
struct game_view game_view_of(const struct game *game, const struct player *reader);
struct seated_game_view seated_game_view_of(const struct game *game);
struct reader_view reader_view_of(const struct session *session);
