/* A Lua state that can neither reach outside, nor run for long, nor grow without bound.
 *
 * A script has no pcall, no metatables and no coroutines, so it cannot catch the error that stops it or leave
 * code behind for the collector. The deadline cannot interrupt a call into C, so library.c bounds those. */
#pragma once

#include <lua.h>
#include <signal.h>

#include "server/base/log.h"

enum {
    MAX_MEMORY_BYTES = 16 << 20,
    MAX_STRING_BYTES = 64 << 10, /* comparing two strings is one instruction, however long they are */
    PLACE_SIZE = LUA_IDSIZE + 12,
};

struct sandbox {
    lua_State *lua;
    size_t memory_bytes, ceiling_bytes;
    bool allows_long_strings, has_met_long_string;
    volatile sig_atomic_t is_overdue;
};

struct sandbox_task {
    void (*run)(lua_State *lua, void *context); /* on an empty stack; it may raise errors */
    void *context;
    const char *name;  /* the subject of "... needs more memory" */
    const char *place; /* to blame for an error that has no line of its own; or NULL */
    int most_cpu_ms;
    int most_instructions; /* or 0 */

    int64_t cpu_us; /* that it took */
};

void sandbox_open(struct sandbox *sandbox);
void sandbox_close(struct sandbox *sandbox);
struct sandbox *sandbox_of(lua_State *lua);

/* On any thread, but on one at a time. A failure is clean text that names a file, and a line if it can. */
bool sandbox_run(struct sandbox *sandbox, struct sandbox_task *task, struct failure *failure);

/* For a loop in C. Raises an error if the task's time is up. */
void sandbox_mind_deadline(lua_State *lua);

/* "club.lua:12": the line of Lua that is running. False if none is. */
bool sandbox_place(lua_State *lua, char place[PLACE_SIZE]);
