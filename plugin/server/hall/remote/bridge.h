/* The hall as a bridge: what this folder offers the rest of the hall. */
#pragma once

#include "server/hall/inside.h"

/* remote.c */
bool remote_relays_unknown(struct call *call);

void remote_player_evict(struct hall *hall, const char *name); /* if it is a remote player's */

/* keep.c. Stores a remote game that is over, if one of our players had a seat and all of it was followed. */
void remote_game_keep(struct game *game);

/* The id under which it was stored, for one that a screen may still show. Any other id is given back. */
uint64_t remote_kept_id(const struct hall *hall, uint64_t id);

/* realm.c takes over a login once the account or the token has been looked up. */
void realm_log_in(struct call *call, struct job *job);
void realm_log_in_by_token(struct call *call, const struct credentials *login);
