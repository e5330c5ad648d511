/* The declaration `bot { ... }`. */
#pragma once

#include <lua.h>

#include "server/bot/options.h"

/* Adds the bot that the first argument describes, unless it is optional and its program is missing. Raises a
 * Lua error for whatever is wrong. */
void bots_read(lua_State *lua, struct bot_roster *roster, bool has_analyst);
