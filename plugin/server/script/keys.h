/* Filling a struct from a Lua table, by a list of the keys that it may have. */
#pragma once

#include <lua.h>
#include <stddef.h>

#include <tachiai/base.h>

struct key {
    const char *name; /* NULL ends a list */
    enum {
        KEY_FLAG,     /* bool */
        KEY_INTEGER,  /* int, from `least` to `most` */
        KEY_POINTS,   /* double */
        KEY_DURATION, /* ta_ms, at least `least` */
        KEY_TEXT,     /* char[most] */
        KEY_TIME,     /* ta_time_control */
        KEY_TABLE,    /* more `keys` of the same struct */
    } type;
    size_t offset;
    int least, most;
    const struct key *keys;
};

/* Reads the table at `index`, which `owner` names in messages. Raises a Lua error for whatever is wrong. */
void keys_read(lua_State *lua, int index, const char *owner, const struct key *keys, void *target);

/* Defines seconds, minutes, hours and days as globals. */
void keys_define_durations(lua_State *lua);
