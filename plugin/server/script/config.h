/* The configuration, which is a Lua file that reads like a list of facts. */
#pragma once

#include "server/analyst/analyst.h"
#include "server/base/log.h"
#include "server/net/net.h"
#include "server/outbound/destination.h"
#include "server/script/events.h"
#include "server/store/store.h"
#include "server/upstream/upstream.h"
#include "server/web/web.h"

#define LOCAL_REALM "local" /* of the accounts of a server that stands alone */

enum { NO_PORT = -1 };

struct config {
    const char *path; /* as config_load was given it */
    struct listen {
        char address[ADDRESS_SIZE];
        int igs_port, web_port;
        int igs_tls_port; /* or NO_PORT */
        struct tls_files tls;
        struct proxy proxy;
    } listen;
    struct limits limits;
    enum log_level log_level;
    struct store_options storage;
    struct metrics_access metrics;
    struct upstream_options upstream;
    struct room rooms[MAX_ROOMS];
    int room_count;
    struct setting_values settings; /* until hall_declare_settings takes them */
    struct bot_roster bots;
    struct analyst_options analysis;
    struct destinations destinations;
    struct declared_events events;
    struct rulebook *rulebook; /* its policies, until script_host_install takes them */
};

/* Reads the file at `path`, or the shipped configuration if that is NULL. A failure names the file, the
 * line and the fix, and leaves nothing to free. Any thread may call it. */
bool config_load(struct config *config, const char *path, struct failure *failure);
void config_free(struct config *config);

/* Whether two agree in `listen`, or in `upstream`. Neither can change while the server runs. */
bool config_listens_alike(const struct config *one, const struct config *other);
bool config_bridges_alike(const struct config *one, const struct config *other);
