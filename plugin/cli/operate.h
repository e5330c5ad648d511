/* One process writes a data folder. So a subcommand that changes one is a command of the hall, sent to the
 * server that has the folder, or else run in a hall of its own. */
#pragma once

#include <jansson.h>

#include "cli/subcommands.h"
#include "server/hall/command.h"

/* Requests of one session, which stop at the first refusal. */
struct request_list {
    const struct request *requests;
    int count;
    /* Gets each message of the JSON protocol. A refusal has been put in `failure` by then. */
    void (*hear)(void *context, json_t *message, struct failure *failure);
    void *context;
};

/* In the folder of --data. A hall of its own has the realm and the rooms of --config. */
bool operate_all(const struct invocation *invocation, const struct request_list *list,
                 struct failure *failure);

/* The same for one request, whose notices go to standard output. */
bool operate(const struct invocation *invocation, const struct request *request, struct failure *failure);
