/* server.post: text or JSON for a webhook. A script names the webhook, and never an address. */
#include <math.h>
#include <string.h>

#include "server/json/write.h"
#include "server/outbound/outbound.h"
#include "server/script/action.h"
#include "server/script/keys.h"
#include "server/text/text.h"

enum { MAX_DEPTH = 16 };

static void check_length(lua_State *lua, size_t length)
{
    if (length > MAX_POST_BYTES)
        luaL_error(lua, "a post can be at most %d KiB", MAX_POST_BYTES >> 10);
}

static const char *read_text(lua_State *lua, int index)
{
    size_t length;
    const char *text = lua_tolstring(lua, index, &length);
    check_length(lua, length);
    if (strlen(text) != length || !text_is_utf8(text, length))
        luaL_error(lua, "the text of a post must be UTF-8, without a NUL");
    return text;
}

/* The writer takes keys as they are. */
static const char *read_key(lua_State *lua, int index)
{
    if (lua_type(lua, index) != LUA_TSTRING)
        luaL_error(lua, "a table in a post must be a list without gaps, or have only names as keys");
    const char *key = read_text(lua, index);
    for (const unsigned char *byte = (const unsigned char *)key; *byte; byte++)
        if (*byte < ' ' || *byte == '"' || *byte == '\\')
            luaL_error(lua, "a key in a post cannot have a quote, a backslash or a control character");
    return key;
}

/* An empty table is one. */
static bool is_list(lua_State *lua)
{
    lua_Integer count = 0, length = (lua_Integer)lua_rawlen(lua, -1);
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1), count++) {
        sandbox_mind_deadline(lua);
        if (!lua_isinteger(lua, -2) || lua_tointeger(lua, -2) < 1 || lua_tointeger(lua, -2) > length) {
            lua_pop(lua, 2);
            return false;
        }
    }
    return count == length;
}

static void write_value(lua_State *lua, struct buffer *out, const char *key, int depth);

// NOLINTNEXTLINE(misc-no-recursion): to MAX_DEPTH
static void write_table(lua_State *lua, struct buffer *out, const char *key, int depth)
{
    if (depth == MAX_DEPTH)
        luaL_error(lua, "the tables of a post can be %d deep, and none can hold itself", MAX_DEPTH);
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    if (is_list(lua)) {
        open_array(out, key);
        for (lua_Integer i = 1; lua_rawgeti(lua, -1, i) != LUA_TNIL; i++, lua_pop(lua, 1))
            write_value(lua, out, NULL, depth + 1);
        lua_pop(lua, 1);
        close_array(out);
        return;
    }
    bool is_player = is_player_table(lua, -1); /* whose address must not leave by accident */
    open_object(out, key);
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1))
        if (!is_player || strcmp(read_key(lua, -2), "address") != 0)
            write_value(lua, out, read_key(lua, -2), depth + 1);
    close_object(out);
}

/* The value on top of the stack. */
// NOLINTNEXTLINE(misc-no-recursion): to MAX_DEPTH
static void write_value(lua_State *lua, struct buffer *out, const char *key, int depth)
{
    if (lua_istable(lua, -1))
        write_table(lua, out, key, depth);
    else if (lua_isboolean(lua, -1))
        write_boolean(out, key, lua_toboolean(lua, -1));
    else if (lua_isinteger(lua, -1))
        write_integer(out, key, lua_tointeger(lua, -1));
    else if (lua_type(lua, -1) == LUA_TNUMBER && isfinite(lua_tonumber(lua, -1)))
        write_real(out, key, lua_tonumber(lua, -1));
    else if (lua_type(lua, -1) == LUA_TSTRING)
        write_string(out, key, read_text(lua, -1));
    else
        luaL_error(lua, "a post can hold only text, finite numbers, true, false and tables");
    check_length(lua, out->length);
}

static void run_post(struct script_host *host, struct action *action)
{
    outbound_post(host->outbound, action->words[0], action->content_type, &action->body);
    action_free(host, action);
}

static const char *read_webhook(lua_State *lua, const struct outbound *outbound)
{
    const char *name = luaL_checkstring(lua, 1);
    if (!*name || !outbound || !outbound_find(outbound, name))
        luaL_error(lua, "there is no webhook \"%s\". Declare it with webhook \"%s\" { url = ... }", name,
                   name);
    return name;
}

static int ask_for_post(lua_State *lua)
{
    struct script_host *host = rulebook_serving(lua);
    const char *webhook = read_webhook(lua, host->outbound);
    lua_settop(lua, 2);
    bool is_json = lua_istable(lua, 2);
    luaL_argexpected(lua, is_json || lua_type(lua, 2) == LUA_TSTRING, 2, "a table or text");
    action_check_secrecy(lua, "post");
    struct action *action = action_add(lua, run_post);
    action_set_word(action, 0, webhook);
    action->content_type = is_json ? "application/json" : "text/plain; charset=utf-8";
    if (is_json)
        write_value(lua, &action->body, NULL, 0);
    else
        buffer_add(&action->body, read_text(lua, 2), lua_rawlen(lua, 2));
    return 0;
}

void define_post(lua_State *lua)
{
    lua_pushcfunction(lua, ask_for_post);
    lua_setfield(lua, -2, "post");
}
