/* server.account and server.accounts. The loop does not wait for the store, so each takes a function, which
 * is called once the accounts have been read. */
#include "common/util.h"
#include "server/hall/call.h"
#include "server/script/action.h"

static void give_account(lua_State *lua, void *account)
{
    push_account(lua, account);
    callback_call(lua);
}

/* All such functions share one allowance of time, or a chain of them would have a new one at each link. */
static bool call_back(struct script_host *host, const struct account *account)
{
    struct callback *callback = &host->rulebook->after_lookup;
    callback->reference = host->lookup->reference;
    COPY_TEXT(callback->place, host->lookup->place);
    snprintf(callback->name, sizeof callback->name, "the function for accounts at %s", host->lookup->place);
    return callback_run(host->rulebook, callback, give_account, (void *)account);
}

static void finish(struct script_host *host)
{
    if (host->lookup)
        action_free(host, host->lookup);
    host->lookup = NULL;
}

static struct script_host *host_of(const struct call *call)
{
    return CONTAINER_OF(call->session, struct script_host, session);
}

static void after_one(struct call *call, struct job *job)
{
    struct script_host *host = host_of(call);
    const struct account_batch *batch = account_batch_of(job);
    if (host->lookup)
        call_back(host, batch->is_found[0] ? &batch->rows[0] : NULL);
    finish(host);
}

static void after_batch(struct call *call, struct job *job)
{
    struct script_host *host = host_of(call);
    const struct account_batch *batch = account_batch_of(job);
    bool goes_on = host->lookup;
    for (int i = 0; goes_on && i < batch->count; i++)
        goes_on = !batch->is_found[i] || call_back(host, &batch->rows[i]);
    if (goes_on && batch->count == ACCOUNTS_A_BATCH) { /* behind what these have asked for */
        action_set_word(host->lookup, 0, batch->rows[batch->count - 1].name);
        action_requeue(host, host->lookup);
        host->lookup = NULL;
    } else if (goes_on) {
        call_back(host, NULL);
    }
    finish(host);
}

static void submit(struct script_host *host, struct action *action, struct job *job)
{
    finish(host); /* one that failed in the store */
    host->lookup = action;
    job->session_id = call_postpone(&(struct call){.session = &host->session});
    host->ports.submit(host->ports.context, job);
}

static void read_one(struct script_host *host, struct action *action)
{
    struct job *job = job_new(&job_read_accounts);
    account_batch_add(account_batch_of(job), action->words[0]);
    job->resume = after_one;
    submit(host, action, job);
}

static void read_batch(struct script_host *host, struct action *action)
{
    struct job *job = job_new(&job_list_accounts);
    COPY_TEXT(account_batch_of(job)->after, action->words[0]);
    job->resume = after_batch;
    submit(host, action, job);
}

void lookups_drop(struct script_host *host)
{
    finish(host);
    LIST_EACH (action, &host->actions, struct action, in_host) {
        if (action->reference) {
            list_remove(&action->in_host);
            host->action_count--;
            action_free(host, action);
        }
    }
}

/* Takes the function at `index`. */
static void await(lua_State *lua, struct action *action, const char *word, int index)
{
    luaL_argexpected(lua, lua_isfunction(lua, index), index,
                     "a function(account) ... end, to get the answer,");
    action_set_word(action, 0, word);
    lua_settop(lua, index);
    action->reference = luaL_ref(lua, LUA_REGISTRYINDEX);
}

static int ask_for_one(lua_State *lua)
{
    const char *name = luaL_checkstring(lua, 1);
    action_check_secrecy(lua, "account");
    await(lua, action_add(lua, read_one), name_is_valid(name) ? name : "", 2);
    return 0;
}

static int ask_for_all(lua_State *lua)
{
    action_check_secrecy(lua, "accounts");
    await(lua, action_add(lua, read_batch), "", 1);
    return 0;
}

void define_lookups(lua_State *lua)
{
    static const luaL_Reg functions[] = {{"account", ask_for_one}, {"accounts", ask_for_all}, {0}};
    luaL_setfuncs(lua, functions, 0);
}
