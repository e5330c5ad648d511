/* Tournaments as anybody may see them, for the pages that need no login. */
#pragma once

#include "server/hall/tourney/views.h"

struct hall;

/* By its name, in any case. False if there is none, or it cannot be shown. */
bool hall_view_tourney(const struct hall *hall, const char *name, struct tourney_view *view);

/* In the order of `events`. Returns how many. */
int hall_view_tourneys(const struct hall *hall, struct tourney_view rows[MAX_LISTED]);
