/* Running a row of the command table on a data folder, as its operator. */
#pragma once

#include "server/base/log.h"
#include "server/hall/command.h"

/* One process writes a folder. If a server has this one, the request goes over its control socket;
 * otherwise it runs in a hall of its own. Notices are printed, and a refusal is the failure. */
bool operate(const char *data_path, const struct request *request, struct failure *failure);
