/* The hall's questions and news, put to each policy that holds in the room, in the order of the file. The
 * first refusal stands. A permission that fails refuses, and any other hook that fails is passed over. */
#include <strings.h>

#include "server/base/words.h"
#include "server/script/host.h"
#include "server/script/keys.h"
#include "server/script/rulebook.h"

struct occasion {
    enum hook hook;
    const char *room; /* NULL for what concerns every room */
    void (*converse)(lua_State *lua, void *occasion);
    union {
        const struct question *question;
        struct proposal *proposal;
        struct speech *speech;
        const struct happening *happening;
    };
    bool is_secret; /* the queue of a blind room */
    const struct player *confidant;

    bool is_refused;
    char *reason;
};

static bool applies(const struct policy *policy, const struct occasion *occasion)
{
    if (!policy->hooks[occasion->hook].reference ||
        (occasion->hook == HOOK_ON_CANCEL && occasion->is_secret && !policy->hears_blind_cancels))
        return false;
    if (!occasion->room)
        return true;
    for (int i = 0; i < policy->scope.room_count; i++)
        if (strcasecmp(policy->scope.rooms[i], occasion->room) == 0)
            return true;
    return policy->scope.room_count == 0;
}

/* Returns whether nobody refused. */
static bool put_to_policies(struct script_host *host, struct occasion *occasion)
{
    struct rulebook *rulebook = host->rulebook;
    host->keeps_secret = occasion->is_secret;
    host->confidant = occasion->confidant;
    for (int i = 0; i < rulebook->policy_count && !occasion->is_refused; i++) {
        struct policy *policy = &rulebook->policies[i];
        if (!applies(policy, occasion) ||
            callback_run(rulebook, &policy->hooks[occasion->hook], occasion->converse, occasion))
            continue;
        occasion->is_refused = occasion->hook <= HOOK_MAY_PAIR;
        if (occasion->is_refused)
            copy_text(occasion->reason, REASON_SIZE,
                      "A rule of this server has failed. Please tell an admin.");
    }
    host->keeps_secret = false;
    host->confidant = NULL;
    return !occasion->is_refused;
}

/* ---- Permissions ---- */

/* Only true allows, so that a forgotten return or a reason by itself cannot let everybody in. */
static void ask_permission(lua_State *lua, struct occasion *occasion)
{
    if (callback_call(lua) == 0 || !(lua_isboolean(lua, 1) || lua_isnil(lua, 1)))
        luaL_error(lua, "this must return true, or false and a reason");
    occasion->is_refused = !lua_toboolean(lua, 1);
    if (occasion->is_refused)
        callback_read_reason(lua, occasion->reason, REASON_SIZE);
}

static void ask_question(lua_State *lua, void *context)
{
    struct occasion *occasion = context;
    const struct question *question = occasion->question;
    push_player(lua, question->player);
    if (question->kind == MAY_WATCH) {
        static const char *const ways[] = {
            [WAY_LIST] = "list", [WAY_LOOK] = "look", [WAY_OBSERVE] = "observe"};
        push_game_view(lua, question->game);
        lua_pushstring(lua, ways[question->way]);
    } else {
        lua_pushstring(lua, question->room->name);
    }
    if (question->kind == MAY_PLAY)
        lua_pushboolean(lua, question->is_for_queue);
    ask_permission(lua, occasion);
}

static bool permits(void *host, const struct question *question, char reason[REASON_SIZE])
{
    static const enum hook hooks[] = {[MAY_ENTER] = HOOK_MAY_ENTER,
                                      [MAY_PLAY] = HOOK_MAY_PLAY,
                                      [MAY_WATCH] = HOOK_MAY_WATCH,
                                      [MAY_REGISTER] = HOOK_MAY_REGISTER};
    struct occasion occasion = {
        hooks[question->kind],
        question->kind == MAY_WATCH ? question->game->game.card->room : question->room->name,
        ask_question,
        .question = question,
        .is_secret = question->is_for_queue && question->room->is_blind,
        .confidant = question->player,
        .reason = reason,
    };
    return put_to_policies(host, &occasion);
}

/* ---- Pairs and their terms ---- */

static void ask_about_pair(lua_State *lua, void *context)
{
    struct occasion *occasion = context;
    push_proposal(lua, occasion->proposal);
    ask_permission(lua, occasion);
}

static void ask_for_terms(lua_State *lua, void *context)
{
    static const struct key keys[] = {
        {"size", KEY_INTEGER, offsetof(ta_terms, width), TA_MIN_SIZE, TA_MAX_SIZE},
        {"handicap", KEY_INTEGER, offsetof(ta_terms, handicap), 0, TA_MAX_HANDICAP},
        {"komi", KEY_POINTS, offsetof(ta_terms, komi)},
        {"time", KEY_TIME, offsetof(ta_terms, time)},
        {0},
    };
    struct proposal *proposal = ((struct occasion *)context)->proposal;
    push_proposal(lua, proposal);
    callback_call(lua);
    if (!lua_toboolean(lua, 1))
        return;
    ta_terms terms = proposal->terms;
    keys_read(lua, 1, "what terms returns", keys, &terms);
    if (lua_getfield(lua, 1, "size") != LUA_TNIL)
        terms.height = terms.width;
    if (terms.handicap == 1) /* as everywhere, one stone means none */
        terms.handicap = 0;
    if (ta_terms_check(&terms) != TA_OK)
        luaL_error(lua, "%s", ta_status_text(ta_terms_check(&terms)));
    proposal->terms = terms;
}

static bool pairs(void *host, struct proposal *proposal, char reason[REASON_SIZE])
{
    struct occasion occasion = {
        HOOK_MAY_PAIR,
        proposal->room->name,
        ask_about_pair,
        .proposal = proposal,
        .is_secret = proposal->is_for_queue && proposal->room->is_blind,
        .reason = reason,
    };
    if (!put_to_policies(host, &occasion))
        return false;
    occasion.hook = HOOK_TERMS;
    occasion.converse = ask_for_terms;
    return put_to_policies(host, &occasion);
}

/* ---- Chat ---- */

static void ask_about_speech(lua_State *lua, void *context)
{
    struct occasion *occasion = context;
    struct speech *speech = occasion->speech;
    push_player(lua, speech->speaker);
    lua_pushstring(lua, speech->text);
    lua_pushstring(lua, channel_names[speech->channel]);
    lua_pushstring(lua, speech->listener);
    callback_call(lua);
    bool is_emptied = lua_type(lua, 1) == LUA_TSTRING && lua_rawlen(lua, 1) == 0;
    occasion->is_refused = is_emptied || (lua_isboolean(lua, 1) && !lua_toboolean(lua, 1));
    if (occasion->is_refused)
        callback_read_reason(lua, occasion->reason, REASON_SIZE);
    else if (!lua_isnil(lua, 1) && !lua_isboolean(lua, 1))
        keys_copy_text(lua, 1, "what on_chat returns", speech->text, sizeof speech->text);
    cut_to_characters(speech->text, MAX_CHAT_CHARACTERS);
}

static bool passes(void *host, struct speech *speech, char reason[REASON_SIZE])
{
    return put_to_policies(host, &(struct occasion){HOOK_ON_CHAT, speech->speaker->room->name,
                                                    ask_about_speech, .speech = speech, .reason = reason});
}

/* ---- News ---- */

static void tell_happening(lua_State *lua, void *context)
{
    const struct happening *happening = ((struct occasion *)context)->happening;
    if (happening->player)
        push_player(lua, happening->player);
    if (happening->game)
        push_game_view(lua, happening->game);
    if (happening->report)
        push_report(lua, happening->report);
    if (happening->name)
        lua_pushstring(lua, happening->name);
    if (happening->new_name)
        lua_pushstring(lua, happening->new_name);
    callback_call(lua);
}

static void hears(void *host, const struct happening *happening)
{
    static const enum hook hooks[] = {
        [PLAYER_ARRIVED] = HOOK_ON_ARRIVE,       [PLAYER_DEPARTED] = HOOK_ON_DEPART,
        [PLAYER_LEFT_GAME] = HOOK_ON_LEAVE_GAME, [PLAYER_CANCELLED] = HOOK_ON_CANCEL,
        [PLAYER_REGISTERED] = HOOK_ON_REGISTER,  [ACCOUNT_RENAMED] = HOOK_ON_RENAME,
        [ACCOUNT_DELETED] = HOOK_ON_DELETE,      [GAME_BEGAN] = HOOK_ON_GAME_BEGIN,
        [GAME_ENDED] = HOOK_ON_GAME_END,         [CASE_OPENED] = HOOK_ON_CASE,
        [REPORT_MADE] = HOOK_ON_REPORT,
    };
    struct occasion occasion = {
        hooks[happening->kind],
        happening->game     ? happening->game->game.card->room
        : happening->player ? happening->player->room->name
                            : NULL,
        tell_happening,
        .happening = happening,
        .is_secret =
            happening->kind == PLAYER_CANCELLED && happening->player && happening->player->room->is_blind,
        .confidant = happening->player,
    };
    put_to_policies(host, &occasion);
    if (happening->kind == ACCOUNT_DELETED) /* they may name the person, and no script can see them */
        state_forget_lapsed(host);
}

struct policy_port hooks_port(struct script_host *host)
{
    return (struct policy_port){host, permits, pairs, passes, hears};
}
