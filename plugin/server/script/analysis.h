/* The declaration `analysis { ... }`. */
#pragma once

#include <lua.h>

#include "server/analyst/analyst.h"

enum { LEAST_VISITS = 2, MOST_VISITS = 100000 }; /* with one, KataGo names no move */

/* Reads the table at index 1. Raises a Lua error for whatever is wrong. */
void analysis_read(lua_State *lua, struct analyst_options *options);
