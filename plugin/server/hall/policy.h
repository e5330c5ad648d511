/* What the hall asks of an admin's policies. Each function is a delivery: it may read the hall, and whatever
 * it wants done must wait until the hall has returned. */
#pragma once

#include "server/hall/command.h"
#include "server/hall/job.h"
#include "server/hall/model.h"

enum { REASON_SIZE = 256, STATE_KEY_SIZE = 101 };

/* How somebody comes to a game: it is a row of a list, its moves are shown once, or they follow it. */
enum way { WAY_LIST, WAY_LOOK, WAY_OBSERVE };

struct question {
    enum { MAY_ENTER, MAY_PLAY, MAY_WATCH, MAY_REGISTER } kind;
    const struct player *player;         /* at a login, not yet in any list */
    const struct room *room;             /* to be entered; or the player's */
    const struct seated_game_view *game; /* to be watched */
    bool is_for_queue;                   /* and so its answer reaches nobody but the player */
    enum way way;
};

struct proposal {
    const struct room *room;
    const struct player *players[2]; /* by colour, unless they are yet to be drawn */
    bool is_drawn, is_for_queue;
    ta_terms terms; /* may be changed; ones that fail ta_terms_check are passed over */
};

struct speech {
    enum channel channel;
    const struct player *speaker;
    const char *listener;          /* the name given for a tell; otherwise NULL */
    char text[MAX_CHAT_BYTES + 1]; /* may be changed to other clean UTF-8 */
};

enum happening_kind {
    PLAYER_ARRIVED,
    PLAYER_DEPARTED,
    PLAYER_LEFT_GAME,  /* their line dropped, or they quit */
    PLAYER_CANCELLED,  /* a pairing, or let it lapse. In a blind room that is a secret */
    PLAYER_REGISTERED, /* themselves. They may have to be approved yet */
    ACCOUNT_RENAMED,
    ACCOUNT_DELETED,
    GAME_BEGAN,
    GAME_ENDED,
    CASE_OPENED,
    REPORT_MADE,
};

struct conduct_report;

struct happening {
    enum happening_kind kind;
    const struct player *player;         /* for those that are named after one */
    const struct seated_game_view *game; /* where there is one */
    const char *name, *new_name;         /* of an account */
    const struct conduct_report *report;
};

/* A refusal gives its reason, in clean UTF-8. */
struct policy_port {
    void *context;
    bool (*permits)(void *context, const struct question *question, char reason[REASON_SIZE]);
    bool (*pairs)(void *context, struct proposal *proposal, char reason[REASON_SIZE]);
    bool (*passes)(void *context, struct speech *speech, char reason[REASON_SIZE]);
    void (*hears)(void *context, const struct happening *happening);
};

/* What the policies remember across restarts. */
struct policy_value {
    char key[STATE_KEY_SIZE];
    char *value; /* freed with the job; NULL forgets the key */
};
JOB_DATA(struct policy_value, policy_value_of)
extern const struct job_kind job_save_state;

/* Accounts that the policies read, whether or not their players are here. */
enum { ACCOUNTS_A_BATCH = 20 };
struct account_batch {
    struct account rows[ACCOUNTS_A_BATCH];
    bool is_found[ACCOUNTS_A_BATCH];
    int count;
    char after[NAME_SIZE];

    /* The added command that waits for them, if one does. Its words are freed with the job. */
    char command[USAGE_SIZE], *words[MAX_PARAMETERS];
    uint64_t rulebook_serial;
};
JOB_DATA(struct account_batch, account_batch_of)
void account_batch_add(struct account_batch *batch, const char *name); /* which need not be valid */
extern const struct job_kind job_read_accounts;                        /* the names of .rows -> the rest */
extern const struct job_kind job_list_accounts;                        /* .after -> the next ones by name */
