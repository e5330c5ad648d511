/* Who and what is in the hall. Adapters read these; only the hall changes them. */
#pragma once

#include <tachiai/tachiai.h>

#include "server/base/buffer.h"
#include "server/base/list.h"
#include "server/base/timers.h"

enum {
    NAME_SIZE = 11, /* IGS clients have columns for ten letters */
    ROOM_NAME_SIZE = 21,
    ROOM_TITLE_SIZE = 81,
    ADDRESS_SIZE = 46,
    REASON_GIVEN_SIZE = 241, /* by an admin or the panel */
    RULER_SIZE = 24,

    MAX_ROOMS = 64,
    MAX_CHAT_BYTES = 500,
    MAX_PASSWORD_BYTES = 128,
    MAX_PASSWORD_ATTEMPTS = 3, /* then the connection is closed */
    MAX_WATCHED_GAMES = 20,
    MAX_CHALLENGES = 10, /* sent by one player; as many again may be received */
    MAX_ADJOURNED_GAMES = 10,
    MAX_RESULTS = 20,         /* the newest are listed */
    MAX_LISTED = 500,         /* rows of a list, which still gives the total */
    MAX_NEWS_AUDIENCE = 1000, /* with more connected, news goes only to those whom it concerns */
    MAX_RATINGS = 200,        /* rows of a history; the newest are listed */
    MAX_CASES = 50,           /* rows of a list of them */
    MAX_VOTES = 100,          /* on one case */
    MAX_THOUGHTS = 2,         /* pieces of the adviser's work under way; the rest wait their turn */
    MAX_BLOCKS = 100,
    MAX_HABITS = 2 * MAX_ROOMS,
    MAX_PRESETS = 8,
    MAX_SANCTIONS = 2000,

    MAX_GAMES = 100000, /* unfinished ones; then challenges cannot be accepted */
};

struct room {
    char name[ROOM_NAME_SIZE];
    char title[ROOM_TITLE_SIZE];
    int number; /* what IGS clients call it */
    bool allows_challenges;
    bool allows_guests; /* to play; they may always watch */
    bool allows_queue, allows_bots;
    bool shows_waiting;      /* in lists */
    bool is_blind;           /* its pairings are confirmed unseen */
    bool has_own_terms;      /* its configuration names a size or a time, and no conditions */
    ta_ms challenge_ms;      /* until an unanswered challenge lapses */
    int votes_needed;        /* that match, for a panel to close a case */
    bool rates_lapsed_cases; /* as configured; games go by `terms` */
    ta_ms confirm_ms;
    ta_ms gather_ms;          /* the longest that a balancing room lets arrivals gather before a pass */
    ta_terms terms;           /* the rules, and whatever terms named by hand leave out */
    ta_match_rules match;     /* but for its `game`, which `terms` has; see room_match_rules */
    ta_conditions conditions; /* of those who have saved none */
    ta_time_control presets[MAX_PRESETS]; /* for seeks */
    int preset_count;
};

/* As the shipped room "free" is. */
struct room room_default(const char *name);
ta_match_rules room_match_rules(const struct room *room);

enum role { ROLE_GUEST, ROLE_MEMBER, ROLE_PANEL, ROLE_ADMIN, ROLE_COUNT };
extern const char *const role_names[ROLE_COUNT];

enum toggle {
    /* Kept with the account, by value. */
    TOGGLE_CLIENT = 1 << 0,
    TOGGLE_VERBOSE = 1 << 1,
    TOGGLE_BELL = 1 << 2,
    TOGGLE_SHOUT = 1 << 3,
    TOGGLE_REST = 1 << 4, /* so not open at a login */
    TOGGLES_KEPT = 0xffff,

    /* Until logout. */
    TOGGLE_OPEN = 1 << 16,
    TOGGLE_LOOKING = 1 << 17,
    TOGGLE_QUIET = 1 << 18,
    TOGGLE_NMATCH = 1 << 19,
    TOGGLE_NEWUNDO = 1 << 20,
    TOGGLE_NEWRATING = 1 << 21,
    TOGGLE_SEEK = 1 << 22,

    TOGGLES_AT_FIRST = TOGGLE_VERBOSE | TOGGLE_BELL | TOGGLE_SHOUT,
};

/* A rank as another server gave it, which may lie outside our classes. All zeros stands for the class's. */
struct rank_label {
    char text[TA_RANK_TEXT_SIZE];
    char mark; /* '*' if games stand behind it, '?' if few or none do, or a blank */
};

/* A guest has one too, but it is not stored. */
struct account {
    char name[NAME_SIZE];
    uint64_t identity; /* random; tells apart those who have used the same name */
    enum role role;
    int class_number;
    struct rank_label rank;
    double rating_points; /* 0 before the first rated game */
    unsigned toggles;
    int wins, losses;
};

struct message;

/* One connection, as the hall sees it. It lives inside the adapter's own record of that connection. */
struct session {
    /* Set by the adapter before hall_connect. */
    void (*deliver)(struct session *session, const struct message *message);
    char address[ADDRESS_SIZE];
    bool wants_token;
    bool is_igs;      /* so the `client` toggle says what it can show */
    bool is_operator; /* has access to the data folder, and needs no login */

    uint64_t id;
    struct player *player; /* NULL until logged in, and after a goodbye */
    bool is_busy;          /* the last command has not been answered yet; hold back the next */
    bool is_dismissed;
    bool is_in_doubt;
    ta_ms last_seen; /* while in doubt */
    ta_ms lag_ms;
    int failed_passwords;
    uint64_t open_guess;  /* the pair of a password that its command is trying, or 0; see guesses.h */
    char program[24];     /* what the client calls itself */
    struct buffer upload; /* an admin's file, until a command takes it */
    size_t upload_pieces;
};

/* What a player has in one room. */
struct habit {
    char room[ROOM_NAME_SIZE];
    bool has_conditions;
    ta_conditions conditions;
    int balance; /* games against stronger opponents, less those against weaker ones */
};

/* All zeros is empty. */
struct profile {
    struct habit *habits;
    struct blocked_name {
        char text[NAME_SIZE];
    } * blocked;
    uint32_t *opponents; /* of the last TA_MAX_GAP games, the latest last */
    int habit_count, blocked_count, opponent_count;
};

void profile_free(struct profile *profile);

/* A player's place in the queue of their room. */
struct waiting {
    int64_t since;
    ta_seek seek;            /* all zeros unless they came by one */
    struct pairing *pairing; /* while a game that was found is being confirmed */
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
    bool has_profile; /* it has been read, and so may be saved */
    ta_ms listed_at;  /* if remote: when upstream last named them */
    char address[ADDRESS_SIZE];
    const struct room *room;
    struct game *game;       /* the one that is not adjourned; for a bot, NULL */
    struct waiting *waiting; /* or NULL */
    struct profile profile;
    ta_ms active_at;
    struct budget review_budget; /* for looking at cases */
    struct list seats, watches, challenges_sent, challenges_received;
    struct list in_hall; /* while connected */
};

/* What a game's record does not say: who played it, where and when. */
struct game_card {
    uint64_t id;
    char room[ROOM_NAME_SIZE];
    int64_t started_unix_s;
    struct {
        char name[NAME_SIZE];
        uint64_t identity;
        int class_number;
        struct rank_label rank;
        char guest_address[ADDRESS_SIZE]; /* empty for a member, and once the game is over */
    } sides[2];
};

struct seat {
    struct game *game;
    struct player *player; /* NULL in a finished game that was read back */
    struct list of_player;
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
    struct list watches;
    int watch_count;
    const char *ruled_by, *ruling_reason; /* of a record that is read back, if its result was changed */
    bool is_listed;                       /* being played: neither adjourned nor over */
    struct {                              /* to take it up, while it is adjourned */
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
    uint64_t last_entry, last_slow_entry; /* in the journal; the second was not swift */
    struct timer timer;
    struct list in_hall;
    struct game_work work;
};

struct watch {
    struct game *game;
    struct player *player;
    struct list of_game, of_player;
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

struct pairing {
    struct player *players[2]; /* by colour; NULL for one who has cancelled, which is a secret */
    ta_match match;
    bool is_blind, has_confirmed[2], may_adjust[2];

    struct hall *hall;
    struct timer timer;
};

enum sanction_kind { SANCTION_MUTE, SANCTION_BAN };
extern const char *const sanction_names[];

struct sanction {
    enum sanction_kind kind;
    char name[NAME_SIZE];
    char guest_address[ADDRESS_SIZE]; /* if it was a guest's */
    char reason[REASON_GIVEN_SIZE];
    int64_t until_unix_s; /* 0 for good */
};

struct rating_row {
    ta_rating rating;
    int64_t unix_s;
    uint64_t game;    /* 0 where an admin set the class */
    ta_rating before; /* that game */
};

/* A row of someone's finished games. */
struct outcome {
    struct game_card card;
    ta_terms terms;
    ta_result result;
    bool is_ruled; /* after the end */
    char ruled_by[RULER_SIZE], reason[REASON_GIVEN_SIZE];
};

enum case_list { CASES_OPEN, CASES_CLOSED, CASES_OWN, CASE_LIST_COUNT };

enum case_kind { CASE_DISPUTE, CASE_REPETITION, CASE_APPEAL, CASE_KIND_COUNT };
#define RULING_COUNT (TA_RULING_BOTH_LOSE + 1)
extern const char *const case_kind_names[CASE_KIND_COUNT], *const ruling_names[RULING_COUNT];

struct vote {
    char voter[NAME_SIZE], reason[REASON_GIVEN_SIZE];
    ta_ruling ruling;
    int64_t unix_s;
};

/* A case before the panel, which has the number of its game. */
struct dossier {
    enum case_kind kind;
    ta_color appellant;
    int64_t opened_unix_s, deadline_unix_s, closed_unix_s; /* 0 until they have happened */
    int votes_needed, vote_count;
    struct vote *votes; /* in their order; a member's latest counts */
};

struct case_row {
    struct outcome outcome;
    struct dossier dossier; /* without its votes */
};

static inline bool player_has(const struct player *player, enum toggle toggle)
{
    return player->account.toggles & toggle;
}

static inline struct rank_label rank_label_of(int class_number, struct rank_label given)
{
    if (!*given.text) {
        ta_rank_format(class_number, given.text);
        given.mark = class_number == TA_NO_CLASS ? ' ' : '?';
    }
    return given;
}

#define NO_RANK ((struct rank_label){"NR", ' '})

/* Of an account, or of a side of a card. */
#define RANK_OF(holder) rank_label_of((holder)->class_number, (holder)->rank)

static inline int playing_class(const struct account *account)
{
    return account->class_number == TA_NO_CLASS ? TA_NEWCOMER_CLASS : account->class_number;
}

static inline bool is_shown_waiting(const struct player *player)
{
    return player->waiting && player->room->shows_waiting && !player->room->is_blind;
}

static inline ta_color pairing_color_of(const struct pairing *pairing, const struct player *player)
{
    return pairing->players[TA_BLACK] == player ? TA_BLACK : TA_WHITE;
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

static inline ta_color card_color_of(const struct game_card *card, const struct account *account)
{
    if (card->sides[TA_BLACK].identity == account->identity)
        return TA_BLACK;
    return card->sides[TA_WHITE].identity == account->identity ? TA_WHITE : TA_NONE;
}

/* From the stop on, and after an end by counting. */
static inline bool game_shows_count(const struct game *game)
{
    const ta_result *result = ta_game_result(game->referee);
    return ta_game_phase(game->referee) == TA_TIDYING || (result && result->reason == TA_BY_COUNT);
}

/* Whose mark it is on a stone that `reader` sees dead. In a proposal, all are its maker's. */
static inline ta_color game_marker_of(const struct game *game, ta_color reader, ta_point dead)
{
    ta_color marker = ta_game_marked_by(game->referee, dead);
    bool is_proposal = reader != TA_NONE && ta_game_scene(game->referee) == TA_SCENE_PROPOSALS;
    if (is_proposal || (marker == TA_NONE && reader != TA_NONE))
        return reader;
    return marker != TA_NONE ? marker : ta_opponent(ta_game_board(game->referee)->stones[dead]);
}

static inline bool points_have(const ta_points *points, ta_point point)
{
    for (int i = 0; i < points->count; i++)
        if (points->at[i] == point)
            return true;
    return false;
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
