/* What every script has of Lua's own library, and the tools for adding to it. */
#pragma once

#include <lauxlib.h>

/* Replaces the globals with a list of what is allowed. */
void library_open(lua_State *lua);

/* Makes the table on top of the stack a global, in which a misspelt name is an error. */
void library_publish(lua_State *lua, const char *name);

/* ---- strings.c ---- */

extern const luaL_Reg string_additions[];

/* Copies any bytes as one line of clean UTF-8, cut between characters if they do not fit. */
void copy_clean(char *target, size_t size, const char *bytes, size_t length);

/* The same for a string or a number on the stack. Anything else raises "`what` must be text". */
void copy_clean_value(lua_State *lua, int index, const char *what, char *target, size_t size);
