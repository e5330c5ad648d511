#include "server/script/analysis.h"

#include <lauxlib.h>

#include "common/util.h"
#include "server/script/keys.h"

struct declaration {
    struct analyst_options options;
    char command[COMMAND_LINE_SIZE];
    bool is_optional;
};

// clang-format off
#define OWN(member) offsetof(struct declaration, member)
static const struct key analysis_keys[] = {
    {"command", KEY_TEXT, OWN(command), .most = COMMAND_LINE_SIZE},
    {"visits", KEY_INTEGER, OWN(options.visits), LEAST_VISITS, MOST_VISITS},
    {"parallel", KEY_INTEGER, OWN(options.positions_at_once), 1, 64},
    {"patience", KEY_DURATION, OWN(options.patience_ms), 1000},
    {"optional", KEY_FLAG, OWN(is_optional)},
    {0},
};
// clang-format on

void analysis_read(lua_State *lua, struct analyst_options *options)
{
    struct declaration declared = {
        .options = {.visits = 8, .positions_at_once = 1, .patience_ms = MINUTES(2)}};
    struct program *program = &declared.options.program;
    keys_read(lua, 1, "analysis", analysis_keys, &declared);
    if (!*declared.command)
        luaL_error(lua,
                   "analysis needs a command, such as \"katago analysis -config a.cfg -model net.bin.gz\"");
    const char *expected = program_parse(program, declared.command);
    if (expected)
        luaL_error(lua, "command of analysis must be %s", expected);
    if (program_find(program))
        *options = declared.options;
    else if (!declared.is_optional)
        luaL_error(
            lua,
            "analysis needs the program \"%s\", which is missing or not executable. Install it, give its "
            "full path, or add optional = true",
            program->words);
}
