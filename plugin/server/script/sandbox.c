#include "server/script/sandbox.h"

#include <errno.h>
#include <lauxlib.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "server/base/memory.h"
#include "server/script/library.h"
#include "server/text/text.h"

enum {
    STRING_OVERHEAD_BYTES = 25, /* Lua's header, and a NUL */
    DEEPEST_BLAME = 8,          /* in calls; finding a deeper one costs a walk from the top each time */
};

/* ---- Memory ---- */

static void *allocate_within_limits(void *context, void *block, size_t old_size, size_t size)
{
    struct sandbox *sandbox = context;
    /* For a new block, `old_size` tells what it is for. */
    if (!block && old_size == LUA_TSTRING && size > MAX_STRING_BYTES + STRING_OVERHEAD_BYTES) {
        sandbox->has_met_long_string = true;
        if (!sandbox->allows_long_strings)
            return NULL;
    }
    size_t others_bytes = sandbox->memory_bytes - (block ? old_size : 0);
    void *resized = NULL;
    if (size == 0)
        free(block);
    else if (size > sandbox->ceiling_bytes - others_bytes || !(resized = realloc(block, size)))
        return NULL;
    sandbox->memory_bytes = others_bytes + size;
    return resized;
}

void sandbox_open(struct sandbox *sandbox)
{
    *sandbox = (struct sandbox){.ceiling_bytes = SIZE_MAX};
    sandbox->lua = must(lua_newstate(allocate_within_limits, sandbox));
    library_open(sandbox->lua);
    sandbox->ceiling_bytes = sandbox->memory_bytes + MAX_MEMORY_BYTES;
}

void sandbox_close(struct sandbox *sandbox)
{
    lua_close(sandbox->lua);
}

struct sandbox *sandbox_of(lua_State *lua)
{
    void *sandbox;
    lua_getallocf(lua, &sandbox);
    return sandbox;
}

/* ---- Time ---- */

static _Thread_local struct sandbox *volatile running;

static void stop(lua_State *lua, lua_Debug *where)
{
    (void)where;
    lua_pushliteral(lua, "this runs for too long. Is there an endless loop?");
    lua_error(lua);
}

void sandbox_mind_deadline(lua_State *lua)
{
    if (sandbox_of(lua)->is_overdue)
        stop(lua, NULL);
}

static void on_deadline(int signal_number)
{
    (void)signal_number;
    if (running) {
        running->is_overdue = true;
        lua_sethook(running->lua, stop, LUA_MASKCOUNT, 1); /* which Lua allows in a signal handler */
    }
}

/* The timer counts this thread's own work, so a busy machine fails no script. 0 disarms it. */
static bool set_deadline(int cpu_ms)
{
    static _Thread_local timer_t timer;
    static _Thread_local bool has_timer;
    if (!has_timer) {
        struct sigevent event = {.sigev_notify = SIGEV_THREAD_ID, .sigev_signo = SIGVTALRM};
        event._sigev_un._tid = gettid();
        sigaction(SIGVTALRM, &(struct sigaction){.sa_handler = on_deadline, .sa_flags = SA_RESTART}, NULL);
        has_timer = timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &timer) == 0;
    }
    struct itimerspec once = {.it_value = {cpu_ms / 1000, cpu_ms % 1000 * 1000000L}};
    return has_timer && timer_settime(timer, 0, &once, NULL) == 0;
}

static int64_t thread_cpu_us(void)
{
    struct timespec spent;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &spent);
    return spent.tv_sec * 1000000 + spent.tv_nsec / 1000;
}

/* ---- Running ---- */

static bool find_line(lua_State *lua, int level, lua_Debug *call)
{
    return lua_getstack(lua, level, call) && lua_getinfo(lua, "Sl", call) && call->currentline > 0;
}

bool sandbox_place(lua_State *lua, char place[PLACE_SIZE])
{
    lua_Debug call;
    for (int level = 0; level < DEEPEST_BLAME; level++)
        if (find_line(lua, level, &call))
            return snprintf(place, PLACE_SIZE, "%s:%d", call.short_src, call.currentline) > 0;
    return false;
}

static bool names_its_file(lua_State *lua, const char *message)
{
    lua_Debug call;
    for (int level = 0; level < DEEPEST_BLAME; level++)
        if (find_line(lua, level, &call) && strncmp(message, call.short_src, strlen(call.short_src)) == 0)
            return true;
    return false;
}

/* What the functions below share while a task runs. Nothing is allocated for it, since memory may be out. */
struct attempt {
    struct sandbox_task *task;
    struct failure *failure;
};

static struct attempt **attempt_of(lua_State *lua)
{
    return lua_getextraspace(lua);
}

/* Lua gives a line to most errors, but not to those of assert, or of a function that C has called. */
static int describe_error(lua_State *lua)
{
    const struct attempt *attempt = *attempt_of(lua);
    const char *message = lua_isstring(lua, 1) ? lua_tostring(lua, 1) : "an error was raised, without a text";
    char line[PLACE_SIZE];
    const char *place = sandbox_place(lua, line) ? line : attempt->task->place;
    if (!place || names_its_file(lua, message))
        fail(attempt->failure, "%s", message);
    else
        fail(attempt->failure, "%s: %s", place, message);
    return 1;
}

static int run_task(lua_State *lua)
{
    const struct sandbox_task *task = (*attempt_of(lua))->task;
    task->run(lua, task->context);
    return 0;
}

static void describe_shortage(const struct sandbox *sandbox, const char *name, struct failure *failure)
{
    if (sandbox->has_met_long_string && !sandbox->allows_long_strings)
        fail(failure, "%s makes a string of more than %d KiB", name, MAX_STRING_BYTES >> 10);
    else
        fail(failure, "%s needs more than %d MiB of memory. Is there an endless loop?", name,
             MAX_MEMORY_BYTES >> 20);
}

bool sandbox_run(struct sandbox *sandbox, struct sandbox_task *task, struct failure *failure)
{
    lua_State *lua = sandbox->lua;
    *attempt_of(lua) = &(struct attempt){task, failure};
    fail(failure, "%s fails", task->name); /* stays if even describing the error fails */
    sandbox->is_overdue = sandbox->has_met_long_string = false;
    lua_sethook(lua, stop, task->most_instructions ? LUA_MASKCOUNT : 0, task->most_instructions);
    lua_pushcfunction(lua, describe_error);
    lua_pushcfunction(lua, run_task);

    int64_t start_us = thread_cpu_us();
    running = sandbox;
    bool is_timed = set_deadline(task->most_cpu_ms);
    if (!is_timed)
        fail(failure, "%s cannot be run without a CPU timer: %s", task->name, strerror(errno));
    int status = is_timed ? lua_pcall(lua, 0, 0, 1) : LUA_ERRRUN;
    set_deadline(0);
    running = NULL;
    task->cpu_us = thread_cpu_us() - start_us;

    lua_settop(lua, 0);
    if (status == LUA_ERRMEM)
        describe_shortage(sandbox, task->name, failure);
    if (status != LUA_OK)
        text_sanitize(failure->text, strlen(failure->text));
    return status == LUA_OK;
}
