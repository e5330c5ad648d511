#include "server/script/events.h"

#include <lauxlib.h>
#include <string.h>
#include <strings.h>

#include "server/script/config.h"
#include "server/script/keys.h"
#include "server/script/rulebook.h"

enum { KEY_SIZE = 32, MOST_KEYS = 128 };

/* A setting's dashes are underscores here. */
static const ta_detail *find_detail(lua_State *lua, const char *event, const char *key)
{
    char names[MOST_KEYS][KEY_SIZE], owner[TOURNEY_NAME_SIZE + 16];
    struct key keys[MOST_KEYS + 1] = {0};
    for (int i = 0; ta_plan_detail(i); i++) {
        ASSERT(i < MOST_KEYS);
        COPY_TEXT(names[i], ta_plan_detail(i)->key);
        for (char *dash = names[i]; (dash = strchr(dash, '-'));)
            *dash = '_';
        keys[i].name = names[i];
    }
    snprintf(owner, sizeof owner, "event \"%s\"", event);
    return ta_plan_detail((int)(keys_find(lua, owner, "key", keys, key) - keys));
}

/* The value on top of the stack, as `event set` would be given it. */
static void read_as_text(lua_State *lua, const char *key, char text[TA_DETAIL_SIZE])
{
    const ta_ms *duration_ms = keys_duration(lua, -1);
    bool wants_duration = strcmp(key, "pause") == 0 || strcmp(key, "wait") == 0;
    if (wants_duration != (duration_ms != NULL))
        luaL_error(lua, "%s of an event must be %sa duration such as minutes(5)", key,
                   wants_duration ? "" : "other than ");
    if (duration_ms)
        snprintf(text, TA_DETAIL_SIZE, "%lld", (long long)(*duration_ms / 1000));
    else if (lua_isboolean(lua, -1))
        copy_text(text, TA_DETAIL_SIZE, lua_toboolean(lua, -1) ? "yes" : "no");
    else if (lua_type(lua, -1) == LUA_TNUMBER)
        snprintf(text, TA_DETAIL_SIZE, "%.15g", lua_tonumber(lua, -1));
    else if (lua_type(lua, -1) == LUA_TSTRING)
        keys_copy_text(lua, -1, key, text, TA_DETAIL_SIZE);
    else
        luaL_error(lua, "%s of an event must be text, a number, true or false", key);
}

static const struct room *room_named(lua_State *lua, const struct config *config, const char *event)
{
    const char *name = lua_getfield(lua, 1, "room") == LUA_TSTRING ? lua_tostring(lua, -1) : "";
    for (int i = 0; i < config->room_count; i++)
        if (strcasecmp(config->rooms[i].name, name) == 0)
            return &config->rooms[i];
    luaL_error(lua, "event \"%s\" needs room = \"NAME\", of a room that is declared above it", event);
    return NULL;
}

static const char *key_in_hand(lua_State *lua)
{
    return lua_type(lua, -2) == LUA_TSTRING ? lua_tostring(lua, -2) : "";
}

/* Checked when the table comes, since a script can keep what `event "name"` returns and call it again. */
static struct declared_event *next_event(lua_State *lua, struct declared_events *events, const char *name)
{
    for (int i = 0; i < events->count; i++)
        if (strcasecmp(events->at[i].name, name) == 0)
            luaL_error(lua, "there are two events named \"%s\". Rename one", name);
    if (events->count == MAX_DECLARED_EVENTS)
        luaL_error(lua, "at most %d events can be declared. Take out those that are over",
                   MAX_DECLARED_EVENTS);
    COPY_TEXT(events->at[events->count].name, name);
    return &events->at[events->count];
}

static int describe_event(lua_State *lua)
{
    struct config *config = rulebook_loading(lua)->config;
    struct declared_event *event = next_event(lua, &config->events, lua_tostring(lua, lua_upvalueindex(1)));
    *rulebook_loading(lua)->unfinished = '\0';
    if (!lua_istable(lua, 1))
        return luaL_error(lua, "event \"%s\" needs a table after it", event->name);
    /* The keys first, since a misspelt one may be why there is no room. */
    for (lua_pushnil(lua); lua_next(lua, 1); lua_pop(lua, 1))
        find_detail(lua, event->name, key_in_hand(lua));
    event->plan = plan_for_room(room_named(lua, config, event->name));
    ta_plan named = event->plan;
    if (lua_getfield(lua, 1, "system") == LUA_TSTRING &&
        ta_plan_set(&named, "system", lua_tostring(lua, -1)) == TA_OK)
        ta_plan_adopt_system(&event->plan, named.system);
    if (lua_getfield(lua, 1, "rules") == LUA_TSTRING &&
        ta_plan_set(&named, "rules", lua_tostring(lua, -1)) == TA_OK)
        ta_plan_adopt_rules(&event->plan, named.rule_set);
    for (lua_pushnil(lua); lua_next(lua, 1); lua_pop(lua, 1)) {
        const char *key = key_in_hand(lua);
        const ta_detail *detail = find_detail(lua, event->name, key);
        char text[TA_DETAIL_SIZE];
        read_as_text(lua, key, text);
        if (ta_plan_set_strictly(&event->plan, detail->key, text) != TA_OK)
            return luaL_error(lua, "%s of event \"%s\" must be %s", key, event->name, detail->expected);
    }
    if (event->plan.weighting.floor > event->plan.weighting.bar)
        return luaL_error(lua, "the floor of event \"%s\" is above its bar", event->name);
    if (event->plan.sport != TA_GO)
        return luaL_error(lua, "event \"%s\" is online, and so its game is go", event->name);
    config->events.count++;
    return 0;
}

int declare_event(lua_State *lua)
{
    char name[2 * TOURNEY_NAME_SIZE] = "";
    if (lua_type(lua, 1) == LUA_TSTRING)
        keys_copy_text(lua, 1, "name", name, sizeof name);
    if (!tourney_name_is_valid(name))
        return luaL_error(
            lua,
            "an event needs a name of up to %d bytes that has no slash or double quote and begins with no "
            "dot or dash, as in event \"spring\" { ... }",
            TOURNEY_NAME_SIZE - 1);
    rulebook_await_table(lua, "event", name);
    lua_pushstring(lua, name);
    lua_pushcclosure(lua, describe_event, 1);
    return 1;
}

void events_put_in_force(const struct declared_events *events, struct hall *hall)
{
    for (int i = 0; i < events->count; i++)
        hall_declare_tourney(hall, events->at[i].name, &events->at[i].plan);
}
