/* One player's connection to the server upstream. What the files of this adapter share. */
#pragma once

#include <strings.h>

#include "common/util.h"
#include "server/base/buffer.h"
#include "server/upstream/connection.h"
#include "server/upstream/dialect.h"
#include "server/upstream/report.h"
#include "server/upstream/upstream.h"

enum {
    ANSWER_WAIT_MS = 2000,      /* then a command counts as done, and its answer comes when it does */
    MAX_UPSTREAM_REQUESTS = 32, /* unanswered; then the player's further commands are refused */
    MAX_RELAYED_BYTES = 600,    /* in a line that a player sends; NNGS has room for little more */
    MAX_FILE_BYTES = 64 * 1024, /* the rest of a file is left out */
};

struct uplink;

/* Lines sent upstream, and what is to become of the answer. NNGS doubles and leaves out prompts, so each
 * request ends with "ayt", and its answer is whatever comes before the "yes". */
struct upstream_request {
    enum {
        SHOW_NOTHING,
        SHOW_REFUSAL,
        SHOW_TEXT, /* whatever the hall has no type for */
        SHOW_ALL,  /* also rows and boards, which the player has asked for in upstream's own words */
    } showing;
    /* Optional. Runs at the end of the answer, or when the uplink is lost, which counts as a refusal. */
    void (*done)(struct uplink *link, const struct upstream_request *request);

    /* For `done`. */
    uint64_t game_id;
    int number; /* of a game upstream, whose moves are on their way */
    enum channel channel;
    char name[NAME_SIZE];
    char text[MAX_CHAT_BYTES + 1];

    uint64_t session_id;        /* waits for the answer; or 0 */
    const struct command *then; /* runs for that session instead of a plain answer, with `text` as its word */
    ta_ms sent_at;
    struct buffer refusal, listing;
    const char *own_refusal; /* marked by WORDS, if `refusal` is not in upstream's words */
    struct list in_uplink;
};

/* A game that the uplink observes upstream. */
struct view {
    int number; /* 0 for a free slot */
    uint64_t game_id;
    bool is_opening;
};

struct uplink {
    struct upstream *upstream;
    struct account account; /* the name and the identity; later also what upstream says of them */
    enum {
        UPLINK_WAITING, /* to dial */
        UPLINK_DIALING,
        UPLINK_NAMED,
        UPLINK_PASSWORD_SENT,
        UPLINK_SETTING_UP,
        UPLINK_READY,
        UPLINK_LEAVING, /* until upstream has hung up too, and the name is free there */
        UPLINK_GONE,    /* and remembered for a moment, since a list that is on its way may still name it */
    } stage;
    bool has_quit;
    ta_ms wanted_at, stage_ends_at, lost_at;
    struct connection *connection;
    struct job *login;    /* that it is for, until the answer; NULL for a guest's further try */
    char last_words[120]; /* of the login dialogue */
    ta_ms back_off_ms;
    ta_ms kept_until; /* even without a player */

    struct list requests;
    int request_count;
    unsigned toggles; /* as upstream has them */
    ta_ms asked_at;
    int64_t credit_bytes; /* against floods */
    int file_code;        /* between the edges of a file; otherwise CODE_NONE */
    struct buffer file;

    struct view views[MAX_WATCHED_GAMES];
    struct report header, row, kibitzer; /* the latest of each, without their text */
    int unshown_number;   /* of the own game that was last asked for, so that it is asked for once */
    bool header_is_fresh; /* no prompt has come since */
    char board_names[2][NAME_SIZE]; /* of the final board now arriving */

    struct { /* the last challenge to or from a remote player, which the game's first lines cannot tell */
        char opponent[NAME_SIZE];
        ta_terms terms;
        bool is_own;
    } agreed;
    ta_ms allowance_ms; /* in a remote game */
    bool is_absent;

    struct mirror *mirror;
    struct list in_upstream, in_awake;
};

static inline struct hall *hall_of(const struct uplink *link)
{
    return link->upstream->net->hall;
}

static inline ta_ms now_of(const struct uplink *link)
{
    return link->upstream->net->now;
}

static inline bool is_own_name(const struct uplink *link, const char *name)
{
    return strcasecmp(link->account.name, name) == 0;
}

/* upstream.c */
struct uplink *uplink_new(struct upstream *upstream, const struct account *account);
struct uplink *uplink_ready_for(const struct upstream *upstream, uint64_t identity); /* or NULL */
bool name_has_uplink(const struct upstream *upstream, const char *name, ta_ms or_had_since);
void uplink_wake(struct uplink *link); /* for upstream_serve */
void upstream_wake_next_dialer(struct upstream *upstream);

/* uplink.c. The last two call the hall. */
struct player *player_of(const struct uplink *link); /* NULL before the login is through, and after leaving */
PRINTF_LIKE(3) void uplink_announce(const struct uplink *link, const char *code, const char *format, ...);
void uplink_align(struct uplink *link);
void uplink_leave(struct uplink *link);
void uplink_lose(struct uplink *link, const char *cause);

/* request.c. The uplink must be logged in. The request is the uplink's, and may be filled in further. */
PRINTF_LIKE(2) struct upstream_request *uplink_ask(struct uplink *link, const char *format, ...);
struct upstream_request *uplink_current_request(const struct uplink *link); /* being answered; or NULL */
void upstream_request_await(struct upstream_request *request, struct call *call);
void uplink_finish_request(struct uplink *link);
void uplink_release_callers(struct uplink *link);
void uplink_abandon_requests(struct uplink *link);

/* login.c */
void login_dial(struct uplink *link);
void login_hear(struct uplink *link, const char *line);
bool login_hear_prompt(struct uplink *link, const char *fragment);
void login_note(struct uplink *link, const struct report *report);
void login_give_up(struct uplink *link, enum login_answer answer);
void login_end(struct uplink *link, enum login_answer answer);

/* hear.c */
extern const struct connection_listener uplink_listener;
void uplink_show_line(const struct uplink *link, int code, const char *text);
void uplink_show_file(const struct uplink *link, int code, const char *text);

/* roster.c */
struct upstream_request *roster_ask(struct uplink *link);
void roster_hear(struct uplink *link, const struct report *report);
void roster_replace_scout(struct upstream *upstream);
struct player *roster_meet(struct uplink *link, const struct report *report, int index);
ta_terms terms_of_row(const struct report *row, ta_ms main_ms);

/* chat.c. Each `relay` is a handler, and returns whether it took the command. */
typedef bool relay(struct uplink *link, struct call *call);
relay relay_tell, relay_say, relay_shout, relay_kibitz;
void chat_hear(struct uplink *link, const struct report *report);

/* invitation.c */
void invitation_hear(struct uplink *link, const struct report *report);
void invitation_pass_on(struct upstream *upstream, const struct challenge *challenge, enum news news);
void invitation_complete(struct uplink *link, const struct game *game);

/* views.c: which remote games are followed, and through whose uplink. */
relay relay_observe;
void views_watch_unasked(void *context, const struct player *player, const struct game *game);
struct game *uplink_own_game(const struct uplink *link); /* or NULL */
struct game *uplink_followed_game(const struct uplink *link,
                                  int number); /* if it is followed through this uplink */
struct view *view_of(struct uplink *link, int number);
void views_hear_header(struct uplink *link);
void views_hear_unobserved(struct uplink *link, int number);
void views_align(struct uplink *link);
void views_forget(struct uplink *link);
void views_ask_moves(struct uplink *link, int number);
void seat_hold(struct uplink *link, ta_ms elapsed_ms);

/* follow.c: the events of those games. */
void follow_hear(struct uplink *link, const struct report *report);
void follow_event(struct uplink *link, struct game *game, ta_event event);

/* play.c */
relay relay_game_command, relay_decline;

/* relay.c */
bool relay_command(void *context, struct call *call);
bool relay_unknown(void *context, struct call *call);
void relay_line(void *context, struct call *call, const char *line);
bool uplink_can_ask(struct uplink *link, struct call *call); /* or refuses */

/* mirror.c */
void mirrors_hear(struct upstream *upstream, const struct game *game, enum news news);
bool mirrors_serve(struct upstream *upstream);
void mirrors_free(struct upstream *upstream);
bool mirrors_need(const struct uplink *link);
void mirror_hear(struct uplink *link, const struct report *report);
void mirror_check(struct uplink *link);
void mirror_lose_seat(struct uplink *link);
int mirror_number(const struct upstream *upstream, const struct game *game); /* upstream's, or 0 */
