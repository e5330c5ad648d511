/* Tournaments: what this folder offers the rest of the hall. */
#pragma once

#include "server/hall/inside.h"

void tourneys_greet(struct hall *hall, const struct player *player); /* who has just logged in */
void tourneys_follow_change(struct hall *hall, const struct person_change *change);
void tourneys_free(struct hall *hall);
handler run_upload;
void upload_drop(struct session *session);
