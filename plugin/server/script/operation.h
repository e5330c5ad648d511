/* The declarations that are for the operator: `logging`, `storage` and `metrics`. */
#pragma once

#include <lua.h>

int declare_logging(lua_State *lua);
int declare_storage(lua_State *lua);
int declare_metrics(lua_State *lua);
