/* Each command is described once, as a row. Every wire and `help` work from the rows. */
#pragma once

#include "server/hall/model.h"

enum { MAX_PARAMETERS = 10 };

enum parameter_type {
    PARAMETER_WORD,
    PARAMETER_TEXT, /* typed as the rest of the line */
    PARAMETER_NUMBER,
    PARAMETER_POINTS, /* whole or half */
    PARAMETER_SWITCH,
    PARAMETER_COLOR,  /* black, white, or nigiri to draw for it */
    PARAMETER_PLAYER, /* the name of someone connected */
    PARAMETER_GAME,   /* an unfinished game: its id, a player's name or WHITE-BLACK */
    PARAMETER_ID,     /* of any game */
};

struct parameter {
    const char *name;
    enum parameter_type type;
    bool is_optional;
};

enum permission {
    FOR_ANYONE,
    FOR_VISITORS, /* before logging in */
    FOR_PLAYERS,  /* guests too */
    FOR_GUESTS,
    FOR_MEMBERS,
    FOR_SEATED, /* the players of the game that is named, by default the caller's */
    FOR_ADMINS,
    FOR_PANEL, /* and admins */
    FOR_USERS, /* players, and the operator */
};

struct call;

struct command {
    const char *name, *alias;
    enum permission permission;
    void (*run)(struct call *call);
    const char *help; /* a summary, and after a newline whatever else there is to say */
    struct parameter parameters[MAX_PARAMETERS + 1];
};

/* A command as a wire read it. Words are clean UTF-8 in the order of the row, and NULL where absent. */
struct request {
    const struct command *command;
    const char *words[MAX_PARAMETERS];
};

/* In any case. NULL if there is none. */
const struct command *command_find(const char *name);

/* In the order of `help`. NULL past the last. */
const struct command *command_at(size_t index);

size_t command_count(void);

enum { USAGE_SIZE = 160 };

/* "tell NAME TEXT" */
char *command_usage(const struct command *command, char usage[USAGE_SIZE]);
