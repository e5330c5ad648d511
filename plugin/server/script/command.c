/* command "name" { ... }: a row of the command table whose handler is a function of the script's. */
#include <string.h>

#include "common/util.h"
#include "server/script/keys.h"
#include "server/script/rulebook.h"
#include "server/text/text.h"

/* Without digits, which would make a command look like a point of the board. */
static size_t word_length(const char *text)
{
    size_t length = strspn(text, "abcdefghijklmnopqrstuvwxyz_");
    return length < WORD_SIZE ? length : 0;
}

static bool is_among(lua_State *lua, const char *word, const char *words)
{
    bool is_there = strstr(words, lua_pushfstring(lua, " %s ", word));
    lua_pop(lua, 1);
    return is_there;
}

/* "minutes:number?" */
static struct parameter read_parameter(lua_State *lua, const char *text, char name[WORD_SIZE],
                                       bool *is_account)
{
    static const char *const types[] = {
        [PARAMETER_WORD] = ":word",     [PARAMETER_TEXT] = ":text",     [PARAMETER_NUMBER] = ":number",
        [PARAMETER_SWITCH] = ":switch", [PARAMETER_PLAYER] = ":player", [PARAMETER_GAME] = ":game"};
    size_t name_length = word_length(text), type_length = strcspn(text + name_length, "?");
    const char *type_text = text + name_length, *mark = type_text + type_length;
    copy_text(name, name_length + 1, text);
    if (is_among(lua, name, " command id protocol "))
        luaL_error(lua, "an argument cannot be named \"%s\", which the websocket uses. Choose another name",
                   name);
    *is_account = type_length == strlen(":account") && strncmp(type_text, ":account", type_length) == 0;
    for (enum parameter_type type = 0; name_length && strlen(mark) <= 1 && type < LENGTH(types); type++)
        if (type_length == 0 || *is_account ||
            (types[type] && strlen(types[type]) == type_length &&
             strncmp(type_text, types[type], type_length) == 0))
            return (struct parameter){name, type, *mark == '?'};
    luaL_error(
        lua,
        "the argument \"%s\" must be a name in small letters, then :word, :text, :number, :switch, :player, "
        ":account or :game, and then ? if it may be left out",
        text);
    return (struct parameter){name};
}

/* Why a typed line could not be read into the two, or NULL. */
static const char *conflict(const struct parameter *earlier, const struct parameter *later)
{
    if (strcmp(earlier->name, later->name) == 0)
        return "has the name of another";
    if (earlier->type == PARAMETER_TEXT)
        return "cannot follow a text, which takes the rest of the line";
    if (earlier->type == PARAMETER_GAME)
        return "cannot follow a game. Put that last";
    return earlier->is_optional && !later->is_optional ? "cannot follow one that may be left out" : NULL;
}

static void read_parameters(lua_State *lua, const char *owner, struct added_command *added,
                            struct command *row)
{
    int count = lua_getfield(lua, 1, "arguments") == LUA_TNIL
                    ? 0
                    : keys_count_list(lua, -1, LUA_TSTRING, MAX_PARAMETERS);
    if (count < 0)
        luaL_error(
            lua, "arguments of %s must be a list of up to %d, such as { \"name:player\", \"reason:text?\" }",
            owner, MAX_PARAMETERS);
    for (int i = 0; i < count; i++) {
        lua_rawgeti(lua, -1, i + 1);
        row->parameters[i] =
            read_parameter(lua, lua_tostring(lua, -1), added->parameter_names[i], &added->is_account[i]);
        lua_pop(lua, 1);
        for (int j = 0; j < i; j++)
            if (conflict(&row->parameters[j], &row->parameters[i]))
                luaL_error(lua, "the argument \"%s\" of %s %s", row->parameters[i].name, owner,
                           conflict(&row->parameters[j], &row->parameters[i]));
    }
}

static enum permission read_permission(lua_State *lua, const char *owner)
{
    static const enum permission permissions[ROLE_COUNT] = {[ROLE_GUEST] = FOR_PLAYERS,
                                                            [ROLE_MEMBER] = FOR_MEMBERS,
                                                            [ROLE_MODERATOR] = FOR_MODERATORS,
                                                            [ROLE_PANEL] = FOR_PANEL,
                                                            [ROLE_ADMIN] = FOR_ADMINS};
    const char *name = lua_getfield(lua, 1, "role") == LUA_TNIL ? "guest" : luaL_tolstring(lua, -1, NULL);
    for (enum role role = 0; role < ROLE_COUNT; role++)
        if (strcmp(name, role_names[role]) == 0)
            return permissions[role];
    return luaL_error(lua, "role of %s must be \"guest\", \"member\", \"moderator\", \"panel\" or \"admin\"",
                      owner);
}

/* Clean, but for the breaks between its lines. */
static void read_help(lua_State *lua, const char *owner, char help[HELP_SIZE])
{
    if (lua_getfield(lua, 1, "help") != LUA_TSTRING || lua_rawlen(lua, -1) == 0 ||
        lua_rawlen(lua, -1) >= HELP_SIZE)
        luaL_error(lua, "%s needs help = \"a line that says what it does\", of at most %d bytes", owner,
                   HELP_SIZE - 1);
    for (const char *line = lua_tostring(lua, -1); *line;) {
        size_t length = strcspn(line, "\n"), used = strlen(help);
        text_copy_sanitized(help + used, HELP_SIZE - used, line, length);
        line += length + (line[length] == '\n');
        if (*line)
            help[strlen(help)] = '\n';
    }
}

static int describe_command(lua_State *lua)
{
    static const struct key keys[] = {
        {"help", KEY_OTHER}, {"arguments", KEY_OTHER}, {"role", KEY_OTHER}, {"run", KEY_FUNCTION}, {0}};
    struct rulebook *rulebook = rulebook_loading(lua);
    const char *name = lua_tostring(lua, lua_upvalueindex(1));
    *rulebook->unfinished = '\0';
    for (int i = 0; i < rulebook->command_count; i++)
        if (strcmp(rulebook->commands[i].name, name) == 0)
            return luaL_error(lua, "there are two commands named \"%s\". Rename one", name);
    if (rulebook->command_count == MAX_ADDED_COMMANDS)
        return luaL_error(lua, "there can be at most %d added commands", MAX_ADDED_COMMANDS);
    lua_settop(lua, 1);
    const char *owner = lua_pushfstring(lua, "command \"%s\"", name);
    struct added_command *added = &rulebook->commands[rulebook->command_count];
    struct command *row = &rulebook->rows[rulebook->command_count++];
    keys_read(lua, 1, owner, keys, added);
    added->rulebook = rulebook;
    COPY_TEXT(added->name, name);
    read_help(lua, owner, added->help);
    *row = (struct command){added->name, NULL, read_permission(lua, owner), added_run, added->help};
    read_parameters(lua, owner, added, row);
    if (lua_getfield(lua, 1, "run") == LUA_TNIL)
        return luaL_error(lua, "%s needs run = function(player) ... end", owner);
    callback_take(lua, &added->run, owner);
    return 0;
}

int declare_command(lua_State *lua)
{
    const char *name = lua_type(lua, 1) == LUA_TSTRING ? lua_tostring(lua, 1) : "";
    if (!*name || name[word_length(name)])
        return luaL_error(
            lua, "a command needs a name of up to %d small letters and _, as in command \"rules\" { ... }",
            WORD_SIZE - 1);
    if (command_owns_name(name))
        return luaL_error(lua, "the server needs its own command \"%s\". Choose another name", name);
    rulebook_await_table(lua, "command", name);
    lua_settop(lua, 1);
    lua_pushcclosure(lua, describe_command, 1);
    return 1;
}
