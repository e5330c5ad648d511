/* What is shown of people and rooms. */
#pragma once

#include "server/hall/job.h"
#include "server/hall/view.h"

struct room {
    char name[ROOM_NAME_SIZE];
    char title[ROOM_TITLE_SIZE];
    bool has_shipped_title; /* which the page has in each language */
    int number;             /* what IGS clients call it */
    bool allows_challenges;
    bool allows_guests; /* to play; they may always watch */
    bool allows_queue, allows_bots;
    bool allows_estimates;   /* to the players of an unrated game */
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

/* Moderators judge conduct and the panel judges games. Neither may do the other's work, and admins do both.
 */
enum role { ROLE_GUEST, ROLE_MEMBER, ROLE_MODERATOR, ROLE_PANEL, ROLE_ADMIN, ROLE_COUNT };
extern const char *const role_names[ROLE_COUNT];

static inline bool role_moderates(enum role role)
{
    return role == ROLE_MODERATOR || role == ROLE_ADMIN;
}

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
    TOGGLE_PAIRGO = 1 << 23,
    TOGGLE_SINGLEGAME = 1 << 24,
    TOGGLE_REVIEW = 1 << 25,
    TOGGLE_MULTIROOM = 1 << 26,

    TOGGLES_DECLARED = TOGGLE_CLIENT | TOGGLE_NMATCH,
    TOGGLES_AT_FIRST = TOGGLE_VERBOSE | TOGGLE_BELL | TOGGLE_SHOUT,
};

/* A rank as another server gave it, which may lie outside our classes. All zeros stands for the class's. */
struct rank_label {
    char text[TA_RANK_TEXT_SIZE];
    char mark; /* '*' if games stand behind it, '?' if few or none do, or a blank */
};

enum registration {
    REGISTRATION_OPEN,
    REGISTRATION_APPROVE,
    REGISTRATION_INVITE,
    REGISTRATION_CLOSED,
    REGISTRATION_COUNT
};
extern const char *const registration_names[REGISTRATION_COUNT];

/* In the games and logs that a deleted account has left behind. Nobody can take it. */
#define DELETED_NAME "(deleted)"

/* Whom a player hears: in private, from an opponent, and in all other chat. The narrowest is last. */
enum sphere { SPHERE_PRIVATE, SPHERE_GAME, SPHERE_PUBLIC, SPHERE_COUNT };
enum circle { CIRCLE_EVERYBODY, CIRCLE_MEMBERS, CIRCLE_FRIENDS, CIRCLE_NOBODY, CIRCLE_COUNT };
extern const char *const sphere_names[SPHERE_COUNT], *const circle_names[CIRCLE_COUNT];

struct privacy {
    uint8_t circles[SPHERE_COUNT];
    bool is_child; /* which only they and moderators are shown */
};

#define CHILD_PRIVACY ((struct privacy){{CIRCLE_FRIENDS, CIRCLE_FRIENDS, CIRCLE_FRIENDS}, true})

/* A guest has one too, but it is not stored. */
struct account {
    char name[NAME_SIZE];
    char display_name[DISPLAY_NAME_SIZE]; /* in any script, and shown beside the name; often empty */
    bool is_applicant;                    /* has registered, and is a guest until a moderator approves */
    uint64_t identity;                    /* random; tells apart those who have used the same name */
    enum role role;
    int class_number;
    struct rank_label rank;
    double rating_points; /* 0 before the first rated game */
    unsigned toggles;
    int wins, losses;
    struct privacy privacy;
};

static inline bool account_is_stored(const struct account *account)
{
    return account->role != ROLE_GUEST || account->is_applicant;
}

static inline struct rank_label rank_label_of(int class_number, struct rank_label given)
{
    if (!*given.text) {
        ta_rank_format_extended(class_number, given.text);
        given.mark = class_number == TA_NO_CLASS ? ' ' : '?';
    }
    return given;
}

/* A rank below the club's weakest is taken as that. */
static inline int class_within(int class_number, int weakest_class)
{
    enum { FROM_RANK_TO_ITS_LAST_CLASS = 2 };
    return class_number > weakest_class ? weakest_class - FROM_RANK_TO_ITS_LAST_CLASS : class_number;
}

#define NO_RANK ((struct rank_label){"NR", ' '})

/* Of an account, or of a side of a card. */
#define RANK_OF(holder) rank_label_of((holder)->class_number, (holder)->rank)

static inline int playing_class(const struct account *account)
{
    return account->class_number == TA_NO_CLASS ? TA_NEWCOMER_CLASS : account->class_number;
}

enum sanction_kind { SANCTION_MUTE, SANCTION_BAN };
extern const char *const sanction_names[];

struct sanction {
    enum sanction_kind kind;
    char name[NAME_SIZE];
    char guest_address[ADDRESS_SIZE]; /* for whose guests it holds too; or empty */
    char reason[REASON_GIVEN_SIZE];
    int64_t until_unix_s; /* 0 for good */
    int64_t
        guests_until_unix_s; /* set if it is a member's, and so only mutes those guests, and not for long */
};

/* Of somebody who is not in the hall, there is only the account. */
struct player_view {
    struct account account;
    const char *room;
    const char *address; /* for policies; no wire shows it */
    struct game_mention playing, last_watched;
    int game_count, watch_count;
    ta_ms idle_ms;
    bool is_open, is_looking, is_remote, is_bot;
    bool has_free_board; /* plays, and as a teacher takes another challenge */
    bool is_waiting;     /* in a room where that is no secret */
};

struct welcome_view {
    struct player_view player;
    bool is_bridged;
    const char *site_welcome; /* may be empty */
    bool has_house_rules;
    int weakest_class;
};

struct player_news_view {
    enum news news;
    struct player_view player;
};

struct players_view {
    const struct player_view *rows;
    int count, total, game_total;
    const struct player_view *unlisted_reader; /* if the list was cut short before them */
    bool is_detailed;
};

struct rooms_view {
    const struct room *const *rows;
    int count;
};

struct toggle_view {
    const char *name;
    bool is_on;
};

struct command_view {
    const char *name, *alias, *help;
    char usage[USAGE_SIZE];
};

struct help_view {
    const struct command_view *topic; /* or NULL */
    const struct command_view *rows;  /* all that the reader may use */
    int count;
};

struct rated_view {
    uint64_t game_id;
    double earlier_points; /* 0 if there were none */
    struct player_view player;
};

enum { MAX_RATINGS = 200 }; /* rows of a history; the newest are listed */

struct rating_row {
    ta_rating rating;
    int64_t unix_s;
    uint64_t game;    /* 0 where an admin set the class */
    ta_rating before; /* that game */
};

struct history {
    struct account account;
    bool is_slow;
    struct rating_row rows[MAX_RATINGS];
    int count;
};
JOB_DATA(struct history, history_of)
extern const struct job_kind job_list_ratings; /* .account.name, .is_slow -> the rest */

struct ratings_view {
    const char *name;
    const struct rating_row *rows; /* the newest first */
    int count;
};

struct best {
    int from, limit;                    /* the first place is 1 */
    struct account rows[MAX_PAGE_ROWS]; /* the highest rating first */
    int count, total;
};
JOB_DATA(struct best, best_of)
extern const struct job_kind job_list_best;

struct ranking_view {
    const struct account *rows;
    int count, from, total;
    int next_from; /* 0 if there are no more */
};

// clang-format off
#define PEOPLE_MESSAGES(X) \
    X(MESSAGE_WELCOME, welcome, struct welcome_view) \
    X(MESSAGE_TOKEN, token, struct text_view) \
    X(MESSAGE_HELP, help, struct help_view) \
    X(MESSAGE_TOGGLE, toggle, struct toggle_view) \
    X(MESSAGE_ROOMS, rooms, struct rooms_view) \
    X(MESSAGE_PLAYERS, players, struct players_view) \
    X(MESSAGE_STATS, stats, struct player_view) \
    X(MESSAGE_PLAYER_NEWS, player_news, struct player_news_view) \
    X(MESSAGE_RATED, rated, struct rated_view) \
    X(MESSAGE_RATINGS, ratings, struct ratings_view) \
    X(MESSAGE_RANKING, ranking, struct ranking_view)
// clang-format on
