/* Whoever reads without logging in, as the HTTP API does. To a command they are a guest, and so they can see
 * no more than one. They are in no list, and hear no news. */
#pragma once

#include "server/hall/command.h"
#include "server/hall/model.h"

/* Lives inside the adapter's own record, which sets the session's `deliver`. */
struct outsider {
    struct session session;
    struct player player;
    struct room room; /* a copy, since a reload may close the room while a command waits */
};

void hall_connect_outsider(struct hall *hall, struct outsider *outsider);
void hall_disconnect_outsider(struct hall *hall, struct outsider *outsider);

/* As hall_execute, for a command that only reads. It is refused as "closed" if the site is, or if no room
 * would admit a guest. */
void hall_ask(struct hall *hall, struct outsider *outsider, const struct request *request, ta_ms now);

bool hall_admits_outsiders(const struct hall *hall);
