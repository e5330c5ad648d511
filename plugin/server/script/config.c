#include "server/script/config.h"

#include <ctype.h>
#include <lauxlib.h>
#include <lualib.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "core/util.h"
#include "server/base/assets.h"
#include "server/base/words.h"
#include "server/script/bots.h"
#include "server/script/keys.h"

enum { MAX_MEMORY_BYTES = 16 << 20, MAX_INSTRUCTIONS = 10000000 };

// clang-format off
#define LISTEN(member) offsetof(struct listen, member)
static const struct key tls_keys[] = {
    {"certificate", KEY_TEXT, LISTEN(web.tls.certificate), .most = TLS_PATH_SIZE},
    {"key", KEY_TEXT, LISTEN(web.tls.key), .most = TLS_PATH_SIZE},
    {0},
};
static const struct key proxy_keys[] = {
    {"address", KEY_TEXT, LISTEN(web.proxy.address), .most = ADDRESS_SIZE},
    {"header", KEY_TEXT, LISTEN(web.proxy.header), .most = HEADER_NAME_SIZE},
    {"origin", KEY_TEXT, LISTEN(web.proxy.origin), .most = ORIGIN_SIZE},
    {0},
};
static const struct key listen_keys[] = {
    {"address", KEY_TEXT, LISTEN(address), .most = ADDRESS_SIZE},
    {"igs", KEY_INTEGER, LISTEN(igs_port), 0, UINT16_MAX},
    {"web", KEY_INTEGER, LISTEN(web_port), 0, UINT16_MAX},
    {"tls", KEY_TABLE, .keys = tls_keys},
    {"proxy", KEY_TABLE, .keys = proxy_keys},
    {0},
};

#define LIMIT(member) offsetof(struct limits, member)
static const struct key limit_keys[] = {
    {"connections", KEY_INTEGER, LIMIT(connections), 1, 1000000},
    {"per_address", KEY_INTEGER, LIMIT(per_address), 1, 1000000},
    {"commands_per_second", KEY_INTEGER, LIMIT(commands_per_second), 1, 1000000},
    {"login_time", KEY_DURATION, LIMIT(login_ms), 1000},
    {0},
};

#define UPSTREAM(member) offsetof(struct upstream_options, member)
static const struct key upstream_keys[] = {
    {"host", KEY_TEXT, UPSTREAM(host), .most = HOST_SIZE},
    {"port", KEY_INTEGER, UPSTREAM(port), 1, UINT16_MAX},
    {"dialect", KEY_TEXT, UPSTREAM(dialect), .most = DIALECT_NAME_SIZE},
    {"name", KEY_TEXT, UPSTREAM(name), .most = ROOM_NAME_SIZE},
    {"patience", KEY_DURATION, UPSTREAM(patience_ms), 1000},
    {0},
};

#define ROOM(member) offsetof(struct room, member)
#define RULE(member) ROOM(terms.rules.member)
static const struct key disconnect_keys[] = {
    {"allowance", KEY_DURATION, RULE(allowance_ms)},
    {"grace", KEY_DURATION, RULE(grace_ms)},
    {"free_returns", KEY_INTEGER, RULE(free_returns), 0, TA_MAX_RETURNS},
    {"together", KEY_DURATION, RULE(together_ms)},
    {"after_restart", KEY_DURATION, RULE(restart_ms)},
    {0},
};
static const struct key countdown_keys[] = {
    {"challenge", KEY_DURATION, ROOM(challenge_ms), 1000},
    {"confirmation", KEY_DURATION, ROOM(confirm_ms), 1000},
    {"placement", KEY_DURATION, RULE(placement_ms), 1000},
    {"first_move", KEY_DURATION, RULE(first_move_ms), 1000},
    {"button", KEY_DURATION, RULE(button_ms), 1000},
    {"offer", KEY_DURATION, RULE(offer_ms), 1000},
    {"adjourned", KEY_DURATION, RULE(adjourned_ms), 1000},
    {"tidying", KEY_DURATION, RULE(tidy_ms), 1000},
    {"tidying_after_change", KEY_DURATION, RULE(tidy_change_ms)},
    {"tidying_in_all", KEY_DURATION, RULE(tidy_limit_ms)},
    {0},
};
static const struct key hold_keys[] = {
    {"per_turn", KEY_DURATION, RULE(hold_ms)},
    {"per_game", KEY_DURATION, RULE(hold_total_ms)},
    {0},
};
static const struct key room_keys[] = {
    {"title", KEY_TEXT, ROOM(title), .most = ROOM_TITLE_SIZE},
    {"number", KEY_INTEGER, ROOM(number), 0, 99},
    {"challenges", KEY_FLAG, ROOM(allows_challenges)},
    {"guests", KEY_FLAG, ROOM(allows_guests)},
    {"queue", KEY_FLAG, ROOM(allows_queue)},
    {"bots", KEY_FLAG, ROOM(allows_bots)},
    {"even_games", KEY_FLAG, ROOM(match.allows_even)},
    {"show_waiting", KEY_FLAG, ROOM(shows_waiting)},
    {"blind", KEY_FLAG, ROOM(is_blind)},
    {"balance", KEY_FLAG, ROOM(match.balances)},
    {"gather", KEY_DURATION, ROOM(gather_ms)},
    {"periods", KEY_INTEGER, ROOM(match.periods), 1, TA_MAX_TIME_COUNT},
    {"rated", KEY_FLAG, RULE(rated)},
    {"undo", KEY_FLAG, RULE(undo)},
    {"adjourn", KEY_FLAG, RULE(adjourn)},
    {"size", KEY_INTEGER, ROOM(terms.width), TA_MIN_SIZE, TA_MAX_SIZE},
    {"komi", KEY_POINTS, ROOM(terms.komi)},
    {"time", KEY_TIME, ROOM(terms.time)},
    {"lag_credit", KEY_DURATION, RULE(lag_ms)},
    {"disconnect", KEY_TABLE, .keys = disconnect_keys},
    {"countdowns", KEY_TABLE, .keys = countdown_keys},
    {"hold", KEY_TABLE, .keys = hold_keys},
    {0},
};
// clang-format on

struct loading {
    struct config *config;
    const char *path;
    size_t memory_bytes;
};

static struct loading *loading_of(lua_State *lua)
{
    void *loading;
    lua_getallocf(lua, &loading);
    return loading;
}

static int declare_listen(lua_State *lua)
{
    struct listen *listen = &loading_of(lua)->config->listen;
    struct in6_addr parsed;
    keys_read(lua, 1, "listen", listen_keys, listen);
    if (uv_inet_pton(AF_INET, listen->address, &parsed) != 0 &&
        uv_inet_pton(AF_INET6, listen->address, &parsed) != 0)
        return luaL_error(lua,
                          "address of listen must be an IP address: \"127.0.0.1\" for this machine alone, or "
                          "\"0.0.0.0\" for every network");
    if (lua_getfield(lua, 1, "tls") != LUA_TNIL &&
        (*listen->web.tls.certificate != '/' || *listen->web.tls.key != '/'))
        return luaL_error(
            lua,
            "tls of listen needs a certificate and a key, each the full path of a file, such as \"/etc/tachiai/key.pem\"");
    struct failure failure;
    if (lua_getfield(lua, 1, "proxy") != LUA_TNIL && !proxy_settle(&listen->web.proxy, &failure))
        return luaL_error(lua, "%s", failure.text);
    return 0;
}

static int declare_limits(lua_State *lua)
{
    keys_read(lua, 1, "limits", limit_keys, &loading_of(lua)->config->limits);
    return 0;
}

static int declare_bot(lua_State *lua)
{
    bots_read(lua, &loading_of(lua)->config->bots);
    return 0;
}

static bool is_plain_name(const char *name)
{
    size_t length = 0;
    while (isalnum((unsigned char)name[length]) || name[length] == '-' || name[length] == '_')
        length++;
    return isalpha((unsigned char)*name) && !name[length] && length < ROOM_NAME_SIZE;
}

static int declare_upstream(lua_State *lua)
{
    struct upstream_options *upstream = &loading_of(lua)->config->upstream;
    *upstream = (struct upstream_options){"127.0.0.1", 9696, "nngs", "upstream", SECONDS(10)};
    keys_read(lua, 1, "upstream", upstream_keys, upstream);
    if (!upstream_host_is_valid(upstream->host))
        return luaL_error(
            lua,
            "host of upstream must be a name or an IP address, such as \"127.0.0.1\". The port has a key of its own");
    if (!dialect_is_known(upstream->dialect))
        return luaL_error(lua, "dialect of upstream must be \"nngs\", or \"igs\" for any other server");
    if (!is_plain_name(upstream->name) || strcmp(upstream->name, LOCAL_REALM) == 0)
        return luaL_error(lua,
                          "name of upstream must be letters, digits and dashes, and not \"" LOCAL_REALM "\"");
    return 0;
}

static void add_room(struct config *config, const char *name)
{
    struct room *room = &config->rooms[config->room_count];
    *room = room_default(name);
    for (const struct room *other = config->rooms; other < room; other++)
        room->number = other->number < room->number ? room->number : other->number + 1;

    config->room_count++;
}

static int describe_room(lua_State *lua)
{
    struct config *config = loading_of(lua)->config;
    struct room *room = lua_touserdata(lua, lua_upvalueindex(1));
    lua_settop(lua, 1);
    const char *owner = lua_pushfstring(lua, "room \"%s\"", room->name);
    keys_read(lua, 1, owner, room_keys, room);
    room->terms.height = room->terms.width;
    room->has_own_terms =
        lua_getfield(lua, 1, "size") != LUA_TNIL || lua_getfield(lua, 1, "time") != LUA_TNIL;
    if (ta_terms_check(&room->terms) != TA_OK)
        return luaL_error(lua, "%s: %s", owner, ta_status_text(ta_terms_check(&room->terms)));
    for (const struct room *other = config->rooms; other < config->rooms + config->room_count; other++)
        if (other != room && other->number == room->number)
            return luaL_error(lua, "%s has the number of room \"%s\". Give it another", owner, other->name);
    return 0;
}

/* room "name" { ... } is two calls. */
static int declare_room(lua_State *lua)
{
    struct config *config = loading_of(lua)->config;
    const char *name = lua_type(lua, 1) == LUA_TSTRING ? lua_tostring(lua, 1) : "";
    if (!is_plain_name(name))
        return luaL_error(
            lua,
            "a room needs a name of up to %d letters, digits and dashes, as in room \"free\" { ... }. "
            "Its title can be any text",
            ROOM_NAME_SIZE - 1);
    for (int i = 0; i < config->room_count; i++)
        if (strcasecmp(config->rooms[i].name, name) == 0)
            return luaL_error(lua, "there are two rooms named \"%s\". Rename one", name);
    if (config->room_count == MAX_ROOMS)
        return luaL_error(lua, "there can be at most %d rooms", MAX_ROOMS);
    add_room(config, name);
    lua_pushlightuserdata(lua, &config->rooms[config->room_count - 1]);
    lua_pushcclosure(lua, describe_room, 1);
    return 1;
}

static int reject_global(lua_State *lua)
{
    struct guess guess = {.typed = luaL_tolstring(lua, 2, NULL)};
    for (lua_pushnil(lua); lua_next(lua, 1); lua_pop(lua, 1))
        if (lua_type(lua, -2) == LUA_TSTRING)
            guess_consider(&guess, lua_tostring(lua, -2));
    if (guess.best)
        return luaL_error(lua, "\"%s\" is unknown. Did you mean \"%s\"?", guess.typed, guess.best);
    return luaL_error(
        lua,
        "\"%s\" is unknown. A configuration has listen, limits, upstream, room and bot, and text needs quotes",
        guess.typed);
}

/* The globals are built from a list of what is allowed, so nothing can reach a file or catch an error. */
static void define_globals(lua_State *lua)
{
    static const char *const borrowed[] = {"ipairs", "pairs",  "tonumber", "tostring",
                                           "type",   "assert", "error"};
    static const luaL_Reg declarations[] = {{"listen", declare_listen},     {"limits", declare_limits},
                                            {"upstream", declare_upstream}, {"room", declare_room},
                                            {"bot", declare_bot},           {0}};
    luaL_requiref(lua, LUA_GNAME, luaopen_base, false);
    lua_newtable(lua);
    for (size_t i = 0; i < LENGTH(borrowed); i++) {
        lua_getfield(lua, -2, borrowed[i]);
        lua_setfield(lua, -2, borrowed[i]);
    }
    luaL_setfuncs(lua, declarations, 0);
    lua_newtable(lua);
    lua_pushcfunction(lua, reject_global);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
    lua_rawseti(lua, LUA_REGISTRYINDEX, LUA_RIDX_GLOBALS);
    keys_define_durations(lua);
}

static void on_too_long(lua_State *lua, lua_Debug *where)
{
    lua_getinfo(lua, "Sl", where);
    lua_pushfstring(lua, "%s:%d: this runs for too long. Is there an endless loop?", where->short_src,
                    where->currentline);
    lua_error(lua);
}

/* Notepad calls it "Unicode", and Lua would only complain of a strange symbol. */
static bool is_utf16(const char *path)
{
    FILE *file = fopen(path, "rb");
    int first = file ? fgetc(file) : EOF;
    if (file)
        fclose(file);
    return first == 0xFF || first == 0xFE;
}

static int run_file(lua_State *lua)
{
    const char *path = loading_of(lua)->path;
    const struct asset *shipped = asset_find("lua/tachiai.lua");
    define_globals(lua);
    int status = path ? luaL_loadfilex(lua, path, "t")
                      : luaL_loadbufferx(lua, shipped->bytes, shipped->length, "@tachiai.lua", "t");
    if (status == LUA_ERRSYNTAX && path && is_utf16(path))
        return luaL_error(lua, "%s is in UTF-16. Save it as UTF-8", path);
    if (status != LUA_OK)
        return lua_error(lua);
    lua_sethook(lua, on_too_long, LUA_MASKCOUNT, MAX_INSTRUCTIONS);
    lua_call(lua, 0, 0);
    return 0;
}

static void *allocate_within_limit(void *context, void *block, size_t old_size, size_t size)
{
    struct loading *loading = context;
    size_t others_bytes = loading->memory_bytes - (block ? old_size : 0);
    void *resized = NULL;
    if (size == 0)
        free(block);
    else if (size > MAX_MEMORY_BYTES - others_bytes || !(resized = realloc(block, size)))
        return NULL;
    loading->memory_bytes = others_bytes + size;
    return resized;
}

bool config_load(struct config *config, const char *path, struct failure *failure)
{
    *config = (struct config){
        .listen = {.address = "127.0.0.1", .igs_port = 6969, .web_port = 8080},
        .limits = {.connections = 19000,
                   .per_address = 64,
                   .commands_per_second = 50,
                   .login_ms = MINUTES(2)},
    };
    struct loading loading = {.config = config, .path = path};
    lua_State *lua = must(lua_newstate(allocate_within_limit, &loading));
    lua_pushcfunction(lua, run_file);
    int status = lua_pcall(lua, 0, 0, 0);
    if (status == LUA_ERRMEM)
        fail(failure, "%s needs more than %d MiB of memory. Is there an endless loop?", path,
             MAX_MEMORY_BYTES >> 20);
    else if (status != LUA_OK)
        fail(failure, "%s",
             lua_isstring(lua, -1) ? lua_tostring(lua, -1) : "the configuration raised an error");
    lua_close(lua);
    if (config->room_count == 0)
        add_room(config, "free");
    return status == LUA_OK;
}
