#include "server/script/action.h"

#include <stdlib.h>
#include <string.h>

#include "common/util.h"

enum { MAX_ACTIONS = 2000, TURN_NS = 2000000 };

void define_actions(lua_State *lua)
{
    define_orders(lua);
    define_post(lua);
    define_lookups(lua);
}

void action_check_secrecy(lua_State *lua, const char *name)
{
    if (rulebook_serving(lua)->keeps_secret)
        luaL_error(lua, "server.%s could show who queues or cancels in a blind room", name);
}

void action_requeue(struct script_host *host, struct action *action)
{
    list_append(&host->actions, &action->in_host);
    host->action_count++;
}

struct action *action_add(lua_State *lua, void (*run)(struct script_host *host, struct action *action))
{
    struct script_host *host = rulebook_serving(lua);
    if (host->action_count >= MAX_ACTIONS)
        luaL_error(lua, "at most %d actions can wait to be done", MAX_ACTIONS);
    struct action *action = NEW(struct action);
    action->run = run;
    action_requeue(host, action);
    sandbox_place(lua, action->place);
    return action;
}

void action_set_word(struct action *action, int index, const char *word)
{
    free(action->words[index]);
    action->words[index] = must(strdup(word));
}

void action_free(struct script_host *host, struct action *action)
{
    if (action->reference)
        luaL_unref(host->rulebook->sandbox.lua, LUA_REGISTRYINDEX, action->reference);
    for (int i = 0; i < MAX_PARAMETERS; i++)
        free(action->words[i]);
    buffer_free(&action->body);
    free(action);
}

void actions_drop_after(struct script_host *host, int count)
{
    int seen = 0;
    LIST_EACH (action, &host->actions, struct action, in_host) {
        if (++seen > count) {
            list_remove(&action->in_host);
            action_free(host, action);
        }
    }
    host->action_count = count;
}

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
        COPY_TEXT(host->asker, action->place);
        action->run(host, action);
    }
}
