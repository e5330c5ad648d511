/* The configuration, which is a Lua file that reads like a list of facts. */
#pragma once

#include "server/base/log.h"
#include "server/bot/options.h"
#include "server/net/net.h"
#include "server/upstream/upstream.h"
#include "server/web/web.h"

#define LOCAL_REALM "local" /* of the accounts of a server that stands alone */

struct config {
    struct listen {
        char address[ADDRESS_SIZE];
        int igs_port, web_port;
        struct web_options web;
    } listen;
    struct limits limits;
    struct upstream_options upstream;
    struct room rooms[MAX_ROOMS];
    int room_count;
    struct bot_roster bots;
};

/* Reads the file at `path`, or the shipped configuration if that is NULL. A failure names the file, the
 * line and the mend. */
bool config_load(struct config *config, const char *path, struct failure *failure);
