/* Finding a command, built in or added, by its name or by the start of it. */
#include <string.h>
#include <strings.h>

#include "server/base/buffer.h"
#include "server/hall/inside.h"

enum { SHORTEST_ABBREVIATION = 2 };

void hall_set_commands(struct hall *hall, const struct command *rows, size_t count)
{
    hall->added_commands = rows;
    hall->added_command_count = count;
}

const struct command *hall_command_at(const struct hall *hall, size_t index)
{
    if (index < command_count())
        return command_at(index);
    return index - command_count() < hall->added_command_count
               ? &hall->added_commands[index - command_count()]
               : NULL;
}

const struct command *hall_command(const struct hall *hall, const char *name)
{
    /* The added ones first, so that a later version's new command cannot take one's name. */
    for (size_t i = 0; i < hall->added_command_count; i++)
        if (strcasecmp(name, hall->added_commands[i].name) == 0)
            return &hall->added_commands[i];
    const struct command *command = command_find(name);
    return command && command->traits & COMMAND_NEEDS_OWN_ACCOUNTS && hall->setup.upstream ? NULL : command;
}

/* The first from `*index` on that the session is offered, and whose name of one word begins like this. */
static const struct command *next_completion(const struct hall *hall, const struct session *session,
                                             const char *start, size_t *index)
{
    const struct command *command;
    while ((command = hall_command_at(hall, (*index)++)))
        if (strncasecmp(command->name, start, strlen(start)) == 0 && !strchr(command->name, ' ') &&
            hall_offers(hall, command, session))
            return command;
    return NULL;
}

/* A slip of the finger must not resign a game, leave the server or ban anybody. */
static bool may_be_abbreviated(const struct command *command)
{
    return command->traits & (COMMAND_READS_ONLY | COMMAND_IS_CHAT) || command->permission == FOR_PLAYERS;
}

/* The oldest release with such a command decides, so that a new one spoils nobody's habit. */
static const struct command *oldest_completion(const struct hall *hall, const struct session *session,
                                               const char *start)
{
    const struct command *oldest = NULL, *command;
    for (size_t i = 0; (command = next_completion(hall, session, start, &i));)
        if (!oldest || command->since < oldest->since)
            oldest = command;
    return oldest;
}

const struct command *hall_typed_command(const struct hall *hall, const struct session *session,
                                         const char *word)
{
    const struct command *found = hall_command(hall, word), *other;
    if (found || command_find(word) || strlen(word) < SHORTEST_ABBREVIATION)
        return found;
    found = oldest_completion(hall, session, word);
    /* "chann" is channel, though channels begins like that too. */
    for (size_t i = 0; found && (other = next_completion(hall, session, word, &i));)
        if (other->since == found->since && strncasecmp(other->name, found->name, strlen(found->name)) != 0)
            return NULL;
    return found && may_be_abbreviated(found) ? found : NULL;
}

bool refuse_abbreviation(struct call *call, const char *word)
{
    struct buffer names = {0};
    const struct command *command;
    for (size_t i = 0; (command = next_completion(call->hall, call->session, word, &i));)
        buffer_print(&names, "%s%s", names.length ? ", " : "", command->name);
    if (names.length)
        refuse(call, "unknown_command", "%s: Unknown command. Type one of these in full: %s.", word,
               names.bytes);
    buffer_free(&names);
    return call->is_answered;
}
