/* The actions that are the admin's commands of the same names. They are checked, carried out and logged like
 * any admin's. */
#include <string.h>
#include <strings.h>

#include "common/util.h"
#include "server/base/words.h"
#include "server/script/action.h"
#include "server/script/keys.h"

static const char *const names[] = {"announce", "notify", "message",  "kick",    "mute", "unmute",
                                    "ban",      "unban",  "setclass", "setrole", "annul"};

static void run_order(struct script_host *host, struct action *action)
{
    struct request request = {action->command};
    for (int i = 0; i < MAX_PARAMETERS; i++)
        request.words[i] = action->words[i];
    hall_execute(host->net->hall, &host->session, &request, net_now(host->net));
    action_free(host, action);
}

static void read_word(lua_State *lua, int index, const struct parameter *parameter, char *word)
{
    if (lua_isnil(lua, index) && parameter->is_optional)
        return;
    if (strcmp(parameter->name, "minutes") == 0) {
        const ta_ms *length_ms = keys_duration(lua, index);
        luaL_argexpected(lua, length_ms, index, "a duration such as minutes(10)");
        /* Rounded up, since the command takes 0 to mean for good. */
        snprintf(word, MAX_CHAT_BYTES, "%d", (int)max_int64(1, (*length_ms + MINUTES(1) - 1) / MINUTES(1)));
        return;
    }
    bool names_something =
        parameter->type == PARAMETER_PLAYER || (index == 1 && parameter->type != PARAMETER_TEXT);
    if (names_something && lua_istable(lua, index)) { /* a player, an account or a game */
        lua_getfield(lua, index, strcmp(parameter->name, "record") == 0 ? "id" : "name");
        lua_replace(lua, index);
    }
    luaL_checkstring(lua, index);
    keys_copy_text(lua, index, parameter->name, word, MAX_CHAT_BYTES + 1);
    cut_to_characters(word,
                      strcmp(parameter->name, "reason") == 0 ? MAX_REASON_CHARACTERS : MAX_CHAT_CHARACTERS);
}

static bool is_discreet(const struct script_host *host, const struct action *action)
{
    return host->confidant && action->command == command_find("notify") && action->words[0] &&
           strcasecmp(action->words[0], host->confidant->account.name) == 0;
}

static int ask_for_order(lua_State *lua)
{
    struct action *action = action_add(lua, run_order);
    action->command = lua_touserdata(lua, lua_upvalueindex(1));
    lua_settop(lua, MAX_PARAMETERS);
    for (int i = 0; action->command->parameters[i].name; i++) {
        char word[MAX_CHAT_BYTES + 1] = "";
        read_word(lua, i + 1, &action->command->parameters[i], word);
        if (*word)
            action_set_word(action, i, word);
    }
    if (!is_discreet(rulebook_of(lua)->host, action))
        action_check_secrecy(lua, action->command->name);
    return 0;
}

/* Its terms come in a table, which is spread out in the order of the row. */
static int ask_for_game(lua_State *lua)
{
    enum { TERMS_INDEX = 3 };
    const struct command *command = lua_touserdata(lua, lua_upvalueindex(1));
    struct key keys[MAX_PARAMETERS] = {0};
    for (int i = TERMS_INDEX - 1; command->parameters[i].name; i++)
        keys[i - (TERMS_INDEX - 1)] = (struct key){command->parameters[i].name, KEY_OTHER};
    lua_settop(lua, TERMS_INDEX);
    if (!lua_isnil(lua, TERMS_INDEX)) {
        keys_read(lua, TERMS_INDEX, "the terms of server.startgame", keys, keys);
        lua_settop(lua, TERMS_INDEX);
        for (const struct key *key = keys; key->name; key++)
            lua_getfield(lua, TERMS_INDEX, key->name);
        lua_remove(lua, TERMS_INDEX);
    }
    return ask_for_order(lua);
}

static void define_order(lua_State *lua, const char *name, lua_CFunction ask)
{
    lua_pushlightuserdata(lua, (void *)command_find(name));
    lua_pushcclosure(lua, ask, 1);
    lua_setfield(lua, -2, name);
}

void define_orders(lua_State *lua)
{
    for (size_t i = 0; i < LENGTH(names); i++)
        define_order(lua, names[i], ask_for_order);
    define_order(lua, "startgame", ask_for_game);
}
