/* What a command's handler works with, whether it lives in the hall or in an adapter. */
#pragma once

#include "server/base/invariant.h"
#include "server/base/log.h"
#include "server/hall/command.h"
#include "server/hall/job.h"
#include "server/hall/model.h"
#include "server/hall/people/names.h"

struct argument {
    const char *word; /* NULL if absent, and then the rest is zero */
    union {
        int number;
        uint64_t id;
        double points;
        bool is_on;
        ta_color color;
        struct player *player;
    };
};

/* A command being carried out. Unless its handler refuses or postpones it, it is done on returning. */
struct call {
    struct hall *hall;
    struct session *session;
    struct player *player;
    const struct command *command;
    struct argument arguments[MAX_PARAMETERS]; /* in the order of the row */
    struct game *game;                         /* named by a PARAMETER_GAME, or implied by FOR_SEATED */
    ta_color color;                            /* with FOR_SEATED */
    bool is_answered;
    bool has_fetched; /* the store has been asked for a correspondence game that it names */
};

/* `name` must be in the command's row. The word is NULL if the argument was left out. */
const struct argument *call_argument(const struct call *call, const char *name);
const char *call_word(const struct call *call, const char *name);

/* How many rows a page has, by the argument "limit". */
int call_limit(const struct call *call);

#define MESSAGE(...) (&(struct message){__VA_ARGS__})

/* The refusals return false, so that a check can end with `return refuse(...)`. */
void reply(struct call *call, const struct message *message);
PRINTF_LIKE(2) void notice(struct call *call, const char *format, ...);
/* A notice that a page must show too, since its screens do not say as much. */
PRINTF_LIKE(3) void caution(struct call *call, const char *code, const char *format, ...);
PRINTF_LIKE(3) bool refuse(struct call *call, const char *code, const char *format, ...);
bool refuse_with(struct call *call, struct message *refusal); /* for one with more than a code and a text */
bool refuse_unless_ok(struct call *call, ta_status status);
bool refuse_sanctioned(struct call *call, const struct sanction *sanction);
void call_conclude(struct call *call);

/* Holds back the answer, and the session's next command. Returns what call_resume needs. */
uint64_t call_postpone(struct call *call);

/* Takes the command up again, without its arguments, unless the session has gone. Follow it with conclude. */
bool call_resume(struct call *call, struct hall *hall, uint64_t session_id);

/* Does nothing for a player who is away or remote. */
void player_tell(const struct player *player, const struct message *message);
struct player *player_find(const struct hall *hall, const char *name);
bool read_switch(const char *word, bool *is_on); /* false if it is neither on nor off */
