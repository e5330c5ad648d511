/* What the hall's command `health` needs to know of the parts around it. */
#pragma once

#include "server/hall/upkeep/views.h"

/* A port of the hall, whose context is the server. */
void vitals_read(void *context, struct vitals *vitals);
