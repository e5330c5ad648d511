#include "server/upstream/dialect.h"

#include <string.h>
#include <strings.h>

#include "common/util.h"
#include "server/base/language.h"
#include "server/upstream/upstream.h"

static const char *const nngs_chat_and_lists[] = {
    "tell",     "shout",     "gshout",    "yell",     "emote",    "pose",     "it",   "channel",
    "channels", "inchannel", "beep",      "messages", "censor",   "uncensor", "who",  "awho",
    "games",    "stats",     "variables", "results",  "stored",   "best",     "date", "uptime",
    "help",     "admins",    "handles",   "last",     "watching", "next",     NULL,
};

static const struct dialect dialects[] = {
    {
        .name = "nngs",
        .last_greeting = "Go Server (NNGS) version",
        .ask_undo = "undo",
        .declines_komi_by_name = true,
        .needs_main_time = true,
        .how_to_unmark = WORDS("Undo takes back the last pass and all marks; then pass again."),
        .largest_board = 23,
        .harmless_commands = nngs_chat_and_lists,
    },
    {
        .name = "igs",
        .ask_undo = "undoplease",
        .how_to_unmark = WORDS("Undo takes back the marks."),
    },
};

const struct dialect *dialect_find(const char *name)
{
    for (size_t i = 0; i < LENGTH(dialects); i++)
        if (strcmp(dialects[i].name, name) == 0)
            return &dialects[i];
    return NULL;
}

bool dialect_is_known(const char *name)
{
    return dialect_find(name);
}

bool dialect_is_harmless(const struct dialect *dialect, const char *line)
{
    size_t length = strcspn(line, " ");
    for (const char *const *name = dialect->harmless_commands; *name; name++)
        if (strlen(*name) == length && strncasecmp(line, *name, length) == 0)
            return true;
    return false;
}

bool dialect_knows_star_points(int size)
{
    return size == 9 || size == 13 || size == 19;
}
