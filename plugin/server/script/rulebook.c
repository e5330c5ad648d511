#include "server/script/rulebook.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "common/util.h"
#include "server/script/host.h"
#include "server/script/keys.h"
#include "server/text/text.h"

enum {
    MOST_CPU_MS = 25,
    /* Stopping each call is not enough, since a loop may be called again at once. So a function pays for what
     * a call takes beyond FREE_US with SLOW_PRICE times as long, and is not called while it owes too much. */
    FREE_US = 1000,
    SLOW_PRICE = 50,
    CREDIT_MS = 2000,

    LOG_PERIOD_MS = 60000,
    MAX_PRINTED_BYTES = 500,
    LOG_LINES = 100, /* in that time; and one more for each function that fails */
};

/* ---- The rulebook ---- */

void rulebook_log(struct rulebook *rulebook, const char *format, ...)
{
    ta_ms now = SECONDS(time(NULL));
    if (now >= rulebook->log_until) {
        rulebook->log_until = now + LOG_PERIOD_MS;
        rulebook->log_count = 0;
    }
    if (rulebook->log_count > LOG_LINES)
        return;
    char text[2 * MAX_PRINTED_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    log_info("%s", rulebook->log_count++ < LOG_LINES
                       ? text
                       : "the policies' other lines of this minute are left out");
}

static int print(lua_State *lua)
{
    char place[PLACE_SIZE] = "", line[MAX_PRINTED_BYTES + 1] = "";
    size_t used = 0;
    for (int i = 1; i <= lua_gettop(lua) && used + 1 < sizeof line; i++) {
        size_t length;
        const char *text = luaL_tolstring(lua, i, &length);
        line[used++] = ' ';
        text_copy_sanitized(line + used, sizeof line - used, text, length);
        used = strlen(line);
        lua_pop(lua, 1);
    }
    sandbox_place(lua, place);
    rulebook_log(rulebook_of(lua), "%s:%s", place, line);
    return 0;
}

struct rulebook *rulebook_new(struct config *config)
{
    static const luaL_Reg globals[] = {
        {"room", declare_room},
        {"policy", declare_policy},
        {"command", declare_command},
        {"every", declare_interval},
        {"use", use_example},
        {"defaults", settle_example},
        {"print", print},
        {0},
    };
    struct rulebook *rulebook = NEW(struct rulebook);
    rulebook->config = config;
    sandbox_open(&rulebook->sandbox);
    lua_State *lua = rulebook->sandbox.lua;
    keys_define_durations(lua);
    lua_pushglobaltable(lua);
    luaL_setfuncs(lua, globals, 0);
    lua_newtable(lua);
    luaL_setfuncs(lua, view_functions, 0);
    define_actions(lua);
    library_publish(lua, "server");
    lua_newtable(lua);
    luaL_setfuncs(lua, state_functions, 0);
    library_publish(lua, "state");
    lua_settop(lua, 0);
    return rulebook;
}

void rulebook_free(struct rulebook *rulebook)
{
    if (rulebook)
        sandbox_close(&rulebook->sandbox);
    free(rulebook);
}

struct rulebook *rulebook_of(lua_State *lua)
{
    return CONTAINER_OF(sandbox_of(lua), struct rulebook, sandbox);
}

struct rulebook *rulebook_loading(lua_State *lua)
{
    if (!rulebook_of(lua)->config)
        luaL_error(lua, "this can be declared only while the file loads. Move it out of the function");
    return rulebook_of(lua);
}

struct script_host *rulebook_serving(lua_State *lua)
{
    if (!rulebook_of(lua)->host)
        luaL_error(lua,
                   "server and state are not there while the file loads. Use them in a hook or a command");
    return rulebook_of(lua)->host;
}

void rulebook_await_table(lua_State *lua, const char *declaration, const char *name)
{
    struct rulebook *rulebook = rulebook_loading(lua);
    char place[PLACE_SIZE] = "";
    rulebook_check_finished(lua);
    sandbox_place(lua, place);
    snprintf(rulebook->unfinished, sizeof rulebook->unfinished,
             "%s: %s \"%s\" needs a table after it, if only {}", place, declaration, name);
}

void rulebook_check_finished(lua_State *lua)
{
    if (*rulebook_of(lua)->unfinished) {
        lua_pushstring(lua, rulebook_of(lua)->unfinished);
        lua_error(lua);
    }
}

/* ---- Its functions ---- */

void callback_take(lua_State *lua, struct callback *callback, const char *name)
{
    lua_Debug function;
    lua_pushvalue(lua, -1);
    lua_getinfo(lua, ">S", &function);
    if (function.linedefined > 0)
        snprintf(callback->place, PLACE_SIZE, "%s:%d", function.short_src, function.linedefined);
    else
        sandbox_place(lua, callback->place);
    snprintf(callback->name, sizeof callback->name, "%s at %s", name, callback->place);
    callback->reference = luaL_ref(lua, LUA_REGISTRYINDEX);
}

struct conversation {
    const struct callback *callback;
    void (*converse)(lua_State *lua, void *context);
    void *context;
};

static void begin_conversation(lua_State *lua, void *context)
{
    const struct conversation *conversation = context;
    lua_rawgeti(lua, LUA_REGISTRYINDEX, conversation->callback->reference);
    conversation->converse(lua, conversation->context);
}

static void log_failure(struct callback *callback, const char *text, int64_t cpu_us, ta_ms now)
{
    if (now < callback->silent_until) {
        callback->unlogged_failures++;
        return;
    }
    char since[48] = "";
    if (callback->unlogged_failures)
        snprintf(since, sizeof since, ", and %d times since its last line", callback->unlogged_failures);
    log_error("%s (%s failed after %.1f ms%s)", text, callback->name, (double)cpu_us / 1000, since);
    callback->silent_until = now + LOG_PERIOD_MS;
    callback->unlogged_failures = 0;
}

bool callback_run(struct rulebook *rulebook, struct callback *callback,
                  void (*converse)(lua_State *lua, void *context), void *context)
{
    struct script_host *host = rulebook->host;
    ta_ms now = hall_now(host->net->hall);
    if (callback->paid_until > now + CREDIT_MS) {
        log_failure(callback, "a function is too slow to be called so often", 0, now);
        return false;
    }
    struct sandbox_task task = {begin_conversation, &(struct conversation){callback, converse, context},
                                callback->name, callback->place, MOST_CPU_MS};
    struct failure failure;
    int earlier_actions = host->action_count;
    host->write_count = 0;
    bool succeeded = sandbox_run(&rulebook->sandbox, &task, &failure);
    if (task.cpu_us > FREE_US)
        callback->paid_until =
            max_ms(callback->paid_until, now) + (task.cpu_us - FREE_US) * SLOW_PRICE / 1000;
    if (!succeeded) {
        actions_drop_after(host, earlier_actions);
        log_failure(callback, failure.text, task.cpu_us, now);
    }
    return succeeded;
}

int callback_call(lua_State *lua)
{
    lua_call(lua, lua_gettop(lua) - 1, LUA_MULTRET);
    int count = lua_gettop(lua);
    lua_settop(lua, 2);
    return count;
}

void callback_read_reason(lua_State *lua, char *reason, size_t size)
{
    *reason = '\0';
    if (!lua_isnil(lua, 2))
        keys_copy_text(lua, 2, "the reason after false", reason, size);
    if (!*reason)
        copy_text(reason, size, "The rules of this server do not allow that.");
}
