#include "server/script/bots.h"

#include <lauxlib.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "common/util.h"
#include "server/bot/novice.h"
#include "server/hall/call.h"
#include "server/script/analysis.h"
#include "server/script/keys.h"

enum { RANK_WORD_SIZE = 32 }; /* roomy, so that "8 kyu" is told what a rank looks like */

struct declaration {
    struct bot_options options;
    char command[COMMAND_LINE_SIZE];
    char rank[RANK_WORD_SIZE];
    int beginner_level; /* or 0 */
    bool is_optional;
};

// clang-format off
#define BOT(member) offsetof(struct declaration, member)
static const struct key bot_keys[] = {
    {"name", KEY_TEXT, BOT(options.name), .most = NAME_SIZE},
    {"command", KEY_TEXT, BOT(command), .most = COMMAND_LINE_SIZE},
    {"beginner", KEY_INTEGER, BOT(beginner_level), 1, NOVICE_LEVELS},
    {"visits", KEY_INTEGER, BOT(options.visits), LEAST_VISITS, MOST_VISITS},
    {"rank", KEY_TEXT, BOT(rank), .most = RANK_WORD_SIZE},
    {"class", KEY_INTEGER, BOT(options.class_number), 1, TA_WEAKEST_CLASS},
    {"games", KEY_INTEGER, BOT(options.games), 1, MAX_ENGINES},
    {"patience", KEY_DURATION, BOT(options.patience_ms), 1000},
    {"optional", KEY_FLAG, BOT(is_optional)},
    {0},
};
// clang-format on

static void read_rank(lua_State *lua, const char *rank, struct bot_options *options)
{
    if (options->class_number != TA_NO_CLASS)
        luaL_error(lua, "bot \"%s\" has both a rank and a class. Keep one", options->name);
    options->class_number = ta_rank_parse(rank);
    if (options->class_number == TA_NO_CLASS)
        luaL_error(lua, "rank of bot \"%s\" must be from \"9d\" to \"18k\"", options->name);
}

void bots_read(lua_State *lua, struct bot_roster *roster, bool has_analyst)
{
    struct declaration declared = {.options = {.games = 4, .patience_ms = MINUTES(1)}};
    struct bot_options *options = &declared.options;
    const char *name = options->name;
    keys_read(lua, 1, "bot", bot_keys, &declared);
    if (!name_is_valid(name))
        luaL_error(lua, "a bot needs a name of up to 10 letters and digits that starts with a letter, as in "
                        "bot { name = \"gnugo\", ... }");
    if (*declared.rank)
        read_rank(lua, declared.rank, options);
    if (declared.beginner_level && *declared.command)
        luaL_error(lua, "bot \"%s\" has both a command and a beginner's level. Keep one", name);
    if (options->visits && (declared.beginner_level || *declared.command))
        luaL_error(
            lua,
            "bot \"%s\" has visits, which are for the analysis engine, and an engine of its own. Keep one",
            name);
    if (options->visits && !has_analyst && !declared.is_optional)
        luaL_error(lua,
                   "bot \"%s\" has visits, so analysis { ... } must come before it. Or add optional = true",
                   name);
    if (declared.beginner_level) {
        snprintf(declared.command, sizeof declared.command, NOVICE_NAME " %d", declared.beginner_level);
        COPY_TEXT(options->program.path, OWN_PROGRAM);
    }
    const char *expected = options->visits ? NULL : program_parse(&options->program, declared.command);
    if (expected)
        luaL_error(lua, "command of bot \"%s\" must be %s", name, expected);
    for (int i = 0; i < roster->count; i++)
        if (strcasecmp(roster->at[i].name, name) == 0)
            luaL_error(lua, "there are two bots named \"%s\". Rename one", name);
    if (roster->count == MAX_BOTS)
        luaL_error(lua, "there can be at most %d bots", MAX_BOTS);

    if (options->visits ? has_analyst : declared.beginner_level || program_find(&options->program))
        roster->at[roster->count++] = *options;
    else if (!declared.is_optional)
        luaL_error(
            lua,
            "bot \"%s\" needs the program \"%s\", which is missing or not executable. Install it, give its "
            "full path, or add optional = true",
            name, options->program.words);
}
