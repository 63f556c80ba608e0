/* Notes about objects, by address, for code that may not write in the objects themselves. */
#ifndef SHALE_IR_MAP_H
#define SHALE_IR_MAP_H

#include "base/table.h"

typedef struct MapEntry {
    const void *key;
    const void *value;
    uint32_t count;
} MapEntry;

SHARED_INLINE bool map_matches(const void *entry, const void *key)
{
    return ((const MapEntry *)entry)->key == key;
}

/* The key's entry, which starts empty. */
SHARED_INLINE MapEntry *map_at(Arena *arena, Table *map, const void *key)
{
    uint32_t hash = hash_pointer(0, key);
    MapEntry *entry = table_find(map, hash, map_matches, key);
    if (!entry) {
        entry = arena_copy(arena, &(MapEntry){key}, sizeof *entry);
        table_add(arena, map, hash, entry);
    }
    return entry;
}

#endif
