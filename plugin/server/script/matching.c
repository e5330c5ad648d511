/* The keys of a room from which the terms of its games are worked out: the handicap table, the conditions of
 * those who have saved none, and the times for seeks. The room's table is at index 1. */
#include <math.h>

#include "server/script/keys.h"
#include "server/script/rulebook.h"

static bool has_key(lua_State *lua, int index, const char *name)
{
    bool is_there = lua_getfield(lua, index, name) != LUA_TNIL;
    lua_pop(lua, 1);
    return is_there;
}

/* ---- The handicap table ---- */

static void read_worth(lua_State *lua, const char *owner, ta_handicap_table *table)
{
    if (keys_count_list(lua, -1, LUA_TNUMBER, TA_MAX_HANDICAP) != TA_MAX_HANDICAP)
        luaL_error(lua,
                   "worth of handicap of %s must be nine numbers: the points for no stones, and for 2 to 9",
                   owner);
    for (int stones = 0; stones <= TA_MAX_HANDICAP; stones++) {
        lua_rawgeti(lua, -1, stones ? stones : 1); /* one stone means none */
        table->worth[stones] = lua_tonumber(lua, -1);
        lua_pop(lua, 1);
    }
}

static bool read_class_points(lua_State *lua, ta_handicap_table *table)
{
    if (!lua_istable(lua, -1))
        return false;
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
        lua_Integer size = lua_isinteger(lua, -2) ? lua_tointeger(lua, -2) : 0;
        ta_board_kind board = ta_board_kind_of(size == (int)size ? (int)size : 0);
        if (board == TA_BOARD_KINDS || lua_type(lua, -1) != LUA_TNUMBER)
            return false;
        table->class_points[board] = lua_tonumber(lua, -1);
    }
    return true;
}

static void read_table(lua_State *lua, const char *owner, struct room *room)
{
    ta_handicap_table *table = &room->match.table;
    bool has_table = lua_getfield(lua, 1, "handicap") != LUA_TNIL;
    int index = lua_gettop(lua);
    if (!(has_table && has_key(lua, index, "even_komi")) && fabs(room->terms.komi) < TA_MAX_KOMI)
        table->even_komi = room->terms.komi;
    if (has_table && lua_getfield(lua, index, "worth") != LUA_TNIL)
        read_worth(lua, owner, table);
    if (has_table && lua_getfield(lua, index, "class_points") != LUA_TNIL && !read_class_points(lua, table))
        luaL_error(lua, "class_points of handicap of %s must be like { [19] = 3, [13] = 1, [9] = 0.5 }",
                   owner);
}

/* ---- Conditions ---- */

static bool wish(ta_conditions *conditions, const char *setting, int value)
{
    char text[TA_SETTING_TEXT_SIZE], reason[TA_REASON_TEXT_SIZE];
    snprintf(text, sizeof text, "%d", value);
    return ta_conditions_set(conditions, setting, text, reason) == TA_OK;
}

/* The queue follows the room's size and time, as far as conditions can express them. */
static void seed_conditions(lua_State *lua, struct room *room)
{
    enum { SECOND_MS = 1000, MINUTE_MS = 60 * SECOND_MS };
    const ta_time_control *time = &room->terms.time;
    wish(&room->conditions, "board", room->terms.width);
    if (!has_key(lua, 1, "time"))
        return;
    ta_conditions seeded = room->conditions;
    if (time->system == TA_NHK && time->main_ms == 0 && wish(&seeded, "move", time->period_ms / SECOND_MS) &&
        wish(&seeded, "block", time->extra_ms / SECOND_MS) && wish(&seeded, "blocks", time->count))
        room->conditions = seeded;
    if (time->system == TA_BYOYOMI && time->main_ms % MINUTE_MS == 0 &&
        wish(&seeded, "main", time->main_ms / MINUTE_MS) &&
        wish(&seeded, "byoyomi", time->period_ms / SECOND_MS)) {
        seeded.time.value = TA_MAIN_TIME;
        room->conditions = seeded;
        room->match.periods = has_key(lua, 1, "periods") ? room->match.periods : time->count;
    }
}

/* Pops one value, as a player would type it after `prefer`. */
static void set_condition(lua_State *lua, const char *owner, const char *name, ta_conditions *conditions)
{
    char reason[TA_REASON_TEXT_SIZE];
    if (ta_conditions_set(conditions, name, lua_isstring(lua, -1) ? lua_tostring(lua, -1) : "", reason) !=
        TA_OK)
        luaL_error(lua, "%s of %s is wrong. %s", name, owner, reason);
    lua_pop(lua, 1);
}

static void read_conditions(lua_State *lua, const char *room_owner, ta_conditions *conditions)
{
    enum { MOST_SETTINGS = 32, MOST_VALUES = 1 + TA_BOARD_KINDS };
    struct key keys[MOST_SETTINGS + 1] = {0};
    for (ta_setting setting = 0; ta_setting_about(setting) && (int)setting < MOST_SETTINGS; setting++)
        keys[setting] = (struct key){ta_setting_about(setting)->name, KEY_OTHER};
    int index = lua_gettop(lua);
    const char *owner = lua_pushfstring(lua, "conditions of %s", room_owner);
    keys_read(lua, index, owner, keys, conditions);
    for (const struct key *key = keys; key->name; key++) {
        if (lua_getfield(lua, index, key->name) != LUA_TNIL) {
            int count = keys_count_list(lua, -1, LUA_TSTRING, MOST_VALUES); /* for several boards */
            for (int i = 0; i < count; i++) {
                lua_rawgeti(lua, -1, i + 1);
                set_condition(lua, owner, key->name, conditions);
            }
            if (count < 1) {
                lua_pushvalue(lua, -1);
                set_condition(lua, owner, key->name, conditions);
            }
        }
        lua_pop(lua, 1);
    }
}

/* ---- Seeks ---- */

static bool read_presets(lua_State *lua, struct room *room)
{
    room->preset_count = keys_count_list(lua, -1, LUA_TSTRING, MAX_PRESETS);
    for (int i = 0; i < room->preset_count; i++) {
        lua_rawgeti(lua, -1, i + 1);
        if (ta_time_parse(lua_tostring(lua, -1), &room->presets[i]) != TA_OK)
            return false;
        lua_pop(lua, 1);
    }
    return room->preset_count > 0;
}

void read_matching(lua_State *lua, const char *owner, struct room *room)
{
    read_table(lua, owner, room);
    seed_conditions(lua, room);
    room->has_own_terms =
        (has_key(lua, 1, "size") || has_key(lua, 1, "time")) && !has_key(lua, 1, "conditions");
    if (lua_getfield(lua, 1, "conditions") != LUA_TNIL)
        read_conditions(lua, owner, &room->conditions);
    if (lua_getfield(lua, 1, "presets") != LUA_TNIL && !read_presets(lua, room))
        luaL_error(
            lua,
            "presets of %s must be a list of 1 to %d time systems, such as { \"nhk:30/60/10\", \"byoyomi:600/30/1\" }",
            owner, MAX_PRESETS);

    ta_match_rules rules = room_match_rules(room);
    ta_status status = ta_match_rules_check(&rules);
    if (status == TA_OK)
        status = ta_contender_check(&(ta_contender){.conditions = room->conditions}, &rules);
    if (status != TA_OK)
        luaL_error(lua, "%s: %s", owner, ta_status_text(status));
}
