/* Everything is left out unless it is listed here. A function that could work for long in one call has a
 * guard, which bounds its arguments. */
#include "server/script/library.h"

#include <lualib.h>

#include "server/base/words.h"
#include "server/script/sandbox.h"

enum { MAX_ARGUMENTS = 250, MAX_LIST_ITEMS = 10000 };

/* ---- Guards. Each is a closure over the function that it guards. ---- */

static int call_guarded(lua_State *lua)
{
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua); /* in this frame, so errors keep their line */
}

static int guard_format(lua_State *lua)
{
    size_t bytes = 0;
    for (int i = 1; i <= lua_gettop(lua); i++)
        bytes += lua_type(lua, i) == LUA_TSTRING ? lua_rawlen(lua, i) : 0;
    if (lua_gettop(lua) > MAX_ARGUMENTS || bytes > MAX_STRING_BYTES)
        return luaL_error(lua, "format takes at most %d values, of %d KiB together", MAX_ARGUMENTS,
                          MAX_STRING_BYTES >> 10);
    return call_guarded(lua);
}

/* The count as well as the result: nothing, repeated often enough, takes for ever. */
static int guard_rep(lua_State *lua)
{
    size_t length, separator_length;
    luaL_checklstring(lua, 1, &length);
    luaL_optlstring(lua, 3, "", &separator_length);
    lua_Integer count = luaL_checkinteger(lua, 2);
    if (count > MAX_STRING_BYTES || (count > 0 && count * (length + separator_length) > MAX_STRING_BYTES))
        return luaL_error(lua, "rep makes at most %d copies, of %d KiB together", MAX_STRING_BYTES,
                          MAX_STRING_BYTES >> 10);
    return call_guarded(lua);
}

/* Left to themselves, max and min would compare any number of long strings, and char would encode any number.
 */
static int guard_numbers(lua_State *lua)
{
    if (lua_gettop(lua) > MAX_LIST_ITEMS)
        return luaL_error(lua, "this takes at most %d numbers", MAX_LIST_ITEMS);
    for (int i = 1; i <= lua_gettop(lua); i++)
        luaL_checktype(lua, i, LUA_TNUMBER);
    return call_guarded(lua);
}

static int call_for_items(lua_State *lua, double count)
{
    if (count > MAX_LIST_ITEMS)
        return luaL_error(lua, "the functions of table take lists of at most %d items", MAX_LIST_ITEMS);
    return call_guarded(lua);
}

/* The length of a table with holes can be far more than it holds. */
static lua_Integer list_length(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    return (lua_Integer)lua_rawlen(lua, 1);
}

static int guard_list(lua_State *lua)
{
    return call_for_items(lua, (double)list_length(lua));
}

static int call_for_range(lua_State *lua, int first_index)
{
    lua_Integer first = luaL_optinteger(lua, first_index, 1),
                last = luaL_optinteger(lua, first_index + 1, list_length(lua));
    return call_for_items(lua, last < first ? 0 : (double)((lua_Unsigned)last - (lua_Unsigned)first) + 1);
}

static int guard_concat(lua_State *lua)
{
    return call_for_range(lua, 3);
}

static int guard_unpack(lua_State *lua)
{
    return call_for_range(lua, 2);
}

static int compare_in_time(lua_State *lua)
{
    sandbox_mind_deadline(lua);
    if (lua_isnil(lua, lua_upvalueindex(1))) {
        lua_pushboolean(lua, lua_compare(lua, 1, 2, LUA_OPLT));
        return 1;
    }
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_insert(lua, 1);
    lua_call(lua, 2, 1);
    return 1;
}

static int guard_sort(lua_State *lua)
{
    lua_settop(lua, 2);
    lua_pushcclosure(lua, compare_in_time, 1);
    return guard_list(lua);
}

/* ---- Names that are not there ---- */

/* The nearest of the keys of the table at index 1 to the name at index 2, or NULL. */
static const char *nearest_name(lua_State *lua)
{
    struct guess guess = {.typed = luaL_tolstring(lua, 2, NULL)};
    for (lua_pushnil(lua); lua_next(lua, 1); lua_pop(lua, 1)) {
        sandbox_mind_deadline(lua);
        if (lua_type(lua, -2) == LUA_TSTRING)
            guess_consider(&guess, lua_tostring(lua, -2));
    }
    return guess.best;
}

static int reject_name(lua_State *lua)
{
    const char *prefix = lua_tostring(lua, lua_upvalueindex(1)), *nearest = nearest_name(lua);
    const char *typed = luaL_tolstring(lua, 2, NULL);
    if (nearest)
        return luaL_error(lua, "\"%s%s\" is unknown. Did you mean \"%s%s\"?", prefix, typed, prefix, nearest);
    return luaL_error(lua, "\"%s%s\" is unknown. %spolicies.md lists what the sandbox has", prefix, typed,
                      *prefix ? "" : "Text needs quotes, and ");
}

/* Pops a prefix for messages, and makes the table below it strict. */
static void reject_unknown_names(lua_State *lua)
{
    lua_pushcclosure(lua, reject_name, 1);
    lua_newtable(lua);
    lua_insert(lua, -2);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
}

void library_publish(lua_State *lua, const char *name)
{
    lua_pushfstring(lua, "%s.", name);
    reject_unknown_names(lua);
    lua_setglobal(lua, name);
}

/* ---- The list ---- */

// clang-format off
static const luaL_Reg base_names[] = {
    {"assert"}, {"error"}, {"ipairs"}, {"next"}, {"pairs"}, {"select"}, {"tonumber"}, {"tostring"}, {"type"},
    {0},
};
static const luaL_Reg string_names[] = {
    {"byte"}, {"char"}, {"format", guard_format}, {"len"}, {"lower"}, {"rep", guard_rep}, {"reverse"}, {"sub"},
    {"upper"}, {0},
};
static const luaL_Reg table_names[] = {
    {"concat", guard_concat}, {"insert", guard_list}, {"pack"}, {"remove", guard_list}, {"sort", guard_sort},
    {"unpack", guard_unpack}, {0},
};
static const luaL_Reg math_names[] = {
    {"abs"}, {"ceil"}, {"exp"}, {"floor"}, {"fmod"}, {"huge"}, {"log"}, {"max", guard_numbers},
    {"maxinteger"}, {"min", guard_numbers}, {"mininteger"}, {"modf"}, {"pi"}, {"random"}, {"sqrt"},
    {"tointeger"}, {"type"}, {0},
};
static const luaL_Reg utf8_names[] = {
    {"char", guard_numbers}, {"codepoint"}, {"codes"}, {"len"}, {"offset"}, {0},
};
// clang-format on

/* Pushes a table with the named parts of one of Lua's libraries. */
static void borrow(lua_State *lua, lua_CFunction open, const luaL_Reg *names)
{
    lua_pushcfunction(lua, open);
    lua_call(lua, 0, 1);
    lua_newtable(lua);
    for (; names->name; names++) {
        lua_getfield(lua, -2, names->name);
        if (names->func)
            lua_pushcclosure(lua, names->func, 1);
        lua_setfield(lua, -2, names->name);
    }
    lua_remove(lua, -2);
}

void library_open(lua_State *lua)
{
    borrow(lua, luaopen_base, base_names);
    lua_pushliteral(lua, "");
    reject_unknown_names(lua);
    lua_rawseti(lua, LUA_REGISTRYINDEX, LUA_RIDX_GLOBALS);

    borrow(lua, luaopen_string, string_names);
    luaL_setfuncs(lua, string_additions, 0);
    lua_pushliteral(lua, ""); /* methods go by the metatable of all strings, and not by the global */
    lua_getmetatable(lua, -1);
    lua_pushvalue(lua, -3);
    lua_setfield(lua, -2, "__index");
    lua_pop(lua, 2);
    library_publish(lua, "string");

    borrow(lua, luaopen_table, table_names);
    library_publish(lua, "table");
    borrow(lua, luaopen_math, math_names);
    library_publish(lua, "math");
    borrow(lua, luaopen_utf8, utf8_names);
    library_publish(lua, "utf8");
}
