/* Cases before the panel: what this folder offers the rest of the hall. */
#pragma once

#include "server/hall/inside.h"

/* panel.c */
void cases_check(struct hall *hall); /* for their time limit */
void case_announce(struct hall *hall, const struct seated_game_view *seated);
void case_show(struct call *call, uint64_t game_id, ta_color whose);
