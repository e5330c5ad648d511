/* What a script does. Each action is the admin's command of that name, which waits until the hall has
 * returned, and is then checked, carried out and logged like any admin's. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/util.h"
#include "server/script/host.h"
#include "server/script/keys.h"
#include "server/script/rulebook.h"

enum { MAX_ACTIONS = 2000, MOST_WORDS = 3, TURN_NS = 2000000 };

static const char *const names[] = {"announce", "notify", "kick",     "mute",    "unmute",
                                    "ban",      "unban",  "setclass", "setrole", "annul"};

struct action {
    const struct command *command;
    char words[MOST_WORDS][MAX_CHAT_BYTES + 1]; /* empty where absent */
    char place[PLACE_SIZE];
    struct list in_host;
};

/* ---- Asking ---- */

static void read_word(lua_State *lua, int index, const struct parameter *parameter, char *word)
{
    if (lua_isnil(lua, index) && parameter->is_optional)
        return;
    if (strcmp(parameter->name, "minutes") == 0) {
        const ta_ms *length_ms = keys_duration(lua, index);
        luaL_argexpected(lua, length_ms, index, "a duration such as minutes(10)");
        /* Rounded up, since the command takes 0 to mean for good. */
        snprintf(word, MAX_CHAT_BYTES, "%d", (int)max_int64(1, (*length_ms + MINUTES(1) - 1) / MINUTES(1)));
        return;
    }
    if (index == 1 && lua_istable(lua, 1) && parameter->type != PARAMETER_TEXT) { /* a player or a game */
        lua_getfield(lua, 1, strcmp(parameter->name, "record") == 0 ? "id" : "name");
        lua_replace(lua, 1);
    }
    luaL_checkstring(lua, index);
    keys_copy_text(lua, index, parameter->name, word,
                   strcmp(parameter->name, "reason") == 0 ? REASON_GIVEN_SIZE : MAX_CHAT_BYTES + 1);
}

static bool is_discreet(const struct script_host *host, const struct action *action)
{
    return host->confidant && action->command == command_find("notify") &&
           strcasecmp(action->words[0], host->confidant->account.name) == 0;
}

static int ask_for_action(lua_State *lua)
{
    struct script_host *host = rulebook_serving(lua);
    struct action action = {.command = lua_touserdata(lua, lua_upvalueindex(1))};
    lua_settop(lua, MOST_WORDS);
    for (int i = 0; i < MOST_WORDS && action.command->parameters[i].name; i++)
        read_word(lua, i + 1, &action.command->parameters[i], action.words[i]);
    if (host->keeps_secret && !is_discreet(host, &action))
        return luaL_error(lua, "server.%s could show who queues or cancels in a blind room",
                          action.command->name);
    if (host->action_count == MAX_ACTIONS)
        return luaL_error(lua, "at most %d actions can wait to be done", MAX_ACTIONS);
    sandbox_place(lua, action.place);
    struct action *kept = NEW(struct action);
    *kept = action;
    list_append(&host->actions, &kept->in_host);
    host->action_count++;
    return 0;
}

void define_actions(lua_State *lua)
{
    for (size_t i = 0; i < LENGTH(names); i++) {
        lua_pushlightuserdata(lua, (void *)command_find(names[i]));
        lua_pushcclosure(lua, ask_for_action, 1);
        lua_setfield(lua, -2, names[i]);
    }
}

void actions_drop_after(struct script_host *host, int count)
{
    int seen = 0;
    LIST_EACH (action, &host->actions, struct action, in_host) {
        if (++seen > count) {
            list_remove(&action->in_host);
            free(action);
        }
    }
    host->action_count = count;
}

/* ---- Doing ---- */

static void on_answer(struct session *session, const struct message *message)
{
    struct script_host *host = CONTAINER_OF(session, struct script_host, session);
    if (message->kind == MESSAGE_REFUSAL)
        rulebook_log(host->rulebook, "%s: not done: %s", host->asker, message->phrase->text);
}

void actions_connect(struct script_host *host)
{
    host->session = (struct session){.deliver = on_answer, .is_operator = true, .program = "a policy"};
    hall_connect(host->net->hall, &host->session);
}

void actions_run(struct script_host *host)
{
    uint64_t end_ns = uv_hrtime() + TURN_NS;
    while (host->action_count && !host->session.is_busy && uv_hrtime() < end_ns) {
        struct action *action = CONTAINER_OF(list_pop(&host->actions), struct action, in_host);
        host->action_count--;
        struct request request = {action->command};
        for (int i = 0; i < MOST_WORDS; i++)
            request.words[i] = *action->words[i] ? action->words[i] : NULL;
        COPY_TEXT(host->asker, action->place);
        hall_execute(host->net->hall, &host->session, &request, net_now(host->net));
        free(action);
    }
}
