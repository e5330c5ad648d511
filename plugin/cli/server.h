/* The parts of a server, wired together on one loop. */
#pragma once

#include "cli/metrics.h"
#include "cli/reload.h"
#include "server/adviser/adviser.h"
#include "server/bot/bots.h"
#include "server/igs/igs.h"
#include "server/outbound/outbound.h"
#include "server/script/config.h"
#include "server/script/host.h"
#include "server/secret/hasher.h"
#include "server/store/folder.h"
#include "server/store/store.h"
#include "server/web/web.h"

struct server {
    struct config config;   /* as the file was at the start */
    int igs_port, web_port; /* its own, unless the command line has others */
    bool has_log_level;     /* from the command line */
    struct folder folder;

    uv_loop_t loop;
    struct store store;
    struct hasher hasher;
    struct adviser adviser;
    struct hall *hall;
    struct net net;
    struct tls tls; /* if the configuration has a certificate */
    struct igs_front igs;
    struct web_front web;
    struct listener control;
    struct analyst analyst;
    struct bots bots;
    struct outbound outbound;
    struct script_host scripts;
    struct reloader reloader;
    struct metrics metrics;
    int most_connections;     /* for which there are descriptors */
    struct upstream upstream; /* if the configuration has one */

    uv_prepare_t turn;
    uv_signal_t interrupt, terminate, hang_up;
    bool is_stopping, has_stored_all;
};

/* Starts the store and the hall, with no games and no listeners. `config` and `folder` must be ready, and
 * it takes the rulebook of `config`. If this succeeds, server_run must follow. */
bool server_start(struct server *server, struct failure *failure);

/* Opens the listeners, takes up the unfinished games, and seats the bots. */
bool server_open_doors(struct server *server, struct failure *failure);

/* Follows `logging`, `storage` and `metrics`, at the start and after a reload. */
void server_follow(struct server *server, const struct config *config);

/* Follows `analysis`, likewise. */
void server_use_analyst(struct server *server, const struct analyst_options *options);

/* Says goodbye, and ends server_run once everything is stored and sent. SIGINT and SIGTERM call it. */
void server_stop(struct server *server);

/* Runs until stopped, and frees what server_start made. False if something could not be stored. */
bool server_run(struct server *server);
