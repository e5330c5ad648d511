/* The command that lists the others. */
#include "server/hall/remote/bridge.h"

static void run_help(struct call *call)
{
    const char *name = call_word(call, "topic");
    const struct command *command = name ? hall_command(call->hall, name) : NULL;
    if (!name || command)
        reply(call, MESSAGE(MESSAGE_HELP, .command = command));
    else if (!is_relayed_as_unknown(call))
        refuse(call, "unknown_command", "There is no such command. Help alone lists them.");
}

// clang-format off
const struct command help_commands[] = {
    {"help", NULL, FOR_ANYONE, run_help,
     "List the commands, or explain one.",
     {MAY("topic", TEXT)}, COMMAND_READS_ONLY | COMMAND_FALLS_BACK_UPSTREAM},
    {0},
};
// clang-format on
