/* The subcommands of `tachiai`, and the options that they share. */
#pragma once

#include "server/base/log.h"

enum { EXIT_USAGE = 2, EXIT_SAVED_FROM_DAMAGE = 3 };

enum option_id {
    OPTION_CONFIG,
    OPTION_DATA,
    OPTION_IGS_PORT,
    OPTION_WEB_PORT,
    OPTION_LOG_LEVEL,
    OPTION_CLASS,
    OPTION_ROLE,
    OPTION_DEAD,
    OPTION_KOMI,
    OPTION_GAME,
    OPTION_ENCODING,
    OPTION_JSON,
    OPTION_SVG,
    OPTION_SIZE,
    OPTION_MAX_STONES,
    OPTION_TRIAL,
    OPTION_CHILD_AGE,
    OPTION_YES,
    OPTION_TO,
    OPTION_RULES,
    OPTION_MOVE,
    OPTION_COUNT
};

struct invocation {
    const char *argument;              /* for a subcommand that takes one */
    const char *options[OPTION_COUNT]; /* NULL where not given, and empty for one without a value */
    char **arguments;                  /* for a subcommand that takes many */
    int argument_count;
};

/* Each returns whether it succeeded. */
typedef bool subcommand(const struct invocation *invocation, struct failure *failure);
subcommand cli_event, cli_serve, cli_check, cli_backup, cli_export, cli_user_add, cli_user_set, cli_terms,
    cli_score, cli_estimate, cli_convert, cli_chess;
subcommand cli_user_import, cli_user_list, cli_user_link, cli_user_rename, cli_user_export, cli_user_delete;
subcommand cli_init, cli_completion;

/* Leaves `*number` alone if the option was not given. */
bool option_number(const struct invocation *invocation, enum option_id option, int least, int most,
                   int *number, struct failure *failure);

const char *option_data(const struct invocation *invocation);

/* event.c. The verb is NULL for a command of the hall that is not typed here. */
struct command;
const char *event_verb_of(const struct command *command);
bool event_option_is_flag(const char *key);

/* check.c. An `on_damage` for a database. */
void print_damage(const char *text);
