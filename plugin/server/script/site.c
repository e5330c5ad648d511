/* site { ... }. Its keys are settings, which a file may give as several lines, as lists or by a path. */
#include <errno.h>
#include <lauxlib.h>
#include <stdio.h>

#include "server/hall/site.h"
#include "server/script/config.h"
#include "server/script/keys.h"
#include "server/script/rulebook.h"
#include "server/text/text.h"

enum { MAX_ITEMS = 200 };

/* Replaces the text, or list of texts, on top of the stack by one string. */
static void join(lua_State *lua, const char *key, const char *separator)
{
    int list = lua_gettop(lua), count = keys_count_list(lua, list, LUA_TSTRING, MAX_ITEMS);
    if (lua_type(lua, list) == LUA_TSTRING)
        return;
    if (count < 0)
        luaL_error(lua, "%s of site must be text in quotes, or a list of such texts in braces", key);
    lua_pushliteral(lua, "");
    for (int i = 1; i <= count; i++) {
        lua_pushstring(lua, i > 1 ? separator : "");
        lua_rawgeti(lua, list, i);
        lua_concat(lua, 3);
    }
    lua_replace(lua, list);
}

static void read_lines(lua_State *lua, const char *key, enum setting_id id, const char *separator)
{
    if (lua_getfield(lua, 1, key) == LUA_TNIL)
        return;
    join(lua, key, separator);
    size_t length;
    const char *given = lua_tolstring(lua, -1, &length);
    char *text = memcpy(lua_newuserdatauv(lua, length + 1, 0), given, length + 1);
    if (!text_clean_lines(text, length))
        luaL_error(lua, "%s of site is not in UTF-8. Save the file as UTF-8", key);
    settings_declare(lua, id, text);
}

/* A path that is not a full one starts at the configuration's folder. */
static const char *push_path(lua_State *lua, const char *name)
{
    const char *file = rulebook_loading(lua)->config->path, *slash = file ? strrchr(file, '/') : NULL;
    lua_pushlstring(lua, file, slash && *name != '/' ? (size_t)(slash + 1 - file) : 0);
    lua_pushstring(lua, name);
    lua_concat(lua, 2);
    return lua_tostring(lua, -1);
}

static void read_logo(lua_State *lua)
{
    if (lua_getfield(lua, 1, "logo") == LUA_TNIL)
        return;
    if (lua_type(lua, -1) != LUA_TSTRING || strstr(lua_tostring(lua, -1), "://"))
        luaL_error(lua, "logo of site must be the path of a file on this machine, such as \"logo.png\"");
    const char *path = push_path(lua, lua_tostring(lua, -1));
    struct buffer picture = {lua_newuserdatauv(lua, MAX_LOGO_BYTES + 1, 0)}, value = {0};
    FILE *file = fopen(path, "rbe");
    if (!file) {
        luaL_error(lua, "logo of site: cannot read %s: %s", path, strerror(errno));
        return;
    }
    picture.length = fread(picture.bytes, 1, MAX_LOGO_BYTES + 1, file);
    fclose(file);
    logo_encode(&picture, &value);
    const char *encoded = memcpy(lua_newuserdatauv(lua, value.length + 1, 0), value.bytes, value.length + 1);
    buffer_free(&value);
    settings_declare(lua, SETTING_SITE_LOGO, encoded);
}

int declare_site(lua_State *lua)
{
    static const struct key keys[] = {
        {"name", KEY_OTHER},  {"url", KEY_OTHER},   {"logo", KEY_OTHER},  {"welcome", KEY_OTHER},
        {"rules", KEY_OTHER}, {"embed", KEY_OTHER}, {"closed", KEY_FLAG}, {0}};
    bool is_closed = false;
    keys_read(lua, 1, "site", keys, &is_closed);
    if (lua_getfield(lua, 1, "closed") != LUA_TNIL)
        settings_declare(lua, SETTING_SITE_CLOSED, is_closed ? "on" : "off");
    read_lines(lua, "name", SETTING_SITE_NAME, " ");
    read_lines(lua, "url", SETTING_SITE_URL, " ");
    read_lines(lua, "embed", SETTING_SITE_EMBED, " ");
    read_lines(lua, "welcome", SETTING_SITE_WELCOME, "\n");
    read_lines(lua, "rules", SETTING_SITE_RULES, "\n");
    read_logo(lua);
    return 0;
}
