/* Where a rulebook runs: between the hall, which asks it, and the loop, which carries out what it wants done.
 * The host outlives reloads, and so do the stored state and the actions that wait. */
#pragma once

#include <jansson.h>

#include "server/hall/policy.h"
#include "server/net/net.h"
#include "server/script/sandbox.h"

struct action;
struct outbound;
struct rulebook;

struct script_host {
    struct policy_port port; /* for hall_setup */
    struct hall_ports ports; /* of which it uses the store */
    struct net *net;
    struct outbound *outbound; /* optional, and set by its owner */
    struct rulebook *rulebook;
    uv_timer_t alarm;

    json_t *state;   /* [value, the Unix time at which it lapses or 0], by key */
    int write_count; /* of the function that is running */

    struct session session; /* in which the actions are commands */
    struct list actions;
    char asker[PLACE_SIZE]; /* the file and line that asked for the action under way */
    int action_count;
    struct action *lookup; /* whose accounts are being read, or NULL */

    /* While a function learns who queues or cancels in a blind room, it may speak to nobody else. */
    bool keeps_secret;
    const struct player *confidant; /* or NULL */
};

/* Before the hall is made. */
void script_host_init(struct script_host *host, const struct hall_ports *ports);
void script_host_restore_state(void *host, const char *key, const char *value);

/* Once `net` has its hall. Follow it with script_host_install. */
void script_host_start(struct script_host *host, struct net *net);

/* Puts a loaded rulebook in force, and frees the one before it. Not from inside the hall. */
void script_host_install(struct script_host *host, struct rulebook *rulebook);

/* Call it last in each turn of the loop. What falls due is done before the next turn's commands. */
void script_host_set_alarm(struct script_host *host);

/* Actions that still wait are dropped. Free it when the loop has ended. */
void script_host_stop(struct script_host *host);
void script_host_free(struct script_host *host);

/* ---- Within this folder ---- */

/* hooks.c */
struct policy_port hooks_port(struct script_host *host);

/* action.c */
void actions_connect(struct script_host *host);
void actions_run(struct script_host *host);
void actions_drop_after(struct script_host *host, int count);
