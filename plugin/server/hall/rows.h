/* Shorthand for the tables of commands. */
#pragma once

#include "server/hall/command.h"

// clang-format off
#define NEED(name, type) {name, PARAMETER_##type, false}
#define MAY(name, type) {name, PARAMETER_##type, true}
#define NOTHING {{0}}
// clang-format on

extern const struct command tourney_commands[];
extern const size_t tourney_command_count;
