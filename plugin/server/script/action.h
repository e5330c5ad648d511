/* What a script wants done. It waits until the hall has returned, and is dropped if the function that asked
 * for it fails. */
#pragma once

#include "server/script/host.h"
#include "server/script/rulebook.h"

struct action {
    void (*run)(struct script_host *host, struct action *action); /* which takes it */
    char *words[MAX_PARAMETERS];                                  /* NULL where absent */
    char place[PLACE_SIZE];
    struct list in_host;

    const struct command *command; /* of an admin's command */
    struct buffer body;            /* of a post */
    const char *content_type;
    int reference; /* of a look-up: the function that gets the accounts; otherwise 0 */
};

/* Queues one, to be filled in. If that raises an error, it is dropped with the function's other actions. */
struct action *action_add(lua_State *lua, void (*run)(struct script_host *host, struct action *action));

void action_set_word(struct action *action, int index, const char *word);

/* Raises an error while the function that is running knows a blind room's secret. */
void action_check_secrecy(lua_State *lua, const char *name);

void action_requeue(struct script_host *host, struct action *action);
void action_free(struct script_host *host, struct action *action);

/* These define their functions in the table on top of the stack. */
void define_orders(lua_State *lua);  /* order.c */
void define_post(lua_State *lua);    /* post.c */
void define_lookups(lua_State *lua); /* lookup.c */

/* lookup.c. Their functions belong to the rulebook, and so cannot outlive it. */
void lookups_drop(struct script_host *host);
