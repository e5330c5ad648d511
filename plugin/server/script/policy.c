/* policy { ... }: a set of hooks, and the rooms in which they hold. hooks.c calls them. */
#include <strings.h>

#include "server/base/words.h"
#include "server/script/config.h"
#include "server/script/keys.h"
#include "server/script/rulebook.h"

static const struct key policy_keys[] = {
    [HOOK_MAY_ENTER] = {"may_enter", KEY_FUNCTION},
    [HOOK_MAY_PLAY] = {"may_play", KEY_FUNCTION},
    [HOOK_MAY_WATCH] = {"may_watch", KEY_FUNCTION},
    [HOOK_MAY_REGISTER] = {"may_register", KEY_FUNCTION},
    [HOOK_MAY_PAIR] = {"may_pair", KEY_FUNCTION},
    [HOOK_TERMS] = {"terms", KEY_FUNCTION},
    [HOOK_ON_CHAT] = {"on_chat", KEY_FUNCTION},
    [HOOK_ON_ARRIVE] = {"on_arrive", KEY_FUNCTION},
    [HOOK_ON_DEPART] = {"on_depart", KEY_FUNCTION},
    [HOOK_ON_LEAVE_GAME] = {"on_leave_game", KEY_FUNCTION},
    [HOOK_ON_CANCEL] = {"on_cancel", KEY_FUNCTION},
    [HOOK_ON_REGISTER] = {"on_register", KEY_FUNCTION},
    [HOOK_ON_RENAME] = {"on_rename", KEY_FUNCTION},
    [HOOK_ON_DELETE] = {"on_delete", KEY_FUNCTION},
    [HOOK_ON_GAME_BEGIN] = {"on_game_begin", KEY_FUNCTION},
    [HOOK_ON_GAME_END] = {"on_game_end", KEY_FUNCTION},
    [HOOK_ON_CASE] = {"on_case", KEY_FUNCTION},
    [HOOK_ON_REPORT] = {"on_report", KEY_FUNCTION},
    {"rooms", KEY_OTHER},
    {"hears_blind_cancels", KEY_FLAG, offsetof(struct policy, hears_blind_cancels)},
    {0},
};

void scope_read(lua_State *lua, const char *owner, struct scope *scope)
{
    if (lua_getfield(lua, 1, "rooms") != LUA_TNIL) {
        scope->room_count = keys_count_list(lua, -1, LUA_TSTRING, MAX_ROOMS);
        if (scope->room_count < 1)
            luaL_error(
                lua, "rooms of %s must be a list of names, such as { \"free\" }. Leave it out for all rooms",
                owner);
        for (int i = 0; i < scope->room_count; i++) {
            lua_rawgeti(lua, -1, i + 1);
            keys_copy_text(lua, -1, "a room", scope->rooms[i], ROOM_NAME_SIZE);
            lua_pop(lua, 1);
        }
        sandbox_place(lua, scope->place);
    }
    lua_pop(lua, 1);
}

static void check_room(lua_State *lua, const struct config *config, const char *place, const char *name)
{
    struct guess guess = {.typed = name};
    for (int i = 0; i < config->room_count; i++) {
        if (strcasecmp(config->rooms[i].name, name) == 0)
            return;
        guess_consider(&guess, config->rooms[i].name);
    }
    if (guess.best)
        lua_pushfstring(lua, "%s: there is no room \"%s\". Did you mean \"%s\"?", place, name, guess.best);
    else
        lua_pushfstring(lua, "%s: there is no room \"%s\". Declare it with room \"%s\" {}", place, name,
                        name);
    lua_error(lua);
}

/* At the end, since a policy may come before its rooms. */
void scopes_check(lua_State *lua)
{
    const struct rulebook *rulebook = rulebook_of(lua);
    for (int i = 0; i < rulebook->policy_count; i++) {
        const struct policy *policy = &rulebook->policies[i];
        for (int room = 0; room < policy->scope.room_count; room++)
            check_room(lua, rulebook->config, policy->scope.place, policy->scope.rooms[room]);
    }
}

int declare_policy(lua_State *lua)
{
    struct rulebook *rulebook = rulebook_loading(lua);
    if (rulebook->policy_count == MAX_POLICIES)
        return luaL_error(lua, "there can be at most %d policies", MAX_POLICIES);
    struct policy *policy = &rulebook->policies[rulebook->policy_count++];
    keys_read(lua, 1, "policy", policy_keys, policy);
    policy->scope = rulebook->example_scope;
    scope_read(lua, "policy", &policy->scope);
    for (enum hook hook = 0; hook < HOOK_COUNT; hook++) {
        lua_settop(lua, 1);
        if (lua_getfield(lua, 1, policy_keys[hook].name) != LUA_TNIL)
            callback_take(lua, &policy->hooks[hook], policy_keys[hook].name);
    }
    return 0;
}
