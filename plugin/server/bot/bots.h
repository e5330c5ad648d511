/* GTP engines as players. Deliveries and the engines' output only leave a note; bots_serve does the rest,
 * so the hall is never re-entered. */
#pragma once

#include <limits.h>

#include "server/analyst/analyst.h"
#include "server/bot/options.h"
#include "server/net/net.h"

struct bots {
    struct net *net;
    struct analyst *analyst; /* for the bots that share it */
    struct list all;
    int engine_count;
    char folder[PATH_MAX]; /* in which engines run */
    ta_ms now; /* one reading for a whole bots_serve, so that nothing falls due in the middle of it */
    uv_timer_t alarm;
};

/* With no bots yet. */
void bots_init(struct bots *bots, struct net *net, const char *data_folder);

/* Copies the roster in place of the last. Running games go on as they were, and a bot that is no longer
 * named leaves when it has finished its own. It does not touch the hall, so a command may call it. */
void bots_configure(struct bots *bots, const struct bot_roster *roster);

/* Call it after net_serve, and both again for as long as it returns true. */
bool bots_serve(struct bots *bots);

/* After hall_shut_down. The loop runs on until every engine has been reaped. */
void bots_close(struct bots *bots);
