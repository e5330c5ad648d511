/* A hash map from 64-bit keys to pointers. All zeros is an empty map. */
#pragma once

#include <stddef.h>
#include <stdint.h>

struct map {
    struct map_slot *slots;
    size_t capacity, count;
};

void *map_get(const struct map *map, uint64_t key);
void map_put(struct map *map, uint64_t key, void *value); /* `value` is not NULL */
void map_remove(struct map *map, uint64_t key);
void map_free(struct map *map);
