/* room "name" { ... } */
#include <ctype.h>
#include <strings.h>

#include "common/util.h"
#include "server/script/config.h"
#include "server/script/keys.h"
#include "server/script/rulebook.h"

// clang-format off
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
    {"proposal", KEY_DURATION, RULE(proposal_ms), 1000},
    {0},
};
static const struct key ending_keys[] = {
    {"passes_to_stop", KEY_INTEGER, RULE(passes_to_stop), 0, TA_MAX_MOVES},
    {"guard", KEY_DURATION, RULE(accept_guard_ms)},
    {"resumptions", KEY_INTEGER, RULE(resumptions), 0, 100},
    {"resume_grace", KEY_DURATION, RULE(resume_grace_ms)},
    {"adviser_rules", KEY_FLAG, RULE(adviser_rules)},
    {"adviser_nodes", KEY_INTEGER, RULE(advice_nodes), 1, 10 * TA_ADVICE_NODES},
    {"adviser_patience", KEY_DURATION, RULE(work_ms), 1},
    {0},
};
static const struct key panel_keys[] = {
    {"votes", KEY_INTEGER, ROOM(votes_needed), 1, 15},
    {"time", KEY_DURATION, RULE(case_ms), 1000},
    {"rated", KEY_FLAG, ROOM(rates_lapsed_cases)},
    {0},
};
static const struct key hold_keys[] = {
    {"per_turn", KEY_DURATION, RULE(hold_ms)},
    {"per_game", KEY_DURATION, RULE(hold_total_ms)},
    {0},
};
static const struct key handicap_keys[] = {
    {"worth", KEY_OTHER},
    {"class_points", KEY_OTHER},
    {"even_komi", KEY_POINTS, ROOM(match.table.even_komi)},
    {"half_point", KEY_FLAG, ROOM(match.table.adds_half_point)},
    {0},
};
static const struct key room_keys[] = {
    {"title", KEY_TEXT, ROOM(title), .most = ROOM_TITLE_SIZE},
    {"number", KEY_INTEGER, ROOM(number), 0, 99},
    {"challenges", KEY_FLAG, ROOM(allows_challenges)},
    {"guests", KEY_FLAG, ROOM(allows_guests)},
    {"queue", KEY_FLAG, ROOM(allows_queue)},
    {"estimates", KEY_FLAG, ROOM(allows_estimates)},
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
    {"rules", KEY_OTHER},
    {"time", KEY_TIME, ROOM(terms.time)},
    {"handicap", KEY_TABLE, .keys = handicap_keys},
    {"conditions", KEY_OTHER},
    {"presets", KEY_OTHER},
    {"lag_credit", KEY_DURATION, RULE(lag_ms)},
    {"disconnect", KEY_TABLE, .keys = disconnect_keys},
    {"countdowns", KEY_TABLE, .keys = countdown_keys},
    {"hold", KEY_TABLE, .keys = hold_keys},
    {"ending", KEY_TABLE, .keys = ending_keys},
    {"panel", KEY_TABLE, .keys = panel_keys},
    {0},
};
// clang-format on

bool is_plain_name(const char *name)
{
    size_t length = 0;
    while (isalnum((unsigned char)name[length]) || name[length] == '-' || name[length] == '_')
        length++;
    return isalpha((unsigned char)*name) && !name[length] && length < ROOM_NAME_SIZE;
}

void add_room(struct config *config, const char *name)
{
    struct room *room = &config->rooms[config->room_count];
    *room = room_default(name);
    for (const struct room *other = config->rooms; other < room; other++)
        room->number = other->number < room->number ? room->number : other->number + 1;
    config->room_count++;
}

/* Before the other keys, so that a room's own komi replaces that of its rules. */
static void read_rule_set(lua_State *lua, const char *owner, ta_terms *terms)
{
    if (!lua_istable(lua, 1) || lua_getfield(lua, 1, "rules") == LUA_TNIL)
        return;
    int found = lua_type(lua, -1) == LUA_TSTRING ? ta_rule_set_find(lua_tostring(lua, -1)) : -1;
    if (found < 0)
        luaL_error(lua, "rules of %s must be one of these, in quotes: " RULE_SET_NAMES, owner);
    ta_terms_set_rule_set(terms, (ta_rule_set)found);
}

/* A club's configuration often begins as a copy of the shipped one. */
static bool has_shipped_title(const struct room *room)
{
    static const char *const shipped[][2] = {{"free", "Free play"},
                                             {"official", "Rated games, paired blind"},
                                             {"social", "Friendly games, with undo and adjournment"}};
    for (size_t i = 0; i < LENGTH(shipped); i++)
        if (strcmp(room->name, shipped[i][0]) == 0)
            return strcmp(room->title, shipped[i][1]) == 0;
    return false;
}

static int describe_room(lua_State *lua)
{
    struct config *config = rulebook_loading(lua)->config;
    struct room *room = lua_touserdata(lua, lua_upvalueindex(1));
    lua_settop(lua, 1);
    const char *owner = lua_pushfstring(lua, "room \"%s\"", room->name);
    read_rule_set(lua, owner, &room->terms);
    keys_read(lua, 1, owner, room_keys, room);
    room->terms.height = room->terms.width;
    room->terms.rules.lapsed_case_is_unrated = !room->rates_lapsed_cases;
    if (ta_terms_check(&room->terms) != TA_OK)
        return luaL_error(lua, "%s: %s", owner, ta_status_text(ta_terms_check(&room->terms)));
    read_matching(lua, owner, room);
    for (const struct room *other = config->rooms; other < config->rooms + config->room_count; other++)
        if (other != room && other->number == room->number)
            return luaL_error(lua, "%s has the number of room \"%s\". Give it another", owner, other->name);
    room->has_shipped_title = has_shipped_title(room);
    return 0;
}

/* room "name" { ... } is two calls. */
int declare_room(lua_State *lua)
{
    struct config *config = rulebook_loading(lua)->config;
    const char *name = lua_type(lua, 1) == LUA_TSTRING ? lua_tostring(lua, 1) : "";
    if (!is_plain_name(name))
        return luaL_error(
            lua,
            "a room needs a name of up to %d letters, digits and dashes that starts with a letter, "
            "as in room \"free\" { ... }. Its title can be any text",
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
