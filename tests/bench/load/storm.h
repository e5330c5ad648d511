/* Members who log in over telnet with their passwords, hang up, and do it again at once. */
#pragma once

#include "client.h"

/* Registers them. */
struct storm *storm_gather(const struct host *host, int count);

/* Sends those in again who have got in. Returns how many they were. */
int storm_blow(struct storm *storm);
void storm_free(struct storm *storm);
