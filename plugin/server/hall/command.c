#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "common/util.h"
#include "server/hall/rows.h"

const char *const release_names[RELEASE_COUNT] = {"0.1", "0.2"};

#define TABLE(name) name##_commands,
static const struct command *const tables[] = {COMMAND_TABLES(TABLE) NULL};

const struct command *command_at(size_t index)
{
    for (const struct command *const *table = tables; *table; table++)
        for (const struct command *command = *table; command->name; command++)
            if (index-- == 0)
                return command;
    return NULL;
}

size_t command_count(void)
{
    size_t count = 0;
    for (const struct command *const *table = tables; *table; table++)
        for (const struct command *command = *table; command->name; command++)
            count++;
    return count;
}

static bool has_name(const struct command *command, const char *name)
{
    return strcasecmp(name, command->name) == 0 || (command->alias && strcasecmp(name, command->alias) == 0);
}

/* A few commands make nearly all the traffic, so the last that was found is kept for each initial and length.
 */
const struct command *command_find(const char *name)
{
    static _Thread_local const struct command *recent[128];
    const struct command **slot = &recent[((unsigned char)*name + 29 * strlen(name)) % LENGTH(recent)];
    if (*slot && has_name(*slot, name))
        return *slot;
    for (const struct command *const *table = tables; *table; table++)
        for (const struct command *command = *table; command->name; command++)
            if (has_name(command, name))
                return *slot = command;
    return NULL;
}

/* A configuration may have taken a name before a release did. */
bool command_owns_name(const char *name)
{
    const struct command *command = command_find(name);
    return command && command->since == RELEASE_0_1 && !(command->traits & COMMAND_YIELDS_NAME);
}

int command_parameter_index(const struct command *command, const char *name)
{
    for (int i = 0; command->parameters[i].name; i++)
        if (strcmp(command->parameters[i].name, name) == 0)
            return i;
    return -1;
}

char *command_usage(const struct command *command, char usage[USAGE_SIZE])
{
    int start = snprintf(usage, USAGE_SIZE, "%s", command->name), end = start;
    for (const struct parameter *parameter = command->parameters; parameter->name && end < USAGE_SIZE;
         parameter++)
        end += snprintf(usage + end, (size_t)(USAGE_SIZE - end), parameter->is_optional ? " [%s]" : " %s",
                        parameter->name);
    for (char *letter = usage + start; *letter; letter++)
        *letter = (char)toupper((unsigned char)*letter);
    return usage;
}
