/* Each command is described once, as a row. Every wire and `help` work from the rows. Names, and
 * the names and order of parameters, are promised to clients. */
#pragma once

#include "server/hall/message.h"

enum { MAX_PARAMETERS = 10 };

enum parameter_type {
    PARAMETER_WORD,
    PARAMETER_TEXT, /* typed as the rest of the line */
    PARAMETER_NUMBER,
    PARAMETER_POINTS, /* whole or half */
    PARAMETER_SWITCH,
    PARAMETER_COLOR,  /* black, white, or nigiri to draw for it */
    PARAMETER_PLAYER, /* the name of someone connected */
    PARAMETER_GAME,   /* an unfinished game: its id, #ID, a player's name or WHITE-BLACK */
    PARAMETER_ID,     /* of any game */
    PARAMETER_SERIAL, /* the number of a line, a report or the like */
};

struct parameter {
    const char *name;
    enum parameter_type type;
    bool is_optional;
};

enum permission {
    FOR_ANYONE,
    FOR_VISITORS, /* before logging in, and guests */
    FOR_PLAYERS,  /* guests too */
    FOR_GUESTS,
    FOR_MEMBERS,
    FOR_SEATED, /* the players of the game that is named, by default the caller's */
    FOR_ADMINS,
    FOR_PANEL,      /* and admins */
    FOR_MODERATORS, /* and admins, and the operator */
    FOR_USERS,      /* players, and the operator */
};

enum command_trait {
    COMMAND_READS_ONLY = 1 << 0, /* shows something, and changes nothing that is stored or that others see */
    COMMAND_IS_CHAT = 1 << 1,    /* mutes and policies screen its argument "text" */
    COMMAND_KEEPS_IDLE =
        1 << 2, /* as clients send it by themselves, or an idle time would tell who has queued */
    COMMAND_WORKS_IN_CHAT = 1 << 3, /* after a slash, for IGS clients that have no button for it */
    COMMAND_YIELDS_NAME = 1 << 4,   /* to a policy's command, as do all that came after 0.1 */

    /* On a bridge. */
    COMMAND_PASSES_UPSTREAM = 1 << 5,     /* by its name alone, in a game that upstream referees */
    COMMAND_STOPS_CLOCK = 1 << 6,         /* and so does nothing in such a game */
    COMMAND_FALLS_BACK_UPSTREAM = 1 << 7, /* as typed, if it names something that the hall does not have */
    COMMAND_IS_RAW_LINE = 1 << 8,         /* for upstream: offered only on a bridge, and never to the muted */
    COMMAND_NEEDS_OWN_ACCOUNTS = 1 << 9,  /* so it is no command there */

    COMMAND_REACHES_ABSENT = 1 << 15, /* for a correspondence game, its PARAMETER_PLAYER may be NULL */
};

/* What a bridge does with a command, where its traits do not say all. See upstream/relay.c. */
enum relay_kind {
    RELAY_NONE,
    RELAY_LIST,
    RELAY_STATS,
    RELAY_STORED,
    RELAY_PASSWORD,
    RELAY_QUIT,
    RELAY_TELL,
    RELAY_SAY,
    RELAY_SHOUT,
    RELAY_KIBITZ,
    RELAY_OBSERVE,
    RELAY_SHOWING,
    RELAY_DECLINE,
    RELAY_CHALLENGE,
    RELAY_CHANNEL,
    RELAY_BEST,

    /* In a game that upstream referees. See upstream/play.c. */
    RELAY_MOVE,
    RELAY_PASS,
    RELAY_MARK,
    RELAY_UNMARK,
    RELAY_NUMBER, /* its name, and the number that is its first argument */
    RELAY_KOMI,
    RELAY_UNDO,
    RELAY_NOUNDO,
    RELAY_DONE,
    RELAY_KINDS
};

enum release { RELEASE_0_1, RELEASE_0_2, RELEASE_COUNT };
extern const char *const release_names[RELEASE_COUNT];

struct call;

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): in the order in which a row is read
struct command {
    const char *name, *alias;
    enum permission permission;
    void (*run)(struct call *call);
    const char *help; /* a summary, and after a newline whatever else there is to say */
    struct parameter parameters[MAX_PARAMETERS + 1];
    unsigned traits;
    enum channel channel; /* of chat */
    enum release since;
    enum relay_kind relay;
};

/* A command as a wire read it. Words are clean UTF-8 in the order of the row, and NULL where absent. */
struct request {
    const struct command *command;
    const char *words[MAX_PARAMETERS];
    uint64_t game_id; /* or 0. For a bot, which has no current game, where the row has no parameter for one */
};

/* In any case. NULL if there is none. */
const struct command *command_find(const char *name);

/* In the order of `help`. NULL past the last. */
const struct command *command_at(size_t index);

size_t command_count(void);

/* Whether a policy is forbidden to add a command of that name. */
bool command_owns_name(const char *name);

/* -1 if the command has no such parameter. */
int command_parameter_index(const struct command *command, const char *name);

/* "tell NAME TEXT" */
char *command_usage(const struct command *command, char usage[USAGE_SIZE]);
