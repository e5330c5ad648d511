/* use "name" { ... }: one of the example policies that are compiled into the program. It runs in the same
 * sandbox as the file that asks for it, and no path ever comes from a script. */
#include <string.h>

#include "server/base/assets.h"
#include "server/script/config.h"
#include "server/script/keys.h"
#include "server/script/rulebook.h"

#define FOLDER "lua/examples/"
#define GIVEN "given settings" /* in the registry, while an example runs */

enum { MAX_NAMES = 32 }; /* of examples, and of the settings of one */

static const char *kind_of(lua_State *lua, int index)
{
    if (keys_duration(lua, index))
        return "a duration with its unit, such as minutes(5)";
    switch (lua_type(lua, index)) {
    case LUA_TBOOLEAN:
        return "true or false";
    case LUA_TNUMBER:
        return "a number";
    case LUA_TSTRING:
        return "text in quotes";
    case LUA_TTABLE:
        return "a list in braces";
    default:
        return "a function";
    }
}

/* So that a missing webhook is found by a check of the file, and not after the first game. */
static void check_webhook(lua_State *lua)
{
    const struct destinations *declared = &rulebook_of(lua)->config->destinations;
    if (lua_getfield(lua, 1, "webhook") != LUA_TSTRING)
        return;
    const char *name = lua_tostring(lua, -1);
    for (int i = 0; *name && i < declared->count; i++)
        if (strcmp(declared->at[i].name, name) == 0)
            return;
    luaL_error(lua, "it needs webhook \"%s\" { url = ... } above it", name);
}

/* defaults { ... } gives its table back, with what `use` has given written over it. So an example also works
 * when it is pasted into a configuration. */
int settle_example(lua_State *lua)
{
    rulebook_loading(lua);
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 1);
    if (lua_getfield(lua, LUA_REGISTRYINDEX, GIVEN) == LUA_TNIL) {
        lua_pop(lua, 1);
        return 1;
    }
    struct key keys[MAX_NAMES + 1] = {{"rooms", KEY_OTHER}};
    int count = 1;
    for (lua_pushnil(lua); lua_next(lua, 1); lua_pop(lua, 1))
        if (lua_type(lua, -2) == LUA_TSTRING && count < MAX_NAMES)
            keys[count++] = (struct key){lua_tostring(lua, -2), KEY_OTHER};
    keys_read(lua, 2, "it", keys, keys);
    for (const struct key *key = keys + 1; key->name; key++) {
        lua_settop(lua, 2);
        lua_getfield(lua, 1, key->name);
        if (lua_getfield(lua, 2, key->name) == LUA_TNIL)
            continue;
        if (strcmp(kind_of(lua, -1), kind_of(lua, -2)) != 0)
            return luaL_error(lua, "%s must be %s", key->name, kind_of(lua, -2));
        lua_setfield(lua, 1, key->name);
    }
    check_webhook(lua);
    lua_settop(lua, 1);
    return 1;
}

/* "file:12: text" without its place, which is no line of the admin's. */
static const char *without_place(const char *message)
{
    const char *text = strncmp(message, FOLDER, strlen(FOLDER)) == 0 ? strstr(message, ": ") : NULL;
    return text ? text + 2 : message;
}

static int run_example(lua_State *lua)
{
    struct rulebook *rulebook = rulebook_loading(lua);
    const struct asset *example = lua_touserdata(lua, lua_upvalueindex(2));
    *rulebook->unfinished = '\0';
    lua_settop(lua, 1);
    const char *owner = lua_pushfstring(lua, "use \"%s\"", lua_tostring(lua, lua_upvalueindex(1)));
    if (!lua_istable(lua, 1))
        return luaL_error(lua, "%s needs a table after it, if only {}", owner);
    scope_read(lua, owner, &rulebook->example_scope);
    lua_pushvalue(lua, 1);
    lua_setfield(lua, LUA_REGISTRYINDEX, GIVEN);

    const char *chunk_name = lua_pushfstring(lua, "@%s", example->name);
    int status = luaL_loadbufferx(lua, example->bytes, example->length, chunk_name, "t");
    if (status == LUA_OK)
        status = lua_pcall(lua, 0, 0, 0);
    if (status == LUA_ERRMEM)
        return lua_error(lua);
    if (status != LUA_OK)
        return luaL_error(lua, "%s: %s", owner, without_place(luaL_tolstring(lua, -1, NULL)));

    rulebook->example_scope.room_count = 0;
    lua_pushnil(lua);
    lua_setfield(lua, LUA_REGISTRYINDEX, GIVEN);
    return 0;
}

int use_example(lua_State *lua)
{
    const char *name = luaL_checkstring(lua, 1);
    lua_settop(lua, 1);
    luaL_checkstack(lua, MAX_NAMES + LUA_MINSTACK, NULL);
    struct key names[MAX_NAMES + 1] = {0};
    const struct asset *examples[MAX_NAMES];
    int count = 0;
    for (const struct asset *asset = assets; asset->name && count < MAX_NAMES; asset++) {
        if (strncmp(asset->name, FOLDER, strlen(FOLDER)) == 0) {
            const char *file = asset->name + strlen(FOLDER);
            names[count].name = lua_pushlstring(lua, file, strcspn(file, "."));
            examples[count++] = asset;
        }
    }
    const struct asset *example = examples[keys_find(lua, "Tachiai", "example", names, name) - names];
    rulebook_await_table(lua, "use", name);
    lua_settop(lua, 1);
    lua_pushlightuserdata(lua, (void *)example);
    lua_pushcclosure(lua, run_example, 2);
    return 1;
}
