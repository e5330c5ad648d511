/* The command that lists the others. */
#include <stdlib.h>

#include "server/hall/remote/bridge.h"

static struct command_view command_view_of(const struct command *command)
{
    struct command_view view = {command->name, command->alias, command->help};
    command_usage(command, view.usage);
    return view;
}

static void show_help(struct call *call, const struct command *topic)
{
    struct command_view *rows = NULL, topic_view = topic ? command_view_of(topic) : (struct command_view){0};
    int count = 0;
    const struct command *command;
    for (size_t i = 0; (command = hall_command_at(call->hall, i)); i++)
        if (hall_offers(call->hall, command, call->session))
            *APPEND(rows, count) = command_view_of(command);
    reply(call, MESSAGE(MESSAGE_HELP, .help = {topic ? &topic_view : NULL, rows, count}));
    free(rows);
}

static void run_help(struct call *call)
{
    const char *name = call_word(call, "topic");
    const struct command *command = name ? hall_command(call->hall, name) : NULL;
    if (!name || command)
        show_help(call, command);
    else if (!remote_relays_unknown(call))
        refuse(call, "unknown_command", "There is no such command.\tHelp alone lists them.");
}

// clang-format off
const struct command help_commands[] = {
    {"help", NULL, FOR_ANYONE, run_help,
     "List the commands, or explain one.",
     {MAY("topic", TEXT)}, COMMAND_READS_ONLY | COMMAND_FALLS_BACK_UPSTREAM},
    {0},
};
// clang-format on
