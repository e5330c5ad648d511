#include "server/store/game_set.h"

void game_set_init(struct game_set *set)
{
    set->ids = (struct map){0};
    pthread_mutex_init(&set->lock, NULL);
}

void game_set_free(struct game_set *set)
{
    map_free(&set->ids);
    pthread_mutex_destroy(&set->lock);
}

bool game_set_add(struct game_set *set, uint64_t id)
{
    pthread_mutex_lock(&set->lock);
    bool is_new = !map_get(&set->ids, id);
    if (is_new)
        map_put(&set->ids, id, set);
    pthread_mutex_unlock(&set->lock);
    return is_new;
}

bool game_set_has(struct game_set *set, uint64_t id)
{
    pthread_mutex_lock(&set->lock);
    bool is_there = map_get(&set->ids, id);
    pthread_mutex_unlock(&set->lock);
    return is_there;
}
