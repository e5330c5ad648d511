/* What every script has of Lua's own library, and the tools for adding to it. */
#pragma once

#include <lauxlib.h>

/* Replaces the globals with a list of what is allowed. */
void library_open(lua_State *lua);

/* Makes the table on top of the stack a global, in which a misspelt name is an error. */
void library_publish(lua_State *lua, const char *name);

/* strings.c */
extern const luaL_Reg string_additions[];
