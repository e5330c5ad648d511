#include "server/script/operation.h"

#include <lauxlib.h>
#include <string.h>

#include "server/script/config.h"
#include "server/script/keys.h"
#include "server/script/rulebook.h"

int declare_logging(lua_State *lua)
{
    static const struct key keys[] = {{"level", KEY_OTHER}, {0}};
    struct config *config = rulebook_loading(lua)->config;
    keys_read(lua, 1, "logging", keys, config);
    if (lua_getfield(lua, 1, "level") != LUA_TNIL &&
        !log_level_parse(luaL_tolstring(lua, -1, NULL), &config->log_level))
        return luaL_error(lua, "level of logging must be " LOG_LEVEL_CHOICES ", in quotes");
    return 0;
}

int declare_storage(lua_State *lua)
{
    static const struct key keys[] = {{"sync", KEY_FLAG, offsetof(struct store_options, syncs)}, {0}};
    keys_read(lua, 1, "storage", keys, &rulebook_loading(lua)->config->storage);
    return 0;
}

static bool is_fit_token(const char *token)
{
    for (const unsigned char *byte = (const unsigned char *)token; *byte; byte++)
        if (*byte <= ' ' || *byte > '~')
            return false;
    return strlen(token) >= SHORTEST_METRICS_TOKEN;
}

int declare_metrics(lua_State *lua)
{
    static const struct key keys[] = {
        {"token", KEY_TEXT, offsetof(struct metrics_access, token), .most = METRICS_TOKEN_SIZE},
        {"open", KEY_FLAG, offsetof(struct metrics_access, is_open)},
        {0},
    };
    struct metrics_access *access = &rulebook_loading(lua)->config->metrics;
    keys_read(lua, 1, "metrics", keys, access);
    if (lua_getfield(lua, 1, "token") != LUA_TNIL && !is_fit_token(access->token))
        return luaL_error(
            lua,
            "token of metrics must be at least %d ASCII characters without a blank. Make one with "
            "openssl rand -hex 16",
            SHORTEST_METRICS_TOKEN);
    if (*access->token && access->is_open)
        return luaL_error(lua, "metrics that are open need no token. Leave one of the two out");
    return 0;
}
