/* The hall as a bridge: what this folder offers the rest of the hall. */
#pragma once

#include "server/hall/inside.h"

/* remote.c */
bool remote_relays_unknown(struct call *call);

void remote_player_evict(struct hall *hall, const char *name); /* if it is a remote player's */

/* realm.c takes over a login once the account or the token has been looked up. */
void realm_log_in(struct call *call, struct job *job);
void realm_log_in_by_token(struct call *call, const struct credentials *login);
