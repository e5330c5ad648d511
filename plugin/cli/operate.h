/* Running a row of the command table on a data folder, as its operator. */
#pragma once

#include "cli/subcommands.h"
#include "server/hall/command.h"

/* One process writes a folder. If a server has this one, the request goes over its control socket;
 * otherwise it runs in a hall of its own, with the configuration that was named. Notices are printed, and a
 * refusal is the failure. */
bool operate(const struct invocation *invocation, const struct request *request, struct failure *failure);
