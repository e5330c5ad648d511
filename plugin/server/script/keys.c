#include "server/script/keys.h"

#include <lauxlib.h>
#include <math.h>
#include <string.h>

#include <tachiai/terms.h>

#include "common/util.h"
#include "server/base/words.h"
#include "server/text/text.h"

/* A type of its own, so that nobody has to guess the unit of a bare number. */
#define DURATION "duration"

static int make_duration(lua_State *lua)
{
    double length_ms = luaL_checknumber(lua, 1) * lua_tonumber(lua, lua_upvalueindex(1));
    luaL_argcheck(lua, length_ms >= 0 && length_ms <= TA_MAX_RULE_MS, 1,
                  "a duration must be from 0 to 366 days");
    *(ta_ms *)lua_newuserdatauv(lua, sizeof(ta_ms), 0) = llround(length_ms);
    luaL_setmetatable(lua, DURATION);
    return 1;
}

const ta_ms *keys_duration(lua_State *lua, int index)
{
    return luaL_testudata(lua, index, DURATION);
}

static int index_duration(lua_State *lua)
{
    keys_find(lua, "a duration", "field", (const struct key[]){{"seconds"}, {0}},
              luaL_tolstring(lua, 2, NULL));
    ta_ms length_ms = *keys_duration(lua, 1);
    if (length_ms % SECONDS(1))
        lua_pushnumber(lua, (double)length_ms / 1000);
    else
        lua_pushinteger(lua, length_ms / SECONDS(1)); /* which prints without ".0" */
    return 1;
}

void keys_define_durations(lua_State *lua)
{
    static const struct {
        const char *name;
        ta_ms unit_ms;
    } units[] = {{"seconds", SECONDS(1)}, {"minutes", MINUTES(1)}, {"hours", HOURS(1)}, {"days", DAYS(1)}};
    luaL_newmetatable(lua, DURATION);
    lua_pushcfunction(lua, index_duration);
    lua_setfield(lua, -2, "__index");
    lua_pop(lua, 1);
    for (size_t i = 0; i < LENGTH(units); i++) {
        lua_pushinteger(lua, units[i].unit_ms);
        lua_pushcclosure(lua, make_duration, 1);
        lua_setglobal(lua, units[i].name);
    }
}

static const char *read_integer_key(lua_State *lua, const struct key *key, int *target)
{
    int is_whole = 0;
    lua_Integer number = lua_type(lua, -1) == LUA_TNUMBER ? lua_tointegerx(lua, -1, &is_whole) : 0;
    if (!is_whole || number < key->least || number > key->most)
        return lua_pushfstring(lua, "a whole number from %d to %d", key->least, key->most);
    *target = (int)number;
    return NULL;
}

static const char *read_duration_key(lua_State *lua, const struct key *key, ta_ms *target)
{
    const ta_ms *duration_ms = keys_duration(lua, -1);
    if (!duration_ms)
        return "a duration with its unit, such as seconds(30) or minutes(5)";
    *target = *duration_ms;
    return *target < key->least ? lua_pushfstring(lua, "at least seconds(%d)", key->least / 1000) : NULL;
}

static const char *read_text_key(lua_State *lua, const struct key *key, char *target)
{
    size_t length = 0;
    const char *text = lua_type(lua, -1) == LUA_TSTRING ? lua_tolstring(lua, -1, &length) : NULL;
    if (!text || length >= (size_t)key->most)
        return lua_pushfstring(lua, "text in quotes, of at most %d bytes", key->most - 1);
    memcpy(target, text, length);
    return text_clean(target, length) ? NULL : "UTF-8. Save the file in that encoding";
}

/* Reads the value on top of the stack. Returns what was expected instead, or NULL. */
static const char *read_value(lua_State *lua, const struct key *key, void *target)
{
    switch (key->type) {
    case KEY_FLAG:
        *(bool *)target = lua_toboolean(lua, -1);
        return lua_isboolean(lua, -1) ? NULL : "true or false";
    case KEY_INTEGER:
        return read_integer_key(lua, key, target);
    case KEY_POINTS:
        *(double *)target = lua_tonumber(lua, -1);
        return lua_type(lua, -1) == LUA_TNUMBER ? NULL : "a number, such as 6.5";
    case KEY_DURATION:
        return read_duration_key(lua, key, target);
    case KEY_TEXT:
        return read_text_key(lua, key, target);
    case KEY_FUNCTION:
        return lua_isfunction(lua, -1) ? NULL : "a function, as in function(...) ... end";
    case KEY_OTHER:
        return NULL;
    default:
        if (lua_type(lua, -1) == LUA_TSTRING && ta_time_parse(lua_tostring(lua, -1), target) == TA_OK)
            return NULL;
        return "a time system in seconds, such as \"nhk:30/60/10\", \"byoyomi:600/30/3\" or \"untimed\"";
    }
}

const struct key *keys_find(lua_State *lua, const char *owner, const char *noun, const struct key *keys,
                            const char *name)
{
    for (const struct key *key = keys; key->name; key++)
        if (strcmp(key->name, name) == 0)
            return key;

    enum { MOST_LISTED = 40 }; /* more would not fit into a failure's text */
    int count = 0;
    struct guess guess = {.typed = name};
    luaL_Buffer known;
    luaL_buffinit(lua, &known);
    for (const struct key *key = keys; key->name; key++, count++) {
        guess_consider(&guess, key->name);
        luaL_addstring(&known, key == keys ? "" : ", ");
        luaL_addstring(&known, key->name);
    }
    luaL_pushresult(&known);
    if (guess.best)
        luaL_error(lua, "%s has no %s \"%s\". Did you mean \"%s\"?", owner, noun, name, guess.best);
    if (count > MOST_LISTED)
        luaL_error(lua, "%s has no %s \"%s\". configuration.md lists its %d %ss", owner, noun, name, count,
                   noun);
    luaL_error(lua, "%s has no %s \"%s\". Its %ss are %s", owner, noun, name, noun, lua_tostring(lua, -1));
    __builtin_unreachable();
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than the lists of keys
void keys_read(lua_State *lua, int index, const char *owner, const struct key *keys, void *target)
{
    index = lua_absindex(lua, index);
    if (!lua_istable(lua, index))
        luaL_error(lua, "%s must be a table, such as { %s = ... }", owner, keys->name);
    for (lua_pushnil(lua); lua_next(lua, index); lua_pop(lua, 1)) {
        if (lua_type(lua, -2) != LUA_TSTRING)
            luaL_error(lua, "%s has a value without a key. Write it as key = value", owner);
        const char *name = lua_tostring(lua, -2);
        const struct key *key = keys_find(lua, owner, "key", keys, name);
        if (key->type == KEY_TABLE) {
            const char *inner = lua_pushfstring(lua, "%s of %s", name, owner);
            keys_read(lua, -2, inner, key->keys, target);
            lua_pop(lua, 1);
            continue;
        }
        const char *expected = read_value(lua, key, (char *)target + key->offset);
        if (expected)
            luaL_error(lua, "%s of %s must be %s", name, owner, expected);
    }
}

// NOLINTNEXTLINE(misc-no-recursion): likewise
bool keys_agree(const struct key *keys, const void *one, const void *other)
{
    static const size_t sizes[KEY_OTHER + 1] = {
        [KEY_FLAG] = sizeof(bool),      [KEY_INTEGER] = sizeof(int),          [KEY_POINTS] = sizeof(double),
        [KEY_DURATION] = sizeof(ta_ms), [KEY_TIME] = sizeof(ta_time_control),
    };
    for (const struct key *key = keys; key->name; key++) {
        const char *a = (const char *)one + key->offset, *b = (const char *)other + key->offset;
        if (memcmp(a, b, sizes[key->type]) != 0 || (key->type == KEY_TEXT && strcmp(a, b) != 0) ||
            (key->type == KEY_TABLE && !keys_agree(key->keys, one, other)))
            return false;
    }
    return true;
}

int keys_count_list(lua_State *lua, int index, int type, int most)
{
    index = lua_absindex(lua, index);
    if (!lua_istable(lua, index))
        return -1;
    /* With as many items from 1 on as it has keys, it has no others. */
    int count = 0;
    for (lua_pushnil(lua); lua_next(lua, index); lua_pop(lua, 2)) {
        if (lua_rawgeti(lua, index, ++count) != type || count > most) {
            lua_pop(lua, 3);
            return -1;
        }
    }
    return count;
}

void keys_copy_text(lua_State *lua, int index, const char *what, char *target, size_t size)
{
    size_t length;
    const char *bytes = lua_tolstring(lua, index, &length);
    if (bytes)
        text_copy_sanitized(target, size, bytes, length);
    else
        luaL_error(lua, "%s must be text, and not %s", what, luaL_typename(lua, index));
}
