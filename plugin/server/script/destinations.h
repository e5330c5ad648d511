/* The declarations `mail` and `webhook`. */
#pragma once

#include <lauxlib.h>

extern const luaL_Reg destination_declarations[];
