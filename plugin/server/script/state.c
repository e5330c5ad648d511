/* A little state that survives reloads and restarts. All of it is in memory, and each change goes to the
 * store like a move does: nobody hears what follows from it until it is safe. */
#include <string.h>

#include "server/script/host.h"
#include "server/script/keys.h"
#include "server/script/rulebook.h"
#include "server/text/text.h"

enum {
    MAX_KEYS = 10000,
    MAX_VALUE_BYTES = 1000,
    MAX_WRITES = 1000, /* by one call of a function */
    KEYS_FREED_AT_ONCE = 100,
};
enum { ENTRY_VALUE, ENTRY_LAPSE };

void script_host_restore_state(void *host, const char *key, const char *value)
{
    json_t *entry = json_loads(value, JSON_ALLOW_NUL, NULL);
    if (!entry || json_object_set_new(((struct script_host *)host)->state, key, entry) != 0)
        log_error("a row of policy_state is damaged, and is left out");
}

/* Takes the entry. NULL forgets the key. */
static void write_entry(struct script_host *host, const char *key, json_t *entry)
{
    struct job *job = job_new(&job_save_state);
    struct policy_value *value = policy_value_of(job);
    COPY_TEXT(value->key, key);
    value->value = entry ? must(json_dumps(entry, JSON_COMPACT)) : NULL;
    if (entry)
        json_object_set_new(host->state, key, entry);
    else
        json_object_del(host->state, value->key);
    host->ports.submit(host->ports.context, job);
}

static bool has_lapsed(const struct script_host *host, const json_t *entry)
{
    json_int_t lapse_unix_s = json_integer_value(json_array_get(entry, ENTRY_LAPSE));
    return lapse_unix_s && lapse_unix_s <= hall_unix_s(host->net->hall);
}

static void forget_lapsed_down_to(struct script_host *host, size_t key_count)
{
    const char *key;
    json_t *entry;
    void *next;
    json_object_foreach_safe(host->state, next, key, entry)
    {
        if (json_object_size(host->state) <= key_count)
            break;
        if (has_lapsed(host, entry))
            write_entry(host, key, NULL);
    }
}

void state_forget_lapsed(struct script_host *host)
{
    forget_lapsed_down_to(host, 0);
}

static bool make_room(struct script_host *host)
{
    forget_lapsed_down_to(host, MAX_KEYS - KEYS_FREED_AT_ONCE);
    return json_object_size(host->state) < MAX_KEYS;
}

static const char *read_key(lua_State *lua)
{
    size_t length;
    const char *key = luaL_checklstring(lua, 1, &length);
    char clean[STATE_KEY_SIZE];
    text_copy_sanitized(clean, sizeof clean, key, length);
    if (strlen(key) != length || strcmp(clean, key) != 0)
        luaL_error(lua, "a key of state must be one line of UTF-8, of at most %d bytes", STATE_KEY_SIZE - 1);
    return key;
}

/* NULL for what cannot be stored. */
static json_t *encode_value(lua_State *lua, int index)
{
    switch (lua_type(lua, index)) {
    case LUA_TBOOLEAN:
        return json_boolean(lua_toboolean(lua, index));
    case LUA_TNUMBER:
        return lua_isinteger(lua, index) ? json_integer(lua_tointeger(lua, index))
                                         : json_real(lua_tonumber(lua, index));
    case LUA_TSTRING:
        return lua_rawlen(lua, index) > MAX_VALUE_BYTES
                   ? NULL
                   : json_stringn(lua_tostring(lua, index), lua_rawlen(lua, index));
    default:
        return NULL;
    }
}

static int get(lua_State *lua)
{
    const struct script_host *host = rulebook_serving(lua);
    const json_t *entry = json_object_get(host->state, read_key(lua));
    const json_t *value = has_lapsed(host, entry) ? NULL : json_array_get(entry, ENTRY_VALUE);
    if (json_is_boolean(value))
        lua_pushboolean(lua, json_is_true(value));
    else if (json_is_integer(value))
        lua_pushinteger(lua, json_integer_value(value));
    else if (json_is_real(value))
        lua_pushnumber(lua, json_real_value(value));
    else if (json_is_string(value))
        lua_pushlstring(lua, json_string_value(value), json_string_length(value));
    else
        lua_pushnil(lua);
    return 1;
}

static int set(lua_State *lua)
{
    struct script_host *host = rulebook_serving(lua);
    const char *key = read_key(lua);
    const ta_ms *life_ms = keys_duration(lua, 3);
    luaL_argexpected(lua, life_ms || lua_isnoneornil(lua, 3), 3, "a duration such as hours(1)");
    if (++host->write_count > MAX_WRITES)
        return luaL_error(lua, "a function can call state.set at most %d times", MAX_WRITES);
    bool is_new = !json_object_get(host->state, key);
    if (lua_isnoneornil(lua, 2)) {
        if (!is_new)
            write_entry(host, key, NULL);
        return 0;
    }
    if (is_new && json_object_size(host->state) >= MAX_KEYS && !make_room(host))
        return luaL_error(lua, "state is full, with %d keys. Give them a lifetime, or set some to nil",
                          MAX_KEYS);
    json_t *value = encode_value(lua, 2);
    if (!value)
        return luaL_error(lua, "state keeps true, false, finite numbers and UTF-8 text of at most %d bytes",
                          MAX_VALUE_BYTES);
    json_int_t lapse_unix_s = life_ms ? hall_unix_s(host->net->hall) + (*life_ms + 999) / 1000 : 0;
    write_entry(host, key, must(json_pack("[oI]", value, lapse_unix_s)));
    return 0;
}

static int list_keys(lua_State *lua)
{
    const struct script_host *host = rulebook_serving(lua);
    const char *prefix = luaL_optstring(lua, 1, ""), *key;
    size_t prefix_length = strlen(prefix);
    const json_t *entry;
    lua_Integer count = 0;
    lua_newtable(lua);
    json_object_foreach(host->state, key, entry)
    {
        if (strncmp(key, prefix, prefix_length) == 0 && !has_lapsed(host, entry)) {
            lua_pushstring(lua, key);
            lua_rawseti(lua, -2, ++count);
        }
    }
    return 1;
}

const luaL_Reg state_functions[] = {{"get", get}, {"set", set}, {"keys", list_keys}, {0}};
