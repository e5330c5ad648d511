/* Ids of games, for several threads. */
#pragma once

#include <pthread.h>
#include <stdbool.h>

#include "server/base/map.h"

struct game_set {
    pthread_mutex_t lock;
    struct map ids;
};

void game_set_init(struct game_set *set);
void game_set_free(struct game_set *set);

/* False if it was there already. */
bool game_set_add(struct game_set *set, uint64_t id);
bool game_set_has(struct game_set *set, uint64_t id);
