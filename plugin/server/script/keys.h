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
        KEY_FUNCTION, /* only checked; the caller takes it */
        KEY_OTHER,    /* only allowed; the caller checks and reads it */
    } type;
    size_t offset;
    int least, most;
    const struct key *keys;
};

/* Reads the table at `index`, which `owner` names in messages. Raises a Lua error for whatever is wrong. */
void keys_read(lua_State *lua, int index, const char *owner, const struct key *keys, void *target);

/* The key of that name. Otherwise raises "`owner` has no `noun` ...", with the one that was meant. */
const struct key *keys_find(lua_State *lua, const char *owner, const char *noun, const struct key *keys,
                            const char *name);

/* Whether two structs agree in all their keys. */
bool keys_agree(const struct key *keys, const void *one, const void *other);

/* The length of the list at `index`, or -1 unless it is one of at most `most` items of that Lua type. */
int keys_count_list(lua_State *lua, int index, int type, int most);

/* Copies the string or number at `index` as one clean line. Anything else raises "`what` must be text". */
void keys_copy_text(lua_State *lua, int index, const char *what, char *target, size_t size);

/* NULL unless the value at `index` is a duration. */
const ta_ms *keys_duration(lua_State *lua, int index);

/* Defines seconds, minutes, hours and days as globals. */
void keys_define_durations(lua_State *lua);
