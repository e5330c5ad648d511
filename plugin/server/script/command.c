/* command "name" { ... }: a row of the command table whose handler is a function of the script's. */
#include <string.h>

#include "common/util.h"
#include "server/hall/call.h"
#include "server/hall/policy.h"
#include "server/script/keys.h"
#include "server/script/rulebook.h"
#include "server/text/text.h"

enum { MAX_ANSWER_LINES = 100 };

/* ---- Running ---- */

static void push_argument(lua_State *lua, const struct call *call, int index)
{
    const struct argument *argument = &call->arguments[index];
    switch (argument->word ? call->command->parameters[index].type : PARAMETER_WORD) {
    case PARAMETER_NUMBER:
        lua_pushinteger(lua, argument->number);
        break;
    case PARAMETER_SWITCH:
        lua_pushboolean(lua, argument->is_on);
        break;
    case PARAMETER_PLAYER:
        push_player(lua, argument->player);
        break;
    case PARAMETER_GAME:
        push_game(lua, call->game);
        break;
    default:
        lua_pushstring(lua, argument->word);
    }
}

static void answer(struct call *call, const char *text, size_t length)
{
    const char *end = text + length;
    for (int count = 0; text < end && count < MAX_ANSWER_LINES; count++) {
        const char *line_end = memchr(text, '\n', end - text) ?: end;
        char line[MAX_CHAT_BYTES + 1];
        text_copy_sanitized(line, sizeof line, text, line_end - text);
        notice(call, "%s", line);
        text = line_end + 1;
    }
}

static void converse(lua_State *lua, void *context)
{
    struct call *call = context;
    push_player(lua, call->player);
    for (int i = 0; call->command->parameters[i].name; i++)
        push_argument(lua, call, i);
    callback_call(lua);
    if (lua_isstring(lua, 1)) {
        size_t length;
        const char *text = lua_tolstring(lua, 1, &length);
        answer(call, text, length);
    } else if (lua_isboolean(lua, 1) && !lua_toboolean(lua, 1)) {
        char reason[REASON_SIZE];
        callback_read_reason(lua, reason, sizeof reason);
        refuse(call, "policy", "%s", reason);
    } else if (!lua_isboolean(lua, 1) && !lua_isnil(lua, 1)) {
        luaL_error(lua, "this must return text, nothing, or false and a reason");
    }
}

static void run_added(struct call *call)
{
    struct added_command *added = CONTAINER_OF(call->command->name, struct added_command, name);
    if (!callback_run(added->rulebook, &added->run, converse, call))
        refuse(call, "policy", "That command has failed. Please tell an admin.");
}

/* ---- Declaring ---- */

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
static struct parameter read_parameter(lua_State *lua, const char *text, char name[WORD_SIZE])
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
    for (enum parameter_type type = 0; name_length && strlen(mark) <= 1 && type < LENGTH(types); type++)
        if (type_length == 0 || (types[type] && strlen(types[type]) == type_length &&
                                 strncmp(type_text, types[type], type_length) == 0))
            return (struct parameter){name, type, *mark == '?'};
    luaL_error(
        lua,
        "the argument \"%s\" must be a name in small letters, then :word, :text, :number, :switch, :player "
        "or :game, and then ? if it may be left out",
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
        row->parameters[i] = read_parameter(lua, lua_tostring(lua, -1), added->parameter_names[i]);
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
    *row = (struct command){added->name, NULL, read_permission(lua, owner), run_added, added->help};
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
