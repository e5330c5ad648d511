/* Online tournaments that the configuration declares. */
#pragma once

#include <lua.h>

#include "server/hall/hall.h"

enum { MAX_DECLARED_EVENTS = 64 };

struct declared_events {
    struct declared_event {
        char name[TOURNEY_NAME_SIZE];
        ta_plan plan;
    } at[MAX_DECLARED_EVENTS];
    int count;
};

/* event "name" { ... }, after the room that it names. */
int declare_event(lua_State *lua);

void events_put_in_force(const struct declared_events *events, struct hall *hall);
