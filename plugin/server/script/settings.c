/* The file's values for the club's settings; see hall/settings.h. */
#include <lauxlib.h>
#include <stdlib.h>
#include <string.h>

#include "server/net/link.h"
#include "server/script/config.h"
#include "server/script/keys.h"
#include "server/script/rulebook.h"

void settings_declare(lua_State *lua, enum setting_id id, const char *value)
{
    const struct club_setting *setting = &club_settings[id];
    const char *dot = strchr(setting->name, '.');
    if (!setting->accepts(value))
        luaL_error(lua, "%s of %s must be %s", dot + 1,
                   lua_pushlstring(lua, setting->name, (size_t)(dot - setting->name)), setting->expected);
    char **texts = rulebook_loading(lua)->config->settings.texts;
    free(texts[id]);
    texts[id] = must(strdup(value));
}

void settings_read(lua_State *lua, const char *section)
{
    size_t length = strlen(section);
    for (enum setting_id id = 0; id < SETTING_COUNT; id++) {
        const struct club_setting *setting = &club_settings[id];
        if (strncmp(setting->name, section, length) != 0 || setting->name[length] != '.')
            continue;
        const char *key = setting->name + length + 1, *what = lua_pushfstring(lua, "%s of %s", key, section);
        if (lua_getfield(lua, 1, key) != LUA_TNIL) {
            char value[MAX_COMMAND_BYTES];
            keys_copy_text(lua, lua_gettop(lua), what, value, sizeof value);
            settings_declare(lua, id, value);
        }
        lua_pop(lua, 2);
    }
}

int declare_accounts(lua_State *lua)
{
    static const struct key keys[] = {
        {"registration", KEY_OTHER}, {"shortest_password", KEY_OTHER}, {"weakest_rank", KEY_OTHER}, {0}};
    keys_read(lua, 1, "accounts", keys, rulebook_loading(lua)->config);
    settings_read(lua, "accounts");
    return 0;
}

int declare_chat(lua_State *lua)
{
    static const struct key keys[] = {{"game_days", KEY_OTHER},
                                      {"private_days", KEY_OTHER},
                                      {"room_days", KEY_OTHER},
                                      {"report_days", KEY_OTHER},
                                      {0}};
    keys_read(lua, 1, "chat", keys, rulebook_loading(lua)->config);
    settings_read(lua, "chat");
    return 0;
}
